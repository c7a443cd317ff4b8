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
};

/// The keys that a session would have if it had them all, without asking the server: so no facts.
std::vector<SessionKey> possibleKeys(const SessionRef& session);

/// The keys that the census found of a session, in the order of their rules.
std::vector<SessionKey> countedKeys(const Keyspace& keyspace, SessionIndex session);

} // namespace models
