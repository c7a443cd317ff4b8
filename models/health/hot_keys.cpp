#include "models/health/hot_keys.h"

#include "models/common/format.h"
#include "models/health/command_words.h"
#include "models/health/nodes.h"
#include "models/health/slow_log.h"
#include "redis/own_traffic.h"

#include <QElapsedTimer>
#include <QScopeGuard>

#include <list>

namespace models {

namespace {

constexpr size_t mostHotKeys = 50;

struct TrafficTally {
    std::unordered_map<std::string, double> weights;
    double total = 0;
};

/// Connections of their own: a monitoring one is of no other use, and a tracking one must outlast a stop.
std::list<redis::Connection> connectToEachNode(redis::Connection& connection)
{
    std::list<redis::Connection> links;
    for (const redis::Node& node : connection.topology().nodes) {
        links.emplace_back(node.endpoint).setStop(connection.stop());
        links.back().open();
    }
    return links;
}

void rankTraffic(HotKeys& found, const Source& source, const TrafficTally& tally)
{
    std::vector<std::string> names;
    for (const auto& [name, weight] : tally.weights)
        names.push_back(name);
    std::map<std::string, HotFamily> families;
    for (KeyPlace& place : placeKeys(source, names)) {
        const double share = std::min(tally.weights.at(place.key) / std::max(tally.total, 1.0), 1.0);
        HotFamily& family = families[place.family.name];
        if (family.keys++ == 0 || place.isCounted)
            family.family = place.family;
        family.share = std::min(family.share + share, 1.0);
        found.keys.push_back({std::move(place), share});
    }
    for (const auto& [pattern, family] : families)
        found.families.push_back(family);
    std::ranges::sort(found.keys, std::greater(), &BusyKey::share);
    std::ranges::stable_sort(found.families, std::greater(), &HotFamily::share);
    found.keys.resize(std::min(found.keys.size(), mostHotKeys));
    found.keys.shrink_to_fit();
    found.families.resize(std::min(found.families.size(), mostHotKeys));
}

int64_t commandsSoFar(redis::Connection& link)
{
    return redis::Info(link.call("INFO", "stats")).number("total_commands_processed").value_or(0);
}

/// Returns why not, or nothing. A server has one session, and starting one wipes the results of the last.
QString trackHotKeys(HotKeys& found, TrafficTally& tally, redis::Connection& connection, std::chrono::milliseconds time)
{
    const NodeReplies sessions = askEachNode(connection, redis::Pipeline().add("HOTKEYS", "GET"), u"HOTKEYS"_s);
    if (!sessions.whyMissing.isEmpty())
        return sessions.whyMissing;
    QString taken = Tr::tr("Somebody else's HOTKEYS session is running or has results, and is left alone.");
    if (!std::ranges::all_of(sessions.answers, [](const auto& answer) { return answer.replies.front().isNil(); }))
        return taken;

    std::list<redis::Connection> links = connectToEachNode(connection);
    const auto startOf = [](const redis::Reply& state) {
        return state[0].field("collection-start-time-unix-ms").number();
    };
    std::vector<std::pair<redis::Connection*, std::optional<int64_t>>> started;
    const auto tidy = qScopeGuard([&] {
        for (const auto& session : started) {
            redis::attempt([&] {
                if (startOf(session.first->call("HOTKEYS", "GET")) == session.second)
                    session.first->run(redis::Pipeline().add("HOTKEYS", "STOP").add("HOTKEYS", "RESET"));
            });
        }
    });
    int64_t commands = 0;
    for (redis::Connection& link : links) {
        link.setStop({});
        commands -= commandsSoFar(link);
        // The duration ends it even if this program does not live to.
        const redis::Replies replies = link.run(
            redis::Pipeline()
                .add("HOTKEYS", "START", "METRICS", 1, "CPU", "COUNT", mostHotKeys, "DURATION", time.count() / 1000 + 5)
                .add("HOTKEYS", "GET"));
        if (replies[0].isError())
            return replies[0].isError("NOPERM") ? refusalText(replies[0], u"HOTKEYS START"_s) : taken;
        started.emplace_back(&link, startOf(replies[1]));
    }
    redis::pause(time, connection.stop());
    for (redis::Connection& link : links) {
        const redis::Reply state = link.call("HOTKEYS", "GET");
        const redis::Reply& ranking = state[0].field("by-cpu-time-us");
        for (size_t i = 0; i + 1 < ranking.items.size(); i += 2)
            tally.weights[ranking[i].string] += double(ranking[i + 1].integer);
        tally.total += double(state[0].field("all-commands-all-slots-us").integer);
        commands += commandsSoFar(link);
    }
    found.means = HotKeys::Means::Tracking;
    found.watched = time;
    // Without INFO, the time that the commands took has to stand in for their number.
    constexpr double ampleMicrosecondsEach = 5;
    found.uses = commands > 0 ? commands : int64_t(tally.total / ampleMicrosecondsEach);
    return {};
}

/// Returns why not, or nothing.
QString readFrequencies(HotKeys& found, redis::Connection& connection, const Source& source)
{
    constexpr KeyIndex batch = 500;
    constexpr int64_t newKeyCounter = 5;
    if (const std::string policy = source.server->info.text("maxmemory_policy"); !policy.ends_with("lfu"))
        return policy.empty() ? QString() : Tr::tr("Under the policy %1, it does not count uses.").arg(escaped(policy));
    const Keyspace& keyspace = *source.keyspace;
    const redis::Reply configured = connection.call("CONFIG", "GET", "lfu-log-factor");
    const double factor = configured[1].isString() ? QByteArray::fromStdString(configured[1].string).toDouble() : 10;

    std::vector<std::pair<double, KeyIndex>> used;
    std::map<uint32_t, HotFamily> families;
    double total = 0;
    for (KeyIndex first = 0; first < keyspace.keyCount(); first += batch) {
        redis::Pipeline pipeline;
        for (KeyIndex key = first; key < std::min(first + batch, keyspace.keyCount()); ++key)
            pipeline.add("OBJECT", "FREQ", keyspace.name(key));
        const redis::Replies replies = connection.run(pipeline);
        if (std::ranges::all_of(replies, [](const redis::Reply& reply) { return reply.isError(); }) && first == 0)
            return refusalText(replies.front(), u"OBJECT FREQ"_s);
        for (KeyIndex i = 0; i < replies.size(); ++i) {
            // Each step of the counter takes `factor` more uses than the last. The first may be a read of ours.
            const auto steps = double(std::min<int64_t>(replies[i].integer, 255) - newKeyCounter);
            if (steps < 2)
                continue;
            const double uses = steps + factor * steps * (steps - 1) / 2;
            total += uses;
            used.emplace_back(uses, first + i);
            HotFamily& family = families[keyspace.familyIndex(first + i)];
            family.share += uses;
            family.keys += 1;
        }
    }
    std::ranges::sort(used, std::greater());
    used.resize(std::min(used.size(), mostHotKeys));
    TrafficTally busiest{.total = total};
    for (const auto& [uses, key] : used)
        busiest.weights[std::string(keyspace.name(key))] = uses;
    rankTraffic(found, source, busiest);
    found.families.clear();
    for (const auto& [index, family] : families)
        found.families.push_back({Scope::of(keyspace.families()[index]), family.share / total, family.keys});
    std::ranges::stable_sort(found.families, std::greater(), &HotFamily::share);
    found.families.resize(std::min(found.families.size(), mostHotKeys));
    found.means = HotKeys::Means::Frequency;
    found.uses = int64_t(total);
    return {};
}

/// Returns why not, or nothing.
QString monitorHotKeys(HotKeys& found, TrafficTally& tally, redis::Connection& connection,
                       std::chrono::milliseconds time)
{
    // On a busy server, where it costs most, these end it well before its time.
    constexpr double mostUses = 100'000;
    constexpr size_t mostBytes = 64 << 20;
    std::list<redis::Connection> links = connectToEachNode(connection);
    for (redis::Connection& link : links) {
        if (const redis::Reply reply = link.call("MONITOR"); reply.isError())
            return refusalText(reply, u"MONITOR"_s);
    }
    QElapsedTimer clock;
    clock.start();
    size_t bytes = 0;
    const auto goesOn = [&] { return clock.elapsed() < time.count() && tally.total < mostUses && bytes < mostBytes; };
    while (goesOn()) {
        for (redis::Connection& link : links) {
            redis::throwIfStopped(connection.stop());
            for (const int64_t turnEnds = clock.elapsed() + 10; clock.elapsed() < turnEnds && goesOn();) {
                const std::optional<redis::Reply> line = link.listen(5ms);
                bytes += line ? line->string.size() : 0;
                const std::optional<MonitoredCommand> command = line ? parseMonitorLine(line->string) : std::nullopt;
                if (!command || command->database != connection.endpoint().database)
                    continue;
                for (const std::string& key : commandKeys(command->words)) {
                    tally.weights[key] += 1;
                    tally.total += 1;
                }
            }
        }
    }
    found.means = HotKeys::Means::Monitor;
    found.watched = std::chrono::milliseconds(clock.elapsed());
    found.uses = int64_t(tally.total);
    return {};
}

} // namespace

std::vector<BusyKey> HotKeys::hot(double share) const
{
    constexpr double fewestUses = 100;
    constexpr double standingOut = 3;
    // Counters have gathered for minutes, and watching only for seconds.
    const double enough = means == Means::Frequency ? 10 * fewestUses : fewestUses;
    const double typical = keys.size() > 1 ? keys[keys.size() / 2].share : 0;
    std::vector<BusyKey> found;
    std::ranges::copy_if(keys, std::back_inserter(found), [&](const BusyKey& key) {
        return !isMixed && key.share >= share && key.share * double(uses) >= enough &&
               key.share >= standingOut * typical;
    });
    return found;
}

QString HotKeys::shareText(double share) const
{
    return (means == Means::Tracking    ? Tr::tr("%1 of the time spent on commands")
            : means == Means::Frequency ? Tr::tr("roughly %1 of recent uses of keys")
                                        : Tr::tr("%1 of all uses of keys"))
        .arg(format::percent(share));
}

QString HotKeys::description() const
{
    const QString time = latencyText(watched);
    const QString how =
        means == Means::Tracking
            ? Tr::tr("Shares of the time spent on commands in %1, over all databases (HOTKEYS). Families count only "
                     "the keys that it ranked.")
                  .arg(time)
        : means == Means::Frequency
            ? Tr::tr("Rough shares of recent uses, from the counter that the server keeps for each key (OBJECT FREQ).")
        : means == Means::Monitor ? Tr::tr("Shares of %1 uses of keys in %2 (MONITOR). Only key names were kept.")
                                        .arg(format::count(uses), time)
                                  : whyNone;
    return isMixed
               ? how + u' ' + Tr::tr("Agent Lens was reading keys meanwhile, so measure again before trusting this.")
               : how;
}

HotKeys findHotKeys(redis::Connection& connection, const Source& source, const HotKeyOptions& options)
{
    constexpr double harmlessShare = 0.05;
    HotKeys found;
    TrafficTally tally;
    const redis::OwnTraffic before = redis::OwnTraffic::soFar();
    found.whyNone = options.usesMonitor ? monitorHotKeys(found, tally, connection, options.time)
                                        : trackHotKeys(found, tally, connection, options.time);
    if (found.means != HotKeys::Means::None) {
        const redis::OwnTraffic after = redis::OwnTraffic::soFar();
        found.isMixed = !after.isQuietSince(before) &&
                        double(after.commands - before.commands) > harmlessShare * double(found.uses);
        rankTraffic(found, source, tally);
    } else if (!options.usesMonitor && source.keyspace) {
        found.whyNone = (found.whyNone + u' ' + readFrequencies(found, connection, source)).trimmed();
    }
    std::vector<KeyPlace*> busiest;
    busiest.reserve(found.keys.size());
    for (BusyKey& key : found.keys)
        busiest.push_back(&key.place);
    weighAgain(connection, source, busiest);
    found.at = redis::now();
    return found;
}

} // namespace models
