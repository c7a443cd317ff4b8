#include "app/demo/past_scans.h"

#include "models/growth/history.h"
#include "models/keyspace/census.h"

#include <cmath>

namespace app {

namespace {

using models::FamilySummary;

/// How much of today's family there was, this many days ago.
double shareThen(const FamilySummary& family, double days)
{
    const std::string& pattern = family.scope.name;
    const auto seed = double(std::hash<std::string>()(pattern) % 100);
    const double wobble = 1 + 0.04 * std::sin(days * 0.9 + seed);
    if (pattern == "agent:llm:v2:{hash}")
        return days > 12 ? 0 : wobble * std::min(1 - days / 16, 0.9);
    if (pattern == "agent:llm:v1:{hash}")
        return days > 12 ? 4 * wobble : 1 + days / 4;
    if (pattern.starts_with("agent:tool:send_invoice:"))
        return days > 0.6 ? 0 : 1;
    if (pattern.starts_with("visitors:"))
        return 1 - days / 40;
    return family.keys < 100 ? 1 : wobble * (1 - days / 90);
}

FamilySummary familyThen(FamilySummary family, double days)
{
    constexpr uint64_t giantBytes = 1 << 20;
    const double share = shareThen(family, days);
    const bool hasGiant = family.keys > 1 && family.biggest.front().bytes > giantBytes;
    const uint64_t giantNow = hasGiant ? family.biggest.front().bytes : 0;
    // The endless dialogue ran away last night, while the ranking has grown for weeks.
    const double giantShare = family.scope.detail == "list" ? std::max(1 - days / 0.55, 0.007) : 1 - days / 32;
    const auto giantThen = uint64_t(double(giantNow) * giantShare);
    family.bytes = uint64_t(double(family.bytes - giantNow) * share) + giantThen;
    family.keys = share > 0 ? std::max<int64_t>(std::llround(double(family.keys) * share), 1) : 0;
    if (hasGiant || family.biggest.size() == 1)
        family.biggest.front().bytes = hasGiant ? giantThen : std::min(family.bytes, family.biggest.front().bytes);
    return family;
}

models::ScanSummary scanThen(const models::ScanSummary& today, std::chrono::hours ago)
{
    const double days = double(ago.count()) / 24;
    models::ScanSummary scan{
        .taken = today.taken - ago / 1ms, .isEstimated = today.isEstimated, .isQuick = true, .isMadeUp = true};
    for (const FamilySummary& family : today.families) {
        if (FamilySummary then = familyThen(family, days); then.keys > 0)
            scan.families.push_back(std::move(then));
    }
    if (days > 0.6)
        scan.families.push_back({.scope = {models::Scope::Kind::Family, "import:catalogue:{id}", "string"},
                                 .keys = 120,
                                 .bytes = 190'000,
                                 .largestUnlisted = 1600});
    for (const FamilySummary& family : scan.families) {
        scan.keys += family.keys;
        scan.bytes += family.bytes;
    }
    return scan;
}

} // namespace

void inventPastScans(const models::Profile& demo, const std::stop_token& stop)
{
    redis::Connection connection(demo.endpoint);
    connection.setStop(stop);
    const models::KeyspacePtr counted = models::takeCensus(connection, models::Layouts::load(), {.recognises = false});
    const models::ScanSummary today = models::summarise(*counted, true);
    const models::ScanHistory history(demo);
    for (std::chrono::hours ago = std::chrono::days(30); ago > 0h; ago -= ago > 12 * 24h ? 48h : ago > 24h ? 24h : 6h) {
        redis::throwIfStopped(stop);
        history.add(scanThen(today, ago));
    }
}

} // namespace app
