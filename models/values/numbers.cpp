#include "models/values/numbers.h"

#include <array>
#include <charconv>
#include <cmath>

namespace models {

std::string floatDigits(double number)
{
    if (std::isnan(number))
        return "nan";
    const bool fixed = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e16);
    std::array<char, 32> buffer{};
    const auto format = fixed ? std::chars_format::fixed : std::chars_format::scientific;
    std::string digits(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format).ptr);
    return fixed && digits.find('.') == std::string::npos ? digits + ".0" : digits;
}

} // namespace models
