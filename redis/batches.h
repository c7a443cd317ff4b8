#pragma once

#include "redis/connection.h"

#include <functional>

// Ways to ask about many keys in which neither side waits for the other.

namespace redis {

/// Asks the same light questions about each of `count` keys. The server answers some while others are being put, and
/// it all takes one round trip.
void askAboutEach(Connection& connection, size_t count, const std::function<void(Pipeline&, size_t)>& ask,
                  const std::function<void(size_t, std::span<const Reply>)>& take);

/// Reads batches 0 to `count` - 1 over `connection` and a second one like it, so that the server answers one batch
/// while another is being decoded. `read` runs on two threads at once. `finish` follows each batch on the caller's
/// thread, in order, and ends it all by returning false.
void readInTandem(Connection& connection, size_t count, const std::function<void(Connection&, size_t batch)>& read,
                  const std::function<bool(size_t batch)>& finish);

/// The part of `all` that a batch of `size` covers.
template <class Item>
std::span<Item> batchOf(std::span<Item> all, size_t batch, size_t size)
{
    return all.subspan(batch * size, std::min(size, all.size() - batch * size));
}

constexpr size_t batchCount(size_t items, size_t size)
{
    return (items + size - 1) / size;
}

} // namespace redis
