#include "models/findings/auditor.h"

#include "models/findings/marks_store.h"

namespace models {

Auditor::Auditor(Workspace& workspace)
    : m_workspace(workspace), m_findings(std::make_shared<const Findings>()), m_worker(workspace.endpoint())
{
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
                    if (!saved) {
                        m_failure = saved.failure();
                        emit changed();
                    }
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
    if (m_workspace.keyspace()->coverage().state != Coverage::State::Running) {
        m_worker.run(
            [source = m_workspace.source(), profile = m_workspace.profile(), known = m_marks,
             depth = m_depth](const Worker::Context& context) {
                const Marks marks = known ? *known : loadMarks(profile);
                return std::pair(marks, findFaults(context.connection(), source, marks, depth));
            },
            [this](redis::Result<std::pair<Marks, FindingsPtr>> result) {
                if (result)
                    std::tie(m_marks, m_findings) = std::move(*result);
                else
                    m_failure = result.failure();
                emit changed();
            });
    }
    emit changed();
}

} // namespace models
