#pragma once

#include "models/actions/report.h"
#include "models/actions/request.h"

namespace models {

/// Deletes the keys and takes their entries out of shared indexes. A key that could be someone else's starts unticked.
Plan planErasure(Planner& planner, redis::Connection& connection, const Belongings& belongings);

/// Takes entries out of indexes, each only once the key that it names is gone. It goes after the rows that delete
/// those.
Plan planEntryRemoval(Planner& planner, redis::Connection& connection, std::span<const IndexMembers> entries);

/// Rules out every key of a session that has any key which is no longer idle, and returns those that were chosen.
std::vector<KeyOutcome> spareWokenSessions(redis::Connection& connection, const Source& source,
                                           std::chrono::seconds idleFor, Plan& plan);

/// Makes a plan to delete keys respect layouts whose keys name one another: a part that the rest of its session still
/// needs is unticked, and a session that goes whole takes its index entries with it.
void keepLinksSound(Planner& planner, redis::Connection& connection, const Source& source, Proposal& proposal);

/// By names alone: whether `keepLinksSound`, and the census that it needs, could change anything.
bool mayHaveLinks(const Layouts& layouts, const Plan& plan);

/// Where the census met these keys; nothing for one that it did not meet, or that is of no layout.
std::vector<std::optional<KeyIndex>> locate(const Keyspace& keyspace, std::span<const std::string> names);

} // namespace models
