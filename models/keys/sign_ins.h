#pragma once

#include <QDate>

#include <bitset>
#include <optional>
#include <string_view>

namespace models {

/// Bit 0 is the highest of the first byte, as `SETBIT` counts.
inline bool isBitSet(std::string_view bytes, uint64_t bit)
{
    return bit / 8 < bytes.size() && (uint8_t(bytes[bit / 8]) >> (7 - bit % 8) & 1) != 0;
}

/// A year's bitmap, in which bit 0 is 1 January.
struct SignIns {
    int year = 0;
    std::bitset<366> days;
    int strayBits = 0; ///< set past the end of the year

    bool has(QDate day) const { return days[size_t(day.dayOfYear() - 1)]; }
    int inMonth(int month) const;

    struct Streak {
        QDate first;
        int days = 0;
    };

    /// The earliest, where several are as long.
    Streak longestStreak() const;
};

/// Nothing unless the key's name speaks of signing or checking in, and has a year, and the value fits that year.
std::optional<SignIns> signInsOf(std::string_view key, std::string_view bytes);

} // namespace models
