#include "models/health/examiner.h"

#include "models/findings/auditor.h"
#include "models/health/monitor.h"

namespace models {

Examiner::Examiner(Workspace& workspace, Auditor& auditor, Monitor& monitor)
    : m_workspace(workspace), m_auditor(auditor), m_monitor(monitor), m_slowLogReader(workspace.endpoint()),
      m_clientsReader(workspace.endpoint()), m_watcher(workspace.endpoint())
{
    connect(&auditor, &Auditor::changed, this, [this] {
        if (!m_auditor.isWorking())
            stopWaiting();
    });
    connect(&monitor, &Monitor::serverAltered, this, [this] { m_isGuideDue = true; });
    // Its keys are placed by the census, and its findings stand in for those of the audit that follows.
    connect(&workspace, &Workspace::keyspaceChanged, this, [this] {
        if (m_slowLog.value && m_workspace.keyspace()->coverage().state != Coverage::State::Running)
            readSlowLog();
    });
}

bool Examiner::mayMonitor() const
{
    return !m_workspace.profile().supportOnly;
}

template <class T, class Job>
void Examiner::read(Worker& worker, Reading<T>& reading, Job job, std::function<void()> then)
{
    reading.isBusy = true;
    worker.run(
        [job](const Worker::Context& context) { return std::make_shared<const T>(job(context.connection())); },
        [this, &reading, then = std::move(then)](const redis::Result<std::shared_ptr<const T>>& result) {
            reading = {result ? *result : reading.value, result ? std::nullopt : std::optional(result.failure())};
            if (result && then)
                then();
            m_monitor.note(m_slowLog.value, m_hotKeys.value);
            emit changed();
        });
    emit changed();
}

void Examiner::readSlowLog()
{
    read(m_slowLogReader, m_slowLog,
         [source = m_workspace.source(), cuts = m_monitor.observations().cuts](redis::Connection& connection) {
             SlowLog log = models::readSlowLog(connection, source);
             log.noteCuts(*cuts);
             return log;
         });
}

void Examiner::readClients()
{
    read(m_clientsReader, m_clients, &models::readClients);
}

void Examiner::findHotKeys(bool usesMonitor)
{
    watch(m_hotKeys.isBusy, [this, options = HotKeyOptions{monitorTime, usesMonitor && mayMonitor()}] {
        read(m_watcher, m_hotKeys, [source = m_workspace.source(), options](redis::Connection& connection) {
            return models::findHotKeys(connection, source, options);
        });
    });
}

void Examiner::explainTimeouts(bool usesMonitor)
{
    m_isGuideDue = false;
    watch(m_guide.isBusy, [this, options = HotKeyOptions{usesMonitor ? monitorTime : 2s, usesMonitor && mayMonitor()}] {
        read(
            m_watcher, m_guide,
            [source = m_workspace.source(), marks = m_auditor.marks(), seen = m_monitor.observations(),
             options](redis::Connection& connection) {
                return models::explainTimeouts(connection, source, marks, seen, options);
            },
            [this, before = m_guide.value] {
                m_relief = before ? describeRelief(*before, *m_guide.value) : QString();
                if (m_guide.value->seen.slowLog->wasRead)
                    m_slowLog.value = m_guide.value->seen.slowLog;
                m_hotKeys = {m_guide.value->seen.hotKeys};
            });
    });
}

void Examiner::watch(bool& isBusy, std::function<void()> start)
{
    m_watcher.cancel();
    m_hotKeys.isBusy = m_guide.isBusy = false;
    isBusy = true;
    m_waiting = std::move(start);
    if (m_auditor.isWorking() && !m_workspace.linkFailure())
        emit changed();
    else
        stopWaiting();
}

void Examiner::stopWaiting()
{
    if (m_waiting)
        std::exchange(m_waiting, {})();
}

void Examiner::stopWatching()
{
    m_watcher.cancel();
    m_waiting = {};
    m_hotKeys.isBusy = m_guide.isBusy = false;
    emit changed();
}

} // namespace models
