#include "models/actions/task.h"

#include "models/actions/edit_site.h"

namespace models {

using namespace redis;

namespace {

class EditTask : public Task {
public:
    EditTask(Workbench& bench, const PlanRow& row, KeyOutcome& outcome, int64_t index)
        : Task(bench, row, outcome), m_index(index), m_edit(*std::get<change::Amend>(row.change).edit)
    {
    }

    bool needsLook() const override { return true; }
    std::vector<Command> read() override { return {}; }

    std::optional<GuardedWrite> prepare(std::span<Reply> /*replies*/) override
    {
        Step step{.serial = bench().ledger.nextSerial(), .row = m_index, .key = row().key, .type = m_edit.type};
        std::optional<EditSite> site = readSite(step);
        if (!site)
            return std::nullopt;
        if (site->isLongString) {
            replaceLongString(std::move(step));
            return std::nullopt;
        }
        if (m_edit.kind == Edit::Kind::Rename) {
            step.kind = Step::Kind::Rename;
            step.newName = m_edit.newName.value_or("");
            if (!bench().areApart(step.key, step.newName))
                return GuardedWrite{step, guarded::rename(step.key, step.newName)};
            moveAcrossSlots(step);
            return std::nullopt;
        }
        step.kind = Step::Kind::Swap;
        step.swap = std::move(site->swap);
        if (step.type == types::list)
            step.receipt = bench().helperKey(step.key, "receipt");
        return GuardedWrite{step, guarded::swap(step.key, step.type, step.swap, {step.receipt, step.serial})};
    }

private:
    void onDone(const Step&) override { finish(Verdict::Changed); }

    void onMismatch() override
    {
        if (mismatches() > 5)
            finishAsRestless();
    }

    /// Ends the task if the edit no longer applies.
    std::optional<EditSite> readSite(Step& step)
    {
        EditSite site = readEditSite(bench().connection, m_edit);
        const std::optional<guarded::Snapshot> seen = bench().readDeadline(step.key);
        if (!seen)
            finishAsGone();
        else if (!site.objection.isEmpty())
            finish(Verdict::Skipped, site.objection);
        else
            step.deadline = seen->deadline;
        return isFinished() ? std::nullopt : std::optional(std::move(site));
    }

    void moveAcrossSlots(const Step& step)
    {
        StepBatch batch = bench().ledger.write({step});
        const bool isDone = bench().move(step.key, step.newName, step.type) == guarded::Answer::Done;
        batch.states = {isDone ? StepState::Done : StepState::Void};
        bench().ledger.noteStates(batch);
        settle(step, isDone);
    }

    void replaceLongString(Step step)
    {
        Connection& connection = bench().connection;
        connection.call("UNWATCH");
        connection.call("WATCH", step.key).checked();
        if (!readSite(step))
            return;
        const std::string value = m_edit.newValue.value_or("");
        step.newDeadline = step.deadline;
        step.newDigest = guarded::digestOf(value);
        copyInto(step, step.key);
        commitWatched(step, {"SET", step.key, value, "XX", "KEEPTTL"}).checked();
    }

    int64_t m_index;
    const Edit& m_edit;
};

} // namespace

std::unique_ptr<Task> makeEditTask(Workbench& bench, const PlanRow& row, KeyOutcome& outcome, int64_t index)
{
    return std::make_unique<EditTask>(bench, row, outcome, index);
}

} // namespace models
