#pragma once

#include "models/profiles/profile.h"
#include "redis/connection.h"

namespace app {

/// Makes up two weeks of daily scans that lead to what is there now, so that the Memory page has growth to show.
void writePastScans(redis::Connection& connection, const models::Profile& profile);

} // namespace app
