#pragma once

#include "models/actions/report.h"
#include "models/actions/sqlite_file.h"
#include "redis/key_facts.h"

class QLockFile;

namespace models {

enum class ActionState : uint8_t { Running, Done, Stopped, Interrupted, Undoing, Undone, PartlyUndone };

/// "partly-undone": for the journal and for scripts.
QString stateName(ActionState state);

/// "Partly undone": for people.
QString stateText(ActionState state);

struct ActionRecord {
    ActionId id = 0;
    QString title;
    redis::Instant started = 0;
    redis::Endpoint target; ///< with no user or password
    QStringList runIds;     ///< of its primaries
    QStringList nodeIds;    ///< of a cluster
    ActionState state = ActionState::Running;
    ActionCounts counts; ///< for an interrupted action, as far as they were recorded
    int64_t bytesFreed = 0;
    redis::Instant keptUntil = 0;
    bool hasBackup = true;

    bool isBusy() const { return state == ActionState::Running || state == ActionState::Undoing; }
    bool canUndo() const { return hasBackup && !isBusy() && state != ActionState::Undone; }
};

/// Every action with its backup, in a file that several copies of the program can share. Each thread opens its own
/// `Journal`. Every function blocks, and may throw a `redis::Failure`.
class Journal {
public:
    static constexpr int formatVersion = 2;

    /// After an action ran, or after the last deadline that it set.
    static constexpr std::chrono::milliseconds retention = std::chrono::days(7);

    static QString defaultPath();

    /// Makes the file if need be, and purges what is past its time.
    explicit Journal(const QString& path = defaultPath());

    const QString& path() const { return m_file.path(); }

    /// Newest first.
    std::vector<ActionRecord> history();
    ActionRecord find(ActionId id);

    /// Wipes an action's backup from the disk. It stays in the history, but cannot be undone.
    void purge(ActionId id);

    /// Wipes the actions that were to be kept until before `instant`.
    void purgeOlder(redis::Instant instant);

private:
    friend class Ledger;

    /// Whoever runs, undoes or purges an action holds its lock, which a process that has died no longer does.
    std::unique_ptr<QLockFile> tryClaim(ActionId id, std::chrono::milliseconds patience = {}) const;
    std::unique_ptr<QLockFile> claim(ActionId id) const;

    void noticeDeaths();
    std::vector<ActionRecord> select(const QString& clause, const QVariantList& values = {});
    void wipe(ActionId id, const QString& lastStatement);

    SqliteFile m_file;
};

} // namespace models
