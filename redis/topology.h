#pragma once

#include "redis/endpoint.h"

#include <vector>

namespace redis {

/// A server that holds a part of the keys.
struct Node {
    std::string id; ///< in its cluster; empty outside one
    QString address;
    Endpoint endpoint; ///< reaches this node alone, by the same way in
    int slotCount = 0;
    bool isReplica = false; ///< read in place of its primary, whose `id` this is
    QStringList replicas;   ///< the addresses of those that are in service; known in a cluster only
};

/// Where a database's keys are: on one server, or on each primary of a cluster.
struct Topology {
    std::vector<Node> nodes;
    bool isCluster = false;
    std::string slotOwners;    ///< differs once a slot has moved, or a primary has been replaced
    bool isResharding = false; ///< a slot is on its way to another node
    QString whyIncomplete;     ///< some keys are on no node of this list
};

} // namespace redis
