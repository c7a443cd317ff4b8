#pragma once

#include "models/sessions/dialogue_key.h"

// Dialogues whose messages are in values of their own, and not in the elements of one key.

namespace models {

/// The keys of a session that hold one dialogue: one key, a stream and a hash that keep the same rounds, or a key for
/// each message or step.
using Dialogue = std::vector<SessionKey>;

/// `keys` are in the order of `sortKeys`.
std::vector<Dialogue> dialoguesAmong(std::span<const SessionKey> keys);

/// Visits the items of a record (see `readRecords`) that should be messages, in stored order. Returns whether it has a
/// place for any.
bool visitItems(const KeyRule& rule, const Value& record, const std::function<void(const Value&)>& visit);

/// Reads whole dialogues that are not paged, and hands over those that are there, oldest entry first, with the newest
/// record. A document that `sieve` rules out is left out. Messages that have a key of their own and
/// are among `known` are not read again.
void readUnpaged(redis::Connection& connection, redis::IdleClocks& clocks, std::span<const Dialogue> dialogues,
                 const std::function<void(size_t index, const Entries& entries, const Value& record)>& take,
                 const Sieve& sieve = {}, const Entries& known = {});

/// The entries in the pages that `DialogueKey` asked `keys` for, with the messages that lists of ids name.
std::vector<Entries> readPages(redis::Connection& connection, redis::IdleClocks& clocks,
                               std::span<const SessionKey* const> keys, std::span<const redis::Reply> pages,
                               const Sieve& sieve = {});

} // namespace models
