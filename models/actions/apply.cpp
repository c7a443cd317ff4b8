#include "models/actions/apply.h"

#include "models/actions/pacer.h"
#include "models/actions/slices.h"
#include "models/actions/task.h"
#include "models/actions/verification.h"
#include "redis/phrases.h"

#include <deque>
#include <unordered_set>

namespace models {

using namespace redis;

namespace {

using Tasks = std::vector<std::unique_ptr<Task>>;

bool needsAKeyGone(const PlanRow& row)
{
    const auto* remove = std::get_if<change::Remove>(&row.change);
    const auto* unlink = std::get_if<change::Unlink>(&row.change);
    return (remove && remove->counterpart.kind == Counterpart::Kind::Key) || (unlink && unlink->absentKey);
}

/// A row that needs a key to be gone waits for rows that delete keys, and for one that may empty that very key.
bool waitsFor(const PlanRow& row, const PlanRow& earlier)
{
    const auto* remove = std::get_if<change::Remove>(&row.change);
    const auto namesIt = [&](const std::string& name) {
        return earlier.key == remove->counterpart.key + name + remove->counterpart.suffix;
    };
    return needsAKeyGone(row) && (!needsAKeyGone(earlier) || (remove && std::ranges::any_of(remove->names, namesIt)));
}

/// The bytes that one round of a row makes the server handle.
uint64_t roundWeight(const PlanRow& row, const KeyFacts& facts)
{
    if (const auto* put = std::get_if<change::Put>(&row.change))
        return facts.bytes + put->value.size();
    return removesElements(row) ? std::min<uint64_t>(facts.bytes, chunkBytes) : facts.bytes;
}

void addHiddenKeys(const Plan& plan, ActionReport& report)
{
    for (const PlanRow& row : plan.rows) {
        if (row.isHidden)
            report.keys.push_back({row.key, Verdict::Failed, row.note});
    }
}

class Applier {
public:
    Applier(Workbench& bench, const Plan& plan, const ApplyOptions& options, const OnActionProgress& progress)
        : m_bench(bench), m_pacer(options.keysPerSecond), m_progress(progress), m_stop(bench.connection.stop())
    {
        m_report.action = bench.ledger.record().id;
        m_report.keys.reserve(size_t(plan.chosenCount()));
        for (const PlanRow& row : plan.rows) {
            if (row.isChosen()) {
                m_rows.push_back(&row);
                m_report.keys.push_back({row.key});
            }
        }
        m_sizes.resize(m_rows.size());
        addHiddenKeys(plan, m_report);
        bench.ledger.record().counts.failed = std::ssize(m_report.keys) - std::ssize(m_rows);
    }

    ActionReport run()
    {
        if (const auto changed = attempt([this] { changeAll(); }); !changed)
            abandon(changed.failure());
        const bool wasStopped = m_report.endedBy && m_report.endedBy->cause == Cause::Stopped;
        const bool isReachable = !m_report.endedBy || (wasStopped && !m_bench.ledger.awaitsAnswer());
        m_bench.connection.setStop(wasStopped ? m_bench.lateStop.token() : m_stop);
        m_report.verified =
            isReachable && attempt([&] {
                verifyChanges(m_bench, std::span(m_rows).first(m_next), m_sizes, m_report,
                              [this](size_t done) { tell(ActionProgress::Stage::Verifying, done, m_next); });
            });

        ActionRecord& record = m_bench.ledger.record();
        record.state = !isReachable ? ActionState::Interrupted : wasStopped ? ActionState::Stopped : ActionState::Done;
        record.counts = m_report.counts();
        record.bytesFreed = m_report.bytesFreed;
        const auto saved = attempt([this] { m_bench.ledger.sync(); });
        if (!saved && isReachable)
            m_report.endedBy = saved.failure();
        // Undo needs the receipts for as long as the outcome of a step is not on the disk.
        if (saved && isReachable)
            m_bench.discard(std::vector(m_receipts.begin(), m_receipts.end()));
        return std::move(m_report);
    }

private:
    void changeAll()
    {
        while (fillBatch()) {
            look();
            write(prepare());
            const size_t finished = retire();
            tell(ActionProgress::Stage::Changing, m_next - m_batch.size() - m_waiting.size(), m_rows.size());
            if (!m_batch.empty() || !m_waiting.empty() || m_next < m_rows.size())
                m_pacer.rest(m_bench.connection, finished, m_stop);
        }
        // A primary that has just been replaced still takes writes, in vain. This throws if so.
        if (const auto held = m_bench.holdStop(); m_bench.connection.endpoint().sentinel)
            m_bench.connection.topology();
    }

    /// Unfinished tasks go on; new ones join them up to the batch's limits. Rows for one key keep their order.
    bool fillBatch()
    {
        constexpr uint64_t mostBytes = 4 << 20;
        m_waiting.insert(m_waiting.begin(), std::move_iterator(m_batch.begin()), std::move_iterator(m_batch.end()));
        m_batch.clear();
        std::unordered_set<std::string_view> keys;
        for (uint64_t bytes = 0; m_batch.size() < m_pacer.batchSize();) {
            if (m_waiting.empty() && m_next == m_rows.size())
                break;
            if (m_waiting.empty()) {
                const auto make = editOf(*m_rows[m_next])            ? makeEditTask
                                  : removesElements(*m_rows[m_next]) ? makeElementTask
                                                                     : makeKeyTask;
                m_waiting.push_back(make(m_bench, *m_rows[m_next], m_report.keys[m_next], int64_t(m_next)));
                ++m_next;
            }
            const Task& task = *m_waiting.front();
            bytes += roundWeight(task.row(), task.facts());
            const bool waits = !m_batch.empty() && (bytes > mostBytes || waitsFor(task.row(), m_batch.back()->row()));
            if (!keys.insert(task.row().key).second || waits)
                break;
            m_batch.push_back(std::move(m_waiting.front()));
            m_waiting.pop_front();
        }
        return !m_batch.empty();
    }

    /// Comes before the backup's own read, which resets the idle clock and gives the exact deadline.
    void look()
    {
        std::vector<Task*> tasks;
        std::vector<std::string> keys;
        bool needsIdle = false;
        for (const auto& task : m_batch) {
            if (task->needsLook()) {
                tasks.push_back(task.get());
                keys.push_back(task->row().key);
                needsIdle = needsIdle || task->row().reason.idleFor > 0s;
            }
        }
        auto seen = glance(m_bench.connection, m_bench.server, keys, {false, IdleTimes(needsIdle)});
        measureStrings(tasks, seen);
        for (size_t i = 0; i < tasks.size(); ++i)
            tasks[i]->look(seen[i]);
    }

    /// Where the server tells no sizes, a string's length tells whether it can be dumped whole.
    void measureStrings(std::span<Task* const> tasks, std::span<std::optional<Sighting>> seen)
    {
        std::vector<size_t> unsized;
        for (size_t i = 0; i < seen.size(); ++i) {
            if (seen[i] && seen[i]->facts.type == types::string && seen[i]->facts.sizing == Sizing::Unavailable &&
                tasks[i]->row().reason.objection(*seen[i]).isEmpty())
                unsized.push_back(i);
        }
        askAboutEach(
            m_bench.connection, unsized.size(),
            [&](Pipeline& pipeline, size_t i) { pipeline.add("STRLEN", tasks[unsized[i]]->row().key); },
            [&](size_t i, std::span<const Reply> length) {
                seen[unsized[i]]->facts.length = uint32_t(std::clamp<int64_t>(length[0].integer, 0, UINT32_MAX));
            });
    }

    struct Round {
        std::vector<Task*> tasks;
        std::vector<Command> commands;
        std::vector<uint64_t> weights;
        std::vector<Step> steps;

        void add(Task& task, Command command)
        {
            tasks.push_back(&task);
            commands.push_back(std::move(command));
            weights.push_back(roundWeight(task.row(), task.facts()));
        }
    };

    Round prepare()
    {
        Round reads;
        std::vector<size_t> counts;
        for (const auto& task : m_batch) {
            std::vector<Command> commands = task->isFinished() ? std::vector<Command>() : task->read();
            counts.push_back(commands.size());
            for (Command& command : commands)
                reads.add(*task, std::move(command));
        }
        Replies replies(reads.commands.size());
        runInSlices(m_bench.connection, reads.commands, reads.weights,
                    [&](size_t index, Reply& reply) { replies[index] = std::move(reply); });

        Round writes;
        writes.steps.reserve(m_batch.size());
        for (size_t i = 0, first = 0; i < m_batch.size(); first += counts[i++]) {
            Task& task = *m_batch[i];
            if (task.isFinished())
                continue;
            std::optional<GuardedWrite> next;
            if (const auto refusal =
                    refusalOf([&] { next = task.prepare(std::span(replies).subspan(first, counts[i])); }))
                task.finish(Verdict::Failed, *refusal);
            if (next) {
                writes.add(task, std::move(next->command));
                writes.steps.push_back(std::move(next->step));
            }
        }
        return writes;
    }

    void write(Round round)
    {
        if (round.steps.empty())
            return;
        throwIfStopped(m_stop);
        StepBatch batch = m_bench.ledger.write(std::move(round.steps));
        const auto held = m_bench.holdStop();
        const auto recorder = qScopeGuard([&] { m_bench.ledger.noteStates(batch); });
        std::optional<Failure> unwritable;
        const auto take = [&](size_t index, const Reply& reply) {
            const Step& step = batch.steps[index];
            const Result<guarded::Answer> answer = attempt([&] { return guarded::answerOf(reply); });
            const bool isDone = answer && *answer == guarded::Answer::Done;
            batch.states[index] = isDone ? StepState::Done : StepState::Void;
            if (isDone && !step.receipt.empty())
                m_receipts.insert(step.receipt);
            if (answer)
                return round.tasks[index]->settle(step, isDone);
            round.tasks[index]->finish(Verdict::Failed, answer.failure().text());
            if (answer.failure().isTransient())
                unwritable = answer.failure();
        };
        const size_t sent =
            runInSlices(m_bench.connection, round.commands, round.weights, take, m_stop, m_bench.keySlots());
        std::ranges::fill(std::span(batch.states).subspan(sent), StepState::Void);
        if (unwritable)
            throw Failure(*unwritable);
        if (sent < round.commands.size())
            throwIfStopped(m_stop);
    }

    size_t retire()
    {
        ActionCounts& counts = m_bench.ledger.record().counts;
        return std::erase_if(m_batch, [&](const std::unique_ptr<Task>& task) {
            const Verdict verdict = task->outcome().verdict;
            m_sizes[size_t(&task->outcome() - m_report.keys.data())] = task->facts().bytes;
            if (task->isFinished())
                ++(verdict == Verdict::Changed   ? counts.changed
                   : verdict == Verdict::Skipped ? counts.skipped
                                                 : counts.failed);
            return task->isFinished();
        });
    }

    void abandon(const Failure& failure)
    {
        m_report.endedBy = failure;
        const QString unreached = Tr::tr("The action ended before it was done.");
        for (const auto& task : m_batch) {
            if (!task->isFinished() && m_bench.ledger.awaitsAnswer())
                task->finish(Verdict::Failed, Tr::tr("No answer came. If it was changed, undo restores it."));
            else if (!task->isFinished())
                task->finish(Verdict::Skipped, unreached);
        }
        for (const auto& task : m_waiting)
            task->finish(Verdict::Skipped, unreached);
        m_batch.insert(m_batch.end(), std::move_iterator(m_waiting.begin()), std::move_iterator(m_waiting.end()));
        retire();
        for (size_t i = m_next; i < m_rows.size(); ++i)
            m_report.keys[i].reason = unreached;
    }

    void tell(ActionProgress::Stage stage, size_t done, size_t total) const
    {
        if (m_progress)
            m_progress({stage, int64_t(done), int64_t(total), m_pacer.isEasingOff()});
    }

    Workbench& m_bench;
    Pacer m_pacer;
    const OnActionProgress& m_progress;
    std::stop_token m_stop;
    std::vector<const PlanRow*> m_rows;
    std::vector<uint64_t> m_sizes; // just before the change
    size_t m_next = 0;             // the first row that has no task yet
    Tasks m_batch;
    std::deque<std::unique_ptr<Task>> m_waiting;
    std::unordered_set<std::string> m_receipts;
    ActionReport m_report;
};

ServerInfo openForPlan(Connection& connection, const Plan& plan, const std::stop_token& stop)
{
    if (!plan.endpoint.isSameServer(connection.endpoint()) || plan.endpoint.database != connection.endpoint().database)
        throw Failure(Cause::BadInput, Tr::tr("This plan was made for another database."), Tr::tr("Review it again."));
    connection.setStop(stop);
    return readServerInfo(connection);
}

} // namespace

Readiness preflight(const Permit& permit, const Plan& plan, const Journal& journal, const std::stop_token& stop)
{
    Connection connection(permit.endpoint(), Access::Write);
    const ServerInfo server = openForPlan(connection, plan, stop);
    return checkReadiness(connection, server, connection.topology(), plan, journal.path());
}

ActionReport apply(const Permit& permit, const Plan& plan, Journal& journal, const ApplyOptions& options,
                   const std::stop_token& stop, const OnActionProgress& progress)
{
    if (ActionReport idle; plan.chosenCount() == 0) {
        addHiddenKeys(plan, idle);
        return idle;
    }
    Connection connection(permit.endpoint(), Access::Write);
    const ServerInfo server = openForPlan(connection, plan, stop);
    const Target target = readTarget(connection, server);
    const QStringList undoLacks = checkReadiness(connection, server, target.topology, plan, journal.path()).undoLacks;
    if (!undoLacks.isEmpty() && !options.withoutUndo)
        throw Failure(
            Cause::Denied,
            Tr::tr("This could not be undone: that needs %1, which this user may not run.").arg(commaList(undoLacks)),
            Tr::tr("Log in as a user with those rights, or choose to go on without undo."));
    guarded::loadScripts(connection);
    const ServerClock clock(connection);

    Ledger ledger(journal, ActionRecord{.title = plan.title,
                                        .target = permit.endpoint(),
                                        .runIds = target.runIds(),
                                        .nodeIds = target.nodeIds,
                                        .counts = {.planned = plan.chosenCount()}});
    Workbench bench{connection, server, target, clock, ledger};
    return Applier(bench, plan, options, progress).run();
}

} // namespace models
