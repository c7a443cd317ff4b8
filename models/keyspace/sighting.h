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

} // namespace models
