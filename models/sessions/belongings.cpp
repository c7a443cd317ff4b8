#include "models/sessions/belongings.h"

#include "models/common/format.h"
#include "models/keyspace/census.h"
#include "models/sessions/records.h"
#include "models/sessions/session_keys.h"
#include "models/sessions/user.h"
#include "models/values/names.h"
#include "redis/hash_reader.h"
#include "redis/scan.h"

#include <set>

namespace models {

namespace {

/// `agent:session:t:context` is the context of `t`, or the state of `t:context`. That is in doubt where the other
/// reading comes first, or names a session that has other keys.
QString doubtAbout(redis::Connection& connection, const Source& source, const SessionKey& key, const std::string& id)
{
    std::string scratch;
    for (const KeyRule& rule : key.rule->layout->rules) {
        const auto match =
            rule.isNamedById() && rule.type == key.rule->type ? rule.match(plainName(key.name, scratch)) : std::nullopt;
        if (!match || &rule == key.rule || match->sessionId() == id)
            continue;
        const SessionRef rival{rule.layout, std::string(match->environment), match->sessionId()};
        const auto isOther = [&](const SessionKey& other) { return other.name != key.name; };
        if (&rule < key.rule || std::ranges::any_of(existingKeys(connection, source, possibleKeys(rival)), isOther))
            return Tr::tr("It could also belong to the session %1.").arg(rival.displayName());
    }
    return {};
}

/// Adds the keys of a session that are `user`'s, or all of them without one. Returns the users that they name.
std::set<std::string> addSession(redis::Connection& connection, const Source& source, const std::string& id,
                                 const std::vector<SessionKey>& keys, const std::string& user, Belongings& found)
{
    const std::vector<std::string> owners = readOwners(connection, *source.clocks, keys);
    std::set<std::string> users(owners.begin(), owners.end());
    users.erase("");
    for (size_t i = 0; i < keys.size(); ++i) {
        if (!user.empty() && !owners[i].empty() && owners[i] != user)
            continue;
        QString doubt = doubtAbout(connection, source, keys[i], id);
        if (users.size() > 1 && (user.empty() || owners[i].empty()))
            doubt = Tr::tr("%1 users have a session with this id.").arg(users.size());
        found.keys.push_back({keys[i], id, doubt});
    }
    return users;
}

/// SCAN lists what no other command may look at. The plan then shows those keys as left, so it does not look whole.
void addDenied(redis::Connection& connection, const SessionRef& session, Belongings& found)
{
    std::vector<SessionKey> denied = deniedKeys(connection, session);
    if (denied.empty())
        return;
    std::set<std::string> listed;
    redis::Scan('*' + redis::globEscaped(spelled(session.id, denied.front().rule->spelling)) + '*')
        .names(connection, [&](std::span<std::string> page) { listed.insert(page.begin(), page.end()); });
    for (SessionKey& key : denied) {
        if (listed.contains(key.name))
            found.keys.push_back({std::move(key), session.id});
    }
}

bool isSharedIndex(const KeyRule& rule)
{
    return rule.role == KeyRole::Index && !rule.sessionPosition && rule.target && rule.target->position("{member}") &&
           (rule.type == redis::types::set || rule.type == redis::types::zset);
}

std::vector<SessionKey> sharedIndexes(redis::Connection& connection, const Source& source, const Layout& layout,
                                      const std::set<std::string>& users)
{
    std::optional<std::string> head;
    for (const KeyRule& rule : layout.rules) {
        if (!isSharedIndex(rule))
            continue;
        head = head.value_or(rule.pattern.head());
        head->erase(std::ranges::mismatch(*head, rule.pattern.head()).in1, head->end());
    }
    if (!head)
        return {};
    return scanLayout(connection, source, layout, '*' + redis::globEscaped(*head) + '*', [&](const KeyMatch& match) {
        return isSharedIndex(*match.rule) &&
               (users.empty() || match.userId().empty() || users.contains(match.userId()));
    });
}

/// What `index` would call this key.
std::optional<std::string> memberFor(const SessionKey& index, const OwnedKey& owned)
{
    std::string scratch;
    const KeyPattern& target = *index.rule->target;
    std::string_view name = plainName(owned.key.name, scratch);
    const std::optional<KeyMatch> match = owned.key.rule->match(name);
    name.remove_prefix(match && !match->environment.empty() ? match->environment.size() + 1 : 0);
    KeyPattern::Captures captures;
    if (!owned.doubt.isEmpty() || !target.match(name, captures))
        return std::nullopt;
    const std::string member(captures[*target.position("{member}")]);
    if (index.sibling(target, {{"{member}", member}}) != owned.key.name)
        return std::nullopt;
    return owned.key.rule->isNameAmbiguous ? owned.session : member;
}

/// Returns the indexes that lose their last member, and so go.
std::vector<OwnedKey> addEntries(redis::Connection& connection, const Source& source,
                                 std::span<const SessionKey> indexes, std::span<const OwnedKey> going,
                                 Belongings& found)
{
    std::vector<OwnedKey> emptied;
    for (const SessionKey& index : indexes) {
        if (std::ranges::any_of(found.keys, [&](const OwnedKey& owned) { return owned.key.name == index.name; }))
            continue;
        std::vector<std::string> members;
        redis::Pipeline pipeline;
        for (const OwnedKey& owned : going) {
            if (std::optional<std::string> member = memberFor(index, owned);
                member && std::ranges::count(members, *member) == 0)
                pipeline.add(index.rule->type == redis::types::set ? "SISMEMBER" : "ZSCORE", index.name,
                             members.emplace_back(*member));
        }
        if (members.empty())
            continue;
        const redis::Replies replies = source.clocks->read(
            connection, {&index.name, 1}, pipeline.add(redis::lengthCommand(index.rule->type), index.name));
        IndexMembers entries{index};
        for (size_t i = 0; i < members.size(); ++i) {
            if (replies[i].checked().isString() || replies[i].integer == 1)
                entries.members.push_back(members[i]);
        }
        if (replies.back().integer == std::ssize(entries.members))
            emptied.push_back({index});
        if (!entries.members.empty())
            found.entries.push_back(std::move(entries));
    }
    return emptied;
}

/// Hashes whose own names say nothing of a session, but which name one in a value.
void addBackPointers(redis::Connection& connection, const Source& source, const Layout& layout, Belongings& found)
{
    constexpr uint64_t mostBytes = 4096;
    std::set<std::string> ids;
    for (const OwnedKey& owned : found.keys) {
        if (owned.key.rule->layout == &layout && owned.doubt.isEmpty() && !owned.session.empty())
            ids.insert(owned.session);
    }
    for (const KeyRule& rule : layout.rules) {
        if (rule.role != KeyRole::Index || rule.type != redis::types::hash || rule.sessionPosition ||
            rule.sessionField.empty())
            continue;
        const auto isOfRule = [&](const KeyMatch& match) { return match.rule == &rule; };
        for (const SessionKey& key :
             scanLayout(connection, source, layout, '*' + redis::globEscaped(rule.pattern.head()) + '*', isOfRule)) {
            source.clocks->read(connection, {&key.name, 1}, {});
            // Redisson's codec puts two bytes before a text, and changes the last byte of a short one.
            const std::string_view field = std::string_view(rule.sessionField).substr(0, rule.sessionField.size() - 1);
            for (const auto& [name, value] : redis::readHash(connection, key.name, key.facts, mostBytes).fields) {
                const std::string id = isUtf8(value) ? value : value.substr(std::min<size_t>(2, value.size()));
                if (name.find(field) != std::string::npos && ids.contains(id))
                    found.keys.push_back({key, id});
            }
        }
    }
}

void addSharedEntries(redis::Connection& connection, const Source& source, const std::set<std::string>& users,
                      Belongings& found)
{
    std::set<const Layout*> layouts;
    for (const OwnedKey& owned : found.keys)
        layouts.insert(owned.key.rule->layout);
    for (const Layout* layout : layouts) {
        addBackPointers(connection, source, *layout, found);
        const std::vector<SessionKey> indexes = sharedIndexes(connection, source, *layout, users);
        // An index can be listed in another.
        addEntries(connection, source, indexes, addEntries(connection, source, indexes, found.keys, found), found);
    }
}

/// Keys that only their name ties to the user: those that serve a memory, and those too common for a census to place.
void addDependants(redis::Connection& connection, const Source& source, const std::string& user, Belongings& found)
{
    std::vector<SessionKey> candidates;
    for (const OwnedKey& owned : found.keys) {
        for (const KeyRule& rule : owned.key.rule->layout->rules) {
            const bool servesIt = rule.target && rule.target->text() == owned.key.rule->pattern.text();
            if (!servesIt && (rule.sessionPosition || !rule.needsProof || !rule.pattern.position("{user}")))
                continue;
            if (const auto name = owned.key.sibling(rule.pattern, {{"{user}", spelled(user, rule.spelling)}}))
                candidates.push_back({*name, &rule});
        }
    }
    sortKeys(candidates);
    for (SessionKey& key : existingKeys(connection, source, std::move(candidates)))
        found.keys.push_back({std::move(key)});
}

} // namespace

Belongings belongingsOfSession(redis::Connection& connection, const Source& source, const SessionRef& session)
{
    Belongings found;
    const auto users = addSession(connection, source, session.id, findKeys(connection, source, session), {}, found);
    addDenied(connection, session, found);
    addSharedEntries(connection, source, users, found);
    return found;
}

Belongings belongingsOfUser(redis::Connection& connection, const Source& source, const std::string& user,
                            const std::function<void(double)>& progress)
{
    const auto halfFrom = [&](double start) {
        return [&progress, start](double share) {
            if (progress)
                progress(start + share / 2);
        };
    };
    Source fresh = source;
    fresh.keyspace = takeCensus(connection, source.layouts,
                                {.progress = halfFrom(0), .clocks = source.clocks, .mayResetClocks = true});
    const Keyspace& keyspace = *fresh.keyspace;
    redis::throwIfStopped(connection.stop());
    if (!keyspace.coverage().isWhole())
        throw keyspace.coverage().failure.value_or(redis::Failure(
            redis::Cause::Server, Tr::tr("Not every key could be looked at, so the user's cannot all be found."),
            describeCoverage(keyspace)));

    Belongings found;
    if (user.empty())
        return found;
    SessionColumns columns;
    const User all = readUser(connection, fresh, user, columns, halfFrom(0.5));
    for (const UserSession& session : all.sessions)
        addSession(connection, fresh, session.ref.id, countedKeys(keyspace, session.index), user, found);
    for (const LongTermMemory& memory : all.memories.all)
        found.keys.push_back({memory.key});
    for (KeyIndex index = 0; index < keyspace.keyCount(); ++index) {
        const KeyRule* rule = keyspace.rule(index);
        if (!rule || rule->sessionPosition || rule->role == KeyRole::Memory || !rule->pattern.position("{user}"))
            continue;
        if (SessionKey key = countedKey(keyspace, index); key.user() == user)
            found.keys.push_back({std::move(key)});
    }
    addDependants(connection, fresh, user, found);
    addSharedEntries(connection, fresh, {user}, found);
    return found;
}

} // namespace models
