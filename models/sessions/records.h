#pragma once

#include "models/sessions/source.h"

namespace models {

/// Says from stored bytes whether they are worth decoding.
using Sieve = std::function<bool(std::string_view stored)>;

constexpr uint64_t largestRecord = 32 << 20;

/// Reads many keys as one value each, a few megabytes at a time, and hands over those that are there: a string or
/// JSON document decoded, a hash as an object, and of a list or stream, an array of a few entries from its ends.
/// One of more than `maxBytes` comes as a text that says so.
void readRecords(redis::Connection& connection, redis::IdleClocks& clocks, std::span<const SessionKey> keys,
                 const std::function<void(size_t index, const Value& record)>& take, const Sieve& sieve = {},
                 uint64_t maxBytes = largestRecord);

/// A stream's entry as an object, or as the value of its only field.
Value streamItem(const redis::Reply& entry);

/// Whether `readOwners` reads one field of this rule's keys, and so need not know their size.
bool hasUserInOneField(const KeyRule& rule);

/// Each key's user, from its name or its rule's `userField`; empty where it names none.
std::vector<std::string> readOwners(redis::Connection& connection, redis::IdleClocks& clocks,
                                    std::span<const SessionKey> keys);

} // namespace models
