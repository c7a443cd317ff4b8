#pragma once

#include "models/keyspace/census.h"
#include "models/sessions/source.h"

namespace models {

struct SessionCost {
    Totals totals;
    redis::Instant deadline = 0; ///< when its dialogue goes or, without one, the last of its keys
};

/// After a census with these `needs`. The server is asked about the keys that it did not size, and those named by an id
/// that it passed over.
std::vector<SessionCost> costsOf(redis::Connection& connection, const Source& source,
                                 std::span<const SessionIndex> sessions, const KeyNeeds& needs);

} // namespace models
