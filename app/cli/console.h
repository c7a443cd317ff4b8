#pragma once

#include "models/values/value.h"
#include "redis/failure.h"

#include <QDeadlineTimer>
#include <QStringList>

namespace app {

/// Standard output and error. Stored text cannot steer the terminal: control characters are shown, not sent.
class Console {
public:
    ~Console() { clearProgress(); }

    /// Whatever is printed from now on goes through `mask`, unless that is null.
    void setMask(QString (*mask)(const QString&)) { m_mask = mask; }

    void print(const QString& line = {});
    void printJson(const models::Value& value);

    /// Columns as wide as their widest cell. `alignment` has an `l` or an `r` for each.
    void printTable(QList<QStringList> rows, std::string_view alignment);

    /// To standard error.
    void warn(const QString& line);

    /// Reads a line without showing it. Empty unless standard input and error are a terminal.
    QString askSecretly(const QString& question, const std::stop_token& stop);

    /// A bar on standard error, if that is a terminal.
    void showProgress(const QString& label, double share);

private:
    void clearProgress();

    QString masked(const QString& text) const { return m_mask ? m_mask(text) : text; }
    models::Value masked(const models::Value& value) const;

    QString (*m_mask)(const QString&) = nullptr;
    bool m_showsProgress = false;
    QDeadlineTimer m_nextProgress{100ms};
};

/// A name for JSON output: as it is where it is text, and escaped where it is not.
models::Value jsonName(std::string_view bytes);
models::Value jsonText(const QString& text);

} // namespace app
