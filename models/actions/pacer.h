#pragma once

#include "redis/connection.h"

namespace models {

/// Sizes and spaces batches: within the user's rate limit, and gently while the server is slow to answer a `PING`.
class Pacer {
public:
    using Clock = std::chrono::steady_clock;

    /// A rate of 0 is no limit.
    explicit Pacer(int64_t keysPerSecond) : m_rate(keysPerSecond) {}

    size_t batchSize() const;
    bool isEasingOff() const { return m_slowdown > 0; }

    /// Takes note of one round trip, and returns how long to leave the server alone.
    std::chrono::milliseconds observe(std::chrono::microseconds latency);

    /// Between two batches, after one that finished `keys`. Throws when `stop` is requested.
    void rest(redis::Connection& connection, size_t keys, const std::stop_token& stop);

private:
    int64_t m_rate;
    int m_slowdown = 0; ///< how often the batch has been halved
    std::chrono::microseconds m_usual = std::chrono::microseconds::max();
    Clock::time_point m_batchStart = Clock::now();
};

} // namespace models
