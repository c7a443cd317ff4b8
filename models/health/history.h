#pragma once

#include "redis/key_facts.h"

namespace models {

/// What a sample holds. Those from `Commands` on are rates a second.
enum class Measure : uint8_t {
    UsedBytes,
    ResidentBytes, ///< what the system has given the server: above `UsedBytes`, that is fragmentation
    LimitBytes,
    Clients,
    ClientLimit,
    RoundTrip, ///< in milliseconds; of a thinned sample, the worst
    Commands,
    OthersCommands, ///< this, `Hits` and `Misses` are unknown for a time in which this program looked up keys
    Hits,
    Misses,
    Evictions,
    Expiries,
    Rejections, ///< of connections
};

/// A server's figures for the stretch of time that ends `at`.
struct HealthSample {
    static constexpr size_t measureCount = size_t(Measure::Rejections) + 1;

    redis::Instant at = 0;
    int64_t spanMs = 0;
    std::array<std::optional<double>, measureCount> values;

    std::optional<double>& operator[](Measure measure) { return values[size_t(measure)]; }
    const std::optional<double>& operator[](Measure measure) const { return values[size_t(measure)]; }

    /// Nothing without lookups.
    std::optional<double> hitShare() const;
};

/// Of all lookups on a server but this program's own.
struct HitRate {
    double hits = 0;
    double misses = 0;
    std::chrono::milliseconds watched{}; ///< without the times in which this program was reading

    std::optional<double> share() const;

    /// Why there is no share, in a few words: "no lookups".
    QString whyNone() const;
};

/// Samples in a bounded number: the latest as they came, and older ones thinned evenly. A plain value.
class HealthHistory {
public:
    static constexpr size_t mostFresh = 300;
    static constexpr size_t mostThinned = 360;
    static constexpr std::chrono::minutes recent{5};

    void add(const HealthSample& sample);

    /// Oldest first. One without any value stands for a time in which the server did not answer.
    const std::vector<HealthSample>& samples() const { return m_samples; }
    std::optional<double> latest(Measure measure) const;

    /// The samples of the last `time`.
    std::span<const HealthSample> last(std::chrono::milliseconds time) const;

    /// How many events of a rate there were in the last `time`.
    double total(Measure rate, std::chrono::milliseconds time) const;
    HitRate hitRate(std::chrono::milliseconds time = recent) const;

    /// How long until memory reaches its limit, if it is climbing steadily.
    std::optional<std::chrono::milliseconds> timeToLimit() const;

private:
    std::vector<HealthSample> m_samples;
    size_t m_thinned = 0;      // of the samples, from the front
    int64_t m_bucketMs = 4000; // that each of those may span
};

} // namespace models
