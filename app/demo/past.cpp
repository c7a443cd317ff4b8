#include "app/demo/past.h"

#include "models/growth/history.h"
#include "models/keyspace/census.h"

#include <cmath>

namespace app {

namespace {

/// A family's size on an earlier day, as a share of its size now. The story: cache v2 replaced v1 in the last days,
/// chat histories have leaked all along, and an import's scratch keys have just gone.
double earlierShare(const std::string& pattern, int daysAgo)
{
    if (pattern.starts_with("agent:llm:v1:"))
        return std::min(1 + 1.4 * daysAgo, 5.0);
    if (pattern.starts_with("agent:llm:v2:"))
        return std::max(1 - 0.35 * daysAgo, 0.0);
    if (pattern.starts_with("llmcache:"))
        return 0;
    if (pattern.starts_with("chat:history:") || pattern == "visitors:all")
        return 1 - 0.06 * daysAgo;
    if (pattern.starts_with("agent:") || pattern.starts_with("token_limit:"))
        return 1 - 0.012 * daysAgo + 0.04 * std::sin(daysAgo * 0.9);
    return 1;
}

models::ScanSummary earlierScan(models::ScanSummary scan, int daysAgo)
{
    constexpr uint64_t runawayBytes = 2 << 20;
    scan.taken -= std::chrono::milliseconds(daysAgo * 24h).count();
    scan.isMadeUp = true;
    for (models::FamilySummary& family : scan.families) {
        const double share = earlierShare(family.scope.name, daysAgo);
        const bool isOneKey = family.keys == 1;
        uint64_t runaway = 0;
        // The dialogue that is never trimmed has doubled every day.
        if (!isOneKey && !family.biggest.empty() && family.biggest.front().bytes > runawayBytes) {
            uint64_t& bytes = family.biggest.front().bytes;
            family.bytes -= bytes;
            runaway = bytes = std::max(bytes >> daysAgo, family.biggest.size() > 1 ? family.biggest[1].bytes : 0);
        }
        family.keys = isOneKey ? 1 : std::llround(double(family.keys) * share);
        family.bytes = uint64_t(double(family.bytes) * share) + runaway;
        if (isOneKey && !family.biggest.empty())
            family.biggest.front().bytes = family.bytes;
    }
    scan.families.push_back({.scope = {models::Scope::Kind::Family, "import:row:{id}", "hash"},
                             .keys = 2400,
                             .bytes = 610'000,
                             .largestUnlisted = 400});
    std::erase_if(scan.families, [](const models::FamilySummary& family) { return family.bytes == 0; });
    std::ranges::stable_sort(scan.families, std::greater(), &models::FamilySummary::bytes);
    scan.keys = 0;
    scan.bytes = 0;
    for (const models::FamilySummary& family : scan.families) {
        scan.keys += family.keys;
        scan.bytes += family.bytes;
    }
    return scan;
}

} // namespace

void writePastScans(redis::Connection& connection, const models::Profile& profile)
{
    // Recognising would reset idle clocks that the demo has just set.
    const models::KeyspacePtr now = models::takeCensus(connection, models::Layouts::builtIn(), {.recognises = false});
    const models::ScanSummary today = models::summarise(*now, true);
    const models::ScanHistory history(profile);
    for (int daysAgo = 14; daysAgo > 0; --daysAgo)
        history.add(earlierScan(today, daysAgo));
}

} // namespace app
