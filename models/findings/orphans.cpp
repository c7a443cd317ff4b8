#include "models/findings/orphans.h"

#include "models/actions/erasure.h"
#include "models/actions/layout_trim.h"
#include "models/common/format.h"
#include "models/findings/audit.h"
#include "models/sessions/message.h"
#include "models/sessions/pointers.h"

namespace models {

namespace {

/// A session's ranking and the hash of its texts, whether or not both are there.
struct MemoryKeys {
    std::string ranking;
    std::string texts;

    auto operator<=>(const MemoryKeys&) const = default;
};

std::optional<MemoryKeys> memoryKeysOf(const Source& source, std::string_view key, redis::Term type)
{
    const std::optional<std::string> ranking = memoryKeyBeside(source, key, type, KeyRole::Ranking);
    const std::optional<std::string> texts = memoryKeyBeside(source, key, type, KeyRole::MemoryText);
    return ranking && texts ? std::optional(MemoryKeys{*ranking, *texts}) : std::nullopt;
}

/// A collection's names, by what they decode to: the two sides may have gone through different serializers.
std::map<QString, std::string> elementNames(redis::Connection& connection, const char* scan, const std::string& key,
                                            redis::Reply page)
{
    std::map<QString, std::string> names;
    while (true) {
        for (size_t i = 0; i < page.checked()[1].items.size(); i += 2)
            names.emplace(storedText(page[1][i].string), page[1][i].string);
        if (page[0].string == "0")
            return names;
        page = connection.call(scan, key, page[0].string, "COUNT", 500);
    }
}

/// The ranked memories that have no text, and the texts that have no rank.
std::vector<KeyElements> strandedMemories(redis::Connection& connection, const Source& source,
                                          std::span<const MemoryKeys> sessions)
{
    constexpr size_t batchSize = 200;
    std::vector<KeyElements> stranded;
    const auto compare = [&](const std::string& key, const auto& own, const std::string& otherKey, const auto& others) {
        KeyElements lost{key, {}, {redis::Counterpart::Kind::Member, otherKey}};
        for (const auto& [text, name] : own) {
            if (!others.contains(text))
                lost.names.push_back(name);
        }
        if (!lost.names.empty())
            stranded.push_back(std::move(lost));
    };
    for (; !sessions.empty(); sessions = sessions.subspan(std::min(batchSize, sessions.size()))) {
        const auto batch = sessions.first(std::min(batchSize, sessions.size()));
        redis::Pipeline pipeline;
        std::vector<std::string> keys;
        for (const MemoryKeys& session : batch) {
            pipeline.add("ZSCAN", session.ranking, 0, "COUNT", 100).add("HSCAN", session.texts, 0, "COUNT", 100);
            keys.insert(keys.end(), {session.ranking, session.texts});
        }
        redis::Replies pages = source.clocks->read(connection, keys, pipeline);
        for (size_t i = 0; i < batch.size(); ++i) {
            if (pages[2 * i].isError("WRONGTYPE") || pages[2 * i + 1].isError("WRONGTYPE"))
                continue;
            const auto ranked = elementNames(connection, "ZSCAN", batch[i].ranking, std::move(pages[2 * i]));
            const auto written = elementNames(connection, "HSCAN", batch[i].texts, std::move(pages[2 * i + 1]));
            compare(batch[i].ranking, ranked, batch[i].texts, written);
            compare(batch[i].texts, written, batch[i].ranking, ranked);
        }
    }
    return stranded;
}

/// One key of each session with memories: first those that have only one of the two, which are orphans for sure.
std::vector<KeyIndex> memoryHolders(const Audit& audit)
{
    const Keyspace& keyspace = audit.keyspace;
    std::map<SessionIndex, std::vector<KeyIndex>> bySession;
    for (const KeyGroup& group : audit.groups()) {
        for (const KeyIndex key :
             group.is(KeyRole::Ranking) || group.is(KeyRole::MemoryText) ? group.keys : std::vector<KeyIndex>())
            bySession[keyspace.sessionOf(key)].push_back(key);
    }
    std::vector<KeyIndex> holders;
    for (const size_t count : {1, 2}) {
        for (const auto& [session, keys] : bySession) {
            if (session != noSession && std::min<size_t>(keys.size(), 2) == count)
                holders.push_back(keys.front());
        }
    }
    return holders;
}

/// `counts` says how many elements of each key dangle.
void reportOrphans(Audit& audit, const KeyGroup& group, const std::unordered_map<std::string, int64_t>& counts,
                   const QString& one, const QString& many)
{
    constexpr uint64_t bytesOfAnElement = 24;
    Finding finding{.action = ActionRequest{ActionRequest::Kind::RemoveOrphans}};
    int64_t elements = 0;
    for (const KeyIndex key : counts.empty() ? std::span<const KeyIndex>() : group.keys) {
        if (const auto count = counts.find(std::string(audit.keyspace.name(key))); count != counts.end()) {
            finding.keys.push_back(key);
            elements += count->second;
        }
    }
    finding.bytesFreed = elements * bytesOfAnElement;
    finding.seen = format::counted(elements, one, many);
    audit.report(group, std::move(finding));
}

void checkPointers(Audit& audit)
{
    std::vector<KeyIndex> pointers;
    for (const KeyGroup& group : audit.groups()) {
        if (group.rule && group.rule->target && group.rule->shape != Shape::Checkpoints)
            pointers.insert(pointers.end(), group.keys.begin(), group.keys.end());
    }
    if (pointers.empty())
        return;
    const size_t allowed = audit.affordable(pointers).size();
    std::unordered_map<std::string, int64_t> counts;
    for (const IndexMembers& lost :
         findDangling(audit.connection, audit.source, allowed == pointers.size() ? SIZE_MAX : allowed).found)
        counts[lost.index.name] = std::max<int64_t>(std::ssize(lost.members), 1);
    for (const KeyGroup& group : audit.groups()) {
        if (group.rule && group.rule->target)
            reportOrphans(audit, group, counts, Tr::tr("%1 entry points at a key that is gone"),
                          Tr::tr("%1 entries point at keys that are gone"));
    }
}

void checkOrphans(Audit& audit)
{
    checkPointers(audit);
    const Keyspace& keyspace = audit.keyspace;
    std::vector<MemoryKeys> sessions;
    for (const KeyIndex key : audit.affordable(memoryHolders(audit), 2)) {
        if (const auto both = memoryKeysOf(audit.source, keyspace.name(key), keyspace.facts(key).type))
            sessions.push_back(*both);
    }
    std::unordered_map<std::string, int64_t> counts;
    for (const KeyElements& lost : strandedMemories(audit.connection, audit.source, sessions))
        counts[lost.key] = std::ssize(lost.names);
    for (const KeyGroup& group : audit.groups()) {
        if (group.is(KeyRole::Ranking))
            reportOrphans(audit, group, counts, Tr::tr("%1 ranked memory has no text"),
                          Tr::tr("%1 ranked memories have no text"));
        if (group.is(KeyRole::MemoryText))
            reportOrphans(audit, group, counts, Tr::tr("%1 memory's text has no rank"),
                          Tr::tr("%1 memories' texts have no rank"));
    }
}

} // namespace

Plan planOrphanRemoval(Planner& planner, redis::Connection& connection, const Source& source,
                       std::span<const std::string> keys)
{
    const auto facts = redis::KeyProbe(*source.server).run(connection, keys);
    std::set<MemoryKeys> sessions;
    for (size_t i = 0; i < keys.size(); ++i) {
        if (const auto both = facts[i] ? memoryKeysOf(source, keys[i], facts[i]->type) : std::nullopt)
            sessions.insert(*both);
    }
    std::vector<KeyElements> stranded =
        strandedMemories(connection, source, std::vector(sessions.begin(), sessions.end()));
    const std::unordered_set<std::string_view> chosen(keys.begin(), keys.end());
    std::erase_if(stranded, [&](const KeyElements& lost) { return !chosen.contains(lost.key); });
    std::vector<IndexMembers> dangling;
    if (sessions.size() < keys.size() && source.keyspace)
        dangling = findDangling(connection, source).found;
    std::erase_if(dangling, [&](const IndexMembers& lost) { return !chosen.contains(lost.index.name); });
    Plan plan = planEntryRemoval(planner, connection, dangling);
    plan.append(planner.removeElements(stranded));
    return plan;
}

Rule orphanRule()
{
    return {"orphan",
            Tr::tr("Orphans"),
            Tr::tr("A rank or an index entry that leads nowhere takes the place of something real, and a text that "
                   "nothing leads to is never read."),
            Tr::tr("Write, trim and delete both sides in one MULTI, and give them the same TTL."),
            true,
            checkOrphans};
}

} // namespace models
