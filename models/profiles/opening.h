#pragma once

#include "models/profiles/saving.h"
#include "models/profiles/way_in.h"
#include "redis/server_info.h"

/// From what the user named to a server that has answered, the same for the window and the command line.
/// Each function blocks, and may throw a `Failure`, unless it says otherwise.
namespace models {

/// Takes `REDISCLI_AUTH` and `AGENTLENS_SENTINEL_AUTH` out of the environment, so that no child process inherits them.
/// Call it before any other thread runs.
void takePasswordVariables();

/// A saved connection's name or a URL, with the command line's options.
Profile profileOfTarget(const QString& target, const WayValues& options);

enum class PasswordVariables : bool { Ignore, Use };

struct Login {
    redis::Endpoint endpoint;
    std::optional<redis::Failure> keychainFailure;

    /// `failure`, and if that is for want of a password, why the keychain gave none.
    redis::Failure explained(redis::Failure failure) const;
};

/// Fills in the passwords that `profile` lacks: from the keychain, then from the variables.
Login findPasswords(const Profile& profile, PasswordVariables variables, const std::stop_token& stop);

/// `profile` with the marks that hold on the server that `connection` has reached. A saved connection keeps its own,
/// since connections to one server can differ on purpose. Any other gets all of theirs.
/// `savedName` is the name under which it was saved, if it was.
Profile withMarks(Profile profile, const QString& savedName, redis::Connection& connection,
                  const redis::ServerInfo& server);

/// Whether it is the sentinels, and not the server, that want a password.
bool isSentinelLogin(const redis::Failure& failure);

} // namespace models
