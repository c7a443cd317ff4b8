#pragma once

#include "models/findings/finding.h"
#include "models/profiles/profile.h"

/// Each database has its own marks, kept among the settings. Both functions block, and may throw a `Failure`.
namespace models {

Marks loadMarks(const Profile& profile);
void saveMarks(const Profile& profile, const Marks& marks);

} // namespace models
