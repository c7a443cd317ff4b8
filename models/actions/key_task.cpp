#include "models/actions/task.h"

#include "redis/preflight.h"

#include <set>

namespace models {

using namespace redis;

namespace {

/// Without sizes, a whole batch is dumped unweighed, so only what is surely tiny counts as small.
bool mayBeBig(const KeyFacts& facts)
{
    constexpr uint32_t shortStringBytes = 16 << 10;
    static const std::set<Term> compact{Term("listpack"), Term("ziplist"), Term("intset")};
    if (facts.sizing != Sizing::Unavailable)
        return facts.bytes > smallKeyBytes;
    return facts.type == types::string ? facts.length == 0 || facts.length > shortStringBytes
                                       : !compact.contains(facts.encoding);
}

class KeyTask : public Task {
public:
    KeyTask(Workbench& bench, const PlanRow& row, KeyOutcome& outcome, int64_t index)
        : Task(bench, row, outcome), m_index(index), m_expire(std::get_if<change::Expire>(&row.change)),
          m_unlink(std::get_if<change::Unlink>(&row.change)), m_put(std::get_if<change::Put>(&row.change)),
          m_creates(m_put && !m_put->replaces)
    {
    }

    bool needsLook() const override { return !m_put; }

    std::vector<Command> read() override
    {
        std::vector<Command> commands;
        if (m_creates || goesInChunks())
            return commands;
        commands.push_back(bench().clock.readDeadline(row().key));
        if (needsBackup())
            commands.push_back({"DUMP", row().key});
        return commands;
    }

    std::optional<GuardedWrite> prepare(std::span<Reply> replies) override
    {
        if (m_creates)
            return put(std::nullopt);
        if (goesInChunks())
            return prepareBig();
        const std::optional<guarded::Snapshot> seen = guarded::toSnapshot(replies);
        if (m_put)
            return put(seen);
        if (!stillApplies(seen))
            return std::nullopt;

        GuardedWrite write{stepFor(*seen)};
        if (m_expire)
            return expire(std::move(write.step));
        write.step.keepsValue = !m_unlink;
        write.command = m_unlink ? guarded::unlink(row().key, *seen) : guarded::compact(row().key, *seen);
        return write;
    }

private:
    /// A dump can differ with no write between, while a hash table is being resized; chunks do not.
    static constexpr int dumpAttempts = 3;

    void onDone(const Step&) override { finish(Verdict::Changed); }

    void onMismatch() override
    {
        if (m_creates)
            finish(Verdict::Skipped, Tr::tr("The application has cached it meanwhile."));
        else if (row().reason.idleFor > 0s)
            finish(Verdict::Skipped, Tr::tr("It was used while it was being backed up."));
        else if (mismatches() > dumpAttempts)
            finishAsRestless();
    }

    bool needsBackup() const { return !m_expire || m_expire->ttl; }

    bool goesInChunks() const
    {
        return (m_unlink || m_expire) && needsBackup() && canCopy(facts().type) &&
               (mayBeBig(facts()) || mismatches() == dumpAttempts);
    }

    /// The checks that must come after the backup's read, since the write is guarded against any change from then on.
    bool stillApplies(const std::optional<guarded::Snapshot>& seen)
    {
        constexpr size_t longestRestorable = 512 << 20;
        Connection& connection = bench().connection;
        if (!seen)
            finishAsGone();
        else if (seen->dump.size() > longestRestorable)
            finish(Verdict::Skipped, Tr::tr("It is too big to be restored."));
        else if (row().reason.noExpiry && seen->deadline != never)
            finish(Verdict::Skipped, Tr::tr("It has been given an expiry."));
        else if (!needsBackup() && seen->deadline == never)
            finish(Verdict::Skipped, Tr::tr("It has no expiry any more."));
        else if (m_unlink && m_unlink->owner && readLockOwner(connection, row().key, facts().type) != m_unlink->owner)
            finish(Verdict::Skipped, Tr::tr("The lock has changed hands."));
        else if (m_unlink && m_unlink->absentKey &&
                 connection.call("EXISTS", *m_unlink->absentKey).checked().integer > 0)
            finish(Verdict::Skipped, Tr::tr("What it points to exists again."));
        return !isFinished();
    }

    Step stepFor(const guarded::Snapshot& seen) const
    {
        return {.serial = bench().ledger.nextSerial(),
                .row = m_index,
                .key = row().key,
                .type = facts().type,
                .deadline = seen.deadline,
                .dump = seen.dump};
    }

    Instant deadlineIn(const std::optional<std::chrono::milliseconds>& ttl) const
    {
        if (!ttl)
            return never;
        Instant& keptUntil = bench().ledger.record().keptUntil;
        keptUntil = std::max(keptUntil, now() + (*ttl + Journal::retention).count());
        return bench().clock.now() + ttl->count();
    }

    GuardedWrite expire(Step step) const
    {
        step.kind = Step::Kind::Deadline;
        step.newDeadline = deadlineIn(m_expire->ttl);
        Command command = bench().clock.changeDeadline(step.key, step.deadline, step.newDeadline);
        return {std::move(step), std::move(command)};
    }

    GuardedWrite put(const std::optional<guarded::Snapshot>& seen) const
    {
        Step step = stepFor(seen.value_or(guarded::Snapshot()));
        step.type = seen ? facts().type : Term();
        step.newDeadline = deadlineIn(m_put->ttl);
        step.newDigest = guarded::digestOf(m_put->value);
        Command command = seen ? guarded::overwrite(step.key, *seen, m_put->value, step.newDeadline)
                               : guarded::create(step.key, m_put->value, step.newDeadline);
        return {std::move(step), std::move(command)};
    }

    /// A big key's unlink has the connection to itself, from WATCH to EXEC, so it is all done here.
    std::optional<GuardedWrite> prepareBig()
    {
        Connection& connection = bench().connection;
        const std::string& key = row().key;
        // First, since the trial ends any WATCH.
        const bool canCommit = !m_refusedTransaction && takesTransactions(connection, key);
        connection.call("UNWATCH");
        const bool isWatched = !connection.call("WATCH", key).isError();
        const std::optional<guarded::Snapshot> seen = bench().readDeadline(key);
        if (!stillApplies(seen))
            return std::nullopt;
        Step step = stepFor(*seen);
        if (m_expire) {
            copyInto(step, key);
            // An empty transaction tells whether the copy is true, and runs even out of memory.
            if (!isWatched || !connection.run(Pipeline().add("MULTI").add("EXEC")).back().isNil())
                return expire(std::move(step));
            bench().ledger.dropCopy(step.copy);
            settle(step, false);
        } else if (isWatched && canCommit) {
            unlinkWatched(std::move(step));
        } else {
            unlinkAside(std::move(step));
        }
        return std::nullopt;
    }

    void unlinkWatched(Step step)
    {
        const std::string groups =
            guarded::call(bench().connection, guarded::readGroupsDigest(step.key)).checked().string;
        copyInto(step, step.key);
        m_refusedTransaction = commitWatched(step, guarded::unlinkWatched(step.key, groups)).isError();
    }

    /// Without transactions: renamed, the key cannot change while it is copied.
    void unlinkAside(Step step)
    {
        Connection& connection = bench().connection;
        Ledger& ledger = bench().ledger;
        step.aside = bench().helperKey(step.key, "aside");
        StepBatch moved = ledger.write({step});
        const auto voidMove = [&] {
            moved.states = {StepState::Void};
            ledger.noteStates(moved);
        };

        const auto rename = [&](const std::string& from, const std::string& to) {
            const auto held = bench().holdStop();
            return guarded::call(connection, guarded::rename(from, to));
        };

        const Reply renamed = rename(step.key, step.aside);
        if (renamed.integer != 1) {
            voidMove();
            guarded::answerOf(renamed);
            return settle(step, false);
        }
        auto returner = qScopeGuard([&] {
            if (const auto back = attempt([&] { return rename(step.aside, step.key); }); back && back->integer == 1)
                voidMove();
        });
        // The application had until the rename to change the key.
        const std::optional<guarded::Snapshot> seen = bench().readDeadline(step.aside);
        if (!seen || seen->deadline != step.deadline)
            return settle(step, false);
        copyInto(step, step.aside);
        if (connection.call("EXISTS", step.aside).integer != 1)
            return finishAsGone();

        // One commit puts the step that has the copy in the place of the one without.
        voidMove();
        StepBatch copied = ledger.write({step});
        returner.dismiss();
        const auto held = bench().holdStop();
        connection.call("UNLINK", step.aside).checked();
        copied.states = {StepState::Done};
        ledger.noteStates(copied);
        settle(step, true);
    }

    int64_t m_index;
    const change::Expire* m_expire;
    const change::Unlink* m_unlink;
    const change::Put* m_put; // none of the three: compact
    bool m_creates;
    bool m_refusedTransaction = false;
};

} // namespace

std::unique_ptr<Task> makeKeyTask(Workbench& bench, const PlanRow& row, KeyOutcome& outcome, int64_t index)
{
    return std::make_unique<KeyTask>(bench, row, outcome, index);
}

} // namespace models
