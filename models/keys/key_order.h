#pragma once

#include "models/keyspace/keyspace.h"
#include "models/values/names.h"

#include <numeric>

/// Sorting a million keys. Both sorts go by radix: comparing would visit each key twenty times, all over the memory.
namespace models {

/// The part of a name that the list goes by: of a serialized Java string, its text as Java spells it.
inline std::string_view listedName(std::string_view name)
{
    constexpr char shortJavaString = 0x74;
    if (!name.starts_with('\xAC') || !isJavaName(name))
        return name;
    return name.substr(name[4] == shortJavaString ? 7 : 13);
}

/// Every key, by the bytes of its `listedName`.
std::vector<KeyIndex> keysByName(const Keyspace& keyspace, const std::stop_token& stop = {});

/// Sorts by a `uint64_t`, lowest first. Rows with the same figure keep their order.
template <class FigureOf>
void sortByFigure(std::span<uint32_t> rows, FigureOf figureOf)
{
    constexpr int digitBits = 16;
    constexpr size_t digitCount = size_t(1) << digitBits;
    if (rows.size() < 1024)
        return void(std::ranges::stable_sort(rows, {}, figureOf));

    std::array<std::vector<uint32_t>, 64 / digitBits> counts;
    counts.fill(std::vector<uint32_t>(digitCount));
    const auto digitOf = [](uint64_t figure, size_t place) { return (figure >> (place * digitBits)) % digitCount; };
    for (const uint32_t row : rows) {
        const uint64_t figure = figureOf(row);
        for (size_t place = 0; place < counts.size(); ++place)
            ++counts[place][digitOf(figure, place)];
    }
    std::vector<uint32_t> sorted(rows.size());
    for (size_t place = 0; place < counts.size(); ++place) {
        std::vector<uint32_t>& starts = counts[place];
        if (starts[digitOf(figureOf(rows.front()), place)] == rows.size())
            continue;
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const uint32_t row : rows)
            sorted[starts[digitOf(figureOf(row), place)]++] = row;
        std::ranges::copy(sorted, rows.begin());
    }
}

} // namespace models
