#pragma once

#include "models/keyspace/keyspace.h"
#include "redis/idle_clocks.h"

namespace models {

/// Where reading resets idle clocks, recognising reads at most this many keys.
constexpr size_t mostKeysTouched = 1000;

/// How many keys may be read: very many where that leaves idle clocks alone, or the user has agreed to reset them.
size_t recognitionBudget(redis::Connection& connection, bool mayResetClocks = false);

/// Settles what names alone cannot: reads a few values of each unknown family of `counted`, a snapshot of `builder`,
/// and the ids of sessions whose names are ambiguous. Past `mostKeys`, those go by their names.
/// Returns whether the builder has changed.
bool recognise(redis::Connection& connection, redis::IdleClocks& clocks, KeyspaceBuilder& builder,
               const Keyspace& counted, size_t mostKeys);

} // namespace models
