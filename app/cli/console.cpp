#include "app/cli/console.h"

#include "models/common/cells.h"
#include "models/values/json.h"

#include <QScopeGuard>

#include <iostream>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace app {

namespace {

void put(std::FILE* stream, const std::string& bytes)
{
    std::fwrite(bytes.data(), 1, bytes.size(), stream);
}

std::string harmless(const QString& line)
{
    QString shown;
    for (const QChar unit : line) {
        if (unit.category() == QChar::Other_Control && unit != u'\n' && unit != u'\t')
            shown += escaped(QString(unit).toStdString());
        else
            shown += unit;
    }
    return shown.toStdString() + '\n';
}

} // namespace

void Console::print(const QString& line)
{
    clearProgress();
    put(stdout, harmless(masked(line)));
}

models::Value Console::masked(const models::Value& value) const
{
    if (value.isText())
        return jsonText(masked(isUtf8(value.scalar()) ? toText(value.scalar()) : escaped(value.scalar())));
    if (value.items().empty())
        return value;
    models::Value copy = value.isObject() ? models::Value::object() : models::Value::array();
    for (size_t i = 0; i < value.items().size(); ++i)
        value.isObject() ? copy.add(value.names()[i], masked(value.items()[i])) : copy.append(masked(value.items()[i]));
    return copy;
}

void Console::printJson(const models::Value& value)
{
    clearProgress();
    put(stdout, models::toJson(masked(value), models::JsonStyle::Indented) + '\n');
}

void Console::printTable(QList<QStringList> rows, std::string_view alignment)
{
    for (QStringList& row : rows) {
        for (QString& cell : row)
            cell = masked(cell);
    }
    std::vector<qsizetype> widths(alignment.size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], models::cellsOf(row[column]));
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - models::cellsOf(row[column]), u' ');
            line += (alignment[column] == 'r' ? padding + row[column] : row[column] + padding) + u"  "_s;
        }
        while (line.endsWith(u' '))
            line.chop(1);
        clearProgress();
        put(stdout, harmless(line));
    }
}

void Console::warn(const QString& line)
{
    clearProgress();
    std::fflush(stdout);
    put(stderr, harmless(masked(line)));
}

QString Console::askSecretly(const QString& question, const std::stop_token& stop)
{
    termios usual{};
    if (isatty(STDERR_FILENO) == 0 || tcgetattr(STDIN_FILENO, &usual) != 0)
        return {};
    termios silent = usual;
    silent.c_lflag &= ~tcflag_t(ECHO);
    if (tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent) != 0)
        return {};
    const auto restore = qScopeGuard([&] {
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
        put(stderr, "\n");
    });
    clearProgress();
    std::string prompt = harmless(question);
    prompt.back() = ' ';
    put(stderr, prompt);
    // In slices, so that Ctrl+C ends the wait and the echo comes back.
    for (pollfd input{STDIN_FILENO, POLLIN, 0}; poll(&input, 1, 50) <= 0;)
        redis::throwIfStopped(stop);
    std::string line;
    std::getline(std::cin, line);
    return toText(line);
}

void Console::showProgress(const QString& label, double share)
{
    static const bool isTerminal = isatty(STDERR_FILENO) != 0;
    if (!isTerminal || !m_nextProgress.hasExpired())
        return;
    constexpr int width = 30;
    const QString bar = QString(int(std::clamp(share, 0.0, 1.0) * width), u'#').leftJustified(width, u'.');
    put(stderr, u"\r\x1b[K%1 [%2] %3%"_s.arg(label, bar, QString::number(int(share * 100))).toStdString());
    m_showsProgress = true;
    m_nextProgress.setRemainingTime(100ms);
}

void Console::clearProgress()
{
    if (std::exchange(m_showsProgress, false))
        put(stderr, "\r\x1b[K");
}

models::Value jsonName(std::string_view bytes)
{
    return isUtf8(bytes) ? models::Value::text(std::string(bytes)) : jsonText(escaped(bytes));
}

models::Value jsonText(const QString& text)
{
    return models::Value::text(text.toStdString());
}

} // namespace app
