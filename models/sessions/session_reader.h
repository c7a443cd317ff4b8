#pragma once

#include "models/sessions/session.h"
#include "models/workspace.h"

namespace models {

/// The session that is open in the window: it finds it, reads it, pages back through it and follows it.
class SessionReader : public QObject {
    Q_OBJECT

public:
    enum class State { Closed, Loading, Open, Missing, Failed };

    explicit SessionReader(Workspace& workspace, QObject* parent = nullptr);

    State state() const { return m_state; }

    /// The last that was read of it, which stays when the link drops or the session expires.
    const Session& session() const { return m_session; }

    /// What was asked for: an id, or a session's display name.
    const QString& wanted() const { return m_wanted; }

    /// Other sessions with the same id.
    const std::vector<SessionRef>& namesakes() const { return m_namesakes; }
    const std::optional<redis::Failure>& failure() const { return m_failure; }

    /// Says so once the session or its dialogue has gone from the server; otherwise empty.
    const QString& farewell() const { return m_farewell; }

    void open(const SessionRef& session, const std::string& dialogueKey = {});

    /// Opens the session with exactly this id. If there is none, a direct lookup leaves all as it is.
    void find(const std::string& id, Lookup lookup);

    void readOlder();
    void readMoreMemories();
    void refresh();

    bool isLive() const { return m_isLive; }
    void setLive(bool live);

signals:
    /// Another session, or none.
    void opened();

    /// More of the same one.
    void updated();

private:
    void read();
    void take(Session fresh);
    void scheduleRefresh();

    Workspace& m_workspace;
    State m_state = State::Closed;
    SessionRequest m_request;
    Session m_session;
    QString m_wanted;
    std::vector<SessionRef> m_namesakes;
    std::optional<redis::Failure> m_failure;
    QString m_farewell;
    bool m_isLive = false;
    QTimer m_nextRefresh;
    Worker m_reader;
    Worker m_finder;
};

} // namespace models
