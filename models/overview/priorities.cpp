#include "models/overview/priorities.h"

namespace models {

namespace {

/// The part of a finding's saving that lies in keys which nothing has claimed. Nothing if all its keys are claimed.
std::optional<uint64_t> unclaimedSaving(const Keyspace& keyspace, const Finding& finding,
                                        const std::vector<bool>& claimed)
{
    uint64_t all = 0;
    uint64_t left = 0;
    bool hasUnclaimed = finding.keys.empty();
    for (const KeyIndex key : finding.keys) {
        all += keyspace.facts(key).bytes;
        left += claimed[key] ? 0 : keyspace.facts(key).bytes;
        hasUnclaimed |= !claimed[key];
    }
    if (!hasUnclaimed)
        return std::nullopt;
    // Without sizes, a few rules still guess at a saving, which would outrank all that cannot.
    if (!keyspace.coverage().hasSizes())
        return 0;
    return left == all ? finding.bytesFreed : uint64_t(double(finding.bytesFreed) * double(left) / double(all));
}

/// Trouble with the server itself comes first. Then come savings of a twentieth of the memory or more.
auto urgencyOf(const Keyspace& keyspace, const Finding& finding, uint64_t saving)
{
    const bool isServerInTrouble = finding.severity == Severity::Critical && finding.rule->isAboutServer;
    const bool isLarge = saving > 0 && saving * 20 >= keyspace.seen().bytes;
    return std::tuple(isServerInTrouble, isLarge, finding.severity, saving, finding.keys.size());
}

} // namespace

std::vector<Priority> prioritiesOf(const Findings& findings, size_t limit)
{
    std::vector<Priority> chosen;
    if (!findings.keyspace)
        return chosen;
    const Keyspace& keyspace = *findings.keyspace;
    std::vector<bool> claimed(keyspace.keyCount());
    std::set<QString> remedies;
    while (chosen.size() < limit) {
        std::optional<Priority> best;
        for (size_t index = 0; index < findings.all.size(); ++index) {
            const Finding& finding = findings.all[index];
            if ((finding.severity == Severity::Note && !finding.action) || remedies.contains(remedyTitle(finding)))
                continue;
            const std::optional<uint64_t> saving = unclaimedSaving(keyspace, finding, claimed);
            if (saving && (!best || urgencyOf(keyspace, finding, *saving) >
                                        urgencyOf(keyspace, findings.all[best->finding], best->bytesFreed)))
                best = {index, *saving};
        }
        if (!best)
            break;
        chosen.push_back(*best);
        const Finding& finding = findings.all[best->finding];
        remedies.insert(remedyTitle(finding));
        if (finding.bytesFreed > 0) {
            for (const KeyIndex key : finding.keys)
                claimed[key] = true;
        }
    }
    return chosen;
}

QString remedyTitle(const Finding& finding)
{
    return finding.action ? requestTitle(*finding.action) : finding.rule->title;
}

bool freesLater(const Finding& finding)
{
    return finding.action && (finding.action->kind == ActionRequest::Kind::SetExpiry ||
                              finding.action->kind == ActionRequest::Kind::ChangeExpiry);
}

} // namespace models
