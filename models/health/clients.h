#pragma once

#include "redis/connection.h"

#include <map>

namespace models {

/// The connections with one name from one machine.
struct ClientGroup {
    std::string name; ///< empty where they gave none
    std::string host;
    std::string library;
    int64_t connections = 0;
    int64_t idle = 0; ///< silent for `Clients::idleAfter`, and not waiting for anything
    int64_t blocked = 0;
    uint64_t bytes = 0;
    std::chrono::seconds oldest{};
    std::map<std::string, int64_t> lastCommands;

    bool isOwn() const { return name == "agentlens"; }

    /// "billing at 10.0.3.7"
    QString title() const;

    /// The commonest first: "GET, HSET".
    QString commandsText() const;
};

struct Clients {
    static constexpr std::chrono::minutes idleAfter{5};

    std::vector<ClientGroup> groups; ///< most connections first
    QString whyMissing;              ///< all of them, or a node's
};

Clients readClients(redis::Connection& connection);

} // namespace models
