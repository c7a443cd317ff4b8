#include "app/cli/command.h"

#include "models/common/format.h"
#include "models/sessions/session.h"
#include "models/sessions/session_query.h"
#include "models/values/decode.h"

namespace app {

namespace {

using namespace models;

Value sessionRefJson(const SessionRef& session)
{
    return Value::object({{"id", jsonName(session.id)},
                          {"layout", jsonName(session.layout->name)},
                          {"env", jsonName(session.environment)}});
}

ExitStatus runSessions(Call& call)
{
    const Keyspace& keyspace = call.census();
    SessionColumns columns;
    columns.follow(keyspace);
    std::vector<SessionIndex> found = columns.select(keyspace, {.sort = SessionSort::Id});
    if (call.has("user")) {
        columns.complete(call.connection(), call.source(), Facet::User,
                         [&](double share) { call.console.showProgress(Tr::tr("Reading users"), share); });
        const std::string user = call.value("user").toStdString();
        std::erase_if(found, [&](SessionIndex session) { return user.empty() || columns[session].user != user; });
    }

    if (call.has("json")) {
        Value sessions = Value::array();
        for (const SessionIndex session : found)
            sessions.append(sessionRefJson(keyspace.session(session)));
        call.console.printJson(Value::object({{"complete", Value::boolean(keyspace.coverage().isComplete())}})
                                   .add("sessions", std::move(sessions)));
    } else {
        QList<QStringList> rows{
            {Tr::tr("Session"), Tr::tr("Layout"), Tr::tr("Environment"), Tr::tr("Memory"), Tr::tr("Expiry")}};
        for (const SessionIndex index : found) {
            const SessionRef session = keyspace.session(index);
            rows.append({format::name(session.id), toText(session.layout->name), escaped(session.environment),
                         keyspace.sessionTotals(index).bytesText(), format::timeLeft(keyspace.sessionDeadline(index))});
        }
        if (!found.empty())
            call.console.printTable(rows, "lllrr");
        call.console.print(format::sessions(std::ssize(found)));
    }
    return keyspace.coverage().isComplete() ? ExitStatus::Done : ExitStatus::Failed;
}

Value messageJson(const Message& message)
{
    Value calls = Value::array();
    for (const ToolCall& call : message.calls)
        calls.append(Value::object(
            {{"id", jsonText(call.id)}, {"name", jsonText(call.name)}, {"arguments", jsonText(call.arguments)}}));
    Value json = Value::object(
        {{"role", jsonName(roleName(message.role))}, {"text", jsonText(message.text)}, {"tool_calls", calls}});
    if (message.role == Role::Tool)
        json.add("tool_call_id", jsonText(message.callId)).add("error", Value::boolean(message.isError));
    if (message.time)
        json.add("time_ms", Value::integer(*message.time));
    return json;
}

Value sessionJson(const Session& session, std::span<const SessionRef> namesakes)
{
    Value messages = Value::array();
    for (const auto& entry : session.transcript.entries) {
        for (const Message& message : entry->messages)
            messages.append(messageJson(message));
    }
    Value memories = Value::array();
    for (const Memory& memory : session.ranking.best)
        memories.append(Value::object({{"id", jsonText(memory.id)},
                                       {"score", Value::number(scoreDigits(memory.score))},
                                       {"text", memory.text ? jsonText(*memory.text) : Value()}}));
    Value keys = Value::array();
    for (const SessionKey& key : session.keys) {
        const redis::KeyFacts& facts = key.facts;
        keys.append(Value::object(
            {{"key", jsonName(key.name)},
             {"type", jsonName(facts.type.name())},
             {"encoding", facts.encoding.isKnown() ? jsonName(facts.encoding.name()) : Value()},
             {"bytes", facts.sizing == redis::Sizing::Unavailable ? Value() : Value::integer(int64_t(facts.bytes))},
             {"ttl_ms",
              facts.lacksExpiry() ? Value() : Value::integer(std::max<int64_t>(facts.deadline - redis::now(), 0))}}));
    }
    Value others = Value::array();
    for (const SessionRef& namesake : namesakes)
        others.append(sessionRefJson(namesake));

    Value json = sessionRefJson(session.ref);
    json.add("user", session.user.isEmpty() ? Value() : jsonText(session.user))
        .add("tokens_used", session.quota ? Value::text(session.tokensUsed.toStdString()) : Value())
        .add("messages", std::move(messages))
        .add("memories", std::move(memories))
        .add("state", session.state)
        .add("keys", std::move(keys))
        .add("others", std::move(others));
    return json;
}

void printSession(Console& console, const Session& session)
{
    console.print(u"%1 · %2 · %3"_s.arg(session.ref.displayName(), session.ref.layout->title,
                                        format::expiry(session.deadline())));
    const auto section = [&](const QString& title, const QList<QStringList>& rows, std::string_view alignment) {
        if (rows.isEmpty())
            return;
        console.print(u'\n' + title);
        console.printTable(rows, alignment);
    };

    if (!session.transcript.entries.empty())
        console.print();
    for (const auto& entry : session.transcript.entries) {
        for (const Message& message : entry->messages) {
            QStringList lines = message.text.split(u'\n');
            if (message.text.isEmpty() && !message.calls.empty())
                lines.clear();
            for (const ToolCall& call : message.calls)
                lines += u"→ %1 %2"_s.arg(call.name, call.arguments);
            console.print(toText(roleName(message.role)).leftJustified(11) + lines.join(u"\n           "_s));
        }
    }

    QList<QStringList> rows;
    for (const Memory& memory : session.ranking.best)
        rows.append({toText(scoreDigits(memory.score)),
                     memory.text.value_or(Tr::tr("%1 is ranked, but its text is gone").arg(memory.id))});
    section(Tr::tr("Memories, best first"), std::exchange(rows, {}), "rl");
    for (size_t i = 0; i < session.state.names().size(); ++i)
        rows.append({format::name(session.state.names()[i]), displayText(session.state.items()[i])});
    if (session.quota)
        rows.append({Tr::tr("user's tokens"), session.tokensUsed});
    section(Tr::tr("State"), std::exchange(rows, {}), "ll");
    for (const SessionKey& key : session.keys)
        rows.append({format::name(key.name), escaped(key.facts.type.name()), escaped(key.facts.encoding.name()),
                     format::size(key.facts), format::expiry(key.facts.deadline)});
    section(Tr::tr("Keys"), rows, "lllrl");
}

ExitStatus runSession(Call& call)
{
    const std::string id = unescaped(call.argument(1));
    const QString written = call.value("env");
    const std::string environment = (written.endsWith(u':') ? written.chopped(1) : written).toStdString();
    std::vector<SessionRef> found =
        findSessions(call.connection(), call.source(), id, Lookup::Thorough, {&environment, 1});
    const auto chosen = std::ranges::find_if(found, [&](const SessionRef& session) {
        return (!call.has("env") || session.environment == environment) &&
               (!call.has("layout") || toText(session.layout->name) == call.value("layout"));
    });
    std::optional<Session> session;
    if (chosen != found.end()) {
        SessionRequest request = SessionRequest::whole(*chosen);
        request.dialogueKey = unescaped(call.value("dialogue"));
        session = readSession(call.connection(), call.source(), request);
        found.erase(chosen);
    }
    for (const SessionRef& other : found)
        call.console.warn(Tr::tr("This id also names a session at: --env '%1' --layout %2")
                              .arg(escaped(other.environment), toText(other.layout->name)));
    if (!session || session->keys.empty())
        throw redis::Failure(redis::Cause::NotFound, Tr::tr("The session %1 was not found.").arg(format::name(id)),
                             Tr::tr("It may have expired, or be in another database."));
    for (const Dialogue& dialogue : session->dialogues) {
        if (&dialogue.front() != session->dialogueKey())
            call.console.warn(
                Tr::tr("This session has another dialogue at: --dialogue '%1'").arg(escaped(dialogue.front().name)));
    }

    if (call.has("json"))
        call.console.printJson(sessionJson(*session, found));
    else
        printSession(call.console, *session);
    return ExitStatus::Done;
}

} // namespace

Command sessionsCommand()
{
    return {
        u"sessions"_s,
        {u"TARGET"_s},
        Tr::tr("List the sessions."),
        {{u"user"_s, Tr::tr("Only this user's. Before Redis 7.2, this resets the sessions' idle clocks."), u"ID"_s}},
        runSessions};
}

Command sessionCommand()
{
    return {u"session"_s,
            {u"TARGET"_s, u"ID"_s},
            Tr::tr("Print one session: its dialogue, memories, state and keys."),
            {{u"env"_s, Tr::tr("Its environment, where the id names several sessions."), u"NAME"_s},
             {u"layout"_s, Tr::tr("Its layout, where the id names several sessions."), u"NAME"_s},
             {u"dialogue"_s, Tr::tr("The key to read, where it has several dialogues."), u"KEY"_s}},
            runSession};
}

} // namespace app
