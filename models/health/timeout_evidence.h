#pragma once

#include "models/health/observations.h"

namespace models {

struct CommandCost {
    int64_t calls = 0;
    std::chrono::microseconds time{};
};

/// What the timeout guide reads from a server, before it judges any of it.
struct TimeoutEvidence {
    Observations seen;                     ///< with a slow log and hot keys, if only to say why there are none
    std::optional<redis::Failure> failure; ///< that cut the reading short

    // While watching:
    std::chrono::milliseconds watched{};
    std::map<std::string, CommandCost> commands; ///< by name, in upper case; empty without `INFO`
    int64_t refusedWrites = 0;
    uint64_t bytesPerReply = 0; ///< on average; 0 if this program was reading too

    std::optional<std::chrono::microseconds> roundTrip; ///< of the slowest node
    QString busiestClients;                             ///< "billing at 10.0.3.7 (950)"
};

TimeoutEvidence gatherEvidence(redis::Connection& connection, const Source& source, Observations earlier,
                               const HotKeyOptions& watch);

} // namespace models
