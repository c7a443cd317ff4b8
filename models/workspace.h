#pragma once

#include "models/common/worker.h"
#include "models/profiles/profile.h"
#include "models/sessions/export.h"

#include <QTimer>

#include <set>

namespace models {

/// One open database, as every page sees it: the latest census, the server, and whether the link is up.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Profile profile, redis::ServerInfo server);

    const Profile& profile() const { return m_profile; }
    const redis::Endpoint& endpoint() const { return m_profile.endpoint; }
    const Source& source() const { return m_source; }
    const redis::ServerInfo& server() const { return *m_source.server; }

    /// Never null. Before the first estimates it is empty, and running.
    const KeyspacePtr& keyspace() const { return m_source.keyspace; }

    /// Set while the link is down. It comes back by itself, and what was read stays.
    const std::optional<redis::Failure>& linkFailure() const { return m_linkFailure; }

    bool isScanning() const { return m_census.isBusy(); }

    /// Reads the user's layout files afresh, then counts the keys.
    void scan(const std::string& pattern = "*");
    void rescan() { scan(m_pattern); }
    void stopScan() { m_census.requestStop(); }

    /// Whether every session's content may be read: always where that resets no idle clock, else once allowed.
    bool mayReadContent() const { return m_contentAllowed || server().keepsIdleClocks; }
    void allowReadingContent();

    /// Whether the server gives no sizes, and the lengths that could stand in for them would reset its idle clocks.
    bool offersLengths() const
    {
        return !server().whyNoSizes.isEmpty() && !server().keepsIdleClocks && !m_readsLengths;
    }
    void rankByLengths();

    /// Credentials are masked either way.
    bool masksPersonalData() const { return m_masksPersonalData; }
    void setMasksPersonalData(bool masks);
    Masking masking() const { return m_masksPersonalData ? Masking::personal() : Masking::secrets(); }

    void setSeparator(const QString& separator);

signals:
    void keyspaceChanged();
    void serverChanged();
    void linkRestored();
    void contentAllowed();
    void profileChanged();
    void maskingChanged();

private:
    void checkLink();
    void show(KeyspacePtr keyspace);
    KeyspacePtr emptyKeyspace(Coverage::State state, std::optional<redis::Failure> failure = {}) const;

    Profile m_profile;
    Source m_source;
    std::string m_pattern = "*";
    std::optional<redis::Failure> m_linkFailure;
    bool m_contentAllowed = false;
    bool m_readsLengths = false;
    bool m_masksPersonalData;
    std::set<LayoutsPtr> m_layoutsSeen; // pages hold sessions of earlier censuses, which point into these
    QTimer m_nextCheck;
    Worker m_census;
    Worker m_heartbeat;
};

} // namespace models
