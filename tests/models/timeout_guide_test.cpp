#include "models/health/clients.h"
#include "models/health/eviction.h"
#include "models/health/timeout_evidence.h"
#include "models/health/timeout_guide.h"
#include "models/keyspace/census.h"
#include "support/agent_data.h"
#include "support/application.h"
#include "support/suite.h"
#include "support/test_cluster.h"

#include <list>

using namespace models;
using namespace tests;

/// Each incident is staged on a real server.
class TimeoutGuideTest : public QObject {
    Q_OBJECT

    struct Inspector {
        explicit Inspector(const redis::Endpoint& endpoint) : connection(endpoint)
        {
            source.server = std::make_shared<const redis::ServerInfo>(redis::readServerInfo(connection));
            source.keyspace = takeCensus(connection, source.layouts);
        }

        TimeoutGuide guide(bool usesMonitor = false)
        {
            TimeoutEvidence evidence =
                gatherEvidence(connection, source, Observations::of(*source.server), {600ms, usesMonitor});
            // On a busy machine, every PING can wait some milliseconds for a processor.
            if (evidence.roundTrip)
                evidence.roundTrip = 100us;
            return judgeTimeouts(evidence, source, marks, connection.endpoint());
        }

        /// "rule: subject: seen", a line each.
        QString findings()
        {
            QStringList lines;
            const FindingsPtr found = findFaults(connection, source, marks, Depth::Deep);
            for (const Finding& finding : found->all) {
                if (finding.rule->isAboutServer)
                    lines += u"%1: %2: %3"_s.arg(toText(finding.rule->id), finding.subject, finding.seen);
            }
            return lines.join(u'\n');
        }

        redis::Connection connection;
        Source source{Layouts::builtIn()};
        Marks marks;
    };

    /// On a busy machine any command can take 10 ms, which must not decide the tests of other causes.
    static Inspector& lenient(Inspector& inspector)
    {
        inspector.marks.slowCommand = 2s;
        return inspector;
    }

    static void addBigDialogue(TestServer& server)
    {
        server("EVAL", "for i = 1, 200000 do redis.call('RPUSH', KEYS[1], 'private words ' .. i) end", 1,
               "agent:dialogue:runaway");
    }

    static const TimeoutCheck& checkOf(const TimeoutGuide& guide, TimeoutCause cause)
    {
        return guide.checks.at(size_t(cause));
    }

private slots:
    void aHealthyServerPointsToTheClient()
    {
        TestServer server({u"--maxmemory"_s, u"100mb"_s, u"--slowlog-log-slower-than"_s, u"0"_s});
        server.run(products());
        addSession(server, "s1", "u", 4);
        const Traffic traffic(server.endpoint(), readsWith());
        Inspector inspector(server.endpoint());
        const TimeoutGuide guide = lenient(inspector).guide(true);
        QCOMPARE(guide.conclusion.headline, u"The server is fine: look at the client"_s);
        VERIFY_CONTAINS(guide.conclusion.advice, "Lettuce");
        QVERIFY(guide.seen.findings(*inspector.source.keyspace, inspector.marks).empty());
        QCOMPARE(inspector.findings(), QString());
    }

    void theInspectorsOwnCommandsAreNotSlowCommands()
    {
        TestServer server({u"--slowlog-log-slower-than"_s, u"0"_s, u"--slowlog-max-len"_s, u"500"_s});
        addSession(server, "s1", "u", 4);
        Inspector inspector(server.endpoint());
        inspector.marks.slowCommand = 0ms;
        QCOMPARE(inspector.findings(), QString());
        QVERIFY(readSlowLog(inspector.connection, inspector.source).ownEntries > 10);
    }

    void aBigKeyBeingRead()
    {
        TestServer server({u"--slowlog-log-slower-than"_s, u"1000"_s});
        addBigDialogue(server);
        Inspector inspector(server.endpoint());
        inspector.marks.slowCommand = 1ms;
        QCOMPARE(checkOf(inspector.guide(), TimeoutCause::BigKeys).verdict, CheckVerdict::Possible);

        Application(server.endpoint()).call("LRANGE", "agent:dialogue:runaway", 0, -1);
        const TimeoutCheck cause = inspector.guide().conclusion;
        QCOMPARE(cause.headline, u"Likely cause: a big key is holding up the server"_s);
        QCOMPARE(cause.culprit->session->id, "runaway");
        const FindingsPtr findings = findFaults(inspector.connection, inspector.source, inspector.marks, Depth::Deep);
        QCOMPARE(remedyFor(cause, *findings)->action->kind, ActionRequest::Kind::Trim);
        VERIFY_CONTAINS(inspector.findings(), "slow-commands: LRANGE on agent:dialogue:{session}: 1 call took");
    }

    void aKeyThatHasGrownSinceTheScan()
    {
        TestServer server({u"--slowlog-log-slower-than"_s, u"1000"_s});
        Inspector inspector(server.endpoint());
        inspector.marks.slowCommand = 1ms;
        addBigDialogue(server);
        Application(server.endpoint()).call("LRANGE", "agent:dialogue:runaway", 0, -1);
        const TimeoutCheck cause = inspector.guide().conclusion;
        QCOMPARE(cause.headline, u"Likely cause: a big key is holding up the server"_s);
        QVERIFY(cause.needsScan);

        Inspector later(server.endpoint());
        QVERIFY(remedyFor(cause, *findFaults(later.connection, later.source, later.marks, Depth::Deep)));
    }

    void aPausedServerHasNoSlowCommands()
    {
        TestServer server({u"--slowlog-log-slower-than"_s, u"0"_s, u"--slowlog-max-len"_s, u"500"_s});
        Application application(server.endpoint());
        application.call("SET", "large", std::string(200'000, 'x'));
        application.call("LPUSH", "small", std::string(500, 'x'));
        application.call("LRANGE", "small", 0, -1);
        application.call("LRANGE", "gone", 0, -1);
        application.call("GET", "large");
        application.call("EVAL", "return 1", 1, "small");
        Inspector inspector(server.endpoint());
        SlowLog log = readSlowLog(inspector.connection, inspector.source);
        std::erase_if(log.entries, [](const SlowEntry& entry) { return !entry.place; });
        for (SlowEntry& entry : log.entries)
            entry.took = 18ms;
        QCOMPARE(log.pauses(10ms, 1h), 2);
        QStringList titles;
        for (const SlowGroup& group : log.harmful(10ms, 1h))
            titles += group.title();
        titles.sort();
        QCOMPARE(titles.join(u", "_s), u"EVAL on small, GET on large, LRANGE on gone, SET on large"_s);
        QCOMPARE(log.pauses(1ms, 1h), 0);

        const auto verdictOnMany = [&](const std::string& command) {
            const auto entry = std::ranges::find_if(
                log.entries, [&](const SlowEntry& one) { return one.command == command && one.place->key == "small"; });
            TimeoutEvidence evidence{Observations::of(*inspector.source.server)};
            evidence.seen.slowLog =
                std::make_shared<const SlowLog>(SlowLog{.entries = std::vector(12, *entry), .wasRead = true});
            evidence.seen.hotKeys = std::make_shared<const HotKeys>();
            return checkOf(judgeTimeouts(evidence, inspector.source, {}, server.endpoint()), TimeoutCause::SlowCommands)
                .verdict;
        };
        QCOMPARE(verdictOnMany("LPUSH"), CheckVerdict::Possible);
        QCOMPARE(verdictOnMany("LRANGE"), CheckVerdict::Fine);
    }

    void anIncidentThatIsOverGivesWayToOneThatGoesOn()
    {
        TestServer server({u"--maxmemory"_s, u"100kb"_s});
        Inspector inspector(server.endpoint());
        const auto causeAfter = [&](std::chrono::milliseconds age) {
            TimeoutEvidence evidence{Observations::of(*inspector.source.server)};
            const SlowEntry keys{.at = redis::now() - age.count(), .took = 50ms, .command = "KEYS"};
            evidence.seen.slowLog = std::make_shared<const SlowLog>(SlowLog{.entries = {keys}, .wasRead = true});
            evidence.seen.hotKeys = std::make_shared<const HotKeys>();
            return judgeTimeouts(evidence, inspector.source, {}, server.endpoint()).conclusion.cause;
        };
        QCOMPARE(causeAfter(1s), TimeoutCause::SlowCommands);
        QCOMPARE(causeAfter(5min), TimeoutCause::Memory);
    }

    void aServerThatHasGoneIsNotJudgedByItsLastFigures()
    {
        std::optional<TestServer> server(std::in_place, QStringList{u"--maxmemory"_s, u"100kb"_s});
        Inspector inspector(server->endpoint());
        server.reset();
        const TimeoutGuide guide = inspector.guide();
        QCOMPARE(guide.conclusion.headline, u"Likely cause: the server is not answering"_s);
        QCOMPARE(checkOf(guide, TimeoutCause::Connections).verdict, CheckVerdict::Unchecked);
    }

    void aBigKeyBeingReadWithoutTheSlowLog()
    {
        TestServer server;
        server("SET", "catalogue", std::string(4 << 20, 'x'));
        Inspector inspector(server.addUser("limited", u"~* +@all -slowlog -config"_s));
        const Traffic traffic(server.endpoint(), redis::Pipeline().add("GET", "catalogue"), 20ms);
        QTRY_VERIFY(server.calls("get") > 0);
        const TimeoutCheck cause = lenient(inspector).guide().conclusion;
        QCOMPARE(cause.verdict, CheckVerdict::Problem);
        QCOMPARE(cause.culprit->key, "catalogue");
    }

    void aKeysLoop_data()
    {
        QTest::addColumn<QString>("rights");
        QTest::addColumn<QString>("gap");
        QTest::newRow("all") << "~* +@all"
                             << "";
        QTest::newRow("no CONFIG") << "~* +@all -config"
                                   << "";
        QTest::newRow("no SLOWLOG") << "~* +@all -slowlog"
                                    << "This user may not run SLOWLOG.";
        QTest::newRow("no INFO") << "~* +@all -info -client"
                                 << "";
    }

    void aKeysLoop()
    {
        QFETCH(QString, rights);
        QFETCH(QString, gap);
        TestServer server({u"--slowlog-log-slower-than"_s, u"1000"_s});
        server("EVAL", "for i = 1, 20000 do redis.call('SET', 'item:' .. i, i) end", 0);
        server("SET", "big but unused", std::string(2 << 20, 'x'));
        Inspector inspector(server.addUser("limited", rights));
        const Traffic traffic(server.endpoint(), redis::Pipeline().add("KEYS", "item:*"), 50ms);
        QTRY_VERIFY(server.calls("keys") > 0);
        const TimeoutGuide guide = lenient(inspector).guide();
        QCOMPARE(guide.conclusion.headline, u"Likely cause: KEYS is walking the whole database"_s);
        QCOMPARE(guide.conclusion.gap, gap);
        QCOMPARE(inspector.findings().contains(u"slow-commands: KEYS"_s), gap.isEmpty());
    }

    void aFullServer_data()
    {
        QTest::addColumn<QString>("policy");
        QTest::addColumn<QString>("seen");
        QTest::newRow("refusing") << "noeviction"
                                  << "writes are being refused";
        QTest::newRow("evicting") << "allkeys-lru"
                                  << "keys are being evicted";
    }

    void aFullServer()
    {
        QFETCH(QString, policy);
        QFETCH(QString, seen);
        TestServer server({u"--maxmemory"_s, u"6mb"_s, u"--maxmemory-policy"_s, policy});
        redis::Pipeline writes;
        for (int i = 0; i < 700; ++i)
            writes.add("SET", "page:" + std::to_string(i), std::string(10'000, 'x'));
        server.admin().run(writes);
        const Traffic traffic(server.endpoint(), writes, 50ms);
        Inspector inspector(server.endpoint());
        const TimeoutCheck cause = lenient(inspector).guide().conclusion;
        QCOMPARE(cause.headline, u"Likely cause: memory is full"_s);
        VERIFY_CONTAINS(cause.figure, seen);
        QCOMPARE(cause.setting, u"maxmemory 64mb"_s);
        VERIFY_CONTAINS(inspector.findings(), "memory-pressure: This server");
    }

    void nearlyAllConnectionsTaken()
    {
        TestServer server({u"--maxclients"_s, u"40"_s});
        std::list<Application> leaked;
        while (leaked.size() < 35)
            leaked.emplace_back(server.endpoint(), "leaky");
        Inspector inspector(server.endpoint());
        const TimeoutCheck cause = lenient(inspector).guide().conclusion;
        QCOMPARE(cause.cause, TimeoutCause::Connections);
        VERIFY_CONTAINS(cause.figure, "of 40 connections");
        VERIFY_CONTAINS(cause.figure, "Most are from leaky at");
        VERIFY_CONTAINS(inspector.findings(), "client-limit: This server: In use: 35 of 40");
        QCOMPARE(readClients(inspector.connection).groups.front().connections, 35);

        // With none left for the guide itself, it still knows why.
        inspector.connection.close();
        server("CONFIG", "SET", "maxclients", 36);
        QCOMPARE(inspector.guide().conclusion.cause, TimeoutCause::Connections);
    }

    void oneHotKey_data()
    {
        QTest::addColumn<QString>("policy");
        QTest::addColumn<bool>("usesMonitor");
        QTest::newRow("by counters or HOTKEYS") << "allkeys-lfu" << false;
        QTest::newRow("by MONITOR") << "noeviction" << true;
    }

    void oneHotKey()
    {
        QFETCH(QString, policy);
        QFETCH(bool, usesMonitor);
        TestServer server({u"--maxmemory-policy"_s, policy});
        server.run(products().add("SET", "agent:tool:rates:c21a9e70", "1.08"));
        Application(server.endpoint()).run(readsWith("agent:tool:rates:c21a9e70", 20'000));
        Inspector inspector(server.endpoint());
        const Traffic traffic(server.endpoint(), readsWith("agent:tool:rates:c21a9e70", 200));
        const TimeoutGuide guide = lenient(inspector).guide(usesMonitor);
        QCOMPARE(guide.conclusion.headline, u"Likely cause: one hot key"_s);
        QCOMPARE(guide.conclusion.culprit->key, "agent:tool:rates:c21a9e70");
        VERIFY_CONTAINS(toText(guide.seen.hotKeys->families.front().family.name), "agent:tool:rates:");
        QCOMPARE(guide.seen.findings(*inspector.source.keyspace, inspector.marks).at(0).rule->id, "hot-key");
        QCOMPARE(server.calls("monitor"), usesMonitor ? 1 : 0);
        QTRY_VERIFY(server("CLIENT", "LIST").string.find("cmd=monitor") == std::string::npos);
    }

    void aHotKeysSessionIsOursAloneToEnd()
    {
        TestServer server;
        if (server.admin().call("HOTKEYS", "GET").isError())
            QSKIP("HOTKEYS needs Redis 8.6");
        Inspector inspector(server.endpoint());
        QCOMPARE(findHotKeys(inspector.connection, inspector.source, {50ms}).means, HotKeys::Means::Tracking);
        QVERIFY(server("HOTKEYS", "GET").isNil());

        server("HOTKEYS", "START", "METRICS", 1, "NET");
        VERIFY_CONTAINS(findHotKeys(inspector.connection, inspector.source, {50ms}).whyNone, "Somebody else's");
        QCOMPARE(server("HOTKEYS", "GET")[0].field("tracking-active").integer, 1);
        server("HOTKEYS", "STOP");
        QCOMPARE(findHotKeys(inspector.connection, inspector.source, {50ms}).means, HotKeys::Means::None);
        QVERIFY(server("HOTKEYS", "GET")[0].field("by-net-bytes").isArray());
    }

    void aUserWhoMayOnlyReadIsToldWhatWasNotChecked()
    {
        TestServer server;
        server.run(products());
        Inspector inspector(server.addUser("reader", u"~* +@read +ping"_s));
        const TimeoutGuide guide = inspector.guide(true);
        QCOMPARE(guide.conclusion.figure, u"Not checked: Slow commands, Connections, Memory, Hot keys"_s);
        QCOMPARE(checkOf(guide, TimeoutCause::HotKey).gap, u"This user may not run MONITOR."_s);
        QCOMPARE(readClients(inspector.connection).whyMissing, u"This user may not run CLIENT LIST."_s);
        VERIFY_CONTAINS(findFaults(inspector.connection, inspector.source, {}, Depth::Deep)->unchecked.join(u' '),
                        "Slow commands may have been missed");
    }

    void locksAndCountersThatCanBeEvicted()
    {
        TestServer server({u"--maxmemory-policy"_s, u"volatile-lru"_s});
        server("SET", "agent:lock:c21a9e70", "worker", "EX", 35);
        server("SET", "settings", "kept");
        QCOMPARE(Inspector(server.endpoint()).findings(), QString());

        server("CONFIG", "SET", "maxmemory", "100mb");
        Inspector inspector(server.endpoint());
        VERIFY_CONTAINS(inspector.findings(), "The policy volatile-lru can evict 1 key");
        const EvictionOutlook outlook =
            explainEviction(MemoryUse(inspector.source.server->info), *inspector.source.keyspace);
        VERIFY_CONTAINS(outlook.families.at(0).consequence, "second worker");
        QCOMPARE(outlook.families.at(1).evictable, 0);
        QCOMPARE(outlook.setting, u"maxmemory-policy noeviction"_s);

        const Inspector narrow(server.addUser("narrow", u"~agent:* +@all"_s));
        QVERIFY(
            explainEviction(MemoryUse(narrow.source.server->info), *narrow.source.keyspace).families.at(1).isUnknown);
    }

    void eachNodeOfAClusterIsChecked()
    {
        TestCluster cluster;
        cluster.run(products());
        const std::string hotKey = cluster.keyOn(2);
        cluster("SET", hotKey, "text");
        cluster.node(1)("CONFIG", "SET", "maxmemory", 500'000);
        cluster.node(2)("CONFIG", "SET", "slowlog-log-slower-than", 0);
        Application(cluster.endpoint()).call("GET", hotKey);
        cluster.node(2)("CONFIG", "SET", "slowlog-log-slower-than", 10'000);
        Inspector inspector(cluster.endpoint());
        QVERIFY(std::ranges::any_of(
            readSlowLog(inspector.connection, inspector.source).entries,
            [](const SlowEntry& entry) { return entry.command == "GET" && !entry.node.isEmpty(); }));
        VERIFY_CONTAINS(lenient(inspector).findings(), "memory-pressure: Node 127.0.0.1:");

        const Traffic traffic(cluster.endpoint(), readsWith(hotKey, 200));
        const TimeoutGuide guide = inspector.guide(true);
        QCOMPARE(guide.conclusion.cause, TimeoutCause::Memory);
        QCOMPARE(checkOf(guide, TimeoutCause::HotKey).culprit.value().key, hotKey);
    }
};

TEST_SUITE(TimeoutGuideTest)
#include "timeout_guide_test.moc"
