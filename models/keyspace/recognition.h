#pragma once

#include "models/keyspace/keyspace.h"
#include "redis/idle_clocks.h"

namespace models {

/// Where reading resets idle clocks, recognising reads at most this many keys.
constexpr size_t mostKeysTouched = 1000;

/// Settles what names alone cannot: reads a few values of each unknown family of `counted`, a snapshot of `builder`,
/// and the ids of sessions whose names are ambiguous. Without `mayRead`, those go by their names and nothing is sent.
/// Returns whether the builder has changed.
bool recognise(redis::Connection& connection, redis::IdleClocks& clocks, KeyspaceBuilder& builder,
               const Keyspace& counted, bool mayRead = true);

} // namespace models
