#include "models/sessions/session_reader.h"

#include "models/common/files.h"
#include "models/common/format.h"
#include "models/profiles/way_in.h"

namespace models {

SessionReader::SessionReader(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_reader(workspace.endpoint()), m_finder(workspace.endpoint()),
      m_exporter(workspace.endpoint())
{
    m_nextRefresh.setSingleShot(true);
    connect(&m_nextRefresh, &QTimer::timeout, this, &SessionReader::refresh);
    connect(&workspace, &Workspace::linkRestored, this, &SessionReader::refresh);
    connect(&workspace, &Workspace::maskingChanged, this, [this] { setRevealed(false); });
    connect(&workspace, &Workspace::keyspaceChanged, this, &SessionReader::resume);
}

void SessionReader::open(const SessionRef& session, const std::string& dialogueKey, int64_t reach)
{
    m_request = {session, dialogueKey};
    m_reach = reach;
    m_afterCensus = {};
    m_isRevealed = false;
    m_wanted = session.displayName();
    m_state = State::Loading;
    m_namesakes.clear();
    m_farewell.clear();
    m_failure.reset();
    read();
    m_finder.run(
        [source = m_workspace.source(), id = session.id](const Worker::Context& context) {
            return findSessions(context.connection(), source, id, Lookup::Direct);
        },
        [this](redis::Result<std::vector<SessionRef>> found) {
            if (found && std::erase(*found, m_request.session) > 0 && !found->empty()) {
                m_namesakes = std::move(*found);
                emit updated();
            }
        });
    emit opened();
}

void SessionReader::find(const std::string& id, Lookup lookup, const SessionFilter& filter)
{
    // What is typed on while a lookup is showing its wait takes that lookup's place, and must end it too.
    if (m_state == State::Loading && !m_request.session.layout)
        lookup = Lookup::Thorough;
    if (lookup == Lookup::Thorough) {
        m_afterCensus = {};
        m_findAgain = [this, id, filter] { find(id, Lookup::Thorough, filter); };
        m_reader.cancel();
        m_request = {};
        m_wanted = format::name(id);
        m_state = State::Loading;
        emit opened();
    }
    // A whole census has named every environment, so there is nothing left to scan for.
    const Lookup needed = m_workspace.keyspace()->coverage().isWhole() ? Lookup::Direct : lookup;
    m_finder.run(
        [source = m_workspace.source(), id, needed, filter](const Worker::Context& context) {
            const std::string environment = filter.environment.value_or("");
            std::vector<SessionRef> found = findSessions(context.connection(), source, id, needed, {&environment, 1});
            std::erase_if(found, [&](const SessionRef& session) { return !filter.admits(session); });
            return found;
        },
        [this, lookup, wasScanning = m_workspace.isScanning()](const redis::Result<std::vector<SessionRef>>& found) {
            if (found && !found->empty()) {
                if (m_request.session.layout == nullptr || std::ranges::count(*found, m_request.session) == 0)
                    open(found->front());
            } else if (lookup == Lookup::Thorough && found && wasScanning) {
                // The census may yet recognise its layout, or load the user's own.
                m_afterCensus = m_findAgain;
                resume();
            } else if (lookup == Lookup::Thorough) {
                m_state = found ? State::Missing : State::Failed;
                m_failure = found ? std::nullopt : std::optional(found.failure());
                emit opened();
            }
        });
}

void SessionReader::readOlder()
{
    if (m_state == State::Open && m_request.pagesBack == 0 && m_session.transcript.older() > 0) {
        m_request.pagesBack = 1;
        read();
    }
}

void SessionReader::readMoreMemories()
{
    m_request.memories *= 4;
    read();
}

void SessionReader::refresh()
{
    if (m_request.session.layout && !m_reader.isBusy())
        read();
    else if (!m_request.session.layout && m_state == State::Failed)
        std::invoke(std::function(m_findAgain));
}

void SessionReader::setLive(bool live)
{
    m_isLive = live;
    if (live)
        refresh();
}

/// A census may have found the session that is wanted, or more keys of the one that is open.
void SessionReader::resume()
{
    if (m_workspace.isScanning())
        return;
    if (m_afterCensus)
        std::exchange(m_afterCensus, {})();
    else
        refresh();
}

Masking SessionReader::masking() const
{
    return m_isRevealed ? Masking() : m_workspace.masking();
}

void SessionReader::setRevealed(bool revealed)
{
    m_isRevealed = revealed;
    if (m_state == State::Closed || !m_request.session.layout)
        return;
    // This supersedes any reading under way, which would come with the old masking.
    m_reader.run([session = m_session, hide = masking()](const Worker::Context&) { return masked(session, hide); },
                 [this](redis::Result<Session> shown) {
                     m_shown = std::move(*shown);
                     emit updated();
                     read();
                 });
}

void SessionReader::flip()
{
    m_request.isFlipped = !m_request.isFlipped;
    m_state = State::Loading;
    read();
}

QString SessionReader::commandToOpen() const
{
    const SessionRef& session = m_session.ref;
    QString command =
        u"agentlens %1 --session=%2"_s.arg(shellTarget(m_workspace.endpoint()), shellWord(escaped(session.id)));
    if (!session.environment.empty() || !m_namesakes.empty())
        command += u" --env=%1 --layout=%2"_s.arg(shellWord(escaped(session.environment)),
                                                  shellWord(toText(session.layout->name)));
    return command;
}

std::vector<Explanation> SessionReader::explanations() const
{
    std::vector<Explanation> all = m_explanations;
    if (const std::optional<Explanation> remark = explainAmong(m_relatives, m_session.ref, all))
        all.push_back(*remark);
    return all;
}

std::function<std::string(const Worker::Context&)> SessionReader::exportJob(TicketFormat format) const
{
    SessionRequest request = SessionRequest::whole(m_request.session);
    request.dialogueKey = m_request.dialogueKey;
    request.isFlipped = m_request.isFlipped;
    request.readsEveryMemory = m_workspace.mayReadContent();
    const QStringList remarks = textsOf(explanations()).mid(std::ssize(m_explanations));
    return [source = m_workspace.source(), request, lastSeen = m_session, isGone = !m_farewell.isEmpty(),
            hide = masking(), remarks, format](const Worker::Context& context) {
        const Session whole = isGone ? lastSeen : readSession(context.connection(), source, request);
        return forTicket(whole.keys.empty() ? lastSeen : whole, format, hide, remarks);
    };
}

void SessionReader::exportTo(const QString& path)
{
    m_exporter.run(
        [job = exportJob(ticketFormatOf(path)), path](const Worker::Context& context) {
            writeFile(path, job(context));
            return path;
        },
        [this](const redis::Result<QString>& written) { emit exported(written); });
}

void SessionReader::transcribe()
{
    m_exporter.run(
        [job = exportJob(TicketFormat::Text)](const Worker::Context& context) { return toText(job(context)); },
        [this](const redis::Result<QString>& text) { emit transcribed(text); });
}

void SessionReader::read()
{
    m_nextRefresh.stop();
    const bool goesOn = m_state == State::Open;
    m_reader.run(
        [source = m_workspace.source(), request = m_request, reach = std::exchange(m_reach, 0), hide = masking(),
         previous = goesOn ? m_session.transcript : Transcript(),
         previousShown = goesOn ? m_shown.transcript : Transcript()](const Worker::Context& context) mutable {
            Session session = readSession(context.connection(), source, request, previous);
            for (size_t had = 0;
                 std::ssize(session.transcript.entries) <= reach && session.transcript.older() > 0 &&
                 std::exchange(had, session.transcript.entries.size()) < session.transcript.entries.size();) {
                request.pagesBack = (reach - std::ssize(session.transcript.entries)) / entriesPerPage + 1;
                session = readSession(context.connection(), source, request, session.transcript);
            }
            // An unchanged transcript keeps its masked copy, so that the view has nothing to redo.
            const bool isUnchanged =
                session.transcript == previous && previousShown.entries.size() == previous.entries.size();
            Session shown = session;
            if (isUnchanged)
                shown.transcript = {};
            shown = masked(std::move(shown), hide);
            if (isUnchanged)
                shown.transcript = previousShown;
            std::vector<Explanation> explanations = explain(shown);
            return Reading{std::move(session), std::move(shown), std::move(explanations)};
        },
        [this](redis::Result<Reading> fresh) {
            const State before = m_state;
            m_request.pagesBack = 0;
            m_failure = fresh ? std::nullopt : std::optional(fresh.failure());
            if (fresh)
                take(std::move(*fresh));
            else if (m_state != State::Open)
                m_state = State::Failed;
            scheduleRefresh();
            if (before == m_state)
                emit updated();
            else
                emit opened();
        });
}

void SessionReader::take(Reading fresh)
{
    const bool isGone = fresh.session.keys.empty();
    const bool lostDialogue = fresh.session.dialogues.empty() && !m_session.dialogues.empty();
    if (m_state != State::Open || !(isGone || lostDialogue)) {
        m_state = isGone ? State::Missing : State::Open;
        m_farewell.clear();
        m_session = std::move(fresh.session);
        m_shown = std::move(fresh.shown);
        m_explanations = std::move(fresh.explanations);
        return;
    }
    if (m_farewell.isEmpty()) {
        // Our idea of the deadline can be a round trip late.
        const bool hasExpired = m_session.deadline() <= redis::now() + 1000;
        m_farewell = hasExpired ? Tr::tr("This session expired on %1.").arg(format::dateTime(m_session.deadline()))
                                : Tr::tr("This session was removed from the server.");
        if (!isGone)
            m_farewell += u' ' + Tr::tr("Its dialogue is gone; some other keys remain.");
        m_farewell += u' ' + Tr::tr("You are reading the last that was seen of it.");
    }
}

void SessionReader::scheduleRefresh()
{
    // Without Live, one look when the countdown ends tells an expired session from a renewed one.
    const std::chrono::milliseconds left(m_session.deadline() - redis::now());
    if (m_isLive)
        m_nextRefresh.start(1s);
    else if (m_state == State::Open && m_farewell.isEmpty() && !m_failure && left < 24h)
        m_nextRefresh.start(std::max(left, 0ms) + 200ms);
}

} // namespace models
