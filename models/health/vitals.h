#pragma once

#include "models/health/history.h"

namespace models {

/// A server's memory against its limit. What `INFO` does not give is empty.
struct MemoryUse {
    std::optional<uint64_t> used;
    std::optional<uint64_t> limit; ///< `maxmemory`, if one is set
    std::optional<uint64_t> resident;
    std::string policy;

    explicit MemoryUse(const redis::Info& info);

    std::optional<double> share() const;

    /// "171 MB of 256 MB (67%)", "171 MB, with no limit" or "unavailable".
    QString text() const;
};

/// The levels in `after`, and the rates since `before`. A rate is unknown across a restart or a reset of the
/// counters. Hits and misses are given only if `isQuiet`: this program looked up no key in between.
HealthSample sampleBetween(const redis::Info& before, const redis::Info& after, std::chrono::milliseconds time,
                           bool isQuiet);

/// Of several nodes at one time. A figure that any of them lacks is unknown.
HealthSample sumOfNodes(std::span<const HealthSample> samples);

/// For one-off use: watches the server for `time`.
HitRate measureHitRate(redis::Connection& connection, std::chrono::milliseconds time);

} // namespace models
