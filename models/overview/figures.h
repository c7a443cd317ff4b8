#pragma once

#include "models/health/vitals.h"
#include "models/overview/overview.h"
#include "redis/server_info.h"

/// The five figures at the top of the overview, in words.
namespace models {

struct Headline {
    QString title;
    QString value;
    QString beside; ///< what the value is out of
    QString detail; ///< what it means, or why there is none
    std::optional<double> share;
    std::optional<Severity> concern;
    bool isKnown = true;

    bool operator==(const Headline&) const = default;
};

Headline memoryFigure(const MemoryUse& memory, const HealthHistory& history, const Overview& overview);
Headline sessionsFigure(const Overview& overview);
Headline keysFigure(const Keyspace& keyspace);
Headline withoutExpiryFigure(const Overview& overview);
Headline hitRateFigure(const HitRate& rate, const redis::ServerInfo& server, const Findings& findings);

/// "Redis 7.0.15 · up for 3 d · 12 clients", as far as the server tells.
QString describeServer(const redis::ServerInfo& server);

} // namespace models
