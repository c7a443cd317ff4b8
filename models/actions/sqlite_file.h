#pragma once

#include "redis/failure.h"

#include <QVariant>

#include <functional>

namespace models {

/// An owner-only SQLite file whose commits are on the disk when they return, and whose deleted rows are overwritten.
/// For one thread. Every function may throw a `redis::Failure`.
class SqliteFile {
public:
    explicit SqliteFile(QString path);
    ~SqliteFile();
    Q_DISABLE_COPY_MOVE(SqliteFile)

    const QString& path() const { return m_path; }

    /// Returns the rows that the statement gives.
    QList<QVariantList> run(const QString& sql, const QVariantList& values = {});

    /// Commits if `work` returns, and rolls back if it throws. Waits for any other writer.
    void transaction(const std::function<void()>& work);

private:
    QString m_path;
    QString m_connection;
};

} // namespace models
