#pragma once

#include "redis/connection.h"

namespace redis {

/// The server that the endpoint's sentinels name as the primary, without logging in to it.
Endpoint findPrimary(const Endpoint& withSentinel, const Timeouts& timeouts, const std::stop_token& stop);

} // namespace redis
