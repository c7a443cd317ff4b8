#pragma once

#include "models/sessions/source.h"

namespace models {

/// Some members of a set, sorted set or list, as they are stored.
struct IndexMembers {
    SessionKey index;
    std::vector<std::string> members; ///< none where it is the key as a whole that is meant: a pointer, or a vector
};

struct Dangling {
    std::vector<IndexMembers> found;
    bool isWhole = true; ///< off where there were more keys to check than were allowed
};

/// The pointers and index members of the source's keyspace whose target (see `KeyRule::target`) is gone. It reads at
/// most `mostKeys` keys, which before Redis 7.2 resets their idle clocks; their targets keep theirs.
Dangling findDangling(redis::Connection& connection, const Source& source, size_t mostKeys = SIZE_MAX);

} // namespace models
