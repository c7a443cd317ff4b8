#pragma once

#include "models/profiles/profile.h"

/// Changes to the saved connections, with their passwords and marks. Each function blocks, and may throw a `Failure`.
namespace models {

struct Saved {
    std::vector<Profile> all;
    QStringList remarks; ///< what went otherwise than was asked
};

/// Saves `profile` in place of the one named `replacing`, or as a new one. Its passwords go to the keychain unless
/// they are to be asked for, and those that no connection needs any more leave it.
Saved saveConnection(Profile profile, const QString& replacing, const std::stop_token& stop);

/// The same for a connection that has not been opened: if its server is new to it, it gets that server's marks.
Saved saveUntried(Profile profile, const QString& replacing, const std::stop_token& stop);

Saved forgetConnection(const QString& name, const std::stop_token& stop);

/// Writes the saved connections for somebody else. The first remark says what was done.
Saved exportConnections(const QString& path);

/// Adds a file's connections, or none of them. It never changes one that is saved. The first remark says what was done.
Saved importConnections(const QString& path);

} // namespace models
