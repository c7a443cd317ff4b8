#pragma once

#include "redis/connection.h"
#include "support/suite.h"

#include <thread>

namespace tests {

/// Timeouts so long that only a stop can end a wait before the test is given up.
constexpr redis::Timeouts endlessPatience{1h, 1h, 1h};

/// What `job` throws when it is told to stop a moment after it began.
template <class Job>
std::optional<redis::Cause> causeWhenStopped(redis::Connection& connection, Job job)
{
    std::stop_source stop;
    connection.setStop(stop.get_token());
    const std::jthread stopper([&stop] {
        std::this_thread::sleep_for(150ms);
        stop.request_stop();
    });
    const std::optional<redis::Failure> failure = failureOf(job);
    connection.setStop({});
    return failure ? std::optional(failure->cause) : std::nullopt;
}

inline redis::Failure failureToOpen(const redis::Endpoint& endpoint, redis::Timeouts timeouts = {})
{
    return failureOf([&] { redis::Connection(endpoint, redis::Access::ReadOnly, timeouts).open(); })
        .value_or(redis::Failure(redis::Cause::Stopped, u"It opened."_s));
}

} // namespace tests
