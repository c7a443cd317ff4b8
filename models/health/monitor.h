#pragma once

#include "models/health/vitals.h"

#include <QObject>

namespace models {

class ActionDesk;
class Auditor;
class Workspace;
class KeyCuts;
struct HotKeys;
struct Observations;
struct SlowLog;

/// Something that explains a bend in a chart: a scan, an action, a restart.
struct HealthEvent {
    redis::Instant from = 0;
    redis::Instant to = redis::never; ///< while it goes on
    QString label;                    ///< names no key
    bool isScan = false;
};

/// A restart of the server, or of a node, while it was being watched.
struct Restart {
    redis::Instant at = 0;
    std::optional<int64_t> keysBefore; ///< in the open database
    std::optional<int64_t> keysAfter;

    /// More than would have expired meanwhile.
    bool lostKeys() const { return keysBefore && keysAfter && *keysAfter * 10 < *keysBefore * 9; }
};

/// Makes a history of the workspace's heartbeat, and tells the auditor what only watching can show.
class Monitor : public QObject {
    Q_OBJECT

public:
    Monitor(Workspace& workspace, Auditor& auditor, ActionDesk& desk);
    ~Monitor() override;

    /// Since connecting. Of a cluster, the sum of its primaries.
    const HealthHistory& history() const { return m_history; }

    /// By address. Empty unless there are several.
    const std::map<QString, HealthHistory>& nodes() const { return m_nodes; }
    const std::vector<HealthEvent>& events() const { return m_events; }

    MemoryUse memory() const;

    /// Over the last few minutes.
    HitRate hitRate() const { return m_history.hitRate(); }

    Observations observations() const;

    /// Adds what was read on request to the observations. Either may be null.
    void note(std::shared_ptr<const SlowLog> slowLog, std::shared_ptr<const HotKeys> hotKeys);

signals:
    /// About every two seconds.
    void sampled();

    /// A new scan has been started by then.
    void restarted(const models::Restart& restart);

    /// After an action, an undo or a restart, what was measured before no longer holds.
    void serverAltered();

private:
    void sample();
    redis::Info earlierInfoOf(const redis::NodeInfo& node, const redis::ServerInfo& server) const;

    /// Marks a restart or a failover since the last answer, and returns a restart.
    std::optional<Restart> noteNewRun(const redis::ServerInfo& server, redis::Instant at);
    void noteCuts(const ActionDesk& desk);
    HealthSample sampleOf(const redis::NodeInfo& node, const redis::ServerInfo& server, const HealthSample& gap);

    /// Opens an event when it starts to go on, and closes it when it no longer does.
    void track(std::optional<redis::Instant>& began, bool goesOn, const QString& label);

    Workspace& m_workspace;
    Auditor& m_auditor;
    std::shared_ptr<const redis::ServerInfo> m_last;
    redis::Instant m_lastAt = 0;
    bool m_hasGap = false; // the server did not answer since `m_last`
    HealthHistory m_history;
    std::map<QString, HealthHistory> m_nodes;
    std::vector<HealthEvent> m_events;
    std::optional<redis::Instant> m_scan;
    std::optional<redis::Instant> m_action;
    std::optional<redis::Instant> m_outage;
    std::shared_ptr<const SlowLog> m_slowLog;
    std::shared_ptr<const HotKeys> m_hotKeys;
    std::shared_ptr<const KeyCuts> m_cuts;
};

} // namespace models
