#pragma once

#include "redis/key_facts.h"

namespace models {

/// What a look at a key shows. Looking does not reset its idle clock.
struct Sighting {
    redis::KeyFacts facts;
    std::optional<std::chrono::seconds> idle; ///< nothing where the server's figure cannot be trusted
};

enum class IdleTimes : bool { Skip, Read };

/// One for each key, in order; nothing for a key that is gone.
std::vector<std::optional<Sighting>> sight(redis::Connection& connection, const redis::ServerInfo& server,
                                           std::span<const std::string> keys, IdleTimes idleTimes);

struct GlanceAt {
    bool deadline = true;
    IdleTimes idleTimes = IdleTimes::Read;
};

/// As `sight`, for less of the server's time: a small key's encoding is left out, and so is what was not asked for.
std::vector<std::optional<Sighting>> glance(redis::Connection& connection, const redis::ServerInfo& server,
                                            std::span<const std::string> keys, GlanceAt wanted = {});

/// In one command. Nothing if this user may not look at them all.
std::optional<int64_t> countExisting(redis::Connection& connection, std::span<const std::string> keys);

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
