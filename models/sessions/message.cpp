#include "models/sessions/message.h"

#include "models/values/decode.h"

#include <QDateTime>

namespace models {

std::string_view roleName(Role role)
{
    return std::array{"system", "user", "assistant", "tool", "unknown"}[size_t(role)];
}

QString roleTitle(Role role)
{
    return std::array{Tr::tr("System"), Tr::tr("User"), Tr::tr("Assistant"), Tr::tr("Tool"),
                      Tr::tr("Not a known message, shown as stored")}[size_t(role)];
}

QString Message::allText() const
{
    // Arguments and results are often JSON as text, with escapes of their own.
    const auto readable = [](const QString& part) {
        return part.contains(u"\\u") ? displayText(decode(part.toStdString()).value) : part;
    };
    QString all = readable(text);
    for (const ToolCall& call : calls)
        all += u"\n%1 %2"_s.arg(call.name, readable(call.arguments));
    return reasoning.isEmpty() ? all : all + u'\n' + reasoning;
}

std::optional<redis::Instant> readTime(const Value& stored)
{
    if (const std::optional<double> number = stored.toDouble()) {
        // Seconds, milliseconds, microseconds or nanoseconds: only one gives a date between 2001 and 2286.
        for (const double milliseconds : {*number * 1e3, *number, *number / 1e3, *number / 1e6}) {
            if (milliseconds >= 1e12 && milliseconds < 1e13)
                return redis::Instant(milliseconds);
        }
        return std::nullopt;
    }
    const QDateTime time =
        stored.isText() ? QDateTime::fromString(toText(stored.scalar()), Qt::ISODateWithMs) : QDateTime();
    return time.isValid() ? std::optional(time.toMSecsSinceEpoch()) : std::nullopt;
}

QString storedText(std::string_view bytes)
{
    const Value value = decode(bytes).value;
    return value.isText() || !isUtf8(bytes) ? displayText(value) : toText(bytes);
}

int64_t estimateTokens(const Message& message)
{
    int64_t quarters = 16;
    const auto count = [&](const QString& text) {
        for (const QChar unit : text)
            quarters += unit.unicode() < 0x800 ? 1 : 4;
    };
    count(message.text);
    for (const ToolCall& call : message.calls) {
        count(call.name);
        count(call.arguments);
    }
    return quarters / 4;
}

} // namespace models
