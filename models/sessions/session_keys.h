#pragma once

#include "models/sessions/source.h"

namespace models {

/// What the last scan for a session's keys found.
struct ScannedKeys {
    std::vector<SessionKey> keys;
    redis::Instant goodUntil = 0; ///< the longer a scan takes, the less often a session that is followed gets one
};

/// The keys that a session has now, with their facts, in the order of `sortKeys`. Where its id does not give their
/// names, they come from the census and, if the dialogue may have new ones, from a scan. Without `scanned`, the scan is
/// made whenever it could find anything.
std::vector<SessionKey> findKeys(redis::Connection& connection, const Source& source, const SessionRef& session,
                                 ScannedKeys* scanned = nullptr);

/// Without asking the server: those that the census found, and if that is not whole, those that it may have missed.
std::vector<SessionKey> likelyKeys(const Keyspace& keyspace, SessionIndex session);

/// The keys that the session's id would name and that this user may not look at, whether or not they are there. Roles
/// that any of `seen` has are left out.
std::vector<SessionKey> deniedKeys(redis::Connection& connection, const SessionRef& session,
                                   std::span<const SessionKey> seen = {});

/// How many keys of sessions a census has listed that this user may not look at.
int64_t deniedKeyCount(const Keyspace& keyspace, const std::function<bool(const KeyRule&)>& matters = {});

/// Those of `candidates` that are there and of their rule's type, with their facts.
std::vector<SessionKey> existingKeys(redis::Connection& connection, const Source& source,
                                     std::vector<SessionKey> candidates);

/// The keys that match `glob`, follow a rule of `layout` and are wanted, with their facts.
std::vector<SessionKey> scanLayout(redis::Connection& connection, const Source& source, const Layout& layout,
                                   const std::string& glob, const std::function<bool(const KeyMatch&)>& isWanted);

} // namespace models
