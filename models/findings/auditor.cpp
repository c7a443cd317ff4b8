#include "models/findings/auditor.h"

#include "models/findings/marks_store.h"
#include "models/growth/history.h"
#include "models/health/observations.h"

namespace models {

namespace {

FindingsPtr joinedCopy(Findings findings, const Observations& seen, const Marks& marks)
{
    join(findings, seen, marks);
    return std::make_shared<const Findings>(std::move(findings));
}

} // namespace

Auditor::Auditor(Workspace& workspace)
    : m_workspace(workspace), m_findings(std::make_shared<const Findings>()), m_worker(workspace.endpoint())
{
    m_saver.run([profile = workspace.profile()](const Worker::Context&) { return loadMarks(profile); },
                [this](const redis::Result<Marks>& marks) {
                    m_marks = marks ? *marks : Marks();
                    m_storageFailure = marks ? std::nullopt : std::optional(marks.failure());
                    audit();
                });
    connect(&workspace, &Workspace::keyspaceChanged, this, &Auditor::audit);
    connect(&workspace, &Workspace::linkRestored, this, [this] {
        if (m_failure)
            audit();
    });
}

void Auditor::setMarks(const Marks& marks)
{
    m_marks = marks;
    m_saver.run([profile = m_workspace.profile(), marks](const Worker::Context&) { saveMarks(profile, marks); },
                [this](const redis::Result<std::monostate>& saved) {
                    m_storageFailure = saved ? std::nullopt : std::optional(saved.failure());
                    emit changed();
                });
    audit();
}

void Auditor::dismiss(const Rule& rule, const std::vector<std::string>& familyPatterns)
{
    Marks changed = marks();
    for (const std::string& pattern : familyPatterns)
        changed.dismissed.emplace(rule.id, escaped(pattern).toStdString());
    setMarks(changed);
}

void Auditor::checkAll()
{
    m_depth = Depth::Deep;
    audit();
}

void Auditor::observe(const Observations& seen)
{
    m_seen = std::make_shared<const Observations>(seen);
    if (!m_findings->keyspace || !m_marks || m_worker.isBusy() || !isOutOfDate())
        return;
    m_joinedAt = std::chrono::steady_clock::now();
    m_joiner.run([findings = m_findings, latest = m_seen,
                  marks = *m_marks](const Worker::Context&) { return joinedCopy(*findings, *latest, marks); },
                 [this](const redis::Result<FindingsPtr>& joined) {
                     m_findings = joined ? *joined : m_findings;
                     emit changed();
                 });
}

bool Auditor::isOutOfDate() const
{
    // Every page answers a change, so figures that merely drift are held back for a while.
    const bool takesFigures = std::chrono::steady_clock::now() - m_joinedAt > 30s;
    const auto gistOf = [&](const std::vector<Finding>& findings) {
        std::multiset<std::tuple<std::string, Severity, QString, QString>> gist;
        for (const Finding& finding : findings) {
            if (m_seen->cover(*finding.rule))
                gist.emplace(finding.rule->id, finding.severity, finding.subject,
                             takesFigures ? finding.seen : QString());
        }
        return gist;
    };
    return gistOf(m_findings->all) != gistOf(m_seen->findings(*m_findings->keyspace, *m_marks));
}

void Auditor::audit()
{
    m_failure.reset();
    m_worker.cancel();
    m_joiner.cancel();
    // Findings keep their census alive, and two large ones are too much memory for the sake of a steady list.
    constexpr KeyIndex largeCensus = 200'000;
    if (const KeyspacePtr& old = m_findings->keyspace;
        old && old != m_workspace.keyspace() && old->keyCount() > largeCensus)
        m_findings = std::make_shared<const Findings>();
    if (m_marks && m_workspace.keyspace()->coverage().state != Coverage::State::Running) {
        m_worker.run(
            [source = m_workspace.source(), marks = *m_marks, depth = m_depth, seen = m_seen,
             profile = m_workspace.profile()](const Worker::Context& context) {
                const auto earlier = ScanHistory(profile).dayBefore(source.keyspace->coverage().taken);
                const FindingsPtr found =
                    findFaults(context.connection(), source, marks, depth, {}, earlier ? &*earlier : nullptr);
                return seen ? joinedCopy(*found, *seen, marks) : found;
            },
            [this](const redis::Result<FindingsPtr>& found) {
                if (found)
                    m_findings = *found;
                else
                    m_failure = found.failure();
                if (m_seen)
                    observe(*m_seen);
                emit changed();
            });
    }
    emit changed();
}

} // namespace models
