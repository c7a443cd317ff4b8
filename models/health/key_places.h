#pragma once

#include "models/keyspace/breakdown.h"
#include "models/sessions/source.h"

namespace models {

/// Where a key that traffic has named belongs.
struct KeyPlace {
    std::string key;
    Scope family; ///< its `name` is the pattern
    std::optional<SessionRef> session;
    uint64_t bytes = 0;
    bool isCounted = false; ///< by the census; otherwise only its name has placed it
};

/// One for each name. Walks the whole census, so it is for a worker.
std::vector<KeyPlace> placeKeys(const Source& source, const std::vector<std::string>& names);

/// Raises `bytes` for the keys that have grown or appeared since the census, where the server tells.
void weighAgain(redis::Connection& connection, const Source& source, const std::vector<KeyPlace*>& places);

} // namespace models
