#include "models/actions/reason.h"

#include "models/common/format.h"
#include "redis/phrases.h"

#include <set>

namespace models {

using namespace redis;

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
    return clauseList(parts);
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
