#include "models/values/decoders/times.h"

#include <QString>

namespace models::decoders {

std::string isoDate(int year, int month, int day)
{
    return QString::asprintf("%04d-%02d-%02d", year, month, day).toStdString();
}

std::string isoTime(int hour, int minute, int second, int64_t nanoseconds)
{
    QString time = QString::asprintf("%02d:%02d:%02d.%09lld", hour, minute, second, qlonglong(nanoseconds));
    while (time.endsWith(u"000"))
        time.chop(3);
    return (time.endsWith(u'.') ? time.chopped(1) : time).toStdString();
}

std::string isoOffset(int64_t seconds)
{
    const qlonglong minutes = std::abs(seconds / 60);
    return QString::asprintf("%c%02lld:%02lld", seconds < 0 ? '-' : '+', minutes / 60, minutes % 60).toStdString();
}

} // namespace models::decoders
