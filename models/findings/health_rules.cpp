#include "models/findings/audit.h"

#include "models/common/format.h"
#include "models/health/eviction.h"
#include "models/health/observations.h"

namespace models {

namespace {

/// A finding, with the pattern by which it is dismissed.
using ServerFindings = std::vector<std::pair<Finding, std::string>>;

/// A rule that goes by observations alone, and so can be run again at any time.
struct ObservedRule : Rule {
    ServerFindings (*judge)(const Observations&, const Keyspace&, const Marks&) = nullptr;
};

QString nodeSubject(const NodeState& node)
{
    return node.address.isEmpty() ? Tr::tr("This server") : Tr::tr("Node %1").arg(node.address);
}

ServerFindings judgeMemory(const Observations& seen, const Keyspace& /*keyspace*/, const Marks& marks)
{
    constexpr double brim = 0.95;
    ServerFindings found;
    for (const NodeState& node : seen.nodes) {
        const MemoryUse memory(node.info);
        if (!memory.share() || (*memory.share() * 100 <= double(marks.memoryPercent) && node.evicted == 0))
            continue;
        const bool willRefuse = whatIsEvicted(memory) == Evicts::Nothing;
        const QString text = node.evicted > 0 ? Tr::tr("Memory is at %1, and %2 went to make room in the last minute")
                                                    .arg(memory.text(), format::keys(int64_t(node.evicted)))
                             : willRefuse
                                 ? Tr::tr("Memory is at %1, and at the limit writes are refused").arg(memory.text())
                                 : Tr::tr("Memory is at %1, and at the limit keys are evicted").arg(memory.text());
        found.emplace_back(
            Finding{.severity = *memory.share() >= brim || node.evicted > 0 ? Severity::Critical : Severity::Warning,
                    .subject = nodeSubject(node),
                    .seen = text,
                    .setting = roomierLimit(std::max(*memory.used, *memory.limit))},
            "");
    }
    return found;
}

ServerFindings judgeClients(const Observations& seen, const Keyspace& /*keyspace*/, const Marks& marks)
{
    ServerFindings found;
    for (const NodeState& node : seen.nodes) {
        const bool isNear = node.clientShare().value_or(0) * 100 > double(marks.clientsPercent);
        const int64_t everRejected = node.info.number("rejected_connections").value_or(0);
        if (!isNear && everRejected == 0)
            continue;
        const QString text = node.rejected > 0 ? Tr::tr("In use: %1. Turned away in the last minute: %2")
                                                     .arg(node.clientsText(), format::count(int64_t(node.rejected)))
                             : everRejected > 0 ? Tr::tr("In use: %1. Turned away since the server started: %2")
                                                      .arg(node.clientsText(), format::count(everRejected))
                                                : Tr::tr("In use: %1").arg(node.clientsText());
        const int64_t most = node.info.number("maxclients").value_or(0);
        found.emplace_back(
            Finding{.severity = node.rejected > 0 ? Severity::Critical
                                : isNear          ? Severity::Warning
                                                  : Severity::Note,
                    .subject = nodeSubject(node),
                    .seen = text,
                    .setting = most > 0 && most < INT32_MAX ? u"maxclients %1"_s.arg(most * 2) : QString()},
            "");
    }
    return found;
}

ServerFindings judgeSlowLog(const Observations& seen, const Keyspace& /*keyspace*/, const Marks& marks)
{
    constexpr size_t mostGroups = 10;
    ServerFindings found;
    if (!seen.slowLog)
        return found;
    for (const SlowGroup& group : seen.slowLog->harmful(marks.slowCommand, 24h)) {
        Finding finding{.severity = group.isHiccup(marks.slowCommand) ? Severity::Note : Severity::Warning,
                        .subject = group.title(),
                        .seen = group.summary(),
                        .nameInSubject = group.family ? group.family->name : ""};
        for (const SlowEntry& entry : group.entries) {
            if (entry.place && !entry.isKeyCut && std::ranges::count(finding.namedKeys, entry.place->key) == 0)
                finding.namedKeys.push_back(entry.place->key);
        }
        if (found.size() < mostGroups || group.command == "KEYS")
            found.emplace_back(std::move(finding), group.family ? group.family->name : "");
    }
    return found;
}

ServerFindings judgeHotKeys(const Observations& seen, const Keyspace& /*keyspace*/, const Marks& marks)
{
    ServerFindings found;
    if (!seen.hotKeys)
        return found;
    for (const BusyKey& key : seen.hotKeys->hot(double(marks.hotKeyPercent) / 100))
        found.emplace_back(Finding{.subject = format::name(key.place.key),
                                   .seen = Tr::tr("One key takes %1").arg(seen.hotKeys->shareText(key.share)),
                                   .namedKeys = {key.place.key},
                                   .nameInSubject = key.place.key},
                           key.place.family.name);
    return found;
}

ServerFindings judgeHitRate(const Observations& seen, const Keyspace& keyspace, const Marks& marks)
{
    constexpr double fewestLookups = 500;
    const HitRate& rate = seen.hitRate;
    if (rate.hits + rate.misses < fewestLookups || *rate.share() * 100 >= double(marks.hitPercent))
        return {};
    // Without a cache, a miss is most likely a look for a session that has not begun.
    const bool hasCache = std::ranges::any_of(
        keyspace.families(), [](const Family& family) { return family.rule && family.rule->role == KeyRole::Cache; });
    return {{Finding{.severity = hasCache ? Severity::Warning : Severity::Note,
                     .subject = Tr::tr("This server"),
                     .seen = Tr::tr("%1 of %2 lookups in %3 found their key")
                                 .arg(format::percent(*rate.share()), format::count(int64_t(rate.hits + rate.misses)),
                                      format::roughDuration(rate.watched)),
                     .action = ActionRequest{.kind = ActionRequest::Kind::WarmUp, .ttl = 30min}},
             ""}};
}

const std::vector<ObservedRule>& observedRules()
{
    static const std::vector<ObservedRule> rules{
        {{.id = "memory-pressure",
          .title = Tr::tr("Memory is short"),
          .why =
              Tr::tr("At its limit a server either evicts keys, which takes time and loses data, or refuses writes."),
          .fix = Tr::tr("Mend the other findings, the largest saving first, and give every session and cache key an "
                        "expiry. If all the data is needed and the machine has room, raise the limit."),
          .isAboutServer = true},
         judgeMemory},
        {{.id = "client-limit",
          .title = Tr::tr("Connections are short"),
          .why = Tr::tr("At maxclients the server turns new connections away, which applications see as timeouts."),
          .fix = Tr::tr("Share one bounded pool in each process, and close what you open. Raise the limit only if all "
                        "those connections are in use."),
          .isAboutServer = true},
         judgeClients},
        {{.id = "slow-commands",
          .title = Tr::tr("Slow commands"),
          .why =
              Tr::tr("Redis runs one command at a time, so every client waits for a slow one. KEYS walks all keys, and "
                     "gets slower as they grow."),
          .fix = Tr::tr("Use SCAN or an index in place of KEYS. Read collections in ranges or with HSCAN, delete with "
                        "UNLINK, and keep scripts short."),
          .isAboutServer = true},
         judgeSlowLog},
        {{.id = "hot-key",
          .title = Tr::tr("Hot key"),
          .why = Tr::tr("One key lives on one node and is served by one thread, however many nodes there are."),
          .fix = Tr::tr("Keep its value in the application's memory for a few seconds. On a cluster, write it to ten "
                        "copies, key:shard:0 to key:shard:9, and read one at random."),
          .isAboutServer = true},
         judgeHotKeys},
        {{.id = "low-hit-rate",
          .title = Tr::tr("Low hit rate"),
          .why = Tr::tr("Each miss of a cache is a call to the model or a tool. The figure covers every lookup on the "
                        "server, also those for sessions that are new."),
          .fix = Tr::tr("Normalise prompts before hashing them, keep answers for longer, and warm the cache with the "
                        "commonest questions."),
          .isAboutServer = true},
         judgeHitRate},
    };
    return rules;
}

void checkEvictionRisk(Audit& audit)
{
    for (const NodeState& node : Observations::of(*audit.source.server).nodes) {
        const MemoryUse memory(node.info);
        const Evicts evicts = whatIsEvicted(memory);
        if (evicts != Evicts::AnyKey && evicts != Evicts::ExpiringKeys)
            continue;
        for (const KeyGroup& group : audit.groups()) {
            if (!group.is(KeyRole::Lock) && !group.is(KeyRole::Quota))
                continue;
            const std::vector<KeyIndex> keys = audit.select(group.keys, [&](KeyIndex key) {
                return evicts == Evicts::AnyKey || !audit.keyspace.facts(key).lacksExpiry();
            });
            audit.report(
                group,
                {.seen =
                     Tr::tr("The policy %1 can evict %2").arg(escaped(memory.policy), format::keys(std::ssize(keys))),
                 .keys = keys,
                 .setting = u"maxmemory-policy noeviction"_s});
        }
        return;
    }
}

} // namespace

std::vector<Finding> Observations::findings(const Keyspace& keyspace, const Marks& marks) const
{
    std::vector<Finding> all;
    for (const ObservedRule& rule : observedRules()) {
        for (auto& [finding, pattern] : rule.judge(*this, keyspace, marks)) {
            for (uint32_t family = 0; !pattern.empty() && family < keyspace.families().size(); ++family) {
                if (keyspace.families()[family].pattern == pattern)
                    finding.families.insert(family);
            }
            finding.rule = &rule;
            if (!marks.dismissed.contains({rule.id, finding.families.empty() ? "" : escaped(pattern).toStdString()}))
                all.push_back(std::move(finding));
        }
    }
    return all;
}

bool Observations::cover(const Rule& rule) const
{
    return std::ranges::any_of(observedRules(), [&](const ObservedRule& observed) {
        return &observed == &rule && (slowLog || observed.judge != judgeSlowLog);
    });
}

Rule evictionRiskRule()
{
    return {
        .id = "eviction-risk",
        .title = Tr::tr("Can be evicted"),
        .why = Tr::tr("An evicted lock lets a second worker in, and an evicted counter starts a user's quota again. "
                      "A volatile policy does not protect them, since they carry expiries."),
        .fix = Tr::tr("Keep locks and counters on a server of their own that evicts nothing, apart from the caches."),
        .check = checkEvictionRisk,
        .isAboutServer = true};
}

} // namespace models
