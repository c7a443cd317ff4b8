#pragma once

#include "models/keyspace/sighting.h"

namespace models {

/// Why a key is in a plan. Apply checks it again, and skips the key if it no longer holds.
struct Reason {
    bool noExpiry = false;
    std::chrono::seconds idleFor{}; ///< zero: however recently it was used
    uint64_t overBytes = 0;         ///< zero: whatever its size

    /// Empty if the reason holds.
    QString objection(const Sighting& seen) const;

    /// Whether `seen` has the figures that the reason is about.
    bool canBeChecked(const Sighting& seen) const;

    /// "no expiry, over 1.0 MB"
    QString text() const;
};

/// Who holds a lock: a string's value, or a hash's fields. Nothing for anything else, or anything too big for a lock.
std::optional<std::string> readLockOwner(redis::Connection& connection, const std::string& key, redis::Term type);

} // namespace models
