#pragma once

#include "redis/endpoint.h"

#include <QStringList>

#include <vector>

namespace bench {

/// A whole process, whose output is thrown away.
struct Runner {
    QString program;
    QStringList arguments;
};

Runner agentLens(const QString& command, const redis::Endpoint& server, const QStringList& arguments = {});

/// Redis 8's `--keystats` where `AGENTLENS_BENCH_CLI` names that `redis-cli`, else the system's `--memkeys`.
Runner keyStats(const redis::Endpoint& server, const QStringList& arguments = {});

/// One of the scripts in `peers/`.
Runner pythonPeer(const QString& script, const redis::Endpoint& server, const QString& argument);

struct Lap {
    double seconds = 0;
    double serverSeconds = 0; ///< of CPU
    long peakMegabytes = 0;

    /// "the server busy for 91% of it"
    QString serverShare() const;
};

/// Each runner's median lap. They take turns, so that a change in the machine's mood hits all alike.
std::vector<Lap> race(const redis::Endpoint& server, const std::vector<Runner>& runners, int laps = 5);

/// "1.9×"
QString timesText(double ratio);

} // namespace bench
