#pragma once

#include "redis/batches.h"
#include "redis/guarded_writes.h"

namespace models {

/// Runs commands that do not depend on one another, in pipelines so short that other clients get their turn between
/// them. `weights` are the bytes that each makes the server handle. `take(index, reply)` must not use the connection.
/// After `enough` it sends no further slice. Returns how many commands were sent.
size_t runInSlices(redis::Connection& connection, std::span<const redis::Command> commands,
                   std::span<const uint64_t> weights, const std::function<void(size_t, redis::Reply&)>& take,
                   const std::stop_token& enough = {}, redis::Slots keySlots = redis::Slots::Matter);

} // namespace models
