#pragma once

#include "models/actions/journal.h"
#include "models/actions/step.h"

#include <set>

namespace models {

/// Steps that were written together, and what became of each.
struct StepBatch {
    int64_t number = 0;
    std::vector<Step> steps;
    std::vector<StepState> states;
};

/// One action's part of the journal, held against everyone else while it runs or is undone. Only `write` and `sync`
/// wait for the disk; all else is noted, and goes with the next of them.
class Ledger {
public:
    /// Starts a new action, with the title, target, ids and planned count of `record`.
    Ledger(Journal& journal, ActionRecord record);

    /// Takes up an action that has ended.
    Ledger(Journal& journal, ActionId id);
    ~Ledger();

    /// Changes to it are saved with the next sync.
    ActionRecord& record() { return m_record; }

    /// A number that no other step or copy of this action has.
    int64_t nextSerial() { return ++m_serial; }

    /// A name for the action's helper keys on the server.
    std::string label(std::string_view purpose) const;

    /// Once this returns, the steps are on the disk as unsure, and may be sent.
    StepBatch write(std::vector<Step> steps);
    void noteStates(const StepBatch& batch);
    void noteChunk(int64_t copy, const redis::Chunk& chunk);

    /// Only for a copy that no step refers to.
    void dropCopy(int64_t copy);
    void sync();

    /// Whether a step that this ledger wrote is still unsure.
    bool awaitsAnswer() const { return !m_unanswered.empty(); }

    int64_t batchCount() const { return m_batches; }
    StepBatch readBatch(int64_t number);
    void readCopy(int64_t copy, const redis::ChunkSink& take);

private:
    void note(QString sql, QVariantList values);

    SqliteFile& m_file;
    std::unique_ptr<QLockFile> m_lock;
    ActionRecord m_record;
    std::vector<std::pair<QString, QVariantList>> m_noted;
    std::set<int64_t> m_unanswered;
    qsizetype m_notedBytes = 0;
    int64_t m_serial = 0;
    int64_t m_batches = 0;
};

} // namespace models
