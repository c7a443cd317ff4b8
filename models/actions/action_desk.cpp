#include "models/actions/action_desk.h"

#include "models/actions/erasure.h"
#include "models/actions/layout_trim.h"

#include <QDeadlineTimer>
#include <QDir>

namespace models {

namespace {

/// Keeps an action's own reads and writes from passing for the application's, in "last active".
class OwnUse {
public:
    OwnUse(redis::IdleClocks& clocks, const Plan& plan, const Worker::Context& context) : m_clocks(clocks)
    {
        constexpr size_t batchSize = 1000;
        for (const PlanRow& row : plan.rows) {
            if (row.isChosen() && row.seen.idle && !std::holds_alternative<change::Unlink>(row.change))
                m_keys.push_back(row.key);
        }
        while (m_before.size() < m_keys.size()) {
            const auto batch =
                std::span(m_keys).subspan(m_before.size(), std::min(batchSize, m_keys.size() - m_before.size()));
            std::ranges::copy(clocks.lastUse(context.connection(), batch), std::back_inserter(m_before));
        }
    }

    ~OwnUse() { m_clocks.noteOwnUse(m_keys, m_before); }

private:
    redis::IdleClocks& m_clocks;
    std::vector<std::string> m_keys;
    std::vector<std::optional<redis::Instant>> m_before;
};

} // namespace

ActionDesk::ActionDesk(Workspace& workspace) : m_workspace(workspace), m_worker(workspace.endpoint())
{
    m_relock.setSingleShot(true);
    connect(&m_relock, &QTimer::timeout, this, &ActionDesk::lockChanged);
    loadHistory();
}

QString ActionDesk::journalPath() const
{
    return profile().isTemporary() ? QDir(profile().temporaryFolder).filePath(u"journal.sqlite"_s)
                                   : Journal::defaultPath();
}

void ActionDesk::unlock(std::chrono::milliseconds time)
{
    if (profile().supportOnly)
        return;
    m_relock.start(time);
    emit lockChanged();
    if (!isWorking())
        checkReadiness();
}

void ActionDesk::lock()
{
    m_relock.stop();
    emit lockChanged();
}

/// Runs `job(context, progress)`. If it fails, the desk stays at its step and says why.
template <class Job, class Done>
void ActionDesk::work(Job job, Done done)
{
    m_failure.reset();
    m_progress = {};
    m_worker.run(
        [this, job = std::move(job)](const Worker::Context& context) {
            QDeadlineTimer nextReport;
            return job(context, [&](const ActionProgress& progress) {
                if (!nextReport.hasExpired())
                    return;
                nextReport.setRemainingTime(60ms);
                context.post([this, progress] {
                    m_progress = progress;
                    emit progressed();
                });
            });
        },
        [this, done = std::move(done)](auto result) {
            if (result)
                return done(std::move(*result));
            if (result.failure().cause != redis::Cause::Stopped)
                m_failure = result.failure();
            // Apply and undo fail only before their first change.
            m_step = m_step == Step::Apply ? Step::Review : m_step;
            emit stepChanged();
        });
    emit stepChanged();
}

void ActionDesk::enter(Step step)
{
    m_worker.cancel();
    m_failure.reset();
    m_step = step;
    emit stepChanged();
}

void ActionDesk::choose(const ActionRequest& request)
{
    if (m_step == Step::Apply)
        return;
    m_request = request;
    m_undoing.reset();
    enter(Step::Choose);
}

void ActionDesk::back()
{
    if (m_step == Step::Review)
        enter(m_undoing ? Step::None : Step::Choose);
}

void ActionDesk::close()
{
    if (m_step != Step::Apply)
        enter(Step::None);
}

void ActionDesk::review(const ActionRequest& request)
{
    if (m_step != Step::Choose)
        return;
    m_request = request;
    work(
        [source = m_workspace.source(), request](const Worker::Context& context, const OnActionProgress& progress) {
            auto proposal = std::make_shared<Proposal>(propose(context.connection(), source, request, progress));
            if (std::ranges::any_of(proposal->plan.rows, lacksOrder))
                proposal->warnings += Tr::tr(
                    "No layout says which end of some of these lists is the newest. Go back and say which end stays.");
            return proposal;
        },
        [this](std::shared_ptr<Proposal> proposal) {
            m_proposal = std::move(proposal);
            m_report.reset();
            m_readiness.reset();
            enter(Step::Review);
            checkReadiness();
        });
}

void ActionDesk::checkReadiness()
{
    // The checks change nothing, so they need not wait for the name to be typed.
    const redis::Result<Permit> permit = Permit::ask(profile(), profile().displayName());
    if (m_step != Step::Review || !m_proposal || m_readiness || !isUnlocked() || !permit)
        return;
    work([permit = *permit, proposal = m_proposal, path = journalPath()](
             const Worker::Context& context,
             const OnActionProgress&) { return preflight(permit, proposal->plan, Journal(path), context.stop()); },
         [this](const Readiness& readiness) {
             m_readiness = readiness;
             emit stepChanged();
         });
}

void ActionDesk::reviewUndo(const ActionRecord& action, const UndoOptions& options)
{
    if (m_step == Step::Apply)
        return;
    if (m_step != Step::Review || !m_undoing || m_undoing->id != action.id)
        m_report.reset();
    m_undoing = action;
    m_undoOptions = options;
    m_proposal.reset();
    m_readiness.reset();
    m_step = Step::Review;
    if (!action.canUndo())
        return enter(Step::Review);
    work(
        [endpoint = m_workspace.endpoint(), path = journalPath(), id = action.id,
         options](const Worker::Context& context, const OnActionProgress&) {
            Journal journal(path);
            return std::make_shared<const UndoReport>(previewUndo(endpoint, journal, id, options, context.stop()));
        },
        [this](std::shared_ptr<const UndoReport> preview) {
            m_report = std::move(preview);
            emit stepChanged();
        });
}

void ActionDesk::apply(const QString& confirmedName, const ApplyOptions& options)
{
    if (m_step != Step::Review || isWorking())
        return;
    const redis::Result<Permit> permit = Permit::ask(profile(), confirmedName);
    if (!permit || !isUnlocked()) {
        m_failure = permit ? redis::Failure(redis::Cause::Denied, Tr::tr("Changes are locked.")) : permit.failure();
        return emit stepChanged();
    }
    UndoOptions undoOptions = m_undoOptions;
    undoOptions.keysPerSecond = options.keysPerSecond;
    m_step = Step::Apply;
    work(
        [permit = *permit, proposal = m_proposal, undoing = m_undoing, options, undoOptions,
         source = m_workspace.source(), request = m_request,
         path = journalPath()](const Worker::Context& context, const OnActionProgress& progress) {
            Journal journal(path);
            if (undoing)
                return std::make_shared<const UndoReport>(
                    undo(permit, journal, undoing->id, undoOptions, context.stop(), progress));
            // The review may have stood open for long. The window still shows its plan, so this changes a copy.
            std::optional<Plan> rechecked;
            std::vector<KeyOutcome> spared;
            if (request.sparesSessions())
                spared = spareWokenSessions(context.connection(), source, request.only.idleFor,
                                            rechecked.emplace(proposal->plan));
            const Plan& plan = rechecked ? *rechecked : proposal->plan;
            const OwnUse ownUse(*source.clocks, plan, context);
            UndoReport report{models::apply(permit, plan, journal, options, context.stop(), progress)};
            report.keys.insert(report.keys.end(), spared.begin(), spared.end());
            return std::make_shared<const UndoReport>(std::move(report));
        },
        [this](std::shared_ptr<const UndoReport> report) {
            m_report = std::move(report);
            m_request.keys = {}; // which may hold the census that is about to be replaced
            enter(Step::Verify);
            loadHistory();
            const Edit* edit = m_undoing ? nullptr : m_request.edit.get();
            if (edit && edit->kind == Edit::Kind::Rename && m_report->counts().changed > 0)
                emit keyRenamed(edit->key, edit->newName.value_or(""));
            emit serverChanged();
            // One element more or less is not worth a scan of every key.
            if (!edit || edit->kind >= Edit::Kind::Rename ||
                (edit->kind == Edit::Kind::Remove && m_proposal->plan.rows.front().length == 1))
                m_workspace.rescan();
        });
}

void ActionDesk::purge(ActionId action)
{
    if (m_step == Step::Apply || profile().supportOnly)
        return;
    work(
        [path = journalPath(), action](const Worker::Context&, const OnActionProgress&) {
            Journal journal(path);
            journal.purge(action);
            return journal.find(action);
        },
        [this](const ActionRecord& purged) {
            loadHistory();
            m_report.reset();
            reviewUndo(purged);
        });
}

void ActionDesk::loadHistory()
{
    m_archivist.run(
        [path = journalPath()](const Worker::Context&) {
            return QFile::exists(path) ? Journal(path).history() : std::vector<ActionRecord>();
        },
        [this](redis::Result<std::vector<ActionRecord>> history) {
            if (history)
                m_history = std::move(*history);
            m_historyFailure = history ? QString() : history.failure().text();
            emit historyChanged();
        });
}

} // namespace models
