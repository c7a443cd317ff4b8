#include "models/values/numbers.h"

#include <QDateTime>
#include <QTimeZone>

#include <array>
#include <charconv>
#include <cmath>

namespace models {

namespace {

template <class Float>
std::string shortestDigits(Float number)
{
    if (std::isnan(number))
        return "nan";
    const bool fixed = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e16);
    std::array<char, 32> buffer{};
    const auto format = fixed ? std::chars_format::fixed : std::chars_format::scientific;
    std::string digits(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format).ptr);
    return fixed && digits.find('.') == std::string::npos ? digits + ".0" : digits;
}

} // namespace

std::string floatDigits(double number)
{
    return shortestDigits(number);
}

std::string floatDigits(float number)
{
    return shortestDigits(number);
}

Value bigInteger(std::string_view magnitude, bool negative)
{
    if (magnitude.size() > 128)
        return Value::binary(std::string(magnitude));
    constexpr uint64_t base = 1'000'000'000;
    std::vector<uint64_t> groups{0};
    for (const char byte : magnitude) {
        uint64_t carry = uint8_t(byte);
        for (uint64_t& group : groups) {
            carry += group << 8;
            group = carry % base;
            carry /= base;
        }
        if (carry > 0)
            groups.push_back(carry);
    }
    std::string digits = (negative ? "-" : "") + std::to_string(groups.back());
    for (size_t i = groups.size() - 1; i-- > 0;)
        digits += std::to_string(base + groups[i]).substr(1);
    return Value::number(std::move(digits));
}

Value epochTime(int64_t milliseconds)
{
    constexpr int64_t year1 = -62'135'596'800'000;
    constexpr int64_t year10000 = 253'402'300'800'000;
    if (milliseconds < year1 || milliseconds >= year10000)
        return Value::integer(milliseconds);
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(milliseconds, QTimeZone::utc()).toUTC();
    return Value::text(time.toString(Qt::ISODateWithMs).toStdString());
}

} // namespace models
