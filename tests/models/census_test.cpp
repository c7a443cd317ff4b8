#include "models/keyspace/breakdown.h"
#include "models/keyspace/census.h"
#include "models/values/names.h"
#include "support/proxy.h"
#include "support/suite.h"
#include "support/test_server.h"

#include <random>
#include <set>

using namespace models;
using namespace tests;

class CensusTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    static KeyspacePtr keyspaceOf(const Names& names, redis::Term type = redis::types::string)
    {
        KeyspaceBuilder builder(Layouts::builtIn());
        for (const std::string& name : names)
            builder.add(name, {.bytes = 100, .type = type, .sizing = redis::Sizing::Exact});
        return builder.snapshot({.state = Coverage::State::Finished});
    }

    static QString familiesOf(const KeyspacePtr& keyspace)
    {
        QStringList patterns;
        for (const Family& family : keyspace->families())
            patterns += u"%1 ×%2"_s.arg(escaped(family.pattern)).arg(family.seen.keys);
        return patterns.join(u", "_s);
    }

    static void reach(const Keyspace& keyspace, const Scope& scope, std::multiset<std::string>& reached)
    {
        for (const Slice& slice : breakDown(keyspace, scope, 10'000)) {
            if (slice.hasParts())
                reach(keyspace, slice.scope, reached);
            else
                reached.insert(slice.scope.name);
        }
    }

    static void fill(TestServer& server, int keys)
    {
        redis::Pipeline pipeline;
        for (int i = 0; i < keys; ++i)
            pipeline.add("SET", "item:" + std::to_string(i), "value");
        server.run(pipeline);
    }

private slots:
    void foldsIdsIntoFamilies()
    {
        Names names{"config:main", "config:backup"};
        std::mt19937 random(1);
        for (int i = 0; i < 500; ++i) {
            std::string word(8, 'a');
            std::ranges::generate(word, [&] { return char('g' + random() % 20); });
            const std::string number = std::to_string(i);
            names.insert(names.end(),
                         {"user:" + word + ":cart", "order-" + number, "img/v2/" + number + "/thumb",
                          "sess_" + QByteArray::number(random(), 16).toStdString() + "1f", "ip:10.0.1." + number});
        }
        QCOMPARE(familiesOf(keyspaceOf(names)),
                 u"img/v2/{id}/thumb ×500, ip:{id} ×500, order-{id} ×500, sess_{id} ×500, "
                 "user:{id}:cart ×500, config:backup ×1, config:main ×1");
    }

    void shortIdsJoinTheirFamily()
    {
        Names names;
        for (int i = 0; i < 30; ++i)
            names.push_back("cart:u" + std::to_string(i));
        QCOMPARE(familiesOf(keyspaceOf(names)), u"cart:{id} ×30");
    }

    void knowsTheCoreLayoutUnderAnyEnvironment()
    {
        QCOMPARE(familiesOf(keyspaceOf({"agent:llm:v1:ab", "agent:llm:v1:cd", "agent:llm:ab", "prod:agent:llm:v1:ab",
                                        "agent:llm:v1:ab:shard:3", javaName("agent:llm:v1:ef")})),
                 u"agent:llm:v1:{hash} ×3, agent:llm:{hash} ×1, prod:agent:llm:v1:{hash} ×1, {key}:shard:{n} ×1");
    }

    void aKeyBelongsToASessionByItsWholeId()
    {
        const KeyspacePtr keyspace = keyspaceOf({"agent:session:t", "agent:session:t:context", "agent:memory:content:t",
                                                 "agent:session:t:7", "dev:agent:session:t", "agent:session:{a:b}你"},
                                                redis::types::hash);
        QCOMPARE(keyspace->sessionCount(), 4);
        QCOMPARE(keyspace->sessionKeys(0).size(), 3);
        QCOMPARE(keyspace->session(1).id, "t:7");
        QCOMPARE(keyspace->session(2).environment, "dev");
        QCOMPARE(keyspace->session(3).id, "{a:b}你");
    }

    void countsADuplicateOnce() { QCOMPARE(keyspaceOf({"a", "", "a", ""})->keyCount(), 2); }

    void everyKeyIsReachableOnce()
    {
        std::set<std::string> names{"main::sub",
                                    "main::x",
                                    ":a",
                                    "a",
                                    "a:b",
                                    "a:",
                                    "",
                                    "[THEME:x",
                                    "[THEME:y",
                                    "u[12]:a",
                                    "u1:a",
                                    "u:\x92\xB5",
                                    R"(c["x",{"id":"a:b"}])",
                                    R"(c["x",{"id":"a:c"}])"};
        const Scope root{Scope::Kind::Prefix, {}, ":"};
        const auto top = breakDown(*keyspaceOf({names.begin(), names.end()}), root, 100);
        QCOMPARE(
            std::ranges::count_if(top, [](const Slice& slice) { return slice.key && slice.label.startsWith(u"c["); }),
            2);

        std::mt19937 random(1);
        while (names.size() < 3000) {
            std::string name(random() % 8, ' ');
            std::ranges::generate(name, [&] { return "ab::[]{}_"[random() % 9]; });
            names.insert(name);
        }
        const KeyspacePtr keyspace = keyspaceOf({names.begin(), names.end()});
        for (const Scope& scope :
             {root, Scope{Scope::Kind::Prefix, {}, "_"}, Scope{Scope::Kind::Prefix, {}, "::"}, Scope()}) {
            std::multiset<std::string> reached;
            reach(*keyspace, scope, reached);
            QCOMPARE(reached.size(), names.size());
            QVERIFY(std::ranges::equal(reached, names));
        }
    }

    void aStoppedCensusKeepsItsEstimates()
    {
        TestServer server;
        fill(server, 20'000);
        redis::Connection connection(server.endpoint());
        std::stop_source stop;
        connection.setStop(stop.get_token());
        const auto stopEarly = [&](double share) {
            if (share > 0.2)
                stop.request_stop();
        };
        const KeyspacePtr keyspace = takeCensus(connection, Layouts::builtIn(), {.progress = stopEarly});
        QCOMPARE(keyspace->coverage().state, Coverage::State::Stopped);
        QVERIFY(keyspace->keyCount() < 20'000);
        QCOMPARE(keyspace->families().front().seen.projected(keyspace->coverage()).keysText(), u"≈ 20,000 keys");
    }

    void stopsAtItsMemoryBudget()
    {
        TestServer server;
        fill(server, 20'000);
        redis::Connection connection(server.endpoint());
        const KeyspacePtr keyspace = takeCensus(connection, Layouts::builtIn(), {.memoryBudget = 200'000});
        QVERIFY(!keyspace->coverage().isComplete());
        VERIFY_CONTAINS(describeCoverage(*keyspace), u"narrower pattern");
    }

    void goesOnAfterADroppedLink()
    {
        TestServer server;
        fill(server, 20'000);
        int scans = 0;
        const Proxy proxy(server.endpoint(), [&](QByteArray& sent) { return !sent.contains("SCAN") || ++scans != 5; });
        redis::Connection connection(proxy.endpoint());
        const KeyspacePtr keyspace = takeCensus(connection, Layouts::builtIn());
        QVERIFY(keyspace->coverage().isComplete());
        QCOMPARE(keyspace->keyCount(), 20'000);
        QVERIFY(server.calls("dbsize") >= 2);
    }

    void saysWhenThereIsNoScan()
    {
        const TestServer server({u"--rename-command"_s, u"SCAN"_s, QString()});
        redis::Connection connection(server.endpoint());
        VERIFY_CONTAINS(takeCensus(connection, Layouts::builtIn())->coverage().failure.value().message, u"no SCAN");
    }

    void oneNodeOfAClusterIsNotComplete()
    {
        const TestServer server({u"--cluster-enabled"_s, u"yes"_s, u"--port"_s,
                                 QString::number(12'000 + freePort() % 9000), u"--bind"_s, u"127.0.0.1"_s});
        redis::Connection connection(server.endpoint());
        VERIFY_CONTAINS(describeCoverage(*takeCensus(connection, Layouts::builtIn())), u"one node of a cluster");
    }
};

TEST_SUITE(CensusTest)
#include "census_test.moc"
