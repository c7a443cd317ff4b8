#pragma once

#include "redis/connection.h"

namespace app {

/// A lock that the demo's traffic keeps renewing, as Redisson's watchdog would.
constexpr std::string_view renewedLock = "agent:lock:reindex_catalogue";

/// Writes one of each thing that the Keys and Caches pages can show, and that the support bot has no use for.
void writeShowcase(redis::Connection& connection);

} // namespace app
