#include "support/test_sentinels.h"

namespace tests {

using namespace redis;

TestSentinels::TestSentinels(const QString& password)
{
    for (size_t i = 0; i < m_servers.size(); ++i) {
        m_ports[i] = portForServer();
        m_servers[i].emplace(u"--bind 127.0.0.1 --repl-diskless-sync no --port %1"_s.arg(m_ports[i]).split(u' '));
    }
    replica()("REPLICAOF", "127.0.0.1", m_ports[0]);
    awaitReplica();

    m_endpoint.sentinel = Sentinel{.primaryName = u"agents"_s, .password = password};
    for (size_t i = 0; i < m_sentinels.size(); ++i) {
        const quint16 port = portForServer();
        const QString file = m_folder.filePath(QString::number(port));
        writePrivateFile(file, uR"(
bind 127.0.0.1
port %1
dir %2
requirepass "%3"
sentinel monitor agents 127.0.0.1 %4 2
sentinel down-after-milliseconds agents 600000
)"_s.arg(QString::number(port), m_folder.path(), password, QString::number(m_ports[0])));
        m_sentinels[i].emplace(qEnvironmentVariable("AGENTLENS_REDIS_SERVER", u"redis-server"_s),
                               QStringList{file, u"--sentinel"_s}, port);
        if (i == 0)
            m_endpoint.port = port;
        else
            m_endpoint.sentinel->others += Endpoint{.port = port}.place();
    }
    for (const Endpoint& sentinel : m_endpoint.sentinels()) {
        Connection connection(sentinel, Access::Write);
        waitUntil("a sentinel knows the replica", [&] {
            return connection.call("SENTINEL", "REPLICAS", "agents")[0].field("master-link-status").string == "ok";
        });
    }
}

void TestSentinels::awaitReplica()
{
    const int64_t written = primary()("ROLE")[1].integer;
    waitUntil("the replica has caught up", [&] {
        const Reply role = replica()("ROLE");
        return role[3].string == "connected" && role[4].integer >= written;
    });
}

void TestSentinels::failOver()
{
    if (m_servers[m_primary])
        awaitReplica();
    m_primary = 1 - m_primary;
    bool hasBegun = false;
    for (size_t i = 0; i < m_sentinels.size(); ++i) {
        Connection sentinel(m_endpoint.sentinels()[i], Access::Write);
        const auto namesTheHeir = [&] {
            hasBegun = hasBegun || !sentinel.call("SENTINEL", "FAILOVER", "agents").isError();
            return sentinel.call("SENTINEL", "GET-MASTER-ADDR-BY-NAME", "agents")[1].string ==
                   std::to_string(m_ports[m_primary]);
        };
        if (m_sentinels[i])
            waitUntil("a sentinel names the new primary", namesTheHeir);
    }
    // Sentinel has cut its clients off.
    primary().admin().close();
}

} // namespace tests
