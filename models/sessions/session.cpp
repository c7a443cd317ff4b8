#include "models/sessions/session.h"

#include "models/keyspace/recognition.h"
#include "models/layouts/value_path.h"
#include "models/sessions/user.h"
#include "models/values/decode.h"
#include "models/values/names.h"
#include "redis/hash_reader.h"

namespace models {

namespace {

/// Takes what a value holds besides messages. Its state is at the rule's `stateField`, or for a state's key, all of it.
void readRecord(const SessionKey& key, const Value& record, Session& session)
{
    const KeyRule& rule = *key.rule;
    if (const Value user = valueAt(record, rule.userField); !user.scalar().empty())
        session.user = displayText(user);
    if (const Value summary = valueAt(record, rule.summaryField); !summary.isNull())
        session.summary = displayText(summary);
    visitPath(record, rule.memoriesField,
              [&](const Value& memory) { session.longTerm.all.push_back(readMemory(key, memory)); });

    Value state = rule.role == KeyRole::State && rule.stateField.empty() ? record : valueAt(record, rule.stateField);
    if (state.isText())
        state = decode(state.scalar()).value;
    if (!state.isObject() && !state.isNull())
        session.state.add(rule.pattern.text(), state);
    for (size_t i = 0; i < state.names().size(); ++i) {
        if (rule.shape != Shape::Checkpoints || state.names()[i] != rule.messagesField)
            session.state.add(state.names()[i], state.items()[i]);
    }
}

void readState(redis::Connection& connection, const Source& source, uint64_t maxBytes, Session& session)
{
    const std::string user = session.dialogueKey() ? session.dialogueKey()->user() : std::string();
    std::string scratch;
    for (const SessionKey& key : session.keys) {
        // Two users may have chosen the same id for their sessions.
        if (key.rule->role != KeyRole::State || (!user.empty() && !key.user().empty() && key.user() != user))
            continue;
        if (!key.user().empty())
            session.user = toText(key.user());
        if (key.rule->type != redis::types::hash) {
            session.isStateWhole &= key.facts.bytes <= maxBytes;
            readRecords(
                connection, *source.clocks, {&key, 1},
                [&](size_t /*index*/, const Value& record) { readRecord(key, record, session); }, {},
                std::min(maxBytes, largestRecord));
            continue;
        }
        const redis::HashFields read = redis::readHash(connection, key.name, key.facts, maxBytes);
        session.isStateWhole &= read.isWhole;
        Value fields = Value::object();
        for (const auto& [name, value] : read.fields)
            fields.add(std::string(plainName(name, scratch)), decode(value).value);
        readRecord(key, fields, session);
    }
}

void readDialogue(redis::Connection& connection, const Source& source, const SessionRequest& request,
                  Transcript previous, Session& session)
{
    for (size_t i = 0; i < session.dialogues.size(); ++i) {
        if (std::ranges::count(session.dialogues[i], request.dialogueKey, &SessionKey::name) > 0)
            session.shownDialogue = i;
    }
    Dialogue& dialogue = session.dialogues[session.shownDialogue];
    for (SessionKey& key : dialogue)
        key.isFlipped = request.isFlipped && key.rule->roundFields.empty() && key.rule->type != redis::types::stream;
    session.user = toText(dialogue.front().user());
    if (dialogue.front().rule->isPaged()) {
        session.transcript =
            readTranscript(connection, *source.clocks, dialogue, std::move(previous), request.pagesBack);
        return;
    }
    readUnpaged(
        connection, *source.clocks, {&dialogue, 1},
        [&](size_t /*index*/, const Entries& entries, const Value& record) {
            session.transcript = continued(previous, entries);
            readRecord(dialogue.back(), record, session);
        },
        {}, previous.entries);
}

LongTermMemories usersMemories(redis::Connection& connection, const Source& source, const SessionRequest& request,
                               const std::string& user)
{
    constexpr size_t mostKeysInABlink = 20'000;
    const size_t mostKeys = connection.keepsIdleClocks() ? mostKeysInABlink : mostKeysTouched;
    const auto found = redis::attempt([&] {
        return findMemories(connection, source,
                            {user, &request.session, request.readsEveryMemory ? SIZE_MAX : mostKeys});
    });
    if (!found && found.failure().cause != redis::Cause::Denied)
        throw redis::Failure(found.failure());
    return found ? *found : LongTermMemories{.isWhole = false};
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
    Groundwork groundwork = std::exchange(previous.groundwork, {});
    Session session{.ref = request.session, .keys = findKeys(connection, source, request.session, &groundwork.scanned)};
    source.clocks->read(connection, namesOf(session.keys), {});

    for (const SessionKey& key : deniedKeys(connection, session.ref, session.keys))
        session.denied.push_back(key.rule->role);
    session.dialogues = dialoguesAmong(session.keys);
    if (!session.dialogues.empty())
        readDialogue(connection, source, request, std::move(previous), session);
    session.ranking = readRanking(connection, session.keys, request.memories);
    readState(connection, source, request.stateBytes, session);

    const std::string user = session.user.toStdString();
    if (const auto count = readTokenCount(connection, source, *session.ref.layout, session.ref.environment, user)) {
        session.quota = count->key;
        session.tokensUsed = count->used;
    }
    if (!groundwork.memories && !user.empty())
        groundwork.memories = usersMemories(connection, source, request, user);
    if (groundwork.memories) {
        std::ranges::copy(groundwork.memories->all, std::back_inserter(session.longTerm.all));
        session.longTerm.isWhole = groundwork.memories->isWhole;
    }
    session.transcript.groundwork = std::move(groundwork);
    return session;
}

} // namespace models
