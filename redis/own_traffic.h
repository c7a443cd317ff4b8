#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace redis {

/// What this program has sent so far, over all its connections. A server's counters include it.
struct OwnTraffic {
    int64_t commands = 0;
    int64_t lookupsBegun = 0; ///< pipelines that may count as hits or misses
    int64_t lookupsEnded = 0;

    static OwnTraffic soFar();

    /// Whether no lookup can have reached a server between `earlier` and this.
    bool isQuietSince(const OwnTraffic& earlier) const { return lookupsBegun == earlier.lookupsEnded; }
};

/// Whether a command, spelled in upper case, may count as a hit or a miss. One that is not known may.
bool mayLookUpKeys(std::span<const std::string_view> words);

/// One connection's part of `OwnTraffic`.
class TrafficMeter {
public:
    TrafficMeter() = default;
    TrafficMeter(const TrafficMeter&) = delete;
    TrafficMeter& operator=(const TrafficMeter&) = delete;
    ~TrafficMeter() { settle(); }

    /// Before the commands are written.
    void count(size_t commands, bool looksUpKeys);

    /// Once nothing is left unanswered, or the link is closed.
    void settle();

private:
    int64_t m_inFlight = 0;
};

} // namespace redis
