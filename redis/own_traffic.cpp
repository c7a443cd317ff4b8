#include "redis/own_traffic.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

namespace redis {

namespace {

std::mutex trafficMutex;
OwnTraffic trafficSoFar;

} // namespace

OwnTraffic OwnTraffic::soFar()
{
    const std::scoped_lock lock(trafficMutex);
    return trafficSoFar;
}

bool mayLookUpKeys(std::span<const std::string_view> words)
{
    static constexpr std::array<std::string_view, 17> keyless{
        "PING", "INFO",    "TIME",    "ROLE",    "DBSIZE",   "CONFIG", "SLOWLOG",  "CLIENT", "CLUSTER",
        "ACL",  "COMMAND", "HOTKEYS", "MONITOR", "SENTINEL", "MEMORY", "READONLY", "SELECT"};
    return words.empty() || std::ranges::find(keyless, words.front()) == keyless.end();
}

void TrafficMeter::count(size_t commands, bool looksUpKeys)
{
    const std::scoped_lock lock(trafficMutex);
    trafficSoFar.commands += int64_t(commands);
    trafficSoFar.lookupsBegun += looksUpKeys ? 1 : 0;
    m_inFlight += looksUpKeys ? 1 : 0;
}

void TrafficMeter::settle()
{
    const std::scoped_lock lock(trafficMutex);
    trafficSoFar.lookupsEnded += std::exchange(m_inFlight, 0);
}

} // namespace redis
