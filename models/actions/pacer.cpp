#include "models/actions/pacer.h"

namespace models {

using namespace std::chrono;

size_t Pacer::batchSize() const
{
    // Each batch waits once for the disk.
    constexpr int64_t most = 4000;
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

} // namespace models
