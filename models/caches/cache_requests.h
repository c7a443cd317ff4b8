#pragma once

#include "models/actions/request.h"
#include "models/caches/hot_keys.h"

// The actions on caches, locks, hot keys and counters. But for a warm-up, each has nothing left to choose.

namespace models {

/// Replaces an entry that is there. Under a name that Java serialized, the answer is serialized likewise.
ActionRequest warmEntryRequest(const std::string& key, const std::string& answer, std::chrono::seconds ttl);

/// From a file that is yet to be chosen. Without a `prefix`, the form offers that of the largest model cache.
ActionRequest warmUpRequest(const std::string& prefix = {});

ActionRequest removeEntriesRequest(const QString& subject, ActionRequest::KeyLister keys);

/// Entries that anyone else has used after `lastUse` start unticked.
ActionRequest removeStaleEntriesRequest(ActionRequest::KeyLister keys, redis::Instant lastUse);

/// Moves each expiry on by up to a tenth of the time left, or up to five minutes where that is more. None is shortened.
ActionRequest spreadExpiryRequest(const QString& subject, ActionRequest::KeyLister keys);

/// Only while `owner`, as `readLockOwner` gave it, still holds the lock.
ActionRequest releaseLockRequest(const std::string& key, const std::string& owner);

/// Gives the copies that differ or are missing the value and the expiry of the key `from`, or else of the commonest.
ActionRequest rewriteCopiesRequest(const HotKey& hotKey, const std::optional<std::string>& from = {});

/// Deletes them, so that the next request starts a new count.
ActionRequest resetCountersRequest(const QString& subject, ActionRequest::KeyLister keys);

} // namespace models
