#include "models/findings/auditor.h"

#include "models/findings/marks_store.h"

namespace models {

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

void Auditor::audit()
{
    m_failure.reset();
    m_worker.cancel();
    // Findings keep their census alive, and two large ones are too much memory for the sake of a steady list.
    constexpr KeyIndex largeCensus = 200'000;
    if (const KeyspacePtr& old = m_findings->keyspace;
        old && old != m_workspace.keyspace() && old->keyCount() > largeCensus)
        m_findings = std::make_shared<const Findings>();
    if (m_marks && m_workspace.keyspace()->coverage().state != Coverage::State::Running) {
        m_worker.run(
            [source = m_workspace.source(), marks = *m_marks, depth = m_depth](const Worker::Context& context) {
                return findFaults(context.connection(), source, marks, depth);
            },
            [this](const redis::Result<FindingsPtr>& found) {
                if (found)
                    m_findings = *found;
                else
                    m_failure = found.failure();
                emit changed();
            });
    }
    emit changed();
}

} // namespace models
