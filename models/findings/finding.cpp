#include "models/findings/audit.h"

#include "models/common/format.h"
#include "models/health/observations.h"

namespace models {

std::string_view severityName(Severity severity)
{
    return std::array{"note", "warning", "critical"}[size_t(severity)];
}

QString severityTitle(Severity severity)
{
    return std::array{Tr::tr("Note"), Tr::tr("Warning"), Tr::tr("Critical")}[size_t(severity)];
}

std::vector<std::string> Finding::keyNames(const Keyspace& keyspace, size_t most) const
{
    std::vector<std::string> names(namedKeys.begin(), namedKeys.begin() + ptrdiff_t(std::min(most, namedKeys.size())));
    for (const KeyIndex key : std::span(keys).first(std::min(keys.size(), most - names.size())))
        names.emplace_back(keyspace.name(key));
    return names;
}

const Finding* Findings::worstOf(SessionIndex session) const
{
    const auto worst = worstOfSession.find(session);
    return worst == worstOfSession.end() ? nullptr : &all[worst->second];
}

std::vector<const Finding*> Findings::ofFamily(uint32_t family) const
{
    std::vector<const Finding*> found;
    for (const Finding& finding : all) {
        if (finding.families.contains(family))
            found.push_back(&finding);
    }
    return found;
}

std::vector<const Finding*> Findings::about(const Scope& scope) const
{
    constexpr size_t mostCompared = 1000;
    const auto isFamily = [&](uint32_t family) { return Scope::of(keyspace->families()[family]) == scope; };
    const auto isKey = [&](KeyIndex key) { return keyspace->name(key) == scope.name; };
    std::vector<const Finding*> found;
    for (const Finding& finding : all) {
        const std::span biggest = std::span(finding.keys).first(std::min(finding.keys.size(), mostCompared));
        if (scope.kind == Scope::Kind::Key ? std::ranges::any_of(biggest, isKey)
                                           : std::ranges::any_of(finding.families, isFamily))
            found.push_back(&finding);
    }
    return found;
}

FindingsPtr findFaults(redis::Connection& connection, const Source& source, const Marks& marks, Depth depth,
                       const std::function<void(double)>& progress, const ScanSummary* earlier)
{
    Audit audit(connection, source, marks, depth, earlier);
    if (!source.keyspace->coverage().hasSizes())
        audit.cannotCheck(Tr::tr("Sizes were not checked: %1.").arg(source.keyspace->coverage().whyNoSizes));
    int64_t hidden = 0;
    for (const Family& family : source.keyspace->families())
        hidden += family.type.isKnown() ? 0 : family.seen.keys;
    if (hidden > 0)
        audit.cannotCheck(Tr::tr("Not checked: %1 that this user may not look at.").arg(format::keys(hidden)));
    const std::vector<Rule>& rules = allRules();
    for (auto rule = rules.begin(); rule != rules.end(); ++rule) {
        redis::throwIfStopped(connection.stop());
        audit.run(*rule, std::ranges::count(rule + 1, rules.end(), true, &Rule::readsContent));
        if (progress)
            progress(double(rule - rules.begin() + 1) / double(rules.size()));
    }

    Observations seen = Observations::of(*source.server);
    seen.slowLog = std::make_shared<const SlowLog>(readSlowLog(connection, source));
    if (!MemoryUse(source.server->info).used)
        audit.cannotCheck(Tr::tr("Memory, eviction and connections were not checked: INFO does not give them."));
    if (const QString gap = seen.slowLog->blindSpot(marks.slowCommand); !gap.isEmpty())
        audit.cannotCheck(Tr::tr("Slow commands may have been missed. %1").arg(gap));
    Findings findings = audit.finish();
    join(findings, seen, marks);
    return std::make_shared<const Findings>(std::move(findings));
}

} // namespace models
