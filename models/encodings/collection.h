#pragma once

#include "models/encodings/limits.h"
#include "redis/idle_clocks.h"

namespace models {

/// A key that would fit a compact form is not larger than this, even with the table of its former self.
constexpr uint64_t largestCollectionRead = 1 << 20;

/// No more elements than this are read of one key.
constexpr int64_t mostElementsRead = 4096;

/// A small hash, set or sorted set, and all that is in it.
struct Collection {
    std::string name;
    redis::KeyFacts facts;
    std::vector<std::string> words; ///< members, or pairs: a field and its value, a member and its score
    bool hasExpiringFields = false;

    CollectionShape shape() const;

    /// The fields of a hash whose name or value is longer than this, each with that length.
    std::vector<std::pair<std::string_view, int64_t>> fieldsOver(int64_t bytes) const;

    /// Whether writing it afresh would make it compact, and lose nothing.
    bool fits(const CompactLimits& limits) const { return !hasExpiringFields && limits.admit(shape()); }
};

/// Reads the words of those of `keys` that have at most `mostElements`, in bounded pipelines, and hands over each with
/// its place in `keys`. Keys that have gone, changed type or grown meanwhile are left out.
void readCollections(redis::Connection& connection, redis::IdleClocks& clocks, std::vector<Collection> keys,
                     int64_t mostElements, const std::function<void(size_t, Collection)>& take);

/// The number that Redis would store in place of this text.
std::optional<int64_t> storedInteger(std::string_view text);

/// What one element takes in a listpack.
int64_t packedBytes(std::string_view element);

} // namespace models
