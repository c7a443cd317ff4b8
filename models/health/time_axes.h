#pragma once

#include "redis/key_facts.h"

/// Where the ticks of a chart over time go, and what they say.
namespace models {

enum class ChartUnit : uint8_t { Count, Bytes, Share, Milliseconds, PerSecond };

struct TimePoint {
    redis::Instant at = 0;
    std::optional<double> value; ///< nothing breaks the line

    bool operator==(const TimePoint&) const = default;
};

/// A moment, or a stretch of time, that is shaded and named.
struct TimeMark {
    redis::Instant from = 0;
    redis::Instant to = 0;
    QString label;

    bool operator==(const TimeMark&) const = default;
};

struct AxisTick {
    double value = 0;
    QString label;

    bool operator==(const AxisTick&) const = default;
};

/// With its unit: "1,200/s", "0.31 ms".
QString chartFigure(double value, ChartUnit unit);

/// Round values from 0 to at least `highest`.
std::vector<AxisTick> valueTicks(double highest, ChartUnit unit);

/// About `most` round local times at the most, for any span from seconds to years.
std::vector<AxisTick> timeTicks(redis::Instant from, redis::Instant to, int most);

} // namespace models
