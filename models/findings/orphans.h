#pragma once

#include "models/actions/planner.h"
#include "models/sessions/source.h"

namespace models {

/// Looks afresh at these rankings, memory texts, indexes and pointers, and plans to remove whatever of them dangles.
Plan planOrphanRemoval(Planner& planner, redis::Connection& connection, const Source& source,
                       std::span<const std::string> keys);

} // namespace models
