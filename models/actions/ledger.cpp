#include "models/actions/ledger.h"

#include <QLockFile>

namespace models {

Ledger::Ledger(Journal& journal, ActionRecord record) : m_file(journal.m_file), m_record(std::move(record))
{
    m_record.started = redis::now();
    m_record.keptUntil = m_record.started + Journal::retention.count();
    m_record.target.user.clear();
    m_record.target.password.clear();
    if (m_record.target.sentinel)
        m_record.target.sentinel->password.clear();
    // The lock comes before the commit, so that nobody sees the action running without it.
    m_file.transaction([&] {
        m_file.run(u"INSERT INTO actions (title, started, target, run_id, node_ids, state, planned, kept_until)"
                   " VALUES (?, ?, ?, ?, ?, ?, ?, ?)"_s,
                   {m_record.title, qlonglong(m_record.started), m_record.target.url(), m_record.runIds.join(u' '),
                    m_record.nodeIds.join(u' '), stateName(m_record.state), qlonglong(m_record.counts.planned),
                    qlonglong(m_record.keptUntil)});
        m_record.id = m_file.run(u"SELECT last_insert_rowid()"_s).value(0).value(0).toLongLong();
        m_lock = journal.claim(m_record.id);
    });
}

Ledger::Ledger(Journal& journal, ActionId id) : m_file(journal.m_file)
{
    journal.noticeDeaths();
    m_lock = journal.claim(id);
    m_record = journal.find(id);
    m_batches = m_file.run(u"SELECT max(batch) FROM batches WHERE action = ?"_s, {qlonglong(id)})
                    .value(0)
                    .value(0)
                    .toLongLong();
}

Ledger::~Ledger() = default;

std::string Ledger::label(std::string_view purpose) const
{
    return "agentlens-" + std::string(purpose) + '-' + std::to_string(m_record.id) + '-' +
           std::to_string(m_record.started);
}

void Ledger::note(QString sql, QVariantList values)
{
    values.prepend(qlonglong(m_record.id));
    m_noted.emplace_back(std::move(sql), std::move(values));
}

StepBatch Ledger::write(std::vector<Step> steps)
{
    StepBatch batch{++m_batches, std::move(steps)};
    batch.states.assign(batch.steps.size(), StepState::Unsure);
    note(u"INSERT INTO batches VALUES (?, ?, ?)"_s, {qlonglong(batch.number), encodeSteps(batch.steps)});
    sync();
    m_unanswered.insert(batch.number);
    return batch;
}

void Ledger::noteStates(const StepBatch& batch)
{
    if (std::ranges::count(batch.states, StepState::Unsure) == 0)
        m_unanswered.erase(batch.number);
    QString states;
    for (const StepState state : batch.states)
        states += QLatin1Char(char(state));
    note(u"INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?)"_s, {qlonglong(batch.number), states});
}

void Ledger::noteChunk(int64_t copy, const redis::Chunk& chunk)
{
    constexpr qsizetype mostNotedBytes = 8 << 20;
    const QByteArray bytes = encodeChunk(chunk);
    note(u"INSERT INTO chunks VALUES (?, ?, ?, ?)"_s, {qlonglong(copy), qlonglong(nextSerial()), bytes});
    m_notedBytes += bytes.size();
    if (m_notedBytes > mostNotedBytes)
        sync();
}

void Ledger::dropCopy(int64_t copy)
{
    note(u"DELETE FROM chunks WHERE action = ? AND copy = ?"_s, {qlonglong(copy)});
}

void Ledger::sync()
{
    // What fails to be written is not tried again: its steps are never sent, and a lost outcome stays unsure.
    const auto noted = std::exchange(m_noted, {});
    m_notedBytes = 0;
    const ActionCounts& counts = m_record.counts;
    m_file.transaction([&] {
        for (const auto& statement : noted)
            m_file.run(statement.first, statement.second);
        m_file.run(u"UPDATE actions SET state = ?, changed = ?, skipped = ?, failed = ?, freed = ?, kept_until = ?"
                   " WHERE id = ?"_s,
                   {stateName(m_record.state), qlonglong(counts.changed), qlonglong(counts.skipped),
                    qlonglong(counts.failed), qlonglong(m_record.bytesFreed), qlonglong(m_record.keptUntil),
                    qlonglong(m_record.id)});
    });
}

StepBatch Ledger::readBatch(int64_t number)
{
    const QVariantList row = m_file
                                 .run(u"SELECT steps, states FROM batches LEFT JOIN outcomes USING (action, batch)"
                                      " WHERE action = ? AND batch = ?"_s,
                                      {qlonglong(m_record.id), qlonglong(number)})
                                 .value(0);
    StepBatch batch{number, decodeSteps(row.value(0).toByteArray())};
    for (const char state : row.value(1).toByteArray())
        batch.states.push_back(StepState(state));
    batch.states.resize(batch.steps.size(), StepState::Unsure);
    return batch;
}

void Ledger::readCopy(int64_t copy, const redis::ChunkSink& take)
{
    for (QVariant part = 0;;) {
        const QList<QVariantList> rows =
            m_file.run(u"SELECT part, commands FROM chunks WHERE action = ? AND copy = ? AND part > ?"
                       " ORDER BY part LIMIT 1"_s,
                       {qlonglong(m_record.id), qlonglong(copy), part});
        if (rows.isEmpty())
            return;
        part = rows.front()[0];
        take(decodeChunk(rows.front()[1].toByteArray()));
    }
}

} // namespace models
