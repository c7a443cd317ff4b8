#include "models/findings/audit.h"

#include "models/common/format.h"

namespace models {

namespace {

/// Those of `keys` that have been idle past the mark, by a clock that can be trusted. Nothing without idle clocks.
std::optional<std::vector<KeyIndex>> idleAmong(Audit& audit, std::span<const KeyIndex> keys)
{
    constexpr size_t batchSize = 1000;
    std::vector<KeyIndex> idle;
    for (size_t first = 0; first < keys.size(); first += batchSize) {
        const auto batch = keys.subspan(first, std::min(batchSize, keys.size() - first));
        redis::Pipeline pipeline;
        for (const KeyIndex key : batch)
            pipeline.add("OBJECT", "IDLETIME", audit.keyspace.name(key));
        const redis::Replies replies = audit.connection.run(pipeline);
        if (std::ranges::all_of(replies, [](const redis::Reply& reply) { return reply.isError(); }))
            return std::nullopt;
        std::vector<KeyIndex> suspects;
        for (size_t i = 0; i < batch.size(); ++i) {
            if (replies[i].integer >= audit.marks.idleFor.count())
                suspects.push_back(batch[i]);
        }
        // The second look is the action's own, which knows the clocks that mislead.
        const auto seen = sight(audit.connection, *audit.source.server, audit.names(suspects), IdleTimes::Read);
        for (size_t i = 0; i < suspects.size(); ++i) {
            if (seen[i] && seen[i]->idle >= audit.marks.idleFor)
                idle.push_back(suspects[i]);
        }
    }
    return idle;
}

void reportIdle(Audit& audit, const KeyGroup& group, const std::vector<KeyIndex>& keys, const QString& what)
{
    audit.spare(keys);
    audit.report(group, {.seen = Tr::tr("Untouched for over %1: %2").arg(format::duration(audit.marks.idleFor), what),
                         .keys = keys,
                         .bytesFreed = audit.bytes(keys),
                         .action = ActionRequest{.kind = ActionRequest::Kind::Unlink,
                                                 .only = {.idleFor = audit.marks.idleFor},
                                                 .takesWholeSessions = !group.rule}});
}

void checkIdleKeys(Audit& audit)
{
    const Keyspace& keyspace = audit.keyspace;
    if (audit.source.server->info.text("role") == "slave")
        return audit.cannotCheck(
            Tr::tr("Idle keys were not checked: a replica does not see reads made on its primary."));

    std::map<SessionIndex, std::vector<KeyIndex>> idleOfSession;
    for (const KeyGroup& group : audit.groups()) {
        if (!group.rule || group.rule->isPermanent || !(group.is(KeyRole::Cache) || group.rule->sessionPosition))
            continue;
        const std::optional<std::vector<KeyIndex>> idle = idleAmong(audit, group.keys);
        if (!idle)
            return audit.cannotCheck(Tr::tr("Idle keys were not checked: this server shows no idle times."));
        if (group.is(KeyRole::Cache))
            reportIdle(audit, group, *idle, format::keys(std::ssize(*idle)));
        for (const KeyIndex key : *idle) {
            if (keyspace.sessionOf(key) != noSession)
                idleOfSession[keyspace.sessionOf(key)].push_back(key);
        }
    }

    // A session goes whole or not at all: an old memory of someone who is talking now is not idle.
    std::map<const Layout*, std::pair<int64_t, std::vector<KeyIndex>>> byLayout;
    for (const auto& [session, keys] : idleOfSession) {
        if (keys.size() < keyspace.sessionKeys(session).size() || !keyspace.coverage().isWhole())
            continue;
        auto& [sessions, all] = byLayout[keyspace.rule(keys.front())->layout];
        ++sessions;
        all.insert(all.end(), keys.begin(), keys.end());
    }
    for (const auto& [layout, idle] : byLayout)
        reportIdle(audit, {.title = Tr::tr("Sessions (%1)").arg(layout->title)}, idle.second,
                   format::sessions(idle.first));
}

} // namespace

Rule idleKeysRule()
{
    return {"idle-keys",
            Tr::tr("Idle keys"),
            Tr::tr("Nothing has read or written these for a long time, and they still take memory."),
            Tr::tr("Give them a TTL no longer than they stay useful."),
            false,
            checkIdleKeys};
}

} // namespace models
