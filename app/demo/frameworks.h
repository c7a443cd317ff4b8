#pragma once

#include "redis/connection.h"

namespace app {

/// Writes a few dozen sessions as other teams' libraries would, choosing those that need no module.
void writeFrameworkSessions(redis::Connection& connection, int sessionsEach = 8);

} // namespace app
