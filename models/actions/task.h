#pragma once

#include "models/actions/plan.h"
#include "models/actions/workbench.h"

namespace models {

/// A step, and the command that carries it out.
struct GuardedWrite {
    Step step;
    redis::Command command;
};

bool removesElements(const PlanRow& row);

/// Null unless the row is an edit.
const Edit* editOf(const PlanRow& row);

/// Carries out one row of a plan, in rounds that it shares with other rows: look, read, journal, write.
class Task {
public:
    Task(Workbench& bench, const PlanRow& row, KeyOutcome& outcome);
    virtual ~Task() = default;

    const PlanRow& row() const { return m_row; }
    KeyOutcome& outcome() const { return m_outcome; }
    const redis::KeyFacts& facts() const { return m_facts; }
    bool isFinished() const { return m_finished; }

    /// Whether this round starts by checking the row's reason, through `look`.
    virtual bool needsLook() const = 0;
    void look(const std::optional<Sighting>& seen);

    /// What has to be read for the backup, if anything.
    virtual std::vector<redis::Command> read() = 0;

    /// From the replies to `read`: this round's write, if there is one.
    virtual std::optional<GuardedWrite> prepare(std::span<redis::Reply> replies) = 0;

    /// Hears what the server did with that write.
    void settle(const Step& step, bool isDone);

    /// Ends the task. A key that has been changed in part still counts as changed.
    void finish(Verdict verdict, const QString& reason = {});

protected:
    virtual void onDone(const Step& step) = 0;
    virtual void onMismatch() = 0;

    void finishAsGone();
    void finishAsRestless();

    /// Backs up the key `name` in chunks.
    void copyInto(Step& step, const std::string& name) const;

    /// Journals `step`, sends `command` in a transaction, and settles. Returns the reply to `EXEC`.
    redis::Reply commitWatched(const Step& step, const redis::Command& command);

    Workbench& bench() const { return m_bench; }
    int mismatches() const { return m_mismatches; } ///< in a row

private:
    Workbench& m_bench;
    const PlanRow& m_row;
    KeyOutcome& m_outcome;
    redis::KeyFacts m_facts;
    int m_mismatches = 0;
    bool m_finished = false;
};

/// For a row that changes a key as a whole, or its deadline.
std::unique_ptr<Task> makeKeyTask(Workbench& bench, const PlanRow& row, KeyOutcome& outcome, int64_t index);

/// For a row that removes some of a key's elements.
std::unique_ptr<Task> makeElementTask(Workbench& bench, const PlanRow& row, KeyOutcome& outcome, int64_t index);

std::unique_ptr<Task> makeEditTask(Workbench& bench, const PlanRow& row, KeyOutcome& outcome, int64_t index);

} // namespace models
