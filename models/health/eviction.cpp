#include "models/health/eviction.h"

#include "models/common/format.h"

namespace models {

namespace {

QString evictionConsequence(KeyRole role)
{
    switch (role) {
    case KeyRole::State:
        return Tr::tr("The agent forgets the intent and the details that it had collected.");
    case KeyRole::Dialogue:
        return Tr::tr("The agent forgets the conversation in the middle of it.");
    case KeyRole::Ranking:
    case KeyRole::MemoryText:
    case KeyRole::Memory:
        return Tr::tr("The agent loses memories, or keeps their ranks without their texts.");
    case KeyRole::Cache:
    case KeyRole::Shard:
        return Tr::tr("A miss: the model or the tool is called again.");
    case KeyRole::Lock:
        return Tr::tr("A second worker gets a lock that is still held.");
    case KeyRole::Quota:
        return Tr::tr("The user's count starts again from zero.");
    case KeyRole::Index:
    case KeyRole::Part:
        return Tr::tr("Sessions lose a part, and may no longer load.");
    case KeyRole::Secret:
    case KeyRole::Other:
        break;
    }
    return Tr::tr("The key is gone, as if it had been deleted.");
}

QString evictionOrder(const std::string& policy)
{
    return policy.ends_with("lru")      ? Tr::tr("Those used longest ago go first.")
           : policy.ends_with("lfu")    ? Tr::tr("Those used least often go first.")
           : policy.ends_with("lrm")    ? Tr::tr("Those written longest ago go first.")
           : policy.ends_with("ttl")    ? Tr::tr("Those closest to their expiry go first, which means locks.")
           : policy.ends_with("random") ? Tr::tr("They are picked at random.")
                                        : QString();
}

} // namespace

Evicts whatIsEvicted(const MemoryUse& memory)
{
    if (memory.used && (!memory.limit || memory.policy == "noeviction"))
        return Evicts::Nothing;
    return memory.policy.starts_with("volatile-")  ? Evicts::ExpiringKeys
           : memory.policy.starts_with("allkeys-") ? Evicts::AnyKey
                                                   : Evicts::Unknown;
}

QString roomierLimit(uint64_t usedBytes)
{
    constexpr uint64_t stepMb = 64;
    return u"maxmemory %1mb"_s.arg(((usedBytes >> 20) * 3 / 2 / stepMb + 1) * stepMb);
}

EvictionOutlook explainEviction(const MemoryUse& memory, const Keyspace& keyspace)
{
    constexpr size_t mostFamilies = 300;
    const Evicts evicts = whatIsEvicted(memory);
    const QString policy = escaped(memory.policy);
    if (evicts == Evicts::Unknown)
        return {Tr::tr("The eviction policy is unavailable"),
                Tr::tr("It comes from INFO, which this server does not give to this user, or not in full.")};

    EvictionOutlook outlook;
    bool losesGuards = false;
    for (const Family& family : keyspace.families()) {
        const KeyRole role = family.rule ? family.rule->role : KeyRole::Other;
        const bool isGuard = role == KeyRole::Lock || role == KeyRole::Quota;
        if (outlook.families.size() >= mostFamilies && !isGuard)
            continue;
        FamilyAtRisk risk{Scope::of(family), family.title, family.seen.projected(keyspace.coverage())};
        risk.isUnknown = evicts == Evicts::ExpiringKeys && !family.type.isKnown();
        if (evicts != Evicts::Nothing && !risk.isUnknown)
            risk.evictable = risk.totals.keys - (evicts == Evicts::AnyKey ? 0 : risk.totals.withoutExpiry);
        risk.isHarmful = risk.evictable > 0 && family.rule && role != KeyRole::Cache && role != KeyRole::Shard &&
                         role != KeyRole::Other;
        risk.consequence = risk.isUnknown       ? Tr::tr("This user may not see whether these keys expire.")
                           : risk.evictable > 0 ? evictionConsequence(role)
                           : memory.limit       ? Tr::tr("Kept. Writes to it fail once nothing is left to evict.")
                                                : Tr::tr("Kept.");
        losesGuards |= isGuard && risk.evictable > 0;
        outlook.families.push_back(std::move(risk));
    }
    std::ranges::stable_sort(outlook.families, std::greater(),
                             [](const FamilyAtRisk& risk) { return std::pair(risk.isHarmful, risk.evictable > 0); });

    if (!memory.limit) {
        outlook.headline = Tr::tr("Nothing is evicted, because there is no memory limit");
        outlook.explanation = Tr::tr("The server grows until its machine swaps, or the system ends it. Its policy, %1, "
                                     "applies only once it has a limit.")
                                  .arg(policy);
        outlook.advice = Tr::tr("Set a limit that leaves the machine room for snapshots, for example:");
        outlook.setting = roomierLimit(*memory.used);
        return outlook;
    }
    const QString limit = format::bytes(*memory.limit);
    if (evicts == Evicts::Nothing) {
        outlook.headline = Tr::tr("Nothing is evicted: at %1, writes are refused").arg(limit);
        outlook.explanation =
            Tr::tr("Under noeviction every key is safe. When the server is full, the application gets "
                   "OOM errors for new messages and cache entries, while reads still work.");
        return outlook;
    }
    outlook.headline = (evicts == Evicts::AnyKey ? Tr::tr("At %1, any key can be evicted")
                                                 : Tr::tr("At %1, any key with an expiry can be evicted"))
                           .arg(limit);
    outlook.explanation = Tr::tr("The policy is %1.").arg(policy) + u' ' + evictionOrder(memory.policy);
    if (evicts == Evicts::ExpiringKeys)
        outlook.explanation +=
            u' ' + Tr::tr("Keys without an expiry stay; once only they are left, writes are refused.");
    if (losesGuards) {
        outlook.advice =
            Tr::tr("Locks and counters carry expiries, so no volatile policy protects them. Keep them on a "
                   "server of their own, apart from the caches, with:");
        outlook.setting = u"maxmemory-policy noeviction"_s;
    }
    return outlook;
}

} // namespace models
