#include "models/overview/overview_feed.h"

#include "models/common/files.h"
#include "models/growth/shift_text.h"
#include "models/overview/html_report.h"

namespace models {

namespace {

Overview blankOverview(const Workspace& workspace)
{
    return {KeyspaceBuilder(workspace.source().layouts).snapshot({}), std::make_shared<const Findings>()};
}

} // namespace

OverviewFeed::OverviewFeed(Workspace& workspace, Auditor& auditor, Monitor& monitor)
    : m_workspace(workspace), m_auditor(auditor), m_monitor(monitor), m_overview(blankOverview(workspace))
{
    connect(&workspace, &Workspace::keyspaceChanged, this, &OverviewFeed::update);
    connect(&auditor, &Auditor::changed, this, &OverviewFeed::update);
}

void OverviewFeed::setActive(bool active)
{
    m_isActive = active;
    update();
}

bool OverviewFeed::isCurrent() const
{
    return m_overview.keyspace == m_workspace.keyspace() && m_overview.findings == m_auditor.findings();
}

void OverviewFeed::update()
{
    if (!m_isActive) {
        m_worker.cancel();
        // An overview that nobody sees must not keep an old census in memory.
        const KeyspacePtr& judged = m_overview.findings->keyspace;
        if (m_overview.keyspace != m_workspace.keyspace() || (judged && judged != m_workspace.keyspace()))
            m_overview = blankOverview(m_workspace);
        return;
    }
    if (!isCurrent() && !m_worker.isBusy()) {
        const bool isSameScan = m_overview.keyspace == m_workspace.keyspace();
        m_worker.run(
            [keyspace = m_workspace.keyspace(), findings = m_auditor.findings(), profile = m_workspace.profile(),
             surge = isSameScan ? std::optional(m_overview.surge) : std::nullopt](const Worker::Context&) {
                Overview overview = overviewOf(keyspace, findings);
                overview.surge = surge ? *surge : describeSurge(profile, *keyspace);
                return overview;
            },
            [this](redis::Result<Overview> overview) {
                m_overview = std::move(*overview);
                update();
            });
    }
    emit changed();
}

std::array<Headline, 5> OverviewFeed::figures() const
{
    return {memoryFigure(m_monitor.memory(), m_monitor.history(), m_overview), sessionsFigure(m_overview),
            keysFigure(*m_overview.keyspace), withoutExpiryFigure(m_overview),
            hitRateFigure(m_monitor.hitRate(), m_workspace.server(), *m_overview.findings)};
}

void OverviewFeed::exportReport(const QString& path, const std::function<void(std::optional<redis::Failure>)>& done)
{
    ReportSubject subject = ReportSubject::of(m_workspace.profile(), m_workspace.source());
    subject.findings = m_auditor.findingsOf(*subject.keyspace) ? m_auditor.findings() : nullptr;
    subject.memory = m_monitor.memory();
    subject.hitRate = m_monitor.hitRate();
    subject.history = m_monitor.history();
    subject.events = m_monitor.events();
    m_writer.run([subject, path](const Worker::Context&) { writeFile(path, htmlReport(subject)); },
                 [done](const redis::Result<std::monostate>& written) {
                     done(written ? std::nullopt : std::optional(written.failure()));
                 });
}

} // namespace models
