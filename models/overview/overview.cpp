#include "models/overview/overview.h"

#include "models/common/format.h"

#include <numeric>

namespace models {

namespace {

constexpr size_t mostOverviewRows = 24;

std::vector<Slice> largestFamilies(const Keyspace& keyspace, bool isByCount)
{
    std::vector<uint32_t> order(keyspace.families().size());
    std::iota(order.begin(), order.end(), 0);
    if (isByCount)
        std::ranges::stable_sort(order, std::greater(),
                                 [&](uint32_t index) { return keyspace.families()[index].seen.keys; });
    std::vector<Slice> slices;
    for (const uint32_t index : std::span(order).first(std::min(order.size(), mostOverviewRows))) {
        const Family& family = keyspace.families()[index];
        slices.push_back({Scope::of(family), format::name(family.pattern), family.title,
                          family.seen.projected(keyspace.coverage()), family.type, index});
    }
    return slices;
}

/// Locks, counters and copies of hot keys are found in applications of any kind.
bool isAgentData(const Family& family)
{
    return family.rule && (family.rule->role == KeyRole::Cache || family.rule->role == KeyRole::Memory);
}

std::vector<Framework> frameworksOf(const Keyspace& keyspace)
{
    if (keyspace.sessionCount() == 0 && std::ranges::none_of(keyspace.families(), isAgentData))
        return {};
    std::vector<Framework> frameworks;
    std::map<const Layout*, size_t> places;
    for (const Family& family : keyspace.families()) {
        if (!family.rule)
            continue;
        const Layout& layout = *family.rule->layout;
        const auto [place, isNew] = places.emplace(&layout, frameworks.size());
        // A recognised layout's title ends in its pattern, which the family gives better.
        if (isNew)
            frameworks.push_back(
                {layout.isRecognised ? layout.title.section(u" ("_s, 0, 0) : layout.title, Scope::of(family)});
        frameworks[place->second].totals.add(family.seen.projected(keyspace.coverage()));
    }
    for (SessionIndex index = 0; index < keyspace.sessionCount(); ++index) {
        SessionRef session = keyspace.session(index);
        const auto place = places.find(session.layout);
        if (place != places.end() && frameworks[place->second].sessions++ == 0)
            frameworks[place->second].example = std::move(session);
    }
    std::ranges::stable_sort(frameworks, std::greater(), &Framework::sessions);
    return frameworks;
}

} // namespace

std::vector<Slice> Overview::composition(size_t count) const
{
    const std::vector<Family>& all = keyspace->families();
    // "1 more" would take the room of that family.
    count = std::min(all.size() == count + 1 ? all.size() : count, families.size());
    std::vector<Slice> parts(families.begin(), families.begin() + std::ptrdiff_t(count));
    if (all.size() > count) {
        Totals rest;
        for (uint32_t index = 0; index < all.size(); ++index) {
            if (std::ranges::count(parts, std::optional(index), &Slice::family) == 0)
                rest.add(all[index].seen);
        }
        parts.push_back({.scope = {Scope::Kind::Rest},
                         .title = format::counted(int64_t(all.size() - count), Tr::tr("%1 smaller family"),
                                                  Tr::tr("%1 smaller families")),
                         .totals = rest.projected(keyspace->coverage())});
    }
    return parts;
}

double Overview::shareOf(const Slice& part) const
{
    const Totals whole = total();
    const double all = isByCount() ? double(whole.keys) : double(whole.bytes);
    return all > 0 ? std::min((isByCount() ? double(part.totals.keys) : double(part.totals.bytes)) / all, 1.0) : 0;
}

QString Overview::shareText(const Slice& part) const
{
    return !isByCount() && part.totals.unsized == part.totals.keys ? QString() : format::percent(shareOf(part));
}

Overview overviewOf(KeyspacePtr keyspace, FindingsPtr findings)
{
    Overview overview{std::move(keyspace), std::move(findings)};
    overview.families = largestFamilies(*overview.keyspace, overview.isByCount());
    overview.frameworks = frameworksOf(*overview.keyspace);
    // Until the end, the biggest so far are not worth a pass over each snapshot.
    if (overview.keyspace->coverage().state != Coverage::State::Running)
        overview.biggestKeys = biggestKeysOf(*overview.keyspace, mostOverviewRows);
    overview.priorities = prioritiesOf(*overview.findings);
    return overview;
}

std::vector<Slice> biggestKeysOf(const Keyspace& keyspace, size_t count)
{
    std::vector<Slice> slices = breakDown(keyspace, {Scope::Kind::BiggestKeys}, count);
    std::erase_if(slices, [](const Slice& slice) {
        return !slice.key || (slice.totals.unsized > 0 && slice.totals.length == 0);
    });
    return slices;
}

QString biggestKeysTitle(const Coverage& coverage)
{
    return coverage.hasLengths ? Tr::tr("Longest keys") : Tr::tr("Biggest keys");
}

QString weightText(const Totals& totals)
{
    return totals.length > 0 ? format::marked(format::count(int64_t(totals.length)), totals.keysAreEstimated)
                             : totals.bytesText();
}

OverallVerdict overallVerdict(const Findings& findings)
{
    const int64_t critical = std::ranges::count(findings.all, Severity::Critical, &Finding::severity);
    const int64_t warnings = std::ranges::count(findings.all, Severity::Warning, &Finding::severity);
    const QString problems = format::counted(critical, Tr::tr("%1 critical problem"), Tr::tr("%1 critical problems"));
    const QString lesser = format::counted(warnings, Tr::tr("%1 warning"), Tr::tr("%1 warnings"));
    if (critical > 0)
        return {warnings > 0 ? Tr::tr("%1 and %2").arg(problems, lesser) : problems, Severity::Critical};
    if (warnings > 0)
        return {findings.unchecked.isEmpty() ? Tr::tr("%1, nothing critical").arg(lesser)
                                             : Tr::tr("%1 in what was checked").arg(lesser),
                Severity::Warning};
    const bool sawAll = findings.keyspace && findings.keyspace->coverage().isWhole() && !findings.isPartial &&
                        findings.unchecked.isEmpty();
    return {sawAll ? Tr::tr("No problems found") : Tr::tr("No problems in what was checked")};
}

} // namespace models
