#pragma once

#include "models/findings/auditor.h"
#include "models/health/monitor.h"
#include "models/overview/figures.h"

namespace models {

/// The overview of a workspace, kept up with its census and findings on a worker.
class OverviewFeed : public QObject {
    Q_OBJECT

public:
    OverviewFeed(Workspace& workspace, Auditor& auditor, Monitor& monitor);

    /// While nobody looks, it does no work.
    void setActive(bool active);

    const Overview& overview() const { return m_overview; }

    /// Whether `overview` is of the latest census and findings.
    bool isCurrent() const;

    /// Memory, sessions, keys, keys without expiry, and the hit rate.
    std::array<Headline, 5> figures() const;

    /// Writes the HTML report of what is known now, whole or not at all.
    void exportReport(const QString& path, const std::function<void(std::optional<redis::Failure>)>& done);

signals:
    void changed();

private:
    void update();

    Workspace& m_workspace;
    Auditor& m_auditor;
    Monitor& m_monitor;
    Overview m_overview;
    bool m_isActive = false;
    Worker m_worker;
    Worker m_writer;
};

} // namespace models
