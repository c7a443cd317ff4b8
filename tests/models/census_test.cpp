#include "models/keyspace/breakdown.h"
#include "models/keyspace/census.h"
#include "models/values/names.h"
#include "redis/scan.h"
#include "support/proxy.h"
#include "support/suite.h"
#include "support/test_cluster.h"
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

    static void fill(auto& server, int keys)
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

    void countsEveryPrimaryOfACluster()
    {
        TestCluster cluster;
        fill(cluster, 6000);
        redis::Connection connection(cluster.endpoint(1));
        const KeyspacePtr whole = takeCensus(connection, Layouts::builtIn());
        QVERIFY(whole->coverage().isWhole());
        QCOMPARE(whole->keyCount(), 6000);
        QCOMPARE(whole->seen().unsized, 0);
        QCOMPARE(redis::readServerInfo(connection).databases, (std::vector<redis::Database>{{0, 6000}}));

        const int slot = redis::slotOf("item:1");
        const int target = (cluster.ownerOf(slot) + 1) % TestCluster::primaryCount;
        cluster.beginMigration(slot, target);
        cluster.migrateKey("item:1", target);
        const KeyspacePtr moving = takeCensus(connection, Layouts::builtIn());
        QVERIFY(!moving->coverage().isComplete());
        VERIFY_CONTAINS(describeCoverage(*moving), u"keys were moving");
        std::set<std::string> names;
        const auto list = [&] {
            redis::Scan().names(connection, [&](auto page) { names.insert(page.begin(), page.end()); });
        };
        VERIFY_CONTAINS(redis::attempt(list).failure().message, u"keys move");
        cluster.finishMigration(slot, target);
        list();
        QCOMPARE(names.size(), 6000);
        QVERIFY(takeCensus(connection, Layouts::builtIn())->coverage().isWhole());
    }

    void namesTheNodeThatItMissed()
    {
        TestCluster cluster({.options = {u"--cluster-require-full-coverage"_s, u"no"_s}});
        fill(cluster, 600);
        const int64_t lost = cluster.node(2)("DBSIZE").integer;
        const QString address = cluster.endpoint(2).address();
        cluster.kill(2);
        redis::Connection connection(cluster.endpoint());
        const KeyspacePtr keyspace = takeCensus(connection, Layouts::builtIn(), {.patience = 1ms});
        QVERIFY(!keyspace->coverage().isComplete());
        QCOMPARE(keyspace->keyCount(), 600 - lost);
        VERIFY_CONTAINS(describeCoverage(*keyspace), address);
        QVERIFY(keyspace->seen().projected(keyspace->coverage()).keys > 550);
    }

    void ranksByLengthWhereThereAreNoSizes()
    {
        TestServer server;
        fill(server, 10);
        server("RPUSH", "long", 1, 2, 3, 4, 5, 6, 7, 8);
        server.makeIdle("long", 5000s);
        redis::Connection connection(server.addUser("hosted", u"~* +@read -memory"_s));
        QVERIFY(!takeCensus(connection, Layouts::builtIn(), {.recognises = false})->coverage().hasLengths);
        QVERIFY(server("OBJECT", "IDLETIME", "long").integer >= 5000);

        const KeyspacePtr keyspace = takeCensus(connection, Layouts::builtIn(), {.mayReadLengths = true});
        const Slice biggest = breakDown(*keyspace, {Scope::Kind::BiggestKeys}, 3).front();
        QCOMPARE(biggest.scope.name, "long");
        QCOMPARE(biggest.totals.bytesText(), u"length 8");
        VERIFY_CONTAINS(describeCoverage(*keyspace), u"ranked by length");
    }

    void passesOverKeysOnlyWhereTheirNamesHaveHeld()
    {
        TestServer server;
        redis::Pipeline pipeline;
        for (int i = 0; i < 4000; ++i) {
            const std::string id = std::to_string(i);
            pipeline.add("SET", "token_limit:" + id, 1).add("HSET", "agent:session:" + id, "user_id", "u");
            pipeline.add("SET", "agent:memory:" + id, "no sorted set");
        }
        server.run(pipeline);
        redis::Connection connection(server.endpoint());
        const auto isState = [](const KeyRule& rule) {
            return rule.role == KeyRole::State ? Need::Facts : Need::Nothing;
        };
        const KeyspacePtr keyspace = takeCensus(connection, Layouts::builtIn(), {.needs = isState});
        QVERIFY(!keyspace->coverage().isWhole());
        VERIFY_CONTAINS(familiesOf(keyspace), u"agent:session:{session} ×4000");
        VERIFY_CONTAINS(familiesOf(keyspace), u"agent:memory:{id} ×4000");
        QVERIFY(keyspace->keyCount() < 11'000);
    }

    void asksTheTypeAloneYetMissesNoOddKey()
    {
        TestServer server;
        redis::Pipeline pipeline;
        for (int i = 0; i < 20'000; ++i)
            pipeline.add("HSET", "agent:session:" + std::to_string(i), "user_id", "u");
        server.run(pipeline.add("SET", "agent:session:odd", "no hash"));
        redis::Connection connection(server.endpoint());
        const KeyspacePtr keyspace =
            takeCensus(connection, Layouts::builtIn(), {.needs = [](const KeyRule&) { return Need::Type; }});
        QCOMPARE(keyspace->keyCount(), 20'001);
        QCOMPARE(keyspace->sessionCount(), 20'000);
        const auto odd = std::ranges::find(keyspace->families(), redis::types::string, &Family::type);
        QVERIFY(odd != keyspace->families().end() && odd->seen.bytes > 0);
    }
};

TEST_SUITE(CensusTest)
#include "census_test.moc"
