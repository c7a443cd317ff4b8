#pragma once

#include "models/health/vitals.h"

#include <QObject>

namespace models {

class ActionDesk;
class Auditor;
class Workspace;

/// Something that explains a bend in a chart: a scan, an action, a restart.
struct HealthEvent {
    redis::Instant from = 0;
    redis::Instant to = redis::never; ///< while it goes on
    QString label;                    ///< names no key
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

signals:
    /// About every two seconds.
    void sampled();

private:
    Workspace& m_workspace;
    HealthHistory m_history;
    std::map<QString, HealthHistory> m_nodes;
    std::vector<HealthEvent> m_events;
};

} // namespace models
