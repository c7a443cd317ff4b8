#include "models/actions/undo.h"

#include "models/actions/inverse.h"
#include "models/actions/pacer.h"
#include "models/actions/slices.h"
#include "models/common/format.h"
#include "redis/preflight.h"

#include <numeric>
#include <unordered_set>

namespace models {

using namespace redis;
using guarded::Answer;
using Way = Inverse::Way;

namespace {

class Undoer {
public:
    enum class Mode : bool { Preview, Write };

    Undoer(Workbench& bench, const UndoOptions& options, Mode mode)
        : m_bench(bench), m_options(options), m_mode(mode), m_pacer(options.keysPerSecond),
          m_stop(bench.connection.stop())
    {
    }

    void run(const OnActionProgress& progress)
    {
        const int64_t total = m_bench.ledger.batchCount();
        for (int64_t number = total; number > 0; --number) {
            StepBatch batch = m_bench.ledger.readBatch(number);
            m_found.push_back({.number = number, .states = batch.states});
            for (size_t end = batch.steps.size(); end > 0;) {
                const size_t count = std::min(end, m_pacer.batchSize());
                end -= count;
                undoSteps(batch, end, count);
                if (m_mode == Mode::Write)
                    m_pacer.rest(m_bench.connection, count, number == 1 && end == 0 ? std::stop_token() : m_stop);
            }
            if (progress) {
                const int64_t rows = m_bench.ledger.record().counts.planned;
                progress({ActionProgress::Stage::Changing, rows * (total - number + 1) / total, rows,
                          m_pacer.isEasingOff()});
            }
        }
    }

    bool leftAny() const { return !m_heldBack.empty(); }

    /// Those of a key that still has steps to undo tell where to go on.
    std::vector<std::string> spentReceipts() const
    {
        std::vector<std::string> spent;
        for (const auto& [receipt, key] : m_receipts) {
            if (!m_heldBack.contains(key))
                spent.push_back(receipt);
        }
        return spent;
    }

    /// Lets the next undo look at every step again. Taking one back twice does no harm.
    void forgetProgress()
    {
        for (const StepBatch& batch : m_found)
            m_bench.ledger.noteStates(batch);
    }

    UndoReport report()
    {
        m_report.action = m_bench.ledger.record().id;
        for (auto& row : m_rows)
            m_report.keys.push_back(std::move(row.second));
        return std::move(m_report);
    }

private:
    struct Queued {
        size_t index = 0;
        Inverse inverse;
    };

    void undoSteps(StepBatch& batch, size_t first, size_t count)
    {
        std::vector<size_t> open;
        std::vector<std::string> keys;
        for (size_t i = first + count; i-- > first;) {
            if (batch.states[i] == StepState::Done || batch.states[i] == StepState::Unsure) {
                open.push_back(i);
                keys.push_back(batch.steps[i].key);
            }
        }
        if (open.empty())
            return;
        const std::vector<std::optional<KeyFacts>> present = KeyProbe(m_bench.server).run(m_bench.connection, keys);
        const auto recorder = qScopeGuard([&] { m_bench.ledger.noteStates(batch); });

        std::vector<Queued> queued;
        std::vector<Command> commands;
        std::vector<uint64_t> weights;
        for (size_t i = 0; i < open.size(); ++i) {
            const Step& step = batch.steps[open[i]];
            Queued next{open[i]};
            std::optional<Command> command;
            if (const auto refusal = refusalOf([&] { command = start(batch, next, present[i]); }))
                holdBack(step, Verdict::Failed, *refusal);
            if (command) {
                weights.push_back(std::transform_reduce(command->begin(), command->end(), uint64_t(0), std::plus(),
                                                        std::mem_fn(&std::string::size)));
                commands.push_back(std::move(*command));
                queued.push_back(std::move(next));
            }
        }
        const auto held = m_bench.holdStop();
        const auto take = [&](size_t i, const Reply& reply) {
            if (const auto refusal = refusalOf([&] { conclude(batch, queued[i], guarded::answerOf(reply)); }))
                holdBack(batch.steps[queued[i].index], Verdict::Failed, *refusal);
        };
        if (runInSlices(m_bench.connection, commands, weights, take, m_stop) < commands.size())
            throwIfStopped(m_stop);
        if (m_mode == Mode::Write) {
            m_bench.ledger.noteStates(batch);
            m_bench.ledger.sync();
        }
    }

    /// Returns the step's command, or deals with the step by itself.
    std::optional<Command> start(StepBatch& batch, Queued& next, const std::optional<KeyFacts>& present)
    {
        const Step& step = batch.steps[next.index];
        const bool isSure = batch.states[next.index] == StepState::Done;
        const bool sharesCopy = step.kind == Step::Kind::Elements && step.copy != 0;
        // Steps on one key are taken back in order, or not at all.
        if (m_heldBack.contains(step.key)) {
            if (!m_rows.contains(step.row))
                holdBack(step, Verdict::Skipped, Tr::tr("A later change to this key was not undone."));
            return std::nullopt;
        }
        if (present && !present->type.isKnown())
            throw Failure(Cause::Denied, Tr::tr("This user may not open the key, or it is on another node."));
        if (!sharesCopy || m_rebuiltCopies.insert(step.copy).second)
            next.inverse = chooseInverse(m_bench, step, isSure, present, m_options);

        switch (next.inverse.way) {
        case Way::Needless:
            conclude(batch, next, Answer::Needless);
            break;
        case Way::MadeAgain:
            ++m_report.madeAgain;
            holdBack(
                step, Verdict::Skipped,
                present
                    ? Tr::tr("The application has written this key since. The old one can be restored beside it.")
                    : Tr::tr("It was deleted or evicted before its expiry. It can be restored under another name."));
            break;
        case Way::PastDeadline:
            ++m_report.pastDeadline;
            holdBack(step, Verdict::Skipped,
                     Tr::tr("Its own expiry has passed meanwhile. It can be restored with a fresh one."));
            break;
        case Way::Overtaken:
            conclude(batch, next, Answer::Mismatch);
            break;
        default:
            if (m_mode == Mode::Preview)
                conclude(batch, next, Answer::Done);
            else if (std::optional<Command> command = inverseCommand(m_bench, step, isSure, next.inverse))
                return command;
            else
                conclude(batch, next, runLongInverse(m_bench, step, next.inverse));
        }
        return std::nullopt;
    }

    void conclude(StepBatch& batch, const Queued& queued, Answer answer)
    {
        const Step& step = batch.steps[queued.index];
        StepState& state = batch.states[queued.index];
        if (answer == Answer::Mismatch)
            return holdBack(step, Verdict::Skipped,
                            Tr::tr("The application has changed it since, so it is left as it is."));
        if (!step.receipt.empty())
            m_receipts.emplace(step.receipt, step.key);
        const bool neverRan = answer == Answer::Needless && state == StepState::Unsure;
        state = StepState::Undone;
        if (neverRan)
            return;

        const auto [row, isNew] = m_rows.try_emplace(step.row, KeyOutcome{step.key, Verdict::Changed});
        KeyOutcome& outcome = row->second;
        if (outcome.verdict != Verdict::Changed)
            return;
        outcome.key = step.key; // the row's own key comes first in the action, before any companion
        if (answer == Answer::Done && queued.inverse.name != step.key)
            outcome.reason = Tr::tr("Restored beside it, as %1.").arg(format::name(queued.inverse.name));
        else if (answer == Answer::Needless && isNew)
            outcome.reason = Tr::tr("There was nothing to put back.");
    }

    void holdBack(const Step& step, Verdict verdict, const QString& reason)
    {
        m_heldBack.insert(step.key);
        m_rows[step.row] = {step.key, verdict, reason};
    }

    Workbench& m_bench;
    const UndoOptions& m_options;
    Mode m_mode;
    Pacer m_pacer;
    std::stop_token m_stop;
    std::map<int64_t, KeyOutcome> m_rows;
    std::unordered_set<std::string> m_heldBack;
    std::unordered_set<int64_t> m_rebuiltCopies;
    std::map<std::string, std::string> m_receipts; // with their keys
    std::vector<StepBatch> m_found;                // the states alone, as they were
    UndoReport m_report;
};

TargetChange checkUndoTarget(const ActionRecord& record, const Endpoint& endpoint, const Target& target)
{
    const TargetChange change = compareTarget(record, endpoint, target);
    if (!record.hasBackup)
        throw Failure(Cause::NotFound, Tr::tr("The backup of action %1 has been purged.").arg(record.id));
    return change;
}

/// Writes that were answered can be lost with their server. Only the receipts then tell what has become of a list.
void doubtListSteps(Ledger& ledger)
{
    for (int64_t number = 1; number <= ledger.batchCount(); ++number) {
        StepBatch batch = ledger.readBatch(number);
        for (size_t i = 0; i < batch.steps.size(); ++i) {
            if (batch.states[i] == StepState::Done && !batch.steps[i].receipt.empty())
                batch.states[i] = StepState::Unsure;
        }
        ledger.noteStates(batch);
    }
}

/// Whether the primaries that took an undo's writes are still there, and still primaries.
bool stillStands(Connection& connection, const Target& target)
{
    const Result<bool> stands = attempt([&] {
        const ServerInfo server = readServerInfo(connection);
        return server.info.text("role") != "slave" && readTarget(connection, server).runIds() == target.runIds();
    });
    return stands && *stands;
}

} // namespace

UndoReport previewUndo(const Endpoint& endpoint, Journal& journal, ActionId id, const UndoOptions& options,
                       const std::stop_token& stop)
{
    Ledger ledger(journal, id);
    Endpoint primaries = endpoint;
    primaries.readsFromReplicas = false;
    Connection connection(primaries);
    connection.setStop(stop);
    const ServerInfo server = readServerInfo(connection);
    const Target target = readTarget(connection, server);
    const bool restarted = checkUndoTarget(ledger.record(), endpoint, target) == TargetChange::Restarted;
    Workbench bench{connection, server, target, ServerClock(connection), ledger};
    Undoer undoer(bench, options, Undoer::Mode::Preview);
    undoer.run({});
    UndoReport report = undoer.report();
    report.serverRestarted = restarted;
    return report;
}

UndoReport undo(const Permit& permit, Journal& journal, ActionId id, const UndoOptions& options,
                const std::stop_token& stop, const OnActionProgress& progress)
{
    Ledger ledger(journal, id);
    Connection connection(permit.endpoint(), Access::Write);
    connection.setStop(stop);
    const ServerInfo server = readServerInfo(connection);
    const Target target = readTarget(connection, server);
    const TargetChange change = checkUndoTarget(ledger.record(), permit.endpoint(), target);
    const bool restarted = change == TargetChange::Restarted;
    if (restarted && !options.force)
        throw Failure(Cause::Denied, Tr::tr("The server has restarted or been replaced since action %1.").arg(id),
                      Tr::tr("If it still holds the same data, force the undo."));
    if (ledger.batchCount() > 0) {
        const std::string key = ledger.readBatch(1).steps.at(0).key;
        if (!refusedCommands(connection, server, key, {"EVAL", "EVALSHA", "PERSIST"}).isEmpty())
            throw Failure(Cause::Denied, Tr::tr("This user may not run scripts that change these keys."),
                          Tr::tr("Log in as a user with those rights."));
    }
    guarded::loadScripts(connection);
    Workbench bench{connection, server, target, ServerClock(connection), ledger};
    if (change != TargetChange::None && ledger.record().state == ActionState::Interrupted)
        doubtListSteps(ledger);
    ledger.record().state = ActionState::Undoing;
    ledger.sync();

    Undoer undoer(bench, options, Undoer::Mode::Write);
    const auto ended = attempt([&] {
        undoer.run(progress);
        // A primary that has just been replaced still takes writes, in vain. This throws if so.
        if (const auto held = bench.holdStop(); permit.endpoint().sentinel)
            connection.topology();
    });
    if (!ended && ended.failure().isTransient() && !stillStands(connection, target))
        undoer.forgetProgress();
    ledger.record().state = ended && !undoer.leftAny() ? ActionState::Undone : ActionState::PartlyUndone;
    const auto saved = attempt([&] { ledger.sync(); });
    // After a lost reply, only its receipt tells whether a push has run.
    if (saved && ended)
        bench.discard(undoer.spentReceipts());

    UndoReport report = undoer.report();
    report.serverRestarted = restarted;
    if (!ended || !saved)
        report.endedBy = ended ? saved.failure() : ended.failure();
    return report;
}

} // namespace models
