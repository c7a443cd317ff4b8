#pragma once

#include "models/keyspace/keyspace.h"
#include "redis/idle_clocks.h"

namespace models {

/// What a job needs to read sessions, apart from its connection. Cheap to copy to a worker.
struct Source {
    LayoutsPtr layouts;
    std::shared_ptr<const redis::ServerInfo> server;
    KeyspacePtr keyspace; ///< what a census has found so far, if there is one
    std::shared_ptr<redis::IdleClocks> clocks = std::make_shared<redis::IdleClocks>();
};

struct SessionKey {
    std::string name;
    const KeyRule* rule = nullptr;
    redis::KeyFacts facts;
    bool isFlipped = false; ///< to be read in the other order than its rule says

    bool isNewestFirst() const { return (rule->order == Order::NewestFirst) != isFlipped; }

    /// The user in its name, or nothing.
    std::string user() const;

    /// The name that `pattern` gives with the ids in this key's name and `others`, in the same environment.
    std::optional<std::string> sibling(const KeyPattern& pattern, KeyPattern::Named others = {}) const;
};

std::vector<std::string> namesOf(std::span<const SessionKey> keys);

/// In the order of their rules and then of their names, each once.
void sortKeys(std::vector<SessionKey>& keys);

/// The key with this index in a census.
SessionKey countedKey(const Keyspace& keyspace, KeyIndex key);

/// The keys that a session would have, as far as its id gives their names, without asking the server: so no
/// facts.
std::vector<SessionKey> possibleKeys(const SessionRef& session);

/// The keys that the census found of a session, in the order of their rules.
std::vector<SessionKey> countedKeys(const Keyspace& keyspace, SessionIndex session);

} // namespace models
