#include "models/actions/quantities.h"

#include <QRegularExpression>

#include <cmath>

namespace models {

using redis::Cause;
using redis::Failure;

namespace {

std::optional<double> secondsIn(const QString& unit)
{
    static const std::array<std::pair<QString, double>, 6> units{{{u"s sec secs second seconds 秒"_s, 1},
                                                                  {u"m min mins minute minutes 分 分钟"_s, 60},
                                                                  {u"h hr hrs hour hours 时 小时"_s, 3600},
                                                                  {u"d day days 天"_s, 86'400},
                                                                  {u"w week weeks 周"_s, 7 * 86'400},
                                                                  {u"y year years 年"_s, 365 * 86'400}}};
    for (const auto& [spellings, seconds] : units) {
        if (spellings.split(u' ').contains(unit))
            return seconds;
    }
    return std::nullopt;
}

} // namespace

redis::Result<std::chrono::seconds> parseDuration(const QString& text)
{
    static const QRegularExpression part(uR"(\G([0-9]+(?:\.[0-9]+)?) ?(\p{L}*) ?)"_s);
    const QString written = text.simplified().toLower();
    const QString examples = Tr::tr("Write it like 30m, 1h 30m, 7 days, or 90 for seconds.");
    if (written.startsWith(u'-'))
        return Failure(Cause::BadInput, Tr::tr("A duration cannot be negative: as an expiry, it would delete at once."),
                       examples);

    static const QRegularExpression grouped(uR"(^[1-9]\d{0,2}\.\d{3}$)"_s);
    if (written.contains(grouped))
        return Failure(Cause::BadInput, Tr::tr("In %1, the point may mark thousands or decimals.").arg(written),
                       Tr::tr("Write whole seconds with digits alone."));

    double seconds = 0;
    qsizetype read = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(written)) {
        // A bare number counts only alone: "1h 30" may mean minutes or seconds.
        const bool isPlain = match.captured(1) == written;
        const std::optional<double> unit = isPlain ? 1 : secondsIn(match.captured(2));
        if (!unit)
            break;
        seconds += match.captured(1).toDouble() * *unit;
        read = match.capturedEnd();
    }
    if (read == 0 || read < written.size())
        return Failure(Cause::BadInput, Tr::tr("\"%1\" is not a duration.").arg(text), examples);
    if (seconds < 1)
        return Failure(Cause::BadInput,
                       Tr::tr("A duration must be at least a second: an expiry of zero would delete at once."),
                       examples);
    if (seconds > double(longestDuration.count()))
        return Failure(Cause::BadInput, Tr::tr("\"%1\" is more than ten years.").arg(text), examples);
    return std::chrono::seconds(std::llround(seconds));
}

redis::Result<uint64_t> parseSize(const QString& text)
{
    static const QRegularExpression form(uR"(^([0-9]+(?:\.[0-9]+)?) ?(?:([kmgt])(?:i?b)?|b|bytes?)?$)"_s);
    const QString examples = Tr::tr("Write it like 1MB, 512 KB, or 2000 for bytes.");
    const QRegularExpressionMatch match = form.match(text.simplified().toLower());
    if (!match.hasMatch())
        return Failure(Cause::BadInput, Tr::tr("\"%1\" is not a size.").arg(text), examples);
    const qsizetype power = match.hasCaptured(2) ? u"kmgt"_s.indexOf(match.captured(2)) + 1 : 0;
    const double bytes = std::ldexp(match.captured(1).toDouble(), int(power) * 10);
    if (bytes < 1 || bytes > std::ldexp(1, 50))
        return Failure(Cause::BadInput, Tr::tr("A size must be between one byte and 1,024 TB."), examples);
    return uint64_t(bytes);
}

redis::Result<int64_t> parseCount(const QString& text)
{
    if (const int number = text.toInt(); number >= 1)
        return number;
    return redis::Failure(redis::Cause::BadInput, Tr::tr("It must be a whole number from 1 up."));
}

QString typedDuration(std::chrono::seconds time)
{
    QStringList parts;
    for (const auto& [length, unit] :
         {std::pair<std::chrono::seconds, QString>(24h, u"d"_s), {1h, u"h"_s}, {1min, u"m"_s}, {1s, u"s"_s}}) {
        if (time >= length)
            parts += QString::number(time / length) + unit;
        time %= length;
    }
    return parts.join(u' ');
}

QString typedSize(uint64_t bytes)
{
    for (const auto& [shift, unit] : {std::pair(30, u" GB"_s), {20, u" MB"_s}, {10, u" KB"_s}, {0, QString()}}) {
        if (bytes > 0 && bytes >> shift << shift == bytes)
            return QString::number(bytes >> shift) + unit;
    }
    return {};
}

} // namespace models
