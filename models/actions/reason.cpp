#include "models/actions/reason.h"

#include "models/common/format.h"

#include <set>

namespace models {

using namespace redis;

namespace {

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
    // Under a least-recently-modified policy the clock ignores reads.
    if (idleTimes == IdleTimes::Read && !server.info.text("maxmemory_policy").ends_with("-lrm"))
        addIdleTimes(connection, keys, seen);
    return seen;
}

bool Reason::canBeChecked(const Sighting& seen) const
{
    return seen.facts.type.isKnown() && (idleFor == 0s || seen.idle) &&
           (overBytes == 0 || seen.facts.sizing != Sizing::Unavailable);
}

QString Reason::objection(const Sighting& seen) const
{
    if (!seen.facts.type.isKnown())
        return Tr::tr("This user may not open the key, or it is on another node.");
    if (noExpiry && seen.facts.deadline != never)
        return Tr::tr("It has been given an expiry.");
    if (overBytes > 0 && seen.facts.sizing == Sizing::Unavailable)
        return Tr::tr("The server does not tell its size.");
    if (overBytes > 0 && seen.facts.bytes <= overBytes)
        return Tr::tr("It is no longer over %1.").arg(format::bytes(overBytes));
    if (idleFor > 0s && !seen.idle)
        return Tr::tr("The server keeps no idle time for it that can be trusted.");
    if (idleFor > 0s && *seen.idle < idleFor)
        return Tr::tr("It has been used within the last %1.").arg(format::duration(idleFor));
    return {};
}

QString Reason::text() const
{
    QStringList parts;
    if (noExpiry)
        parts += Tr::tr("no expiry");
    if (idleFor > 0s)
        parts += Tr::tr("idle for %1").arg(format::duration(idleFor));
    if (overBytes > 0)
        parts += Tr::tr("over %1").arg(format::bytes(overBytes));
    return parts.join(u", "_s);
}

std::optional<std::string> readLockOwner(Connection& connection, const std::string& key, Term type)
{
    constexpr size_t longest = 4096;
    if (type == types::string) {
        const Reply value = connection.call("GETRANGE", key, 0, longest);
        return value.isString() && value.string.size() <= longest ? std::optional(value.string) : std::nullopt;
    }
    const Reply page = type == types::hash ? connection.call("HSCAN", key, 0, "COUNT", 100) : Reply();
    if (page[0].string != "0")
        return std::nullopt;
    // The values count re-entries, so a change in them shows that the owner is alive.
    std::set<std::string> holders;
    for (size_t i = 0; i < page[1].items.size(); i += 2)
        holders.insert(page[1][i].string + '=' + page[1][i + 1].string);
    std::string owner;
    for (const std::string& holder : holders)
        owner.append(owner.empty() ? "" : " ").append(holder);
    return owner;
}

} // namespace models
