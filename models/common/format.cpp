#include "models/common/format.h"

#include <QDateTime>
#include <QLocale>

#include <cmath>

namespace models::format {

namespace {

QLocale numberLocale()
{
    // The C locale groups no digits.
    return QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
}

std::array<std::pair<int64_t, QString>, 4> timeUnits()
{
    return {{{86'400, Tr::tr("%1 d")}, {3600, Tr::tr("%1 h")}, {60, Tr::tr("%1 min")}, {1, Tr::tr("%1 s")}}};
}

} // namespace

QString count(int64_t number)
{
    return numberLocale().toString(qlonglong(number));
}

QString counted(int64_t number, const QString& one, const QString& many)
{
    return (number == 1 ? one : many).arg(count(number));
}

QString keys(int64_t number)
{
    return counted(number, Tr::tr("%1 key"), Tr::tr("%1 keys"));
}

QString sessions(int64_t number)
{
    return counted(number, Tr::tr("%1 session"), Tr::tr("%1 sessions"));
}

QString messages(int64_t number)
{
    return counted(number, Tr::tr("%1 message"), Tr::tr("%1 messages"));
}

QString bytes(uint64_t size)
{
    if (size < 1024)
        return u"%1 B"_s.arg(size);
    const std::array units{u"KB"_s, u"MB"_s, u"GB"_s, u"TB"_s};
    double figure = double(size) / 1024;
    size_t unit = 0;
    for (; figure >= 999.5 && unit + 1 < units.size(); ++unit)
        figure /= 1024;
    return numberLocale().toString(figure, 'f', figure < 99.95 ? 1 : 0) + u' ' + units[unit];
}

QString length(uint64_t number)
{
    return Tr::tr("length %1").arg(count(int64_t(number)));
}

QString size(const redis::KeyFacts& facts)
{
    if (facts.length > 0)
        return length(facts.length);
    return facts.sizing == redis::Sizing::Unavailable
               ? Tr::tr("unavailable")
               : marked(bytes(facts.bytes), facts.sizing == redis::Sizing::Estimated);
}

QString marked(const QString& figure, bool isEstimate)
{
    return isEstimate ? u"≈ "_s + figure : figure;
}

QString percent(double share)
{
    if (share > 0 && share < 0.005)
        return u"<1%"_s;
    if (share < 1 && share >= 0.995)
        return u">99%"_s;
    return QString::number(std::lround(share * 100)) + u'%';
}

QString roughDuration(std::chrono::milliseconds time)
{
    const int64_t seconds = std::max<int64_t>(time.count() / 1000, 0);
    // A unit is used from two of it on, so that 119 minutes never read as one hour.
    for (const auto& [length, unit] : timeUnits()) {
        if (seconds >= length * 2)
            return unit.arg(count(seconds / length));
    }
    return timeUnits().back().second.arg(seconds);
}

QString duration(std::chrono::milliseconds time)
{
    int64_t seconds = std::max<int64_t>(time.count() / 1000, 0);
    QStringList parts;
    for (const auto& [length, unit] : timeUnits()) {
        if (seconds >= length || (length == 1 && parts.isEmpty()))
            parts += unit.arg(count(seconds / length));
        seconds %= length;
    }
    return parts.join(u' ');
}

QString dateTime(redis::Instant instant)
{
    return QDateTime::fromMSecsSinceEpoch(instant).toString(u"yyyy-MM-dd HH:mm:ss");
}

QString timeLeft(redis::Instant deadline)
{
    if (deadline == redis::never)
        return Tr::tr("never");
    const std::chrono::milliseconds left(deadline - redis::now());
    return left <= 0ms ? Tr::tr("expired") : roughDuration(left);
}

QString lifeLeft(redis::Instant deadline)
{
    if (deadline == redis::never)
        return Tr::tr("no expiry");
    return deadline <= redis::now() ? timeLeft(deadline) : Tr::tr("%1 left").arg(timeLeft(deadline));
}

QString expiry(redis::Instant deadline)
{
    if (deadline == redis::never)
        return Tr::tr("never expires");
    const std::chrono::milliseconds left(deadline - redis::now());
    return left <= 0ms ? Tr::tr("expired on %1").arg(dateTime(deadline))
                       : Tr::tr("expires in %1, on %2").arg(duration(left + 999ms), dateTime(deadline));
}

QString oneLine(const QString& text, qsizetype length)
{
    if (text.size() <= length)
        return text.simplified();
    return text.left(length - (text[length - 1].isHighSurrogate() ? 1 : 0)).simplified() + u'…';
}

QString name(std::string_view bytes)
{
    constexpr size_t longest = 400;
    if (bytes.empty())
        return Tr::tr("(empty name)");
    return bytes.size() <= longest ? escaped(bytes) : escaped(bytes.substr(0, longest)) + u'…';
}

} // namespace models::format
