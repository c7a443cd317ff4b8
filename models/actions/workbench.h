#pragma once

#include "models/actions/ledger.h"
#include "models/actions/target.h"

#include <QScopeGuard>

#include <thread>

namespace models {

/// Passes a stop on a little later: in time for a write's reply, yet soon enough on a link that has stalled.
class LateStop {
public:
    explicit LateStop(const std::stop_token& stop);

    std::stop_token token() const { return m_late.get_token(); }

private:
    std::stop_source m_late;
    std::jthread m_timer;
    std::stop_callback<std::function<void()>> m_starter;
};

/// What applying and undoing work with.
struct Workbench {
    redis::Connection& connection;
    const redis::ServerInfo& server;
    const Target& target;
    redis::ServerClock clock;
    Ledger& ledger;
    LateStop lateStop{connection.stop()};

    /// While the result lives, Stop does not cut the link at once: a write's reply is worth waiting for.
    [[nodiscard]] auto holdStop() const
    {
        const std::stop_token stop = connection.stop();
        connection.setStop(lateStop.token());
        return qScopeGuard([this, stop] { connection.setStop(stop); });
    }

    redis::Slots keySlots() const { return redis::Slots(target.topology.isCluster); }

    std::string helperKey(const std::string& key, std::string_view purpose) const
    {
        return redis::siblingKey(keySlots(), key, ledger.label(purpose));
    }

    /// Removes helper keys, if it can: they expire anyway.
    void discard(std::span<const std::string> keys) const;

    /// Sends one guarded write, and waits for its answer.
    redis::guarded::Answer write(const redis::Command& command) const;

    /// Nothing if the key is gone.
    std::optional<redis::guarded::Snapshot> readDeadline(const std::string& key) const;

    /// Whether one command cannot reach both keys.
    bool areApart(std::string_view key, std::string_view other) const;

    /// Renames across a cluster's slots: copies the key, then removes it unless it has changed. Never replaces `to`.
    redis::guarded::Answer move(const std::string& from, const std::string& to, redis::Term type) const;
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
