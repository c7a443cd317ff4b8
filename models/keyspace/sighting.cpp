#include "models/keyspace/sighting.h"

#include "redis/batches.h"

namespace models {

using namespace redis;

namespace {

/// Under a least-recently-modified policy they do not.
bool clocksCountReads(const ServerInfo& server)
{
    return !server.info.text("maxmemory_policy").ends_with("-lrm");
}

void addIdleTimes(Connection& connection, std::span<const std::string> keys, std::span<std::optional<Sighting>> seen)
{
    // Small integers are one object that all keys with that value share, and so is their clock.
    static const Term integer("int");
    const auto mayBeShared = [](const KeyFacts& facts) {
        return facts.type == types::string && (facts.encoding == integer || !facts.encoding.isKnown());
    };
    Pipeline pipeline;
    for (size_t i = 0; i < keys.size(); ++i) {
        if (seen[i])
            pipeline.add("OBJECT", "IDLETIME", keys[i]);
        if (seen[i] && mayBeShared(seen[i]->facts))
            pipeline.add("OBJECT", "REFCOUNT", keys[i]);
    }
    const Replies replies = connection.run(pipeline);
    auto reply = replies.begin();
    for (std::optional<Sighting>& one : seen) {
        if (!one)
            continue;
        const std::optional<int64_t> idle = (reply++)->number(); // an error under an LFU policy
        const bool isShared = mayBeShared(one->facts) && (reply++)->number() != 1;
        if (idle && !isShared)
            one->idle = std::chrono::seconds(*idle);
    }
}

} // namespace

std::vector<std::optional<Sighting>> sight(Connection& connection, const ServerInfo& server,
                                           std::span<const std::string> keys, IdleTimes idleTimes)
{
    std::vector<std::optional<Sighting>> seen;
    seen.reserve(keys.size());
    for (const std::optional<KeyFacts>& facts : KeyProbe(server).run(connection, keys))
        seen.push_back(facts ? std::optional(Sighting{*facts}) : std::nullopt);
    if (idleTimes == IdleTimes::Read && clocksCountReads(server))
        addIdleTimes(connection, keys, seen);
    return seen;
}

std::vector<std::optional<Sighting>> glance(Connection& connection, const ServerInfo& server,
                                            std::span<const std::string> keys, GlanceAt wanted)
{
    // No key up to this size has more elements than are sampled, so its size is exact.
    constexpr int64_t mostExactBytes = 128 << 10;
    if (!server.whyNoSizes.isEmpty())
        return sight(connection, server, keys, wanted.idleTimes);
    const bool readsIdle = wanted.idleTimes == IdleTimes::Read && clocksCountReads(server);
    std::vector<std::optional<Sighting>> seen(keys.size());
    std::vector<size_t> unclear;
    const auto ask = [&](Pipeline& pipeline, size_t i) {
        pipeline.add("TYPE", keys[i]).add("MEMORY", "USAGE", keys[i], "SAMPLES", "10000");
        if (wanted.deadline)
            pipeline.add("PTTL", keys[i]);
        if (readsIdle)
            pipeline.add("OBJECT", "IDLETIME", keys[i]);
    };
    askAboutEach(connection, keys.size(), ask, [&](size_t i, std::span<const Reply> replies) {
        if (replies[0].isError("CLUSTERDOWN"))
            replies[0].checked();
        const std::optional<int64_t> bytes = replies[1].number();
        const int64_t left = wanted.deadline ? replies[2].number().value_or(-2) : -1;
        const Term type = replies[0].isString() && replies[0].string != "none" ? Term(replies[0].string) : Term();
        if (replies[0].string == "none" && replies[1].isNil())
            return;
        const bool mayShareClock = readsIdle && type == types::string && bytes <= 2 * std::ssize(keys[i]) + 80;
        if (!type.isKnown() || !bytes || *bytes > mostExactBytes || left == -2 || mayShareClock)
            return unclear.push_back(i);
        Sighting& one = seen[i].emplace(Sighting{{.bytes = uint64_t(*bytes), .type = type, .sizing = Sizing::Exact}});
        if (left >= 0)
            one.facts.deadline = now() + std::min(left, never / 2);
        if (readsIdle && replies.back().number())
            one.idle = std::chrono::seconds(replies.back().integer);
    });

    std::vector<std::string> names;
    names.reserve(unclear.size());
    for (const size_t i : unclear)
        names.push_back(keys[i]);
    const auto closer = names.empty() ? decltype(seen)() : sight(connection, server, names, wanted.idleTimes);
    for (size_t i = 0; i < unclear.size(); ++i)
        seen[unclear[i]] = closer[i];
    return seen;
}

std::optional<int64_t> countExisting(Connection& connection, std::span<const std::string> keys)
{
    Command command{"EXISTS"};
    command.insert(command.end(), keys.begin(), keys.end());
    return keys.empty() ? 0 : connection.call(command).number();
}

} // namespace models
