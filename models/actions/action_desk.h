#pragma once

#include "models/actions/apply.h"
#include "models/actions/request.h"
#include "models/actions/undo.h"
#include "models/workspace.h"

namespace models {

/// The window's one action at a time, from choice to verification, with the lock on changes and the history.
class ActionDesk : public QObject {
    Q_OBJECT

public:
    enum class Step : uint8_t { None, Choose, Review, Apply, Verify };
    static constexpr std::chrono::minutes unlockedFor{10};

    explicit ActionDesk(Workspace& workspace);

    const Profile& profile() const { return m_workspace.profile(); }
    Masking masking() const { return m_workspace.masking(); }

    bool isUnlocked() const { return m_relock.isActive(); }

    /// Has no effect on a support-only connection.
    void unlock(std::chrono::milliseconds time = unlockedFor);
    void lock();

    Step step() const { return m_step; }
    bool isWorking() const { return m_worker.isBusy(); }
    const ActionProgress& progress() const { return m_progress; }

    /// Why the last thing asked for did not happen.
    const std::optional<redis::Failure>& failure() const { return m_failure; }

    const ActionRequest& request() const { return m_request; }

    /// Under review, and after. Null for an undo.
    const std::shared_ptr<Proposal>& proposal() const { return m_proposal; }

    /// The action that is being undone, if that is what goes on.
    const std::optional<ActionRecord>& undoing() const { return m_undoing; }

    /// What was done; or under the review of an undo, what would be.
    const std::shared_ptr<const UndoReport>& report() const { return m_report; }

    /// What the checks found once changes were allowed; nothing before.
    const std::optional<Readiness>& readiness() const { return m_readiness; }

    /// Newest first.
    const std::vector<ActionRecord>& history() const { return m_history; }

    /// Why the journal cannot be read, or nothing.
    const QString& historyFailure() const { return m_historyFailure; }

    // While an action is being applied, these do nothing.
    void choose(const ActionRequest& request);
    void review(const ActionRequest& request);
    void reviewUndo(const ActionRecord& action, const UndoOptions& options = {});
    void back();
    void close();

    /// Carries out what is under review. `confirmedName` is for a production connection.
    void apply(const QString& confirmedName, const ApplyOptions& options);
    void stop() { m_worker.requestStop(); }

    void purge(ActionId action);
    void loadHistory();

signals:
    void lockChanged();
    void stepChanged();
    void progressed();
    void historyChanged();

    /// An action or an undo has ended, so what was read before may be stale.
    void serverChanged();

    /// By an edit. It comes before `serverChanged`.
    void keyRenamed(const std::string& from, const std::string& to);

private:
    template <class Job, class Done>
    void work(Job job, Done done);
    void enter(Step step);
    void checkReadiness();
    QString journalPath() const;

    Workspace& m_workspace;
    Step m_step = Step::None;
    ActionRequest m_request;
    std::shared_ptr<Proposal> m_proposal;
    std::optional<ActionRecord> m_undoing;
    UndoOptions m_undoOptions;
    std::shared_ptr<const UndoReport> m_report;
    std::optional<Readiness> m_readiness;
    std::optional<redis::Failure> m_failure;
    ActionProgress m_progress;
    std::vector<ActionRecord> m_history;
    QString m_historyFailure;
    QTimer m_relock;
    Worker m_worker;
    Worker m_archivist;
};

} // namespace models
