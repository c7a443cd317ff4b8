#include "models/sessions/session_keys.h"

#include "models/layouts/value_path.h"
#include "models/sessions/records.h"
#include "models/values/names.h"
#include "redis/scan.h"

#include <set>

namespace models {

namespace {

/// Drops the keys whose names are ambiguous and whose values name another session.
void keepOwn(redis::Connection& connection, const Source& source, const std::string& id, std::vector<SessionKey>& keys)
{
    std::string scratch;
    const auto doubtful = std::partition(keys.begin(), keys.end(), [&](const SessionKey& key) {
        const auto match = key.rule->isNameAmbiguous ? key.rule->match(plainName(key.name, scratch)) : std::nullopt;
        return !match || !match->isAmbiguous();
    });
    const std::vector<SessionKey> asked(doubtful, keys.end());
    keys.erase(doubtful, keys.end());
    readRecords(connection, *source.clocks, asked, [&](size_t i, const Value& record) {
        const Value named = valueAt(record, asked[i].rule->sessionField);
        if (named.isNull() ? asked[i].rule->match(plainName(asked[i].name, scratch))->sessionId() == id
                           : named.scalar() == id)
            keys.push_back(asked[i]);
    });
}

std::vector<SessionKey> scanForSession(redis::Connection& connection, const Source& source, const SessionRef& session)
{
    std::set<std::string> spellings;
    for (const KeyRule& rule : session.layout->rules) {
        if (rule.sessionPosition && !rule.isNamedById())
            spellings.insert(spelled(session.id, rule.spelling));
    }
    std::vector<SessionKey> keys;
    for (const std::string& id : spellings) {
        const auto isOwn = [&](const KeyMatch& match) {
            const bool mayHoldId =
                match.isAmbiguous() && (':' + match.sessionId() + ':').find(':' + id + ':') != std::string::npos;
            return match.environment == session.environment && match.session() &&
                   (mayHoldId || match.sessionId() == session.id);
        };
        std::ranges::move(scanLayout(connection, source, *session.layout, '*' + redis::globEscaped(id) + '*', isOwn),
                          std::back_inserter(keys));
    }
    keepOwn(connection, source, session.id, keys);
    return keys;
}

/// The same rule in `layout`, which may be another census's copy of a recognised one.
const KeyRule* counterpart(const KeyRule* rule, const Layout& layout)
{
    const auto same = std::ranges::find_if(layout.rules, [&](const KeyRule& other) {
        return other.type == rule->type && other.pattern.text() == rule->pattern.text();
    });
    return same == layout.rules.end() ? rule : &*same;
}

} // namespace

std::vector<SessionKey> existingKeys(redis::Connection& connection, const Source& source,
                                     std::vector<SessionKey> candidates)
{
    const auto found = redis::KeyProbe(*source.server).run(connection, namesOf(candidates));
    std::vector<SessionKey> keys;
    for (size_t i = 0; i < candidates.size(); ++i) {
        if (found[i] && found[i]->type == candidates[i].rule->type)
            keys.push_back({std::move(candidates[i].name), candidates[i].rule, *found[i]});
    }
    // Where nothing may be looked at, the refusal is the answer, and not that the session is missing.
    if (keys.empty() && !found.empty() && found.front() && !found.front()->type.isKnown())
        connection.call("TYPE", candidates.front().name).checked();
    return keys;
}

std::vector<SessionKey> scanLayout(redis::Connection& connection, const Source& source, const Layout& layout,
                                   const std::string& glob, const std::function<bool(const KeyMatch&)>& isWanted)
{
    std::vector<SessionKey> keys;
    std::string scratch;
    redis::Scan(glob).names(connection, [&](std::span<std::string> page) {
        std::vector<std::string> names;
        std::ranges::copy_if(page, std::back_inserter(names), [&](const std::string& name) {
            return std::ranges::any_of(layout.rules, [&](const KeyRule& rule) {
                const std::optional<KeyMatch> match = rule.match(plainName(name, scratch));
                return match && isWanted(*match);
            });
        });
        const auto facts = redis::KeyProbe(*source.server).run(connection, names);
        for (size_t i = 0; i < names.size(); ++i) {
            const bool isSeen = facts[i] && facts[i]->type.isKnown();
            const auto match = isSeen ? layout.match(plainName(names[i], scratch), facts[i]->type) : std::nullopt;
            if (match && isWanted(*match))
                keys.push_back({names[i], match->rule, *facts[i]});
        }
    });
    sortKeys(keys);
    return keys;
}

std::vector<SessionKey> likelyKeys(const Keyspace& keyspace, SessionIndex session)
{
    std::vector<SessionKey> keys = countedKeys(keyspace, session);
    if (keyspace.coverage().isComplete() && keyspace.coverage().pattern == "*")
        return keys;
    for (SessionKey& key : possibleKeys(keyspace.session(session))) {
        if (key.rule->isNamedById() && std::ranges::count(keys, key.name, &SessionKey::name) == 0)
            keys.push_back(std::move(key));
    }
    sortKeys(keys);
    return keys;
}

std::vector<SessionKey> deniedKeys(redis::Connection& connection, const SessionRef& session,
                                   std::span<const SessionKey> seen)
{
    std::vector<SessionKey> candidates = possibleKeys(session);
    std::erase_if(candidates, [&](const SessionKey& key) {
        const auto roleOf = [](const SessionKey& other) { return other.rule->role; };
        return isJavaName(key.name) || std::ranges::count(seen, key.rule->role, roleOf) > 0;
    });
    redis::Pipeline pipeline;
    for (const SessionKey& key : candidates)
        pipeline.add("TYPE", key.name);
    const redis::Replies types = connection.run(pipeline);
    std::vector<SessionKey> denied;
    for (size_t i = 0; i < types.size(); ++i) {
        if (types[i].isError("NOPERM"))
            denied.push_back(std::move(candidates[i]));
    }
    return denied;
}

int64_t deniedKeyCount(const Keyspace& keyspace, const std::function<bool(const KeyRule&)>& matters)
{
    int64_t count = 0;
    for (const Family& family : keyspace.families()) {
        if (!family.type.isKnown() && family.rule && family.rule->sessionPosition &&
            (!matters || matters(*family.rule)))
            count += family.seen.keys;
    }
    return count;
}

std::vector<SessionKey> findKeys(redis::Connection& connection, const Source& source, const SessionRef& session,
                                 ScannedKeys* scanned)
{
    const std::vector<KeyRule>& rules = session.layout->rules;
    std::vector<SessionKey> keys = existingKeys(connection, source, possibleKeys(session));
    keepOwn(connection, source, session.id, keys);
    if (std::ranges::all_of(rules, [](const KeyRule& rule) { return !rule.sessionPosition || rule.isNamedById(); })) {
        sortKeys(keys);
        return keys;
    }

    const auto counted = source.keyspace ? source.keyspace->find(session) : std::nullopt;
    std::vector<SessionKey> known = counted ? countedKeys(*source.keyspace, *counted) : std::vector<SessionKey>();
    for (SessionKey& key : known)
        key.rule = counterpart(key.rule, *session.layout);
    if (scanned)
        known.insert(known.end(), scanned->keys.begin(), scanned->keys.end());
    sortKeys(known);
    std::ranges::move(existingKeys(connection, source, std::move(known)), std::back_inserter(keys));

    const bool hasWholeDialogue = std::ranges::any_of(
        keys, [](const SessionKey& key) { return key.rule->role == KeyRole::Dialogue && !key.rule->isScattered(); });
    if (!scanned || (redis::now() >= scanned->goodUntil && !(hasWholeDialogue && counted))) {
        const redis::Instant started = redis::now();
        const auto found = redis::attempt([&] { return scanForSession(connection, source, session); });
        // A reader makes do without SCAN; whoever needs every key cannot.
        if (!found && (!scanned || keys.empty() || found.failure().cause != redis::Cause::Denied))
            throw redis::Failure(found.failure());
        if (found)
            keys.insert(keys.end(), found->begin(), found->end());
        constexpr int64_t restPerScan = 20;
        if (found && scanned)
            *scanned = {*found, redis::now() + restPerScan * std::max<int64_t>(redis::now() - started - 40, 0)};
    }
    sortKeys(keys);
    return keys;
}

} // namespace models
