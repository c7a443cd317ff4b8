#pragma once

#include "redis/route.h"

namespace redis {

/// Asks the sentinels in turn, and connects to the primary that they name, or to one of its replicas. While a
/// failover is under way it keeps asking, for as long as connecting may take.
std::unique_ptr<Route> openSentinelRoute(const Endpoint& endpoint, const Terms& terms);

/// For somebody who took a sentinel for a server.
Failure primaryNameNeeded(Channel& sentinel);

} // namespace redis
