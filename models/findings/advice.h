#pragma once

#include "models/findings/finding.h"

/// What to change in the application that wrote some keys. `rule` is null for keys of no layout.
namespace models {

/// For keys that should expire after `ttl`. Empty where nothing is known beyond the general rule.
Advice expiryAdvice(const KeyRule* rule, redis::Term type, std::chrono::seconds ttl);

/// For a key that grows without bound, and of which `keep` entries would do.
Advice growthAdvice(const KeyRule* rule, redis::Term type, int64_t keep);

/// For a family that no finding is about, but that its framework lets grow for ever. Otherwise empty.
Advice adviceOnDefaults(const Family& family);

} // namespace models
