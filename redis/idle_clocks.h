#pragma once

#include "redis/key_facts.h"

#include <atomic>
#include <mutex>
#include <unordered_map>

namespace redis {

/// When keys were last used by anyone but us. Before Redis 7.2 our own reads reset a key's idle clock, so this
/// remembers what the clock said first. Threads may share it.
class IdleClocks {
public:
    /// For a job that will never ask when a key was last used, and so need not pay for saving its clock.
    void stopSaving() { m_saves = false; }

    /// Nothing for a key that is gone, or where the server keeps no idle clocks (an LFU policy) or shows none.
    std::vector<std::optional<Instant>> lastUse(Connection& connection, std::span<const std::string> keys);

    /// Runs a pipeline that reads the values of `keys`, having saved their clocks if it is going to reset them.
    Replies read(Connection& connection, std::span<const std::string> keys, const Pipeline& pipeline);

    /// The same, from an idle time that has just been read.
    Instant lastUse(const std::string& key, std::chrono::seconds idle);

    /// We have just used these keys ourselves. `before` is what `lastUse` said until then.
    void noteOwnUse(std::span<const std::string> keys, std::span<const std::optional<Instant>> before);

    /// How many keys' clocks have been reset.
    size_t resetCount();

private:
    struct Touch {
        Instant lastUse;
        Instant ours;
    };

    Instant corrected(const std::string& key, Instant used) const;

    std::atomic<bool> m_saves = true;
    std::mutex m_mutex;
    std::unordered_map<size_t, Touch> m_touches; // by the name's hash, which keeps 100,000 sessions small
};

} // namespace redis
