#include "models/actions/task.h"

namespace models {

bool removesElements(const PlanRow& row)
{
    return std::holds_alternative<change::Trim>(row.change) || std::holds_alternative<change::Remove>(row.change);
}

const Edit* editOf(const PlanRow& row)
{
    const auto* amend = std::get_if<change::Amend>(&row.change);
    return amend ? amend->edit.get() : nullptr;
}

Task::Task(Workbench& bench, const PlanRow& row, KeyOutcome& outcome)
    : m_bench(bench), m_row(row), m_outcome(outcome), m_facts(row.seen.facts)
{
}

void Task::look(const std::optional<Sighting>& seen)
{
    if (!seen)
        return finishAsGone();
    if (const QString objection = m_row.reason.objection(*seen); !objection.isEmpty())
        return finish(seen->facts.type.isKnown() ? Verdict::Skipped : Verdict::Failed, objection);
    if (seen->facts.type != m_row.seen.facts.type)
        return finish(Verdict::Skipped, Tr::tr("It has become a key of another type."));
    m_facts = seen->facts;
}

void Task::settle(const Step& step, bool isDone)
{
    m_mismatches = isDone ? 0 : m_mismatches + 1;
    if (!isDone)
        return onMismatch();
    m_outcome.verdict = Verdict::Changed;
    onDone(step);
}

void Task::finish(Verdict verdict, const QString& reason)
{
    m_finished = true;
    const bool isPartial = m_outcome.verdict == Verdict::Changed && verdict != Verdict::Changed;
    m_outcome.reason = isPartial ? Tr::tr("Only in part. %1").arg(reason) : reason;
    if (!isPartial || verdict == Verdict::Failed)
        m_outcome.verdict = verdict;
}

void Task::copyInto(Step& step, const std::string& name) const
{
    step.copy = m_bench.ledger.nextSerial();
    step.length = redis::copyKey(m_bench.connection, name, step.type,
                                 [&](const redis::Chunk& chunk) { m_bench.ledger.noteChunk(step.copy, chunk); });
}

redis::Reply Task::commitWatched(const Step& step, const redis::Command& command)
{
    Ledger& ledger = m_bench.ledger;
    StepBatch batch = ledger.write({step});
    const auto held = m_bench.holdStop();
    redis::Reply result = redis::guarded::commit(m_bench.connection, command);
    const bool isDone = result[0].integer == 1 || result[0].isString();
    batch.states = {isDone ? StepState::Done : StepState::Void};
    ledger.noteStates(batch);
    if (!isDone)
        ledger.dropCopy(step.copy);
    settle(step, isDone);
    return result;
}

void Task::finishAsGone()
{
    finish(Verdict::Skipped, Tr::tr("It is gone."));
}

void Task::finishAsRestless()
{
    const bool canBeEmptied = m_facts.type == redis::types::hash || m_facts.type == redis::types::set;
    QString reason = Tr::tr("It kept changing while it was being backed up.");
    if (std::holds_alternative<change::Unlink>(m_row.change) && m_facts.type != redis::types::string)
        reason +=
            u' ' + (canBeEmptied ? Tr::tr("It can be emptied piece by piece instead.") : Tr::tr("Trim it first."));
    finish(Verdict::Skipped, reason);
}

} // namespace models
