#include "models/sessions/session_reader.h"

#include "models/common/format.h"

namespace models {

SessionReader::SessionReader(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_reader(workspace.endpoint()), m_finder(workspace.endpoint())
{
    m_nextRefresh.setSingleShot(true);
    connect(&m_nextRefresh, &QTimer::timeout, this, &SessionReader::refresh);
    connect(&workspace, &Workspace::linkRestored, this, &SessionReader::refresh);
}

void SessionReader::open(const SessionRef& session, const std::string& dialogueKey)
{
    m_request = {session, dialogueKey};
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

void SessionReader::find(const std::string& id, Lookup lookup)
{
    if (lookup == Lookup::Thorough) {
        m_reader.cancel();
        m_request = {};
        m_wanted = format::name(id);
        m_state = State::Loading;
        emit opened();
    }
    // A whole census has named every environment, so there is nothing left to scan for.
    const Lookup needed = m_workspace.keyspace()->coverage().isWhole() ? Lookup::Direct : lookup;
    m_finder.run([source = m_workspace.source(), id, needed](
                     const Worker::Context& context) { return findSessions(context.connection(), source, id, needed); },
                 [this, lookup](const redis::Result<std::vector<SessionRef>>& found) {
                     if (found && !found->empty()) {
                         if (m_request.session.layout == nullptr || std::ranges::count(*found, m_request.session) == 0)
                             open(found->front());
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
}

void SessionReader::setLive(bool live)
{
    m_isLive = live;
    if (live)
        refresh();
}

void SessionReader::read()
{
    m_nextRefresh.stop();
    m_reader.run(
        [source = m_workspace.source(), request = m_request,
         previous = m_state == State::Open ? m_session.transcript : Transcript()](const Worker::Context& context) {
            return readSession(context.connection(), source, request, previous);
        },
        [this](redis::Result<Session> fresh) {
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

void SessionReader::take(Session fresh)
{
    if (m_state != State::Open) {
        m_state = fresh.keys.empty() ? State::Missing : State::Open;
        m_session = std::move(fresh);
        return;
    }
    const bool lostDialogue = fresh.dialogues.empty() && !m_session.dialogues.empty();
    if (!lostDialogue && !fresh.keys.empty()) {
        m_farewell.clear();
        m_session = std::move(fresh);
        return;
    }
    if (m_farewell.isEmpty()) {
        // Our idea of the deadline can be a round trip late.
        const bool hasExpired = m_session.deadline() <= redis::now() + 1000;
        m_farewell = hasExpired ? Tr::tr("This session expired on %1.").arg(format::dateTime(m_session.deadline()))
                                : Tr::tr("This session was removed from the server.");
        if (!fresh.keys.empty())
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
