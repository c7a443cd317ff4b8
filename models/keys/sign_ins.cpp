#include "models/keys/sign_ins.h"

#include "redis/text.h"

#include <QRegularExpression>

namespace models {

int SignIns::inMonth(int month) const
{
    int count = 0;
    for (QDate day(year, month, 1); day.month() == month; day = day.addDays(1))
        count += int(has(day));
    return count;
}

SignIns::Streak SignIns::longestStreak() const
{
    Streak longest;
    int run = 0;
    for (size_t day = 0; day < days.size(); ++day) {
        run = days[day] ? run + 1 : 0;
        if (run > longest.days)
            longest = {QDate(year, 1, 1).addDays(qint64(day) + 1 - run), run};
    }
    return longest;
}

std::optional<SignIns> signInsOf(std::string_view key, std::string_view bytes)
{
    static const QRegularExpression named(
        uR"((?:\bsign\b|sign[_-]?in|check[_-]?in|log[_-]?in|attendance).*[:_./-]((?:19|20|21)\d\d)(?:$|[:/]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    constexpr size_t yearBytes = 46;
    if (bytes.empty() || bytes.size() > yearBytes)
        return std::nullopt;
    const QRegularExpressionMatch match = named.match(toText(key.substr(0, 1000)));
    if (!match.hasMatch())
        return std::nullopt;
    SignIns read{.year = match.captured(1).toInt()};
    const auto daysInYear = size_t(QDate(read.year, 1, 1).daysInYear());
    for (size_t bit = 0; bit < bytes.size() * 8; ++bit) {
        if (bit < daysInYear)
            read.days[bit] = isBitSet(bytes, bit);
        else
            read.strayBits += int(isBitSet(bytes, bit));
    }
    return read;
}

} // namespace models
