#include "support/test_cluster.h"

#include "redis/server_info.h"
#include "support/test_certificates.h"

namespace tests {

using namespace redis;

TestCluster::TestCluster(const ClusterShape& shape) : m_nodes(primaryCount * (shape.hasReplicas ? 2 : 1))
{
    // Nodes gossip at least twice in each node timeout.
    QStringList options = u"--bind 127.0.0.1 --cluster-enabled yes --cluster-node-timeout 3000 "
                          "--cluster-replica-no-failover yes --cluster-allow-replica-migration no "
                          "--repl-diskless-sync no"_s.split(u' ');
    if (shape.certificates) {
        m_tls = shape.certificates->tls();
        options += u"--tls-cluster yes --tls-replication yes"_s.split(u' ');
    }
    int epoch = 0;
    for (Member& member : m_nodes) {
        member.port = portForServer();
        const QStringList listening = shape.certificates ? shape.certificates->serverOptions(member.port)
                                                         : QStringList{u"--port"_s, QString::number(member.port)};
        member.server = std::make_unique<TestServer>(options + listening + shape.options);
        member.id = (*member.server)("CLUSTER", "MYID").string;
        (*member.server)("CLUSTER", "SET-CONFIG-EPOCH", ++epoch);
    }
    std::vector<Command> claims(primaryCount, {"CLUSTER", "ADDSLOTS"});
    for (int slot = 0; slot < clusterSlots; ++slot)
        claims[size_t(m_owners.emplace_back(slot * primaryCount / clusterSlots))].push_back(std::to_string(slot));
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        if (index < primaryCount)
            node(index)(claims[size_t(index)]);
        for (int other = 0; other < index; ++other)
            node(index)("CLUSTER", "MEET", "127.0.0.1", m_nodes[size_t(other)].port);
    }
    for (int index = primaryCount; index < std::ssize(m_nodes); ++index)
        waitUntil("a replica knows its primary", [&] {
            return !node(index).admin().call("CLUSTER", "REPLICATE", id(index - primaryCount)).isError();
        });
    awaitAgreement();
    if (shape.hasReplicas) {
        // A replica is listed only once it has been sent something.
        awaitReplicas();
        for (int index = 0; index < primaryCount; ++index)
            node(index).run(Pipeline().add("SET", keyOn(index), "").add("DEL", keyOn(index)));
        waitUntil("all replicas are listed", [&] {
            return std::ranges::all_of(m_nodes, [](Member& member) {
                return std::ranges::all_of((*member.server)("CLUSTER", "SLOTS").items,
                                           [](const Reply& range) { return range.items.size() == 4; });
            });
        });
    }
    m_admin = std::make_unique<Connection>(endpoint(), Access::Write);
}

Endpoint TestCluster::endpoint(int index) const
{
    return {.port = m_nodes.at(size_t(index)).port, .tls = m_tls};
}

void TestCluster::run(const Pipeline& pipeline)
{
    for (const Reply& reply : admin().run(pipeline))
        reply.checked();
}

std::string TestCluster::keyOn(int index, const std::string& prefix) const
{
    int number = 0;
    while (ownerOf(prefix + std::to_string(number)) != index)
        ++number;
    return prefix + std::to_string(number);
}

Endpoint TestCluster::addUser(const std::string& name, const QString& rules)
{
    Endpoint asUser = endpoint();
    for (Member& member : m_nodes) {
        if (member.server) {
            const Endpoint added = member.server->addUser(name, rules);
            asUser.user = added.user;
            asUser.password = added.password;
        }
    }
    return asUser;
}

void TestCluster::beginMigration(int slot, int to)
{
    node(to)("CLUSTER", "SETSLOT", slot, "IMPORTING", id(ownerOf(slot)));
    node(ownerOf(slot))("CLUSTER", "SETSLOT", slot, "MIGRATING", id(to));
}

void TestCluster::migrateKey(const std::string& key, int to)
{
    node(ownerOf(key))("MIGRATE", "127.0.0.1", endpoint(to).port, key, 0, 10'000);
}

void TestCluster::finishMigration(int slot, int to)
{
    const int from = ownerOf(slot);
    for (const Reply& key : node(from)("CLUSTER", "GETKEYSINSLOT", slot, 1'000'000).items)
        migrateKey(key.string, to);
    node(to)("CLUSTER", "SETSLOT", slot, "NODE", id(to));
    // Replicas refuse, and hear of it from the others.
    for (Member& member : m_nodes) {
        if (member.server)
            member.server->admin().call("CLUSTER", "SETSLOT", slot, "NODE", id(to));
    }
    m_owners[size_t(slot)] = to;
    // A node that has not heard of the new owner's epoch may take the same one for the next slot and lose its keys, or
    // believe a late claim of the old owner's. The cluster's current epoch is no proof: it also spreads at second hand.
    const auto epochSeenBy = [&](TestServer& server) {
        return toText(server("CLUSTER", "NODES").string).section(toText(id(to) + " 127.0.0.1"), 1).section(u' ', 5, 5);
    };
    waitUntil("the cluster's nodes know the new owner's epoch", [&] {
        const QString epoch = toText(Info(node(to)("CLUSTER", "INFO")).text("cluster_my_epoch"));
        return std::ranges::all_of(
            m_nodes, [&](Member& member) { return !member.server || epochSeenBy(*member.server) == epoch; });
    });
}

void TestCluster::migrate(int slot, int to)
{
    beginMigration(slot, to);
    finishMigration(slot, to);
}

int TestCluster::failOver(int primary)
{
    const int heir = (primary + primaryCount) % (2 * primaryCount);
    if (m_nodes.at(size_t(primary)).server)
        node(heir)("CLUSTER", "FAILOVER");
    else
        node(heir)("CLUSTER", "FAILOVER", "TAKEOVER");
    std::ranges::replace(m_owners, primary, heir);
    awaitAgreement();
    m_admin->close();
    return heir;
}

void TestCluster::awaitReplicas()
{
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        const int twin = (index + primaryCount) % (2 * primaryCount);
        if (!m_nodes[size_t(index)].server || !m_nodes.at(size_t(twin)).server ||
            node(index)("ROLE")[0].string != "master")
            continue;
        const int64_t written = node(index)("ROLE")[1].integer;
        waitUntil("a replica has caught up", [&] {
            const Reply role = node(twin)("ROLE");
            return role[3].string == "connected" && role[4].integer >= written;
        });
    }
}

void TestCluster::awaitAgreement()
{
    const auto agrees = [this](Member& member) {
        const auto isRight = [this](const Reply& range) {
            return range[2][2].string == id(ownerOf(int(range[0].integer)));
        };
        return !member.server ||
               (Info((*member.server)("CLUSTER", "INFO")).text("cluster_state") == "ok" &&
                Info((*member.server)("CLUSTER", "INFO")).number("cluster_slots_assigned") == clusterSlots &&
                std::ranges::all_of((*member.server)("CLUSTER", "SLOTS").items, isRight));
    };
    waitUntil("the cluster's nodes agree", [&] { return std::ranges::all_of(m_nodes, agrees); });
}

} // namespace tests
