#pragma once

#include "models/actions/planner.h"
#include "models/sessions/source.h"

namespace models {

/// Trims keys as their layouts ask: a dialogue at its old end, a ranking together with its texts, and never a key that
/// must stay whole. `newest` is for the lists whose order no layout gives.
Plan planLayoutTrim(Planner& planner, const Source& source, std::span<const std::string> keys, int64_t keep,
                    std::optional<redis::ListEnd> newest = {});

/// The key with this role in the same session as a ranking or a hash of memory texts, if its layout has one.
std::optional<std::string> memoryKeyBeside(const Source& source, std::string_view key, redis::Term type, KeyRole role);

/// Whether the row is ruled out only because nobody has said which end of its list is the newest.
bool lacksOrder(const PlanRow& row);

} // namespace models
