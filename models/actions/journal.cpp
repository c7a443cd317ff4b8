#include "models/actions/journal.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace models {

using redis::Cause;
using redis::Failure;

namespace {

constexpr std::array journalSchema{
    u"CREATE TABLE actions (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT, started INTEGER, target TEXT,"
    " run_id TEXT, state TEXT, planned INTEGER, changed INTEGER DEFAULT 0, skipped INTEGER DEFAULT 0,"
    " failed INTEGER DEFAULT 0, freed INTEGER DEFAULT 0, kept_until INTEGER, has_backup INTEGER DEFAULT 1)",
    u"CREATE TABLE batches (action INTEGER, batch INTEGER, steps BLOB, PRIMARY KEY (action, batch))",
    u"CREATE TABLE outcomes (action INTEGER, batch INTEGER, states TEXT, PRIMARY KEY (action, batch))",
    u"CREATE TABLE chunks (action INTEGER, copy INTEGER, part INTEGER, commands BLOB,"
    " PRIMARY KEY (action, copy, part))"};

const QStringList& stateNames()
{
    static const QStringList names = u"running done stopped interrupted undoing undone partly-undone"_s.split(u' ');
    return names;
}

ActionRecord toActionRecord(const QVariantList& row)
{
    const auto number = [&](qsizetype column) { return int64_t(row[column].toLongLong()); };
    const redis::Result<redis::Endpoint> target = redis::Endpoint::fromUrl(row[3].toString());
    const qsizetype state = stateNames().indexOf(row[5].toString());
    return {.id = number(0),
            .title = row[1].toString(),
            .started = number(2),
            .target = target ? *target : redis::Endpoint{.host = row[3].toString()},
            .runIds = row[4].toString().split(u' ', Qt::SkipEmptyParts),
            .nodeIds = row.value(13).toString().split(u' ', Qt::SkipEmptyParts),
            .state = state < 0 ? ActionState::Interrupted : ActionState(state),
            .counts = {number(6), number(7), number(8), number(9)},
            .bytesFreed = number(10),
            .keptUntil = number(11),
            .hasBackup = row[12].toBool()};
}

} // namespace

QString stateName(ActionState state)
{
    return stateNames().at(qsizetype(state));
}

QString stateText(ActionState state)
{
    return std::array{Tr::tr("Running"),      Tr::tr("Done"),   Tr::tr("Stopped"),      Tr::tr("Interrupted"),
                      Tr::tr("Being undone"), Tr::tr("Undone"), Tr::tr("Partly undone")}
        .at(size_t(state));
}

QString Journal::defaultPath()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath(u"journal.sqlite"_s);
}

Journal::Journal(const QString& path) : m_file(path)
{
    const auto version = [this] { return m_file.run(u"PRAGMA user_version"_s).value(0).value(0).toInt(); };
    if (version() < formatVersion) {
        m_file.transaction([&] {
            const int found = version();
            for (const char16_t* statement : std::span(journalSchema).first(found == 0 ? journalSchema.size() : 0))
                m_file.run(QString::fromUtf16(statement));
            if (found < 2)
                m_file.run(u"ALTER TABLE actions ADD COLUMN node_ids TEXT"_s);
            m_file.run(u"PRAGMA user_version = %1"_s.arg(std::max(found, formatVersion)));
        });
    }
    if (version() > formatVersion)
        throw Failure(Cause::Storage, Tr::tr("The backup journal %1 was written by a newer Agent Lens.").arg(path),
                      Tr::tr("Use that version."));
    // On a full disk, undo must still be able to read.
    redis::attempt([this] { purgeOlder(redis::now()); });
}

std::vector<ActionRecord> Journal::history()
{
    noticeDeaths();
    return select(u"ORDER BY id DESC"_s);
}

ActionRecord Journal::find(ActionId id)
{
    noticeDeaths();
    const std::vector<ActionRecord> found = select(u"WHERE id = ?"_s, {qlonglong(id)});
    if (found.empty())
        throw Failure(Cause::NotFound, Tr::tr("There is no action %1 in the history.").arg(id),
                      Tr::tr("Actions are kept for 7 days."));
    return found.front();
}

void Journal::purge(ActionId id)
{
    find(id);
    const std::unique_ptr<QLockFile> lock = claim(id);
    wipe(id, u"UPDATE actions SET has_backup = 0 WHERE id = ?"_s);
}

void Journal::purgeOlder(redis::Instant instant)
{
    for (const ActionRecord& record : select(u"WHERE kept_until < ?"_s, {qlonglong(instant)})) {
        if (const std::unique_ptr<QLockFile> lock = tryClaim(record.id))
            wipe(record.id, u"DELETE FROM actions WHERE id = ?"_s);
    }
}

std::unique_ptr<QLockFile> Journal::tryClaim(ActionId id, std::chrono::milliseconds patience) const
{
    auto lock = std::make_unique<QLockFile>(u"%1-%2.lock"_s.arg(path(), QString::number(id)));
    lock->setStaleLockTime(0);
    if (lock->tryLock(patience))
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        throw Failure(Cause::Storage, Tr::tr("No file can be made beside the backup journal %1.").arg(path()),
                      Tr::tr("Check that its disk has room and that you may write there."));
    return nullptr;
}

std::unique_ptr<QLockFile> Journal::claim(ActionId id) const
{
    // Someone who is only looking holds the lock for a moment too.
    std::unique_ptr<QLockFile> lock = tryClaim(id, 200ms);
    if (!lock)
        throw Failure(Cause::Busy, Tr::tr("Action %1 is still running, here or in another copy of Agent Lens.").arg(id),
                      Tr::tr("Wait for it to end, or stop it there."));
    return lock;
}

void Journal::noticeDeaths()
{
    const QVariantList busy{stateName(ActionState::Running), stateName(ActionState::Undoing)};
    for (const ActionRecord& record : select(u"WHERE state IN (?, ?)"_s, busy)) {
        const ActionState end =
            record.state == ActionState::Running ? ActionState::Interrupted : ActionState::PartlyUndone;
        if (const std::unique_ptr<QLockFile> lock = tryClaim(record.id))
            m_file.run(u"UPDATE actions SET state = ? WHERE id = ? AND state = ?"_s,
                       {stateName(end), qlonglong(record.id), stateName(record.state)});
    }
}

std::vector<ActionRecord> Journal::select(const QString& clause, const QVariantList& values)
{
    std::vector<ActionRecord> records;
    for (const QVariantList& row : m_file.run(u"SELECT * FROM actions "_s + clause, values))
        records.push_back(toActionRecord(row));
    return records;
}

void Journal::wipe(ActionId id, const QString& lastStatement)
{
    m_file.transaction([&] {
        for (const QString& table : {u"batches"_s, u"outcomes"_s, u"chunks"_s})
            m_file.run(u"DELETE FROM %1 WHERE action = ?"_s.arg(table), {qlonglong(id)});
        m_file.run(lastStatement, {qlonglong(id)});
    });
    m_file.run(u"PRAGMA wal_checkpoint(TRUNCATE)"_s);
}

} // namespace models
