#include "models/actions/readiness.h"

#include "models/common/format.h"
#include "redis/phrases.h"
#include "redis/preflight.h"
#include "redis/slots.h"

#include <QStorageInfo>

namespace models {

using namespace redis;

namespace {

struct NeededRights {
    CommandNames apply{"EVAL", "EVALSHA", "TYPE", "PTTL"};
    CommandNames undo;

    void addBuilders(Term type)
    {
        static const std::map<Term, CommandNames> builders{
            {types::string, {"SET"}}, {types::list, {"RPUSH"}}, {types::hash, {"HSET"}},
            {types::set, {"SADD"}},   {types::zset, {"ZADD"}},  {types::stream, {"XADD", "XSETID"}}};
        if (const auto found = builders.find(type); found != builders.end())
            undo.insert(found->second.begin(), found->second.end());
    }

    void addBackup(Term type, bool isBig)
    {
        apply.insert("DUMP");
        undo.insert("RESTORE");
        if (!isBig)
            return;
        addBuilders(type);
        undo.insert({"RENAMENX", "PEXPIRE", "PEXPIREAT", "PERSIST", "UNLINK"});
        if (type == types::stream)
            undo.insert({"XGROUP", "XCLAIM"});
    }

    void addRemoval(Term type, const change::Trim* trim)
    {
        addBuilders(type);
        undo.insert({"PEXPIREAT", "PERSIST"});
        if (type == types::list && trim) {
            apply.insert({"LTRIM", "SET", "UNLINK"});
            undo.insert("LPUSH");
        } else if (type == types::list) {
            apply.insert("LREM");
            undo.insert({"LSET", "LINSERT"});
        } else if (type == types::stream) {
            apply.insert("XTRIM");
            undo.insert({"RENAMENX", "PEXPIRE", "UNLINK"});
        } else {
            apply.insert(type == types::hash ? "HDEL" : type == types::set ? "SREM" : "ZREM");
        }
        if (trim && trim->companion)
            addRemoval(types::hash, nullptr);
    }

    void addEdit(const Edit& edit, bool isBig)
    {
        static const std::map<Term, CommandNames> writers{{types::string, {"SET"}},
                                                          {types::list, {"LSET", "LINSERT", "LREM", "RPUSH", "SET"}},
                                                          {types::hash, {"HSET", "HDEL"}},
                                                          {types::set, {"SADD", "SREM"}},
                                                          {types::zset, {"ZADD", "ZREM"}}};
        const CommandNames needed = edit.kind == Edit::Kind::Rename ? CommandNames{"RENAMENX"} : writers.at(edit.type);
        apply.insert(needed.begin(), needed.end());
        if (edit.kind == Edit::Kind::Remove)
            undo.insert({"PEXPIREAT", "PERSIST"});
        if (edit.kind == Edit::Kind::Change && edit.type == types::string && isBig)
            addBackup(edit.type, isBig);
    }

    void add(const PlanRow& row, bool isBig)
    {
        if (const auto* amend = std::get_if<change::Amend>(&row.change))
            return addEdit(*amend->edit, isBig);
        const Term type = row.seen.facts.type;
        const auto* trim = std::get_if<change::Trim>(&row.change);
        if (trim || std::holds_alternative<change::Remove>(row.change))
            return addRemoval(type, trim);
        if (type.isKnown())
            addBackup(type, isBig);
        if (std::holds_alternative<change::Expire>(row.change)) {
            apply.insert({"PEXPIREAT", "PERSIST"});
        } else if (std::holds_alternative<change::Put>(row.change)) {
            apply.insert("SET");
            undo.insert("UNLINK");
            if (type.isKnown())
                apply.insert({"PEXPIREAT", "PERSIST"});
        } else {
            apply.insert(std::holds_alternative<change::Unlink>(row.change) ? "UNLINK" : "RESTORE");
        }
    }
};

/// One of `keys` that this node of a cluster does not send elsewhere.
std::optional<std::string> keyServedBy(Connection& node, std::span<const std::string_view> keys)
{
    constexpr size_t batchSize = 200;
    for (size_t first = 0; first < keys.size(); first += batchSize) {
        Pipeline pipeline;
        for (const std::string_view key : keys.subspan(first, std::min(batchSize, keys.size() - first)))
            pipeline.add("TYPE", key);
        const Replies replies = node.run(pipeline);
        const auto served = std::ranges::find_if(replies, [](const Reply& reply) { return !reply.isError("MOVED"); });
        if (served != replies.end())
            return std::string(keys[first + size_t(served - replies.begin())]);
    }
    return std::nullopt;
}

/// Users, memory and disks are each node's own. Nodes without any of the plan's keys are not asked for rights.
template <class Check>
void checkEachPrimary(const Topology& topology, const Plan& plan, const std::stop_token& stop, Check check)
{
    std::vector<bool> isMet(clusterSlots);
    std::vector<std::string_view> keys;
    for (const PlanRow& row : plan.rows) {
        if (const auto slot = size_t(slotOf(row.key)); row.isChosen() && !isMet[slot]) {
            isMet[slot] = true;
            keys.push_back(row.key);
        }
    }
    for (const Node& node : topology.nodes) {
        Connection primary(node.endpoint, Access::Write);
        primary.setStop(stop);
        const auto checked = attempt([&] {
            if (const std::optional<std::string> key = keyServedBy(primary, keys))
                check(primary, readServerInfo(primary), *key);
        });
        if (!checked)
            throw Failure(checked.failure().cause, Tr::tr("Node %1: %2").arg(node.address, checked.failure().message),
                          checked.failure().advice);
    }
}

void checkRoom(const Plan& plan, const QString& journalPath)
{
    constexpr uint64_t workingRoom = 16 << 20;
    constexpr uint64_t stepBytes = 150;
    uint64_t needed = workingRoom;
    for (const PlanRow& row : plan.rows)
        needed += row.isChosen() ? row.bytesFreed() + row.key.size() + stepBytes : 0;
    const qint64 free = QStorageInfo(journalPath).bytesAvailable();
    if (free >= 0 && uint64_t(free) < needed)
        throw Failure(Cause::Storage,
                      Tr::tr("The backup needs about %1, but the disk of %2 has only %3 free.")
                          .arg(format::bytes(needed), journalPath, format::bytes(uint64_t(free))),
                      Tr::tr("Make room, purge old backups from the history, or choose fewer keys."));
}

} // namespace

Readiness checkReadiness(Connection& connection, const ServerInfo& server, const Topology& topology, const Plan& plan,
                         const QString& journalPath)
{
    const auto first = std::ranges::find_if(plan.rows, &PlanRow::isChosen);
    if (first == plan.rows.end())
        return {};
    NeededRights rights;
    std::set<std::tuple<size_t, Term, bool>> met;
    for (const PlanRow& row : plan.rows) {
        const auto* trim = std::get_if<change::Trim>(&row.change);
        const bool isBig = row.seen.facts.bytes > smallKeyBytes || row.seen.facts.sizing == Sizing::Unavailable;
        if (row.isChosen() && (met.emplace(row.change.index(), row.seen.facts.type, isBig).second || trim))
            rights.add(row, isBig);
    }
    Readiness readiness;
    const auto check = [&](Connection& primary, const ServerInfo& info, const std::string& key) {
        if (const QStringList lacking = refusedCommands(primary, info, key, rights.apply); !lacking.isEmpty())
            throw Failure(
                Cause::Denied,
                Tr::tr("This change needs %1, which this user may not run on these keys.").arg(commaList(lacking)),
                Tr::tr("Log in as a user with those rights. Nothing has been changed."));
        readiness.undoLacks += refusedCommands(primary, info, key, rights.undo);
    };
    if (topology.isCluster)
        checkEachPrimary(topology, plan, connection.stop(), check);
    else
        check(connection, server, first->key);
    checkRoom(plan, journalPath);
    readiness.undoLacks.removeDuplicates();
    return readiness;
}

} // namespace models
