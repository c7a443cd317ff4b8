#pragma once

#include "models/common/worker.h"
#include "models/profiles/profile.h"
#include "models/sessions/source.h"

#include <QTimer>

namespace models {

/// One open database, as every page sees it: the latest census, the server, and whether the link is up.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Profile profile, redis::ServerInfo server, LayoutsPtr layouts);

    const Profile& profile() const { return m_profile; }
    const redis::Endpoint& endpoint() const { return m_profile.endpoint; }
    const Source& source() const { return m_source; }
    const redis::ServerInfo& server() const { return *m_source.server; }

    /// Never null. Before the first estimates it is empty, and running.
    const KeyspacePtr& keyspace() const { return m_source.keyspace; }

    /// Set while the link is down. It comes back by itself, and what was read stays.
    const std::optional<redis::Failure>& linkFailure() const { return m_linkFailure; }

    bool isScanning() const { return m_census.isBusy(); }
    void scan(const std::string& pattern = "*");
    void rescan() { scan(m_pattern); }
    void stopScan() { m_census.requestStop(); }

    /// Whether every session's content may be read: always where that resets no idle clock, else once allowed.
    bool mayReadContent() const { return m_contentAllowed || server().keepsIdleClocks; }
    void allowReadingContent();

    void setSeparator(const QString& separator);

signals:
    void keyspaceChanged();
    void serverChanged();
    void linkRestored();
    void contentAllowed();
    void profileChanged();

private:
    void checkLink();
    void show(KeyspacePtr keyspace);
    KeyspacePtr emptyKeyspace(Coverage::State state, std::optional<redis::Failure> failure = {}) const;

    Profile m_profile;
    Source m_source;
    std::string m_pattern = "*";
    std::optional<redis::Failure> m_linkFailure;
    bool m_contentAllowed = false;
    QTimer m_nextCheck;
    Worker m_census;
    Worker m_heartbeat;
};

} // namespace models
