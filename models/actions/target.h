#pragma once

#include "models/actions/journal.h"

namespace models {

/// Which servers hold a database now, as far as they tell.
struct Target {
    struct Primary {
        std::string runId;
        std::chrono::seconds uptime{};
    };

    redis::Topology topology;
    std::vector<Primary> primaries;
    QStringList nodeIds; ///< of a cluster, replicas included: they outlast a failover

    QStringList runIds() const;
};

Target readTarget(redis::Connection& connection, const redis::ServerInfo& server);

enum class TargetChange : uint8_t {
    None,
    FailedOver, ///< a replica has taken over, and may lack the last writes
    Restarted,
};

/// What has become of the servers that an action ran on. Throws if `endpoint` leads to other data.
TargetChange compareTarget(const ActionRecord& record, const redis::Endpoint& endpoint, const Target& target);

} // namespace models
