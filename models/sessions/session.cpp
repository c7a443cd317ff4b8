#include "models/sessions/session.h"

#include "models/values/decode.h"
#include "models/values/names.h"
#include "redis/hash_reader.h"
#include "redis/scan.h"

#include <set>

namespace models {

namespace {

std::vector<std::string> namesOf(std::span<const SessionKey> keys)
{
    std::vector<std::string> names;
    std::ranges::transform(keys, std::back_inserter(names), &SessionKey::name);
    return names;
}

/// Those of `candidates` that are there and of their rule's type, with their facts.
std::vector<SessionKey> existing(redis::Connection& connection, const Source& source,
                                 std::vector<SessionKey> candidates)
{
    const auto found = redis::KeyProbe(*source.server).run(connection, namesOf(candidates));
    std::vector<SessionKey> keys;
    for (size_t i = 0; i < candidates.size(); ++i) {
        if (found[i] && found[i]->type == candidates[i].rule->type)
            keys.push_back({std::move(candidates[i].name), candidates[i].rule, *found[i]});
    }
    // Where nothing may be looked at, the refusal is the answer, and not that the session is missing.
    const auto isHidden = [](const auto& facts) { return facts && !facts->type.isKnown(); };
    if (const auto hidden = std::ranges::find_if(found, isHidden);
        keys.empty() && hidden == found.begin() && !found.empty())
        connection.call("TYPE", candidates.front().name).checked();
    return keys;
}

void readState(redis::Connection& connection, uint64_t maxBytes, Session& session)
{
    std::string scratch;
    for (const SessionKey& key : session.keys) {
        if (key.rule->role != KeyRole::State)
            continue;
        const redis::HashFields read = redis::readHash(connection, key.name, key.facts, maxBytes);
        session.isStateWhole &= read.isWhole;
        for (const auto& [name, value] : read.fields) {
            const std::string_view field = plainName(name, scratch);
            session.state.add(std::string(field), decode(value).value);
            if (field == key.rule->userField)
                session.user = storedText(value);
        }
    }
}

void readQuota(redis::Connection& connection, const Source& source, Session& session)
{
    std::vector<SessionKey> candidates;
    for (const KeyRule& rule : session.ref.layout->rules) {
        if (rule.role != KeyRole::Quota || rule.pattern.placeholderCount() != 1 || session.user.isEmpty())
            continue;
        const std::string name = rule.keyFor(session.ref.environment, session.user.toStdString());
        candidates.insert(candidates.end(), {{name, &rule}, {javaName(name), &rule}});
    }
    // A user who may read sessions need not be allowed the counters.
    const auto found = redis::attempt([&] { return existing(connection, source, std::move(candidates)); });
    if (!found && found.failure().cause != redis::Cause::Denied)
        throw redis::Failure(found.failure());
    if (!found || found->empty())
        return;
    const SessionKey& counter = session.quota.emplace(found->front());
    const redis::Replies replies =
        source.clocks->read(connection, {&counter.name, 1}, redis::Pipeline().add("GETRANGE", counter.name, 0, 255));
    session.tokensUsed = storedText(replies.front().string);
}

void addOnce(std::vector<SessionRef>& sessions, const SessionRef& session)
{
    if (std::ranges::find(sessions, session) == sessions.end())
        sessions.push_back(session);
}

void findDirectly(redis::Connection& connection, const Source& source, const std::string& id,
                  const std::set<std::string>& environments, std::vector<SessionRef>& found)
{
    std::vector<std::pair<SessionRef, redis::Term>> candidates;
    redis::Pipeline pipeline;
    for (const std::unique_ptr<Layout>& layout : source.layouts->all()) {
        for (const std::string& environment : environments) {
            const SessionRef session{layout.get(), environment, id};
            if (!environment.empty() && !layout->hasEnvironments)
                continue;
            for (const SessionKey& key : possibleKeys(session)) {
                pipeline.add("TYPE", key.name);
                candidates.emplace_back(session, key.rule->type);
            }
        }
    }
    const redis::Replies types = connection.run(pipeline);
    for (size_t i = 0; i < types.size(); ++i) {
        if (types[i].string == candidates[i].second.name())
            addOnce(found, candidates[i].first);
    }
}

void findByScan(redis::Connection& connection, const Source& source, const std::string& id,
                std::vector<SessionRef>& found)
{
    std::string scratch;
    redis::Scan('*' + redis::globEscaped(id) + '*').names(connection, [&](std::span<std::string> names) {
        redis::Pipeline pipeline;
        std::vector<std::string> named;
        for (std::string& name : names) {
            if (source.layouts->match(plainName(name, scratch), {})) {
                pipeline.add("TYPE", name);
                named.push_back(std::move(name));
            }
        }
        const redis::Replies types = connection.run(pipeline);
        for (size_t i = 0; i < named.size(); ++i) {
            const redis::Term type = types[i].isString() ? redis::Term(types[i].string) : redis::Term();
            const std::optional<KeyMatch> match = source.layouts->match(plainName(named[i], scratch), type);
            if (match && match->session() == id)
                addOnce(found, {match->rule->layout, std::string(match->environment), id});
        }
    });
}

} // namespace

redis::Instant Session::deadline() const
{
    redis::Instant last = 0;
    for (const SessionKey& key : dialogues.empty() ? keys : dialogues[shownDialogue])
        last = std::max(last, key.facts.deadline);
    return last;
}

Session readSession(redis::Connection& connection, const Source& source, const SessionRequest& request,
                    Transcript previous)
{
    Session session{.ref = request.session, .keys = existing(connection, source, possibleKeys(request.session))};
    source.clocks->read(connection, namesOf(session.keys), {});

    session.dialogues = dialoguesAmong(session.keys);
    for (size_t i = 0; i < session.dialogues.size(); ++i) {
        if (std::ranges::count(session.dialogues[i], request.dialogueKey, &SessionKey::name) > 0)
            session.shownDialogue = i;
    }
    if (!session.dialogues.empty())
        session.transcript = readTranscript(connection, session.dialogues[session.shownDialogue], std::move(previous),
                                            request.pagesBack);
    session.ranking = readRanking(connection, session.keys, request.memories);
    readState(connection, request.stateBytes, session);
    readQuota(connection, source, session);
    return session;
}

std::vector<SessionRef> findSessions(redis::Connection& connection, const Source& source, const std::string& id,
                                     Lookup lookup, std::span<const std::string> environments)
{
    constexpr int64_t keysScannedInABlink = 50'000;
    std::set<std::string> tried{"", "prod", "production", "staging", "test", "dev"};
    tried.insert(environments.begin(), environments.end());
    if (source.keyspace)
        tried.insert(source.keyspace->environments().begin(), source.keyspace->environments().end());

    std::vector<SessionRef> found;
    if (id.empty())
        return found;
    findDirectly(connection, source, id, tried, found);
    if (lookup == Lookup::Thorough &&
        (found.empty() || connection.call("DBSIZE").number().value_or(INT64_MAX) <= keysScannedInABlink)) {
        const auto scanned = redis::attempt([&] { findByScan(connection, source, id, found); });
        if (!scanned && (found.empty() || scanned.failure().cause != redis::Cause::Denied))
            throw redis::Failure(scanned.failure());
    }
    std::ranges::stable_sort(found, {}, [](const SessionRef& session) {
        return std::tuple(!session.environment.empty(), !session.environment.starts_with("prod"), session.environment);
    });
    return found;
}

} // namespace models
