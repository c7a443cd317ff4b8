#include "support/proxy.h"
#include "support/suite.h"
#include "support/test_cluster.h"

#include <deque>
#include <random>

using namespace redis;
using namespace tests;

class ClusterTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestCluster> m_cluster;

    TestCluster& cluster() { return *m_cluster; }
    int nextAfter(const std::string& key) { return (cluster().ownerOf(key) + 1) % TestCluster::primaryCount; }

    static Pipeline forKeys(std::string_view command, int count)
    {
        Pipeline pipeline;
        for (int i = 0; i < count; ++i)
            pipeline.add(command, "k" + std::to_string(i));
        return pipeline;
    }

private slots:
    void initTestCase() { m_cluster = std::make_unique<TestCluster>(); }
    void init() { cluster()("FLUSHALL"); }
    void cleanupTestCase() { m_cluster.reset(); }

    void agreesWithTheServerOnSlots()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            std::string key;
            for (size_t length = random() % 8; length > 0; --length)
                key += "{}ab\xff\0"[random() % 6];
            QCOMPARE(slotOf(key), cluster()("CLUSTER", "KEYSLOT", key).integer);
        }
    }

    void routesFromAnyNodeAndAnswersInOrder()
    {
        Pipeline fill;
        for (int i = 0; i < 300; ++i)
            fill.add("SET", "k" + std::to_string(i), i);
        cluster().run(fill);
        for (int entry = 0; entry < TestCluster::primaryCount; ++entry) {
            Connection connection(cluster().endpoint(entry));
            connection.send(forKeys("GET", 300));
            connection.send(
                Pipeline().add("DBSIZE").add("OBJECT", "ENCODING", "k7").add("EXISTS", "k1", "k2", "k3", "no"));
            for (int i = 0; i < 300; ++i)
                QCOMPARE(connection.receive(1).front().string, std::to_string(i));
            const Replies rest = connection.receive(3);
            QCOMPARE(rest[0].integer, 300);
            QCOMPARE(rest[1].string, "int");
            QCOMPARE(rest[2].integer, 3);
            QVERIFY(cluster().node(entry)("INFO", "errorstats").string.find("MOVED") == std::string::npos);
        }
    }

    void describesItsNodes()
    {
        Connection connection(cluster().endpoint(1));
        const Topology before = connection.topology();
        QVERIFY(before.isCluster && !before.isResharding && before.whyIncomplete.isEmpty());
        QCOMPARE(before.nodes.size(), 3);
        QCOMPARE(before.nodes[0].slotCount + before.nodes[1].slotCount + before.nodes[2].slotCount, clusterSlots);
        QCOMPARE(before.nodes[2].id, cluster().id(2));
        QVERIFY(Connection(before.nodes[1].endpoint).call("GET", cluster().keyOn(0)).isError("MOVED"));

        cluster().beginMigration(77, 2);
        QVERIFY(connection.topology().isResharding);
        cluster().finishMigration(77, 2);
        QVERIFY(!connection.topology().isResharding);
        QVERIFY(connection.topology().slotOwners != before.slotOwners);
    }

    void followsAMigrationAndWritesOnce()
    {
        Connection connection(cluster().endpoint(), Access::Write);
        connection.run(Pipeline().add("RPUSH", "{m}a", 1).add("RPUSH", "{m}b", 1));
        const int to = nextAfter("m");
        cluster().beginMigration(slotOf("m"), to);
        cluster().migrateKey("{m}a", to);
        connection.run(Pipeline().add("RPUSH", "{m}a", 2).add("RPUSH", "{m}b", 2));
        cluster().finishMigration(slotOf("m"), to);
        connection.send(Pipeline().add("RPUSH", "{m}a", 3).add("RPUSH", "{m}a", 4));
        QCOMPARE(connection.receive(1).front().integer, 3);
        connection.send(Pipeline().add("RPUSH", "{m}a", 5).add("LLEN", "{m}b"));
        const Replies replies = connection.receive(3);
        QCOMPARE(replies[0].integer, 4);
        QCOMPARE(replies[1].integer, 5);
        QCOMPARE(replies[2].integer, 2);
    }

    void waitsForKeysThatAreApart()
    {
        cluster()("MSET", "{t}a", 1, "{t}b", 2);
        const int to = nextAfter("t");
        cluster().beginMigration(slotOf("t"), to);
        cluster().migrateKey("{t}a", to);
        Connection hasty(cluster().endpoint(), Access::Write, {.connect = 500ms});
        VERIFY_CONTAINS(failureOf([&] { hasty.call("RENAME", "{t}b", "{t}a").checked(); }).value().text(),
                        u"resharding");

        Connection connection(cluster().endpoint(), Access::Write);
        connection.send(Pipeline().add("RENAME", "{t}b", "{t}a"));
        cluster().finishMigration(slotOf("t"), to);
        QCOMPARE(connection.receive(1).front().string, "OK");
        QCOMPARE(cluster()("GET", "{t}a").string, "2");
    }

    void writesEachCommandOnceAndInOrderWhileSlotsMove()
    {
        std::mt19937 random(7);
        Connection connection(cluster().endpoint(), Access::Write);
        std::map<std::string, int64_t> lengths;
        std::deque<int64_t> expected;
        std::optional<std::pair<int, int>> moving;
        for (int round = 0; round < 400; ++round) {
            const std::string tag = "{" + std::to_string(random() % 3) + "}";
            const std::string key = tag + std::to_string(random() % 4);
            if (const auto choice = random() % 8; choice == 0 && !moving) {
                moving = {slotOf(tag), nextAfter(tag)};
                cluster().beginMigration(moving->first, moving->second);
            } else if (choice == 0) {
                cluster().finishMigration(moving->first, moving->second);
                moving.reset();
            } else if (choice < 4 && moving && slotOf(tag) == moving->first) {
                cluster().migrateKey(key, moving->second);
            }
            connection.send(Pipeline().add("RPUSH", key, "x").add("RPUSH", key, "y"));
            for (int i = 0; i < 2; ++i)
                expected.push_back(++lengths[key]);
            for (const Reply& reply : connection.receive(round % 5 == 4 ? expected.size() : random() % 3)) {
                QCOMPARE(reply.integer, expected.front());
                expected.pop_front();
            }
        }
        if (moving)
            cluster().finishMigration(moving->first, moving->second);
    }

    void runsScriptsWhereTheirKeysAre()
    {
        const std::string digest = cluster()("SCRIPT", "LOAD", "return redis.call('INCR', KEYS[1])").string;
        for (int node = 0; node < TestCluster::primaryCount; ++node)
            QCOMPARE(cluster()("EVALSHA", digest, 1, cluster().keyOn(node)).integer, 1);
    }

    void keepsATransactionOnTheNodeOfItsKey()
    {
        Connection connection(cluster().endpoint(), Access::Write);
        const std::string key = cluster().keyOn(2, "tx");
        connection.call("MULTI");
        QCOMPARE(connection.run(Pipeline().add("INCR", key).add("INCR", key).add("EXEC")).back()[1].integer, 2);

        connection.call("WATCH", key);
        connection.call("GET", cluster().keyOn(1));
        cluster()("INCR", key);
        QVERIFY(connection.run(Pipeline().add("MULTI").add("DEL", key).add("EXEC")).back().isNil());

        int64_t count = 3;
        // Valkey turns an unwatched transaction away only at its EXEC, and then none of it has run.
        const auto addsOneOrIsTurnedAway = [&] {
            const Reply answer = connection.run(Pipeline().add("MULTI").add("INCR", key).add("EXEC")).back();
            return answer.isError("ASK ") || answer.isError("MOVED ") || answer[0].integer == ++count;
        };
        cluster().beginMigration(slotOf(key), 1);
        cluster().migrateKey(key, 1);
        QVERIFY(addsOneOrIsTurnedAway());
        const Pipeline watched = Pipeline().add("WATCH", key).add("MULTI").add("INCR", key).add("EXEC");
        QCOMPARE(connection.run(watched).back()[0].integer, ++count);
        cluster().finishMigration(slotOf(key), 1);
        QVERIFY(addsOneOrIsTurnedAway());
        QCOMPARE(connection.run(watched).back()[0].integer, ++count);
    }

    void abortsWhenAWatchedKeyMovesAway()
    {
        Connection connection(cluster().endpoint(), Access::Write);
        connection.run(Pipeline().add("SET", "watched", 1).add("WATCH", "watched"));
        cluster().migrate(slotOf("watched"), nextAfter("watched"));
        QVERIFY(!connection.run(Pipeline().add("MULTI").add("DEL", "watched").add("EXEC")).back().isArray());
        QCOMPARE(connection.call("GET", "watched").string, "1");
    }

    void mapsAddressesAndNeverResendsALostWrite()
    {
        Proxy proxy(cluster().node(1).endpoint(), [](QByteArray& sent) { return !sent.contains("INCR"); });
        Endpoint endpoint = cluster().endpoint();
        endpoint.addressMap[cluster().endpoint(1).place()] = proxy.endpoint().place();
        Connection connection(endpoint, Access::Write);
        const std::string key = cluster().keyOn(1);
        QCOMPARE(failureOf([&] { connection.call("INCR", key); }).value().cause, Cause::Dropped);
        QTRY_COMPARE(connection.call("GET", key).string, "1");

        proxy.setDown(true);
        connection.close();
        const auto failure =
            failureOf([&] { connection.run(Pipeline().add("DEL", key).add("SET", cluster().keyOn(0), 1)); });
        VERIFY_CONTAINS(failure.value().message, proxy.endpoint().place());
        QCOMPARE(cluster()("EXISTS", cluster().keyOn(0)).integer, 0);
        const std::vector<Node> nodes = connection.topology().nodes;
        const std::vector<Result<Replies>> each = connection.runOnEachNode(Pipeline().add("CLUSTER", "MYID"));
        QCOMPARE(each.size(), 3);
        for (size_t i = 0; i < each.size(); ++i)
            QCOMPARE(each[i] ? each[i]->front().string : "", nodes.at(i).id == cluster().id(1) ? "" : nodes.at(i).id);
    }

    void takesAnEmptyHostForTheOneThatWasAsked()
    {
        const auto announce = [&](const char* type) {
            return !cluster().node(0).admin().call("CONFIG", "SET", "cluster-preferred-endpoint-type", type).isError();
        };
        if (!announce("unknown-endpoint"))
            QSKIP("Before Redis 7, a node always announces an address.");
        Endpoint endpoint = cluster().endpoint();
        endpoint.host = u"localhost"_s;
        Connection connection(endpoint);
        QCOMPARE(connection.topology().nodes.back().endpoint.host, u"localhost");
        QVERIFY(connection.call("GET", cluster().keyOn(2)).isNil());
        announce("hostname");
        Connection nameless(endpoint);
        QVERIFY(nameless.call("GET", cluster().keyOn(2)).isNil());
        const std::string moved = cluster().keyOn(0);
        cluster().migrate(slotOf(moved), 1);
        QVERIFY(nameless.call("GET", moved).isNil());
        announce("ip");
    }

    void servesAUserWhoMayNotListTheNodes()
    {
        cluster()("SET", cluster().keyOn(2), "far");
        Connection connection(cluster().addUser("reader", u"~* +@read"_s));
        QCOMPARE(connection.call("GET", cluster().keyOn(2)).string, "far");
        const Topology topology = connection.topology();
        QVERIFY(topology.isCluster);
        QCOMPARE(topology.nodes.size(), 3);
        QCOMPARE(connection.runOnEachNode(Pipeline().add("DBSIZE")).size(), 3);
        VERIFY_CONTAINS(topology.whyIncomplete, u"may not run CLUSTER SLOTS");
    }

    void readsFromReplicasAndFollowsFailovers()
    {
        TestCluster big({.hasReplicas = true});
        const std::string key = big.keyOn(0);
        big("SET", key, 1);
        big.awaitReplicas();
        Endpoint viaReplicas = big.endpoint(4);
        viaReplicas.readsFromReplicas = true;
        Connection reader(viaReplicas);
        QCOMPARE(reader.call("GET", key).string, "1");
        const Node first = reader.topology().nodes.front();
        QVERIFY(first.isReplica);
        QCOMPARE(Connection(first.endpoint).call("GET", key).string, "1");
        QCOMPARE(big.node(3).calls("get"), 2);

        Connection writer(viaReplicas, Access::Write);
        QCOMPARE(writer.call("ROLE")[0].string, "master");
        QCOMPARE(writer.call("INCR", key).integer, 2);
        const int heir = big.failOver(0);
        QCOMPARE(writer.call("INCR", key).integer, 3);

        // The saved address dies, and the cluster is still found.
        Connection plain(big.endpoint(heir));
        plain.open();
        big.awaitReplicas();
        big.kill(heir);
        VERIFY_CONTAINS(failureOf([&] { plain.call("GET", key); }).value().message, big.endpoint(heir).place());
        const auto whyDown = [&] {
            const auto failure = failureOf([&] { plain.call("GET", big.keyOn(1)); });
            return failure ? failure->message : QString();
        };
        QTRY_VERIFY_WITH_TIMEOUT(whyDown().contains(u"CLUSTERDOWN"), 30'000);
        VERIFY_CONTAINS(whyDown(), big.endpoint(heir).place());
        big.failOver(heir);
        QCOMPARE(plain.call("GET", key).string, "3");
    }
};

TEST_SUITE(ClusterTest)
#include "cluster_test.moc"
