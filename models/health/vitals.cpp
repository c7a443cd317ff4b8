#include "models/health/vitals.h"

#include "models/common/format.h"
#include "models/health/nodes.h"
#include "redis/own_traffic.h"

namespace models {

namespace {

template <class Number>
std::optional<Number> positiveField(const redis::Info& info, const std::string& name)
{
    const int64_t number = info.number(name).value_or(0);
    return number > 0 ? std::optional(Number(number)) : std::nullopt;
}

} // namespace

MemoryUse::MemoryUse(const redis::Info& info)
    : used(positiveField<uint64_t>(info, "used_memory")), limit(positiveField<uint64_t>(info, "maxmemory")),
      resident(positiveField<uint64_t>(info, "used_memory_rss")), policy(info.text("maxmemory_policy"))
{
}

std::optional<double> MemoryUse::share() const
{
    return used && limit ? std::optional(double(*used) / double(*limit)) : std::nullopt;
}

QString MemoryUse::text() const
{
    if (!used)
        return Tr::tr("unavailable");
    if (!limit)
        return Tr::tr("%1, with no limit").arg(format::bytes(*used));
    return Tr::tr("%1 of %2 (%3)").arg(format::bytes(*used), format::bytes(*limit), format::percent(*share()));
}

HealthSample sampleBetween(const redis::Info& before, const redis::Info& after, std::chrono::milliseconds time,
                           bool isQuiet)
{
    HealthSample sample{.spanMs = time.count()};
    sample[Measure::UsedBytes] = positiveField<double>(after, "used_memory");
    sample[Measure::ResidentBytes] = positiveField<double>(after, "used_memory_rss");
    sample[Measure::LimitBytes] = positiveField<double>(after, "maxmemory");
    sample[Measure::Clients] = positiveField<double>(after, "connected_clients");
    sample[Measure::ClientLimit] = positiveField<double>(after, "maxclients");
    if (time <= 0ms || before.text("run_id") != after.text("run_id"))
        return sample;

    HealthSample withRates = sample;
    for (const auto& [measure, name] : {std::pair(Measure::Commands, "total_commands_processed"),
                                        {Measure::Hits, "keyspace_hits"},
                                        {Measure::Misses, "keyspace_misses"},
                                        {Measure::Evictions, "evicted_keys"},
                                        {Measure::Expiries, "expired_keys"},
                                        {Measure::Rejections, "rejected_connections"}}) {
        const std::optional<int64_t> from = before.number(name);
        const std::optional<int64_t> to = after.number(name);
        // One counter that went back means that all were reset.
        if (from && to && *to < *from)
            return sample;
        if (from && to && (isQuiet || (measure != Measure::Hits && measure != Measure::Misses)))
            withRates[measure] = (double(*to) - double(*from)) * 1000 / double(time.count());
    }
    return withRates;
}

HealthSample sumOfNodes(std::span<const HealthSample> samples)
{
    HealthSample sum = samples.empty() ? HealthSample() : samples.front();
    for (const HealthSample& sample : samples.subspan(samples.empty() ? 0 : 1)) {
        for (size_t i = 0; i < HealthSample::measureCount; ++i) {
            std::optional<double>& total = sum.values[i];
            if (!total || !sample.values[i])
                total.reset();
            else
                total =
                    Measure(i) == Measure::RoundTrip ? std::max(*total, *sample.values[i]) : *total + *sample.values[i];
        }
    }
    return sum;
}

HitRate measureHitRate(redis::Connection& connection, std::chrono::milliseconds time)
{
    const auto counters = [&] {
        const NodeReplies asked = askEachNode(connection, redis::Pipeline().add("INFO"), u"INFO"_s);
        redis::Info sum;
        for (const NodeReplies::Answer& answer : asked.answers)
            sum.add(redis::Info(answer.replies.front()));
        return asked.whyMissing.isEmpty() ? sum : redis::Info();
    };
    const redis::OwnTraffic sent = redis::OwnTraffic::soFar();
    const redis::Info before = counters();
    redis::pause(time, connection.stop());
    const redis::Info after = counters();
    HealthHistory history;
    history.add(sampleBetween(before, after, time, redis::OwnTraffic::soFar().isQuietSince(sent)));
    return history.hitRate();
}

} // namespace models
