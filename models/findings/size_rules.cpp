#include "models/findings/audit.h"

#include "models/common/format.h"
#include "models/findings/advice.h"

namespace models {

namespace {

using Lengths = std::unordered_map<KeyIndex, int64_t>;

constexpr int64_t usualRankingSize = 1000;
constexpr int64_t usualMemoriesKept = 100;

int64_t rankingSizeFor(const Audit& audit, const KeyGroup& group)
{
    return std::min(group.rule ? usualMemoriesKept : usualRankingSize, audit.marks.rankingMembers);
}

/// A finding about the keys that are longer than `cap`, which a trim to `keep` would mend.
Finding overlong(const Audit& audit, const Lengths& lengths, int64_t cap, int64_t keep)
{
    Finding finding{.action = ActionRequest{.kind = ActionRequest::Kind::Trim, .keep = keep}};
    for (const auto& [key, length] : lengths) {
        if (length > cap) {
            finding.keys.push_back(key);
            finding.bytesFreed +=
                uint64_t(double(audit.keyspace.facts(key).bytes) * (1 - double(keep) / double(length)));
        }
    }
    return finding;
}

int64_t longestOf(const Lengths& lengths)
{
    return lengths.empty() ? 0 : std::ranges::max_element(lengths, {}, &Lengths::value_type::second)->second;
}

/// A memory's text goes when its rank does, so it is the ranking that is trimmed.
std::vector<KeyIndex> rankingsOf(const Keyspace& keyspace, std::span<const KeyIndex> texts)
{
    std::vector<KeyIndex> rankings;
    for (const KeyIndex text : texts) {
        if (keyspace.sessionOf(text) != noSession)
            std::ranges::copy_if(keyspace.sessionKeys(keyspace.sessionOf(text)), std::back_inserter(rankings),
                                 [&](KeyIndex key) { return keyspace.rule(key)->role == KeyRole::Ranking; });
    }
    return rankings;
}

QString describeBigKeys(const Audit& audit, std::span<const KeyIndex> keys)
{
    const uint64_t bytes = audit.bytes(keys);
    if (keys.size() > 1)
        return Tr::tr("%1 are over %2, and take %3")
            .arg(format::keys(std::ssize(keys)), format::bytes(audit.marks.bigKeyBytes), format::bytes(bytes));
    const QString size = format::size(audit.keyspace.facts(keys.front()));
    const double share = double(bytes) / double(audit.keyspace.seen().bytes);
    return share >= 0.2 && audit.keyspace.coverage().isWhole()
               ? Tr::tr("One key takes %1, which is %2 of the memory in keys").arg(size, format::percent(share))
               : Tr::tr("One key takes %1").arg(size);
}

void checkBigKeys(Audit& audit)
{
    constexpr int64_t usualDialogueKept = 100;
    for (const KeyGroup& group : audit.groups()) {
        const std::vector<KeyIndex> keys = audit.select(
            group.keys, [&](KeyIndex key) { return audit.keyspace.facts(key).bytes > audit.marks.bigKeyBytes; });
        if (keys.empty())
            continue;
        const uint64_t bytes = audit.bytes(keys);
        ActionRequest action{.kind = ActionRequest::Kind::Unlink, .only = {.overBytes = audit.marks.bigKeyBytes}};
        const bool isSequence = group.type == redis::types::list || group.type == redis::types::stream;
        if (group.is(KeyRole::MemoryText) && !rankingsOf(audit.keyspace, keys).empty())
            action = {.kind = ActionRequest::Kind::Trim,
                      .keys = listOf(audit.source.keyspace, rankingsOf(audit.keyspace, keys)),
                      .keep = rankingSizeFor(audit, group)};
        else if (group.type == redis::types::zset && !group.is(KeyRole::Index))
            action = {.kind = ActionRequest::Kind::Trim, .keep = rankingSizeFor(audit, group)};
        else if (isSequence && (!group.rule || (group.rule->mayTrim && !group.rule->target)))
            action = {.kind = ActionRequest::Kind::Trim,
                      .keep = group.rule ? group.rule->window.value_or(usualDialogueKept) : usualRankingSize};
        audit.report(group, {.severity = Severity::Critical,
                             .seen = describeBigKeys(audit, keys),
                             .keys = keys,
                             .bytesFreed = bytes,
                             .action = action,
                             .advice = growthAdvice(group.rule, group.type, action.keep.value_or(usualDialogueKept))});
    }
}

/// The length at which the application really trims: the layout's window, or a higher one where many dialogues stop.
int64_t visibleCap(const Lengths& lengths, int64_t window)
{
    constexpr int64_t many = 10;
    std::map<int64_t, int64_t> counts;
    for (const auto& [key, length] : lengths) {
        if (length > window)
            ++counts[length];
    }
    if (counts.empty())
        return window;
    const auto [peak, atPeak] = *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    int64_t below = 0;
    int64_t above = 0;
    int64_t rival = 0;
    for (const auto& [length, count] : counts) {
        below += length < peak ? count : 0;
        above += length > peak ? count : 0;
        rival = std::max(rival, length == peak ? 0 : count);
    }
    // Dialogues grow up to a cap and pile up there, or else a good part of the family stands at it.
    const bool isNatural = below >= many / 2 || atPeak * 5 >= std::ssize(lengths);
    return atPeak >= many && atPeak >= 2 * rival && above < atPeak && isNatural ? peak : window;
}

void checkUntrimmedDialogues(Audit& audit)
{
    std::vector<const KeyGroup*> groups;
    std::vector<std::vector<KeyIndex>> likeliestFirst;
    for (const KeyGroup& group : audit.groups()) {
        if (group.is(KeyRole::Dialogue) && group.rule->window && group.rule->mayTrim && group.rule->isPaged()) {
            groups.push_back(&group);
            audit.sortBiggestFirst(likeliestFirst.emplace_back(group.keys));
        }
    }
    audit.shareAmong(likeliestFirst);
    for (size_t i = 0; i < groups.size(); ++i) {
        const KeyGroup& group = *groups[i];
        const Lengths lengths = audit.lengths(audit.affordable(likeliestFirst[i]));
        const int64_t cap = visibleCap(lengths, *group.rule->window);
        Finding finding = overlong(audit, lengths, cap, cap);
        finding.seen = format::counted(std::ssize(finding.keys), Tr::tr("%1 dialogue is past its window of %2, at %3"),
                                       Tr::tr("%1 dialogues are past their window of %2; the longest is at %3"))
                           .arg(format::count(cap), format::count(longestOf(lengths)));
        audit.report(group, std::move(finding));
    }
}

void checkUnboundedRankings(Audit& audit)
{
    constexpr size_t fewestPeers = 5;
    constexpr int64_t farLarger = 20;
    constexpr int64_t harmless = 200;
    for (const KeyGroup& group : audit.groups()) {
        if (group.type != redis::types::zset || group.is(KeyRole::Index))
            continue;
        std::vector<KeyIndex> keys = group.keys;
        audit.sortBiggestFirst(keys);
        const KeyIndex middling = keys[keys.size() / 2];
        // No member takes less than a few bytes, so small keys need no look.
        std::erase_if(keys, [&](KeyIndex key) {
            const redis::KeyFacts& facts = audit.keyspace.facts(key);
            return facts.sizing != redis::Sizing::Unavailable &&
                   facts.bytes < uint64_t(std::min(harmless, audit.marks.rankingMembers)) * 4;
        });
        if (keys.empty())
            continue;
        keys.insert(keys.begin(), middling);
        const Lengths lengths = audit.lengths(audit.affordable(keys));
        const bool hasPeers = group.keys.size() >= fewestPeers && lengths.contains(middling);
        const int64_t typical = hasPeers ? lengths.at(middling) : 0;
        const int64_t cap = hasPeers ? std::min(std::max(typical * farLarger, harmless), audit.marks.rankingMembers)
                                     : audit.marks.rankingMembers;
        Finding finding = overlong(audit, lengths, cap, std::min(std::max(rankingSizeFor(audit, group), typical), cap));
        finding.seen = format::counted(std::ssize(finding.keys), Tr::tr("%1 ranking has grown to %2 members"),
                                       Tr::tr("%1 rankings have grown to as many as %2 members"))
                           .arg(format::count(longestOf(lengths))) +
                       (hasPeers ? Tr::tr("; a typical one has %1").arg(format::count(typical)) : QString());
        audit.report(group, std::move(finding));
    }
}

} // namespace

Rule bigKeyRule()
{
    return {
        "big-key",
        Tr::tr("Big key"),
        Tr::tr(
            "Redis runs one command at a time. Reading, deleting or expiring a big key makes every other client wait."),
        Tr::tr("Trim collections as you write them, split large values, and delete with UNLINK instead of DEL."),
        false,
        checkBigKeys};
}

Rule untrimmedDialogueRule()
{
    return {
        "untrimmed-dialogue",
        Tr::tr("Untrimmed dialogue"),
        Tr::tr("Messages past the window cost memory, and tokens too if the application sends them all to the model."),
        Tr::tr("Trim with each write: LTRIM after LPUSH, or XADD with MAXLEN. With ~, a stream keeps up to a hundred "
               "entries more."),
        true,
        checkUntrimmedDialogues};
}

Rule unboundedRankingRule()
{
    return {"unbounded-ranking",
            Tr::tr("Unbounded ranking"),
            Tr::tr("Only the top of a ranking is ever read, but every member costs memory, and each write renews the "
                   "TTL of them all."),
            Tr::tr("After ZADD, keep the top N with ZREMRANGEBYRANK key 0 -(N+1), and delete the texts of the members "
                   "that go."),
            true,
            checkUnboundedRankings};
}

} // namespace models
