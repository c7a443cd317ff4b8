#include "models/actions/pacer.h"

#include "redis/guarded_writes.h"

namespace models {

using namespace std::chrono;

size_t Pacer::batchSize() const
{
    constexpr int64_t most = 1000;
    const int64_t allowed = m_rate > 0 ? std::min(m_rate / 10, most) : most;
    return size_t(std::max<int64_t>(allowed >> m_slowdown, 1));
}

milliseconds Pacer::observe(microseconds latency)
{
    m_usual = std::min(m_usual, latency);
    const bool isSlow = latency > m_usual * 2 + 10ms;
    m_slowdown = std::clamp(m_slowdown + (isSlow ? 1 : -1), 0, 6);
    return isSlow ? std::min(duration_cast<milliseconds>(latency - m_usual) * 2 * m_slowdown, 2000ms) : 0ms;
}

void Pacer::rest(redis::Connection& connection, size_t keys, const std::stop_token& stop)
{
    // Our own commands have all been answered, so a slow PING is the doing of other clients.
    const Clock::time_point asked = Clock::now();
    connection.call("PING");
    const Clock::time_point answered = Clock::now();
    milliseconds wait = observe(duration_cast<microseconds>(answered - asked));
    if (m_rate > 0)
        wait = std::max(wait, ceil<milliseconds>(m_batchStart + microseconds(1s) * int64_t(keys) / m_rate - answered));
    redis::pause(wait, stop);
    m_batchStart = Clock::now();
}

void runInSlices(redis::Connection& connection, std::span<const redis::Command> commands,
                 std::span<const uint64_t> weights, const std::function<void(size_t, redis::Reply&)>& take)
{
    constexpr size_t mostCommands = 100;
    size_t answered = 0;
    const auto receiveUpTo = [&](size_t end) {
        for (redis::Reply& reply : connection.receive(end - answered))
            take(answered++, reply);
    };
    // The next slice is on its way before the last is read, so that neither side waits for the other.
    for (size_t next = 0; next < commands.size();) {
        const size_t first = next;
        redis::Pipeline slice;
        for (uint64_t bytes = 0; next < commands.size() && slice.size() < mostCommands; ++next) {
            bytes += weights[next];
            if (bytes > redis::chunkBytes / 2 && !slice.empty())
                break;
            slice.add(commands[next]);
        }
        connection.send(slice);
        receiveUpTo(first);
    }
    receiveUpTo(commands.size());
}

} // namespace models
