#include "bench.h"
#include "race.h"
#include "slow_link.h"

#include "models/common/format.h"
#include "redis/server_info.h"

namespace bench {

namespace {

void benchCensus()
{
    const redis::Endpoint& server = millionKeyServer();
    redis::Connection connection(server);
    row(redis::readServerInfo(connection).product(), models::format::count(connection.call("DBSIZE").integer),
        u"keys"_s);

    const SlowLink far(server, 30ms);
    const Runner census = agentLens(u"report"_s, server, {u"--quick"_s});
    const Runner peer = keyStats(server);
    const std::vector<Lap> laps =
        race(server,
             {census, peer, keyStats(server, {u"--count"_s, u"1000"_s}), agentLens(u"report"_s, server),
              agentLens(u"report"_s, far.endpoint(), {u"--quick"_s})},
             3);
    const auto beside = [&](const QString& what, const Lap& other, const QString& remark) {
        row(what, timeText(other.seconds), remark.arg(timesText(other.seconds / laps[0].seconds)));
    };
    row(u"Exact census"_s, timeText(laps[0].seconds), laps[0].serverShare());
    beside(u"  redis-cli "_s + peer.arguments.front(), laps[1], u"the census is %1 as fast; target 5×"_s);
    if (peer.arguments.contains(u"--keystats"))
        beside(u"  the same with --count 1000"_s, laps[2], u"the census is %1 as fast; target 2×"_s);
    beside(u"Census and all findings"_s, laps[3], u"%1 the census's time; target at most 2.5×"_s);
    beside(u"Census over a 30 ms link"_s, laps[4], u"%1 the time on loopback; target at most 3×"_s);

    PingProbe probe(server);
    race(server, {census}, 1);
    row(u"Another client's p99 PING during a census"_s, timeText(probe.finish().p99), u"target 2 ms"_s);
}

void benchScale()
{
    const auto census = [](const redis::Endpoint& server) {
        return race(server, {agentLens(u"report"_s, server, {u"--quick"_s})}, 3).front();
    };
    const Lap one = census(millionKeyServer());
    Server large;
    fillWithMillions(large, 10);
    const Lap ten = census(large.endpoint);
    row(u"Census of 10,000,000 keys"_s, timeText(ten.seconds),
        u"%1 a million's %2; target at most 12×; %3"_s.arg(timesText(ten.seconds / one.seconds), timeText(one.seconds),
                                                           ten.serverShare()));
    row(u"  its peak memory"_s, u"%1 MB"_s.arg(ten.peakMegabytes),
        u"%1 a million's %2 MB; target at most 12×"_s
            .arg(timesText(double(ten.peakMegabytes) / double(one.peakMegabytes)))
            .arg(one.peakMegabytes));
}

const bool censusAdded = add("census", benchCensus) && add("scale", benchScale);

} // namespace

} // namespace bench
