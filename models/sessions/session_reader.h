#pragma once

#include "models/sessions/relatives.h"
#include "models/sessions/ticket.h"
#include "models/workspace.h"

namespace models {

/// Which of the sessions with one id is meant. What is not given matches any.
struct SessionFilter {
    std::optional<std::string> environment;
    std::optional<std::string> layout;

    bool admits(const SessionRef& session) const
    {
        return session.environment == environment.value_or(session.environment) &&
               session.layout->name == layout.value_or(session.layout->name);
    }
};

/// The session that is open in the window: it finds it, reads it, pages back through it and follows it.
class SessionReader : public QObject {
    Q_OBJECT

public:
    enum class State { Closed, Loading, Open, Missing, Failed };

    explicit SessionReader(Workspace& workspace, QObject* parent = nullptr);

    State state() const { return m_state; }

    /// The last that was read of it, which stays when the link drops or the session expires.
    const Session& session() const { return m_session; }

    /// The same, masked as the user has chosen.
    const Session& shown() const { return m_shown; }
    std::vector<Explanation> explanations() const;

    /// They have a part in the explanations of each of them.
    const Relatives& relatives() const { return m_relatives; }
    void setRelatives(Relatives relatives) { m_relatives = std::move(relatives); }

    /// What was asked for: an id, or a session's display name.
    const QString& wanted() const { return m_wanted; }

    /// Other sessions with the same id.
    const std::vector<SessionRef>& namesakes() const { return m_namesakes; }
    const std::optional<redis::Failure>& failure() const { return m_failure; }

    /// Says so once the session or its dialogue has gone from the server; otherwise empty.
    const QString& farewell() const { return m_farewell; }

    /// Reads back at least to the entry that has `reach` newer ones after it.
    void open(const SessionRef& session, const std::string& dialogueKey = {}, int64_t reach = 0);

    /// Opens the session with exactly this id. If there is none, a direct lookup leaves all as it is.
    void find(const std::string& id, Lookup lookup, const SessionFilter& filter = {});

    void readOlder();
    void readMoreMemories();
    void refresh();

    bool isLive() const { return m_isLive; }
    void setLive(bool live);

    /// Shows stored credentials, until another session is opened.
    bool isRevealed() const { return m_isRevealed; }
    void setRevealed(bool revealed);

    /// Reads the dialogue the other way round, where its order is a guess.
    void flip();

    /// For a ticket: a command line without a password.
    QString commandToOpen() const;

    /// Each reads the whole session, masked as it is shown: into a file whose name gives the format, or as plain text.
    void exportTo(const QString& path);
    void transcribe();

signals:
    void exported(const redis::Result<QString>& path);
    void transcribed(const redis::Result<QString>& text);

    /// Another session, or none.
    void opened();

    /// More of the same one.
    void updated();

private:
    struct Reading {
        Session session;
        Session shown;
        std::vector<Explanation> explanations;
    };

    std::function<std::string(const Worker::Context&)> exportJob(TicketFormat format) const;
    void resume();
    void read();
    Masking masking() const;
    void take(Reading fresh);
    void scheduleRefresh();

    Workspace& m_workspace;
    State m_state = State::Closed;
    SessionRequest m_request;
    Session m_session;
    Session m_shown;
    std::vector<Explanation> m_explanations;
    Relatives m_relatives;
    std::function<void()> m_findAgain;
    std::function<void()> m_afterCensus;
    int64_t m_reach = 0;
    bool m_isRevealed = false;
    QString m_wanted;
    std::vector<SessionRef> m_namesakes;
    std::optional<redis::Failure> m_failure;
    QString m_farewell;
    bool m_isLive = false;
    QTimer m_nextRefresh;
    Worker m_reader;
    Worker m_finder;
    Worker m_exporter;
};

} // namespace models
