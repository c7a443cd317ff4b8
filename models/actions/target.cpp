#include "models/actions/target.h"

namespace models {

using namespace redis;

namespace {

Target::Primary primaryOf(const Info& info)
{
    return {info.text("run_id"), std::chrono::seconds(info.number("uptime_in_seconds").value_or(0))};
}

bool shareAny(const QStringList& some, const QStringList& others)
{
    return std::ranges::find_first_of(some, others) != some.end();
}

} // namespace

QStringList Target::runIds() const
{
    QStringList ids;
    for (const Primary& primary : primaries) {
        if (!primary.runId.empty())
            ids += toText(primary.runId);
    }
    ids.sort();
    return ids;
}

Target readTarget(Connection& connection, const ServerInfo& server)
{
    Target target{connection.topology()};
    if (!target.topology.isCluster) {
        target.primaries.push_back(primaryOf(server.info));
        return target;
    }
    for (const Node& node : target.topology.nodes) {
        Connection alone(node.endpoint);
        alone.setStop(connection.stop());
        // A node that is down matters only if it has one of the keys.
        if (const Result<Reply> info = attempt([&] { return alone.call("INFO", "server"); }))
            target.primaries.push_back(primaryOf(Info(*info)));
        target.nodeIds += toText(node.id);
    }
    if (const Reply listed = connection.call("CLUSTER", "NODES"); listed.isString()) {
        for (const QString& line : toText(listed.string).split(u'\n'))
            target.nodeIds += line.section(u' ', 0, 0);
    }
    target.nodeIds.removeAll(QString());
    target.nodeIds.removeDuplicates();
    return target;
}

TargetChange compareTarget(const ActionRecord& record, const Endpoint& endpoint, const Target& target)
{
    // One process can have several addresses, and its run id shows that.
    const bool isSame = record.nodeIds.isEmpty()
                            ? shareAny(record.runIds, target.runIds()) || record.target.isSameServer(endpoint)
                            : shareAny(record.nodeIds, target.nodeIds);
    if (!isSame || record.target.database != endpoint.database) {
        const QString id = QString::number(record.id);
        throw Failure(
            Cause::Denied,
            record.nodeIds.isEmpty()
                ? Tr::tr("Action %1 was applied to %2.").arg(id, record.target.url())
                : Tr::tr("Action %1 was applied to another cluster, then at %2.").arg(id, record.target.url()),
            Tr::tr("It can only be undone there."));
    }

    const bool failsOver = target.topology.isCluster || endpoint.sentinel || record.target.sentinel;
    TargetChange change = TargetChange::None;
    for (const Target::Primary& primary : target.primaries) {
        if (primary.runId.empty() || record.runIds.isEmpty() || record.runIds.contains(toText(primary.runId)))
            continue;
        // Uptime is in whole seconds.
        const bool ranThen = std::chrono::milliseconds(now() - record.started) < primary.uptime + 1s;
        change = std::max(change, failsOver && ranThen ? TargetChange::FailedOver : TargetChange::Restarted);
    }
    return change;
}

} // namespace models
