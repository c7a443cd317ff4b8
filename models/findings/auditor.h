#pragma once

#include "models/findings/finding.h"
#include "models/workspace.h"

namespace models {

struct Observations;

/// Runs the rules after each census of a workspace, with that connection's marks.
class Auditor : public QObject {
    Q_OBJECT

public:
    explicit Auditor(Workspace& workspace);

    /// Never null. During a rescan, those of the census before, unless that was large.
    const FindingsPtr& findings() const { return m_findings; }

    /// The findings, if their indexes of keys, sessions and families hold for this snapshot; else null.
    const Findings* findingsOf(const Keyspace& keyspace) const
    {
        return m_findings->keyspace.get() == &keyspace ? m_findings.get() : nullptr;
    }

    bool isWorking() const { return !m_marks || m_worker.isBusy() || m_workspace.isScanning(); }
    const std::optional<redis::Failure>& failure() const { return m_failure ? m_failure : m_storageFailure; }

    bool hasMarks() const { return m_marks.has_value(); }
    Marks marks() const { return m_marks.value_or(Marks()); }
    void setMarks(const Marks& marks);
    void dismiss(const Rule& rule, const std::vector<std::string>& familyPatterns);

    /// From now on reads every key's content, also where that resets idle clocks.
    void checkAll();

    /// Brings the findings about the server up to date, without running the other rules.
    void observe(const Observations& seen);

signals:
    void changed();

private:
    void audit();
    bool isOutOfDate() const;

    Workspace& m_workspace;
    FindingsPtr m_findings;
    std::optional<Marks> m_marks; // nothing until they have been loaded
    Depth m_depth = Depth::Gentle;
    std::optional<redis::Failure> m_failure;
    std::optional<redis::Failure> m_storageFailure;
    std::shared_ptr<const Observations> m_seen; // null until the first
    std::chrono::steady_clock::time_point m_joinedAt;
    Worker m_worker;
    Worker m_joiner;
    Worker m_saver;
};

} // namespace models
