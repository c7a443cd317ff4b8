#pragma once

#include "models/actions/planner.h"
#include "models/layouts/layouts.h"

namespace models {

/// Trims keys as their layouts ask: a dialogue at its old end, a ranking together with its texts, and never a key that
/// must stay whole. `newest` is for the lists whose order no layout gives.
Plan planLayoutTrim(Planner& planner, const Layouts& layouts, std::span<const std::string> keys, int64_t keep,
                    std::optional<redis::ListEnd> newest = {});

/// Whether the row is ruled out only because nobody has said which end of its list is the newest.
bool lacksOrder(const PlanRow& row);

} // namespace models
