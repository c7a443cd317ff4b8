#include "models/findings/audit.h"

#include "models/caches/entries.h"
#include "models/common/format.h"
#include "models/findings/advice.h"
#include "models/growth/summary.h"

namespace models {

namespace {

std::vector<KeyIndex> withoutExpiry(Audit& audit, const KeyGroup& group)
{
    return audit.select(group.keys, [&](KeyIndex key) {
        return audit.keyspace.facts(key).lacksExpiry() && !audit.hasExpiringFields(key);
    });
}

/// The round lifetime that a key with this deadline was probably given.
std::chrono::seconds lifetimeUntil(const Audit& audit, redis::Instant deadline)
{
    const std::chrono::milliseconds left(deadline - audit.keyspace.coverage().taken);
    const std::chrono::seconds unit = left > 24h ? 24h : left > 1h ? 1h : 10min;
    return unit * (std::max(left - 1ms, 0ms) / unit + 1);
}

ActionRequest expiryAction(const Audit& audit, const KeyGroup& group, redis::Instant latestOfItsKind)
{
    const bool hasUsual = group.rule && group.rule->usualTtl;
    return {.kind = ActionRequest::Kind::SetExpiry,
            .ttl = hasUsual ? group.rule->usualTtl : lifetimeUntil(audit, latestOfItsKind)};
}

bool isHabit(int64_t expiring, int64_t keys)
{
    return expiring >= 3 && expiring * 2 > keys;
}

/// The longest life that keys of this group had left in the earlier scan, if most of them had an expiry then.
std::optional<std::chrono::seconds> formerLifetime(const Audit& audit, const KeyGroup& group)
{
    if (!audit.earlier)
        return std::nullopt;
    const Scope scope = Scope::of(audit.keyspace.families()[audit.keyspace.familyIndex(group.keys.front())]);
    const auto family = std::ranges::find(audit.earlier->families, scope, &FamilySummary::scope);
    if (family == audit.earlier->families.end() || !family->withoutExpiry ||
        !isHabit(family->keys - *family->withoutExpiry, family->keys))
        return std::nullopt;
    return family->longestTtl;
}

void checkMissingExpiry(Audit& audit)
{
    constexpr int64_t fewestSurvivors = 20;
    const Keyspace& keyspace = audit.keyspace;
    for (const KeyGroup& group : audit.groups()) {
        const bool hasUsual = group.rule && group.rule->usualTtl;
        // Names that share nothing but being ids are no family with habits.
        if (group.is(KeyRole::Lock) || group.is(KeyRole::Quota) || group.title == u"{id}" ||
            (group.rule && group.rule->isPermanent && !group.rule->mayExpire))
            continue;
        int64_t expiring = 0;
        uint64_t lastingBytes = 0;
        redis::Instant latest = 0;
        for (const KeyIndex key : group.keys) {
            if (const redis::KeyFacts& facts = keyspace.facts(key); facts.lacksExpiry()) {
                lastingBytes += facts.bytes;
            } else {
                ++expiring;
                latest = std::max(latest, facts.deadline);
            }
        }
        // Once a fault has run for a night, the keys that it left outnumber the sound ones, which keep expiring.
        const bool isSwamped = expiring >= fewestSurvivors && lastingBytes > audit.marks.bigKeyBytes &&
                               lastingBytes * 4 > keyspace.seen().bytes;
        const std::optional<std::chrono::seconds> former = formerLifetime(audit, group);
        if (!hasUsual && !isHabit(expiring, std::ssize(group.keys)) && !isSwamped && !former)
            continue;
        if (former)
            latest = std::max(latest, keyspace.coverage().taken + *former / 1ms);

        const std::vector<KeyIndex> keys = withoutExpiry(audit, group);
        const auto say = [&](const QString& one, const QString& many, const QString& figure) {
            return format::counted(std::ssize(keys), one, many).arg(figure);
        };
        const QString seen =
            expiring > 0
                ? say(Tr::tr("%1 key never expires; the other %2 do"), Tr::tr("%1 keys never expire; the other %2 do"),
                      format::percent(double(expiring) / double(group.keys.size())))
            : hasUsual
                ? say(Tr::tr("%1 key never expires; the usual lifetime is %2"),
                      Tr::tr("%1 keys never expire; the usual lifetime is %2"), format::duration(*group.rule->usualTtl))
                : say(Tr::tr("%1 key never expires; %2 ago, most of this family did"),
                      Tr::tr("%1 keys never expire; %2 ago, most of this family did"),
                      format::roughDuration((keyspace.coverage().taken - audit.earlier->taken) * 1ms));
        const ActionRequest action = expiryAction(audit, group, latest);
        audit.report(group,
                     {.severity = keys.size() * 10 > keyspace.keyCount() ? Severity::Critical : Severity::Warning,
                      .seen = seen,
                      .keys = keys,
                      .bytesFreed = audit.bytes(keys),
                      .action = action,
                      .advice = expiryAdvice(group.rule, group.type, *action.ttl)});
    }
}

void checkUnevenExpiry(Audit& audit)
{
    const Keyspace& keyspace = audit.keyspace;
    const auto isKeptOnPurpose = [](const KeyRule& rule) { return rule.isPermanent && !rule.mayExpire; };
    for (const KeyGroup& group : audit.groups()) {
        if (!group.rule || isKeptOnPurpose(*group.rule) || group.is(KeyRole::Memory) || group.is(KeyRole::Lock))
            continue;
        redis::Instant latest = 0;
        std::unordered_map<SessionIndex, bool> partlyExpires;
        const std::vector<KeyIndex> keys = audit.select(withoutExpiry(audit, group), [&](KeyIndex key) {
            if (keyspace.sessionOf(key) == noSession)
                return false;
            const auto [known, isNew] = partlyExpires.emplace(keyspace.sessionOf(key), false);
            for (const KeyIndex other : isNew ? keyspace.sessionKeys(known->first) : std::span<const KeyIndex>()) {
                if (keyspace.facts(other).deadline != redis::never && keyspace.rule(other)->role != KeyRole::Lock) {
                    known->second = true;
                    latest = std::max(latest, keyspace.facts(other).deadline);
                }
            }
            return known->second;
        });
        audit.report(group,
                     {.seen = format::counted(std::ssize(keys), Tr::tr("%1 key will outlive the rest of its session"),
                                              Tr::tr("%1 keys will outlive the rest of their sessions")),
                      .keys = keys,
                      .bytesFreed = audit.bytes(keys),
                      .action = expiryAction(audit, group, latest)});
    }
}

void checkStuck(Audit& audit, KeyRole role, const QString& one, const QString& many, ActionRequest::Kind remedy)
{
    for (const KeyGroup& group : audit.groups()) {
        const std::vector<KeyIndex> keys = group.is(role) ? withoutExpiry(audit, group) : std::vector<KeyIndex>();
        audit.report(group, {.severity = Severity::Critical,
                             .seen = format::counted(std::ssize(keys), one, many),
                             .keys = keys,
                             .bytesFreed = audit.bytes(keys),
                             .action = ActionRequest{remedy}});
    }
}

void checkLastingNull(Audit& audit)
{
    const Keyspace& keyspace = audit.keyspace;
    const redis::Instant tooLate =
        keyspace.coverage().taken + std::chrono::milliseconds(audit.marks.nullLifetime).count();

    // All caches at once, shortest values first, so that a small allowance goes to the likeliest.
    std::vector<KeyIndex> candidates;
    for (const KeyGroup& group : audit.groups()) {
        if (group.is(KeyRole::Cache))
            std::ranges::copy_if(group.keys, std::back_inserter(candidates),
                                 [&](KeyIndex key) { return keyspace.facts(key).deadline > tooLate; });
    }
    std::unordered_set<KeyIndex> nulls;
    audit.read(
        audit.affordable(possibleNullMarkers(keyspace, candidates)),
        [](std::string key) {
            return redis::Command{"GETRANGE", std::move(key), "0", "63"};
        },
        [&](KeyIndex key, const redis::Reply& start) {
            if (isNullMarker(start.string))
                nulls.insert(key);
        });
    for (const KeyGroup& group : nulls.empty() ? std::vector<KeyGroup>() : audit.groups()) {
        const std::vector<KeyIndex> keys = audit.select(group.keys, [&](KeyIndex key) { return nulls.contains(key); });
        audit.report(
            group,
            {.seen = format::counted(std::ssize(keys), Tr::tr("%1 empty answer (__NULL__) is kept for over %2"),
                                     Tr::tr("%1 empty answers (__NULL__) are kept for over %2"))
                         .arg(format::duration(audit.marks.nullLifetime)),
             .keys = keys,
             .bytesFreed = audit.bytes(keys),
             .action = ActionRequest{.kind = ActionRequest::Kind::ChangeExpiry,
                                     .ttl = std::min<std::chrono::seconds>(60s, audit.marks.nullLifetime / 2 + 1s)}});
    }
}

} // namespace

Rule missingExpiryRule()
{
    return {
        "missing-expiry",
        Tr::tr("Missing expiry"),
        Tr::tr(
            "These keys stay for ever, so memory only grows. Under a volatile-* policy they cannot be evicted either."),
        Tr::tr("Set the TTL together with the write: SET with EX, or the write and EXPIRE in one MULTI. A plain SET "
               "clears a TTL, and a crash between two separate commands leaves none."),
        false,
        checkMissingExpiry};
}

Rule unevenExpiryRule()
{
    return {"uneven-expiry",
            Tr::tr("Uneven expiry"),
            Tr::tr("Part of each of these sessions expires and part never does. What remains is useless, and may "
                   "confuse a user who comes back."),
            Tr::tr("Give every key of a session a TTL, and renew them all on each write."),
            false,
            checkUnevenExpiry};
}

Rule stuckLockRule()
{
    return {"stuck-lock",
            Tr::tr("Stuck lock"),
            Tr::tr("If its owner has died, nobody can ever take this lock, and the cache entry that it guards is never "
                   "rebuilt."),
            Tr::tr("Take locks with SET key owner NX EX seconds, for longer than the slowest model call: 35 s for a 30 "
                   "s call."),
            false,
            [](Audit& audit) {
                checkStuck(audit, KeyRole::Lock, Tr::tr("%1 lock has no expiry"), Tr::tr("%1 locks have no expiry"),
                           ActionRequest::Kind::ReleaseLocks);
            }};
}

Rule stuckQuotaRule()
{
    return {"stuck-quota",
            Tr::tr("Stuck quota"),
            Tr::tr("The count never starts again, so once these users reach the limit they are blocked for good."),
            Tr::tr("In the limiter's script, set the TTL whenever the counter has none, and not only when it is new."),
            false,
            [](Audit& audit) {
                checkStuck(audit, KeyRole::Quota, Tr::tr("%1 token counter has no expiry"),
                           Tr::tr("%1 token counters have no expiry"), ActionRequest::Kind::SetExpiry);
            }};
}

Rule lastingNullRule()
{
    return {"lasting-null",
            Tr::tr("Lasting null"),
            Tr::tr("The cache goes on answering \"there is nothing\" long after the back end may have something."),
            Tr::tr("Give the __NULL__ marker a short TTL of its own, such as 60 s."),
            true,
            checkLastingNull};
}

} // namespace models
