#pragma once

#include "models/common/worker.h"
#include "models/health/clients.h"
#include "models/health/timeout_guide.h"

namespace models {

class Auditor;
class Monitor;
class Workspace;

/// The latest answer to one question, which stays while it is asked again.
template <class T>
struct Reading {
    std::shared_ptr<const T> value;
    std::optional<redis::Failure> failure; ///< of the last try
    bool isBusy = false;
};

/// Reads what the heartbeat does not, when asked to. What it finds goes to the monitor's observations.
class Examiner : public QObject {
    Q_OBJECT

public:
    /// How long `MONITOR` runs at the most.
    static constexpr std::chrono::seconds monitorTime{3};

    Examiner(Workspace& workspace, Auditor& auditor, Monitor& monitor);

    const Reading<SlowLog>& slowLog() const { return m_slowLog; }
    const Reading<Clients>& clients() const { return m_clients; }
    const Reading<HotKeys>& hotKeys() const { return m_hotKeys; }
    const Reading<TimeoutGuide>& guide() const { return m_guide; }

    /// Whether the guide has not been asked yet, or not since an action or a restart.
    bool isGuideDue() const { return m_isGuideDue; }

    /// A sentence, if the guide no longer finds a problem that it found the time before.
    const QString& relief() const { return m_relief; }

    /// `MONITOR` shows everybody's data to this computer, and slows the server.
    bool mayMonitor() const;

    void readSlowLog();
    void readClients();

    // These two watch the traffic, so each waits for a scan and its checks to end, and stops the other.
    void findHotKeys(bool usesMonitor = false);
    void explainTimeouts(bool usesMonitor = false);
    bool isWaiting() const { return bool(m_waiting); }
    void stopWaiting();
    void stopWatching();

signals:
    void changed();

private:
    template <class T, class Job>
    void read(Worker& worker, Reading<T>& reading, Job job, std::function<void()> then = {});
    void watch(bool& isBusy, std::function<void()> start);

    Workspace& m_workspace;
    Auditor& m_auditor;
    Monitor& m_monitor;
    Reading<SlowLog> m_slowLog;
    Reading<Clients> m_clients;
    Reading<HotKeys> m_hotKeys;
    Reading<TimeoutGuide> m_guide;
    bool m_isGuideDue = true;
    QString m_relief;
    std::function<void()> m_waiting;
    Worker m_slowLogReader;
    Worker m_clientsReader;
    Worker m_watcher;
};

} // namespace models
