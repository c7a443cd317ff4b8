#pragma once

#include "models/keyspace/keyspace.h"
#include "models/values/names.h"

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

/// Sorts rows by the figures beside them, lowest first. Rows with the same figure keep their order.
void sortByFigures(std::span<uint32_t> rows, std::span<const uint32_t> figures);

} // namespace models
