#pragma once

#include "models/caches/hot_keys.h"
#include "models/keyspace/breakdown.h"

namespace models {

/// One family of cache entries: a version of the model cache or one tool's results, in one environment.
struct Cache {
    Family family;
    std::string environment;
    std::string label;             ///< its version or tool
    std::vector<KeyIndex> entries; ///< the first to expire first
};

/// The keys of a census that serve caching, by their roles.
struct Inventory {
    KeyspacePtr keyspace;
    std::vector<Cache> caches;   ///< by title, environment and label
    std::vector<KeyIndex> locks; ///< the last to expire first
    std::vector<KeyIndex> counters;
    std::vector<HotKey> hotKeys;
};

using InventoryPtr = std::shared_ptr<const Inventory>;

/// Asks the server nothing.
Inventory takeInventory(const KeyspacePtr& keyspace);

void sortByDeadline(const Keyspace& keyspace, std::vector<KeyIndex>& keys);

/// Those of `keys`, which are sorted by deadline, that expire from `from` until just before `to`. With `never` for
/// `to`, also those that have no expiry.
std::span<const KeyIndex> expiringBetween(const Keyspace& keyspace, std::span<const KeyIndex> keys, redis::Instant from,
                                          redis::Instant to);

/// A stretch of time, and how many entries expire in it.
struct ExpirySlot {
    redis::Instant from = 0;
    redis::Instant to = 0;
    int64_t entries = 0;

    bool operator==(const ExpirySlot&) const = default;
};

struct ExpiryTimeline {
    std::vector<ExpirySlot> steps; ///< of one round length; none if nothing is going to expire
    ExpirySlot later;              ///< the few that would squeeze all the others into one step
    ExpirySlot lasting;            ///< those without an expiry
    int64_t expired = 0;           ///< since the census
};

/// Takes a few binary searches, however many `entries` there are.
ExpiryTimeline timelineOf(const Keyspace& keyspace, std::span<const KeyIndex> entries, redis::Instant now);

} // namespace models
