#include "redis/idle_clocks.h"

namespace redis {

namespace {

Pipeline askIdle(std::span<const std::string> keys)
{
    Pipeline pipeline;
    for (const std::string& key : keys)
        pipeline.add("OBJECT", "IDLETIME", key);
    return pipeline;
}

} // namespace

Instant IdleClocks::corrected(const std::string& key, Instant used) const
{
    // The server's clock ticks in whole seconds.
    constexpr Instant slack = 2000;
    const auto touch = m_touches.find(std::hash<std::string>()(key));
    return touch != m_touches.end() && used <= touch->second.ours + slack ? touch->second.lastUse : used;
}

std::vector<std::optional<Instant>> IdleClocks::lastUse(Connection& connection, std::span<const std::string> keys)
{
    const Instant asked = now();
    const Replies replies = connection.run(askIdle(keys));
    const std::scoped_lock lock(m_mutex);
    std::vector<std::optional<Instant>> uses;
    uses.reserve(keys.size());
    for (size_t i = 0; i < keys.size(); ++i)
        uses.push_back(replies[i].number() ? std::optional(corrected(keys[i], asked - replies[i].integer * 1000))
                                           : std::nullopt);
    return uses;
}

Instant IdleClocks::lastUse(const std::string& key, std::chrono::seconds idle)
{
    const std::scoped_lock lock(m_mutex);
    return corrected(key, now() - idle.count() * 1000);
}

size_t IdleClocks::resetCount()
{
    const std::scoped_lock lock(m_mutex);
    return m_touches.size();
}

void IdleClocks::noteOwnUse(std::span<const std::string> keys, std::span<const std::optional<Instant>> before)
{
    const std::scoped_lock lock(m_mutex);
    const Instant ours = now();
    for (size_t i = 0; i < keys.size(); ++i) {
        if (before[i])
            m_touches[std::hash<std::string>()(keys[i])] = {*before[i], ours};
    }
}

Replies IdleClocks::read(Connection& connection, std::span<const std::string> keys, const Pipeline& pipeline)
{
    if (m_saves && !connection.keepsIdleClocks())
        noteOwnUse(keys, lastUse(connection, keys));
    return connection.run(pipeline);
}

} // namespace redis
