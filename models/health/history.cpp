#include "models/health/history.h"

#include <algorithm>
#include <cmath>

namespace models {

namespace {

HealthSample mergedSample(const HealthSample& first, const HealthSample& second)
{
    HealthSample both{.at = second.at, .spanMs = first.spanMs + second.spanMs};
    const double weight = both.spanMs > 0 ? double(second.spanMs) / double(both.spanMs) : 0.5;
    for (size_t i = 0; i < HealthSample::measureCount; ++i) {
        const std::optional<double>& before = first.values[i];
        const std::optional<double>& after = second.values[i];
        if (!before || !after || Measure(i) == Measure::LimitBytes)
            both.values[i] = after ? after : before;
        else
            both.values[i] =
                Measure(i) == Measure::RoundTrip ? std::max(*before, *after) : std::lerp(*before, *after, weight);
    }
    return both;
}

} // namespace

std::optional<double> HealthSample::hitShare() const
{
    return HitRate{(*this)[Measure::Hits].value_or(0), (*this)[Measure::Misses].value_or(0)}.share();
}

std::optional<double> HitRate::share() const
{
    return hits + misses > 0 ? std::optional(hits / (hits + misses)) : std::nullopt;
}

QString HitRate::whyNone() const
{
    return watched > 0ms ? Tr::tr("no lookups") : Tr::tr("not measured yet");
}

void HealthHistory::add(const HealthSample& sample)
{
    m_samples.push_back(sample);
    if (m_samples.size() - m_thinned <= mostFresh)
        return;
    if (m_thinned > 0 && m_samples[m_thinned - 1].spanMs + m_samples[m_thinned].spanMs <= m_bucketMs) {
        m_samples[m_thinned - 1] = mergedSample(m_samples[m_thinned - 1], m_samples[m_thinned]);
        m_samples.erase(m_samples.begin() + ptrdiff_t(m_thinned));
    } else if (++m_thinned == mostThinned) {
        for (size_t i = 0; i < mostThinned / 2; ++i)
            m_samples[i] = mergedSample(m_samples[2 * i], m_samples[2 * i + 1]);
        m_samples.erase(m_samples.begin() + mostThinned / 2, m_samples.begin() + mostThinned);
        m_thinned = mostThinned / 2;
        m_bucketMs *= 2;
    }
}

std::optional<double> HealthHistory::latest(Measure measure) const
{
    return m_samples.empty() ? std::nullopt : m_samples.back()[measure];
}

std::span<const HealthSample> HealthHistory::last(std::chrono::milliseconds time) const
{
    if (m_samples.empty())
        return {};
    const redis::Instant from = m_samples.back().at - time.count();
    return {std::ranges::upper_bound(m_samples, from, {}, &HealthSample::at), m_samples.end()};
}

double HealthHistory::total(Measure rate, std::chrono::milliseconds time) const
{
    double sum = 0;
    for (const HealthSample& sample : last(time))
        sum += sample[rate].value_or(0) * double(sample.spanMs) / 1000;
    return std::round(sum);
}

HitRate HealthHistory::hitRate(std::chrono::milliseconds time) const
{
    HitRate rate{total(Measure::Hits, time), total(Measure::Misses, time)};
    for (const HealthSample& sample : last(time))
        rate.watched += std::chrono::milliseconds(sample[Measure::Hits] ? sample.spanMs : 0);
    return rate;
}

std::optional<std::chrono::milliseconds> HealthHistory::timeToLimit() const
{
    constexpr double shortestMs = 30'000;
    constexpr double leastFit = 0.8;      // R²: a saw-tooth or one step is no trend
    constexpr double farthestAhead = 300; // times as long as was watched
    const std::optional<double> limit = latest(Measure::LimitBytes);
    const std::optional<double> used = latest(Measure::UsedBytes);
    if (!limit || !used || *used >= *limit)
        return {};
    // A climb that has just begun shows in the short window, and a slow one in the long.
    for (const std::chrono::minutes window : {2min, 15min, 120min}) {
        double count = 0, sumX = 0, sumY = 0, sumXX = 0, sumXY = 0, sumYY = 0, watchedMs = 0;
        for (const HealthSample& sample : last(window)) {
            if (!sample[Measure::UsedBytes])
                continue;
            const auto x = double(sample.at - m_samples.back().at);
            const double y = *sample[Measure::UsedBytes] - *used;
            count += 1;
            sumX += x;
            sumY += y;
            sumXX += x * x;
            sumXY += x * y;
            sumYY += y * y;
            watchedMs = std::max(watchedMs, -x);
        }
        const double covariance = count * sumXY - sumX * sumY;
        const double spreadX = count * sumXX - sumX * sumX;
        if (watchedMs < shortestMs || count < 10 || covariance <= 0 ||
            covariance * covariance < leastFit * spreadX * (count * sumYY - sumY * sumY))
            continue;
        if (const double leftMs = (*limit - *used) * spreadX / covariance; leftMs < watchedMs * farthestAhead)
            return std::chrono::milliseconds(int64_t(leftMs));
    }
    return {};
}

} // namespace models
