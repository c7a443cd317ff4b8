#include "app/cli/command.h"

#include "models/common/format.h"
#include "models/sessions/explain.h"
#include "models/sessions/export.h"
#include "models/sessions/search.h"
#include "models/sessions/session_costs.h"
#include "models/sessions/session_keys.h"
#include "models/values/decode.h"
#include "redis/phrases.h"

#include <numeric>

namespace app {

namespace {

using namespace models;

/// For each session, a snippet if the words were said in it.
std::vector<QString> findSaid(Call& call, SessionColumns& columns)
{
    SearchOptions options{.text = call.value("text"),
                          .mayReadContent = true,
                          .wordsOnly = true,
                          .mostHits = SIZE_MAX,
                          .mask = call.masking().text};
    options.publish = [&](std::span<const SearchHit> /*hits*/, double share) {
        call.console.showProgress(Tr::tr("Searching"), share);
    };
    std::vector<QString> snippets(call.source().keyspace->sessionCount());
    for (SearchHit& hit : searchSessions(call.connection(), call.source(), options, columns).hits)
        snippets[hit.index] = std::move(hit.snippet);
    return snippets;
}

ExitStatus runSessions(Call& call)
{
    // Whatever this reads, it never asks when a key was last used.
    call.source().clocks->stopSaving();
    const auto isRead = [byUser = call.has("user"), byText = call.has("text")](const KeyRule& rule) {
        return (byUser && (!rule.userField.empty() || rule.pattern.position("{user}"))) ||
               (byText && rule.role == KeyRole::Dialogue);
    };
    const bool listsAll = !call.has("user") && !call.has("text");
    const auto needs = [&](const KeyRule& rule) {
        if (!rule.sessionPosition)
            return Need::Nothing;
        if (listsAll || !rule.isNamedById())
            return Need::Facts;
        // The keys that an id names can be sized afterwards, for the sessions that were found.
        if (!isRead(rule))
            return Need::Nothing;
        return rule.role != KeyRole::Dialogue && hasUserInOneField(rule) ? Need::Type : Need::Facts;
    };
    const Keyspace& keyspace = call.census(CensusOptions{.mayResetClocks = true, .needs = needs});
    const int64_t denied = deniedKeyCount(keyspace, isRead);
    if (denied > 0)
        call.console.warn(
            Tr::tr("Sessions may be missing: this login may not read %1 of theirs.").arg(format::keys(denied)));
    const bool isComplete = keyspace.coverage().isComplete() && denied == 0;
    SessionColumns columns;
    std::vector<SessionIndex> found(keyspace.sessionCount());
    std::iota(found.begin(), found.end(), 0);
    if (call.has("user")) {
        columns.complete(call.connection(), call.source(), Facet::User,
                         [&](double share) { call.console.showProgress(Tr::tr("Reading users"), share); });
        const std::string user = call.value("user").toStdString();
        std::erase_if(found, [&](SessionIndex session) { return !columns.hasUser(session, user); });
    }
    const std::vector<QString> said =
        call.has("text") ? findSaid(call, columns) : std::vector<QString>(keyspace.sessionCount());
    if (call.has("text"))
        std::erase_if(found, [&](SessionIndex session) { return said[session].isEmpty(); });
    std::ranges::stable_sort(found, {}, [&](SessionIndex session) { return keyspace.sessionId(session); });

    if (call.has("json")) {
        Value sessions = Value::array();
        for (const SessionIndex index : found) {
            const SessionRef session = keyspace.session(index);
            sessions.append(call.has("text") ? sessionRefJson(session).add("said", jsonText(said[index]))
                                             : sessionRefJson(session));
        }
        call.console.printJson(
            Value::object({{"complete", Value::boolean(isComplete)}}).add("sessions", std::move(sessions)));
    } else {
        QList<QStringList> rows{{Tr::tr("Session"), Tr::tr("Layout"), Tr::tr("Environment"), Tr::tr("Memory"),
                                 Tr::tr("Expiry"), call.has("text") ? Tr::tr("Said") : QString()}};
        const std::vector<SessionCost> costs = costsOf(call.connection(), call.source(), found, needs);
        for (size_t i = 0; i < found.size(); ++i) {
            const SessionRef session = keyspace.session(found[i]);
            rows.append({format::name(session.id), toText(session.layout->name), escaped(session.environment),
                         costs[i].totals.bytesText(), format::timeLeft(costs[i].deadline), said[found[i]]});
        }
        if (!found.empty())
            call.console.printTable(rows, "lllrrl");
        call.console.print(format::sessions(std::ssize(found)));
    }
    return isComplete ? ExitStatus::Done : ExitStatus::Failed;
}

void printSession(Console& console, const Session& session)
{
    console.print(u"%1 · %2 · %3"_s.arg(session.ref.displayName(), session.ref.layout->title,
                                        format::expiry(session.deadline())));
    for (const Explanation& note : explain(session))
        console.print(note.text);
    if (!session.summary.isEmpty())
        console.print(Tr::tr("Summary: %1").arg(session.summary));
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
            for (const QString& attachment : message.attachments)
                lines += u"[%1]"_s.arg(attachment);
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
    for (const LongTermMemory& memory : session.longTerm.all)
        rows.append({memory.text, commaList(memory.topics)});
    section(Tr::tr("Long-term memories"), std::exchange(rows, {}), "ll");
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
        request.isFlipped = call.has("flip");
        session = readSession(call.connection(), call.source(), request);
        found.erase(chosen);
    }
    for (const SessionRef& other : found)
        call.console.warn(Tr::tr("This id also names a session at: --env '%1' --layout %2")
                              .arg(escaped(other.environment), toText(other.layout->name)));
    if (!session || session->keys.empty())
        throw redis::Failure(redis::Cause::NotFound, explainMissing(call.source(), id));
    for (const Dialogue& dialogue : session->dialogues) {
        if (&dialogue.front() != session->dialogueKey())
            call.console.warn(
                Tr::tr("This session has another dialogue at: --dialogue '%1'").arg(escaped(dialogue.front().name)));
    }

    const Session shown = masked(std::move(*session), call.masking());
    Value others = Value::array();
    for (const SessionRef& namesake : found)
        others.append(sessionRefJson(namesake));
    if (call.has("json"))
        call.console.printJson(sessionJson(shown).add("others", std::move(others)));
    else
        printSession(call.console, shown);
    return ExitStatus::Done;
}

} // namespace

Command sessionsCommand()
{
    return {u"sessions"_s,
            {u"TARGET"_s},
            Tr::tr("List the sessions."),
            {{u"user"_s, Tr::tr("Only this user's. Before Redis 7.2, this resets the sessions' idle clocks."), u"ID"_s},
             {u"text"_s, Tr::tr("Only those with a message that has all these words. It resets idle clocks likewise."),
              u"WORDS"_s}},
            runSessions};
}

Command sessionCommand()
{
    return {u"session"_s,
            {u"TARGET"_s, u"ID"_s},
            Tr::tr("Print one session: its dialogue, memories, state and keys."),
            {{u"env"_s, Tr::tr("Its environment, where the id names several sessions."), u"NAME"_s},
             {u"layout"_s, Tr::tr("Its layout, where the id names several sessions."), u"NAME"_s},
             {u"dialogue"_s, Tr::tr("The key to read, where it has several dialogues."), u"KEY"_s},
             {u"flip"_s, Tr::tr("Read the dialogue the other way round, where its order was guessed wrong.")}},
            runSession};
}

} // namespace app
