#pragma once

#include "models/actions/ledger.h"

#include <QScopeGuard>

namespace models {

/// What applying and undoing work with.
struct Workbench {
    redis::Connection& connection;
    const redis::ServerInfo& server;
    redis::ServerClock clock;
    Ledger& ledger;

    /// While the result lives, Stop does not cut the link: a write's reply is worth waiting for.
    [[nodiscard]] auto holdStop() const
    {
        const std::stop_token stop = connection.stop();
        connection.setStop({});
        return qScopeGuard([this, stop] { connection.setStop(stop); });
    }

    std::string helperKey(const std::string& key, std::string_view purpose) const
    {
        return redis::siblingKey(server, key, ledger.label(purpose));
    }

    /// Removes helper keys, if it can: they expire anyway.
    void discard(std::span<const std::string> keys) const;
};

/// Runs `work` for one key, and returns the server's refusal if there was one. Any other failure ends the action.
template <class Work>
std::optional<QString> refusalOf(Work work)
{
    try {
        work();
        return std::nullopt;
    } catch (const redis::Failure& failure) {
        if (failure.cause != redis::Cause::Server && failure.cause != redis::Cause::Denied)
            throw;
        return failure.text();
    }
}

} // namespace models
