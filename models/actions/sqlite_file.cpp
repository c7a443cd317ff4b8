#include "models/actions/sqlite_file.h"

#include <QDir>
#include <QLockFile>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace models {

namespace {

redis::Failure journalFailure(const QString& path, const QString& cause)
{
    return {redis::Cause::Storage, Tr::tr("The backup journal %1 cannot be used: %2.").arg(path, cause),
            Tr::tr("Check that its disk has room and that you may write there.")};
}

/// SQLite gives its side files the permissions of the main one.
void createOwnerOnly(const QString& path)
{
    constexpr QFile::Permissions readWrite = QFile::ReadOwner | QFile::WriteOwner;
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir(folder).exists() && QDir().mkpath(folder))
        QFile::setPermissions(folder, readWrite | QFile::ExeOwner);
    // An existing file is not opened: closing it would drop the locks that SQLite holds on it in this process.
    QFile file(path);
    if (!file.exists() && !file.open(QIODevice::NewOnly, readWrite) && !file.exists())
        throw journalFailure(path, file.errorString());
    file.setPermissions(readWrite);
}

} // namespace

SqliteFile::SqliteFile(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString())
{
    createOwnerOnly(m_path);
    auto remover = qScopeGuard([this] { QSqlDatabase::removeDatabase(m_connection); });
    QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s, m_connection);
    database.setDatabaseName(m_path);
    database.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=30000"_s);
    if (!database.open())
        throw journalFailure(m_path, database.lastError().text());

    run(u"PRAGMA synchronous = FULL"_s);
    run(u"PRAGMA secure_delete = ON"_s);
    if (run(u"PRAGMA journal_mode"_s).value(0).value(0) != u"wal"_s) {
        // SQLite does not wait for another process that is making the same switch.
        QLockFile switching(m_path + u".lock"_s);
        switching.tryLock(5s);
        run(u"PRAGMA page_size = 32768"_s);
        run(u"PRAGMA auto_vacuum = FULL"_s);
        run(u"PRAGMA journal_mode = WAL"_s);
    }
    remover.dismiss();
}

SqliteFile::~SqliteFile()
{
    QSqlDatabase::removeDatabase(m_connection);
}

QList<QVariantList> SqliteFile::run(const QString& sql, const QVariantList& values)
{
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant& value : values)
            query.addBindValue(value);
        query.exec();
    }
    QList<QVariantList> rows;
    while (query.isActive() && query.next()) {
        QVariantList& row = rows.emplace_back();
        for (int column = 0, count = query.record().count(); column < count; ++column)
            row += query.value(column);
    }
    if (query.lastError().isValid())
        throw journalFailure(m_path, query.lastError().databaseText());
    return rows;
}

void SqliteFile::transaction(const std::function<void()>& work)
{
    run(u"BEGIN IMMEDIATE"_s);
    auto canceller = qScopeGuard([this] { redis::attempt([this] { run(u"ROLLBACK"_s); }); });
    work();
    run(u"COMMIT"_s);
    canceller.dismiss();
}

} // namespace models
