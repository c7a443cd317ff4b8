#include "bench.h"

#include "app/demo/frameworks.h"
#include "app/demo/support_bot.h"
#include "models/common/format.h"
#include "redis/server_info.h"

namespace {

void benchCensus()
{
    using namespace bench;
    row(u"Start and fill the demo's server"_s, timeText(seconds([] {
            tests::TestServer demo;
            app::SupportBot(demo.admin(), {}).fill();
            app::writeFrameworkSessions(demo.admin());
        })));
    const redis::Endpoint& server = millionKeyServer();
    redis::Connection connection(server);
    row(redis::readServerInfo(connection).product(), models::format::count(connection.call("DBSIZE").integer),
        u"keys"_s);

    const QString program = QStringLiteral(AGENTLENS_PROGRAM);
    const QStringList census{u"report"_s, server.url(), u"--quick"_s};
    const double peer = programSeconds(u"redis-cli"_s, {u"-p"_s, QString::number(server.port), u"--memkeys"_s});
    const double ours = programSeconds(program, census);
    row(u"redis-cli --memkeys"_s, timeText(peer));
    row(u"agentlens report --quick"_s, timeText(ours), u"%1× as fast"_s.arg(peer / ours, 0, 'f', 1));

    const double full = programSeconds(program, {u"report"_s, server.url()});
    row(u"agentlens report, with findings"_s, timeText(full), u"%1× the census alone"_s.arg(full / ours, 0, 'f', 1));

    PingProbe probe(server);
    programSeconds(program, census, 1);
    row(u"Another client's p99 PING meanwhile"_s, timeText(probe.finish().p99));

    row(u"agentlens session, by id"_s,
        timeText(programSeconds(program, {u"session"_s, server.url(), u"77b0e2c903dd"_s})), u"12,000 memories"_s);
    row(u"agentlens sessions --user"_s,
        timeText(programSeconds(program, {u"sessions"_s, server.url(), u"--user"_s, u"u-20931"_s}, 1)));
}

const bool censusAdded = bench::add("census", benchCensus);

} // namespace
