#include "models/health/timeout_evidence.h"

#include "models/common/format.h"
#include "models/health/clients.h"
#include "models/health/nodes.h"
#include "redis/own_link.h"

#include <QElapsedTimer>

namespace models {

namespace {

/// Every section that the guide needs, by node.
std::map<QString, redis::Info> readCounters(redis::Connection& connection)
{
    std::map<QString, redis::Info> infos;
    for (const auto& answer : askEachNode(connection, redis::Pipeline().add("INFO", "all"), u"INFO"_s).answers)
        infos[answer.node] = redis::Info(answer.replies.front());
    return infos;
}

/// A counter, or with `part`, one of those in a field such as `calls=3,usec=15`.
int64_t counterGrowth(const redis::Info& before, const redis::Info& after, const std::string& field,
                      const QByteArray& part = {})
{
    const auto read = [&](const redis::Info& info) {
        for (const QByteArray& entry : QByteArray::fromStdString(info.text(field)).split(',')) {
            if (entry.startsWith(part))
                return std::clamp<int64_t>(entry.mid(part.size()).toLongLong(), 0, INT64_C(1) << 56);
        }
        return int64_t(0);
    };
    return std::max<int64_t>(read(after) - read(before), 0);
}

/// The lower quartile: a moment's delay on either machine is not the link's.
std::chrono::microseconds typicalRoundTrip(redis::Connection& connection)
{
    constexpr size_t tries = 12;
    std::vector<std::chrono::microseconds> times;
    QElapsedTimer all;
    for (all.start(); times.size() < tries && all.elapsed() < 2000;) {
        const int64_t start = all.nsecsElapsed();
        connection.call("PING");
        times.emplace_back((all.nsecsElapsed() - start) / 1000);
    }
    std::ranges::sort(times);
    return times[times.size() / 4];
}

void watchServer(TimeoutEvidence& evidence, redis::Connection& connection, const Source& source,
                 const HotKeyOptions& watch)
{
    const redis::OwnTraffic sent = redis::OwnTraffic::soFar();
    const std::map<QString, redis::Info> before = readCounters(connection);
    QElapsedTimer clock;
    clock.start();
    redis::Result<HotKeys> hot = redis::attempt([&] { return findHotKeys(connection, source, watch); });
    const std::shared_ptr<const HotKeys>& known = evidence.seen.hotKeys;
    if (!known || known->means == HotKeys::Means::None || (hot && hot->means != HotKeys::Means::None))
        evidence.seen.hotKeys =
            std::make_shared<const HotKeys>(hot ? std::move(*hot) : HotKeys{.whyNone = hot.failure().message});
    redis::pause(std::max(watch.time - std::chrono::milliseconds(clock.elapsed()), 0ms), connection.stop());
    const redis::Topology topology = connection.topology();
    const std::map<QString, redis::Info> after = readCounters(connection);
    evidence.watched = std::chrono::milliseconds(clock.elapsed());

    int64_t replies = 0;
    int64_t bytes = 0;
    for (NodeState& node : evidence.seen.nodes) {
        const auto isThis = [&](const auto& entry) { return node.address.isEmpty() || entry.first == node.address; };
        const auto first = std::ranges::find_if(before, isThis);
        const auto last = std::ranges::find_if(after, isThis);
        if (first == before.end() || last == after.end())
            continue;
        const auto growth = [&](const std::string& field, const QByteArray& part = {}) {
            return counterGrowth(first->second, last->second, field, part);
        };
        node.info = last->second;
        node.ownClients =
            redis::OwnLink::countTo(node.address.isEmpty() ? topology.nodes.front().address : node.address);
        node.evicted = std::max(node.evicted, double(growth("evicted_keys")));
        node.rejected = std::max(node.rejected, double(growth("rejected_connections")));
        evidence.refusedWrites += growth("errorstat_OOM", "count=");
        replies += growth("total_commands_processed");
        bytes += growth("total_net_output_bytes");
        for (const auto& [field, text] : node.info.fields()) {
            if (!field.starts_with("cmdstat_"))
                continue;
            CommandCost& cost = evidence.commands[toText(field).mid(8).toUpper().replace(u'|', u' ').toStdString()];
            cost.calls += growth(field, "calls=");
            cost.time += std::chrono::microseconds(growth(field, "usec="));
        }
    }
    if (replies > 0 && !watch.usesMonitor && redis::OwnTraffic::soFar().isQuietSince(sent))
        evidence.bytesPerReply = uint64_t(bytes / replies);
}

} // namespace

TimeoutEvidence gatherEvidence(redis::Connection& connection, const Source& source, Observations earlier,
                               const HotKeyOptions& watch)
{
    TimeoutEvidence evidence{std::move(earlier)};
    const auto gathered = redis::attempt([&] {
        watchServer(evidence, connection, source, watch);
        SlowLog log = readSlowLog(connection, source);
        log.noteCuts(*evidence.seen.cuts);
        evidence.seen.slowLog = std::make_shared<const SlowLog>(std::move(log));
        const redis::Topology topology = connection.topology();
        for (const redis::Node& node : topology.nodes) {
            redis::Connection direct(node.endpoint);
            direct.setStop(connection.stop());
            evidence.roundTrip =
                std::max(evidence.roundTrip.value_or(0us), typicalRoundTrip(topology.isCluster ? direct : connection));
        }
        // Listing clients takes the server's time, so it waits until they are many for its limit.
        if (std::ranges::none_of(evidence.seen.nodes, [](const NodeState& node) { return node.clientShare() > 0.5; }))
            return;
        if (const Clients clients = readClients(connection); !clients.groups.empty())
            evidence.busiestClients =
                u"%1 (%2)"_s.arg(clients.groups.front().title(), format::count(clients.groups.front().connections));
    });
    redis::throwIfStopped(connection.stop());
    if (!gathered)
        evidence.failure = gathered.failure();
    const QString why = gathered ? QString() : gathered.failure().message;
    if (!evidence.seen.slowLog)
        evidence.seen.slowLog = std::make_shared<const SlowLog>(SlowLog{.whyMissing = why});
    if (!evidence.seen.hotKeys)
        evidence.seen.hotKeys = std::make_shared<const HotKeys>(HotKeys{.whyNone = why});
    return evidence;
}

} // namespace models
