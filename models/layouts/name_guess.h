#pragma once

#include <span>
#include <string>
#include <tuple>
#include <vector>

namespace models {

/// What surrounds the session's id in a key's name.
struct Affixes {
    std::string prefix;
    std::string suffix;

    bool operator==(const Affixes&) const = default;
    bool operator<(const Affixes& other) const
    {
        return std::tie(prefix, suffix) < std::tie(other.prefix, other.suffix);
    }
};

/// Where the id is likely to be in the keys of each of these families, given as `FamilyName::pattern`. They are taken
/// together because few keys with words for ids (`chat:alice:log`, `chat:bob:log`) make a family each.
std::vector<Affixes> guessAffixes(std::span<const std::string> patterns);

} // namespace models
