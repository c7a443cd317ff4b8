#include "action_stage.h"
#include "support/proxy.h"
#include "support/test_sentinels.h"

#include <atomic>

using namespace models;
using namespace redis;
using namespace tests;

class ActionFaultTest : public QObject {
    Q_OBJECT

    static constexpr ApplyOptions inHundreds{.keysPerSecond = 1000};

    /// Three batches of deletions, and a trim whose items are all alike: one write too many would show.
    static Plan filledAndPlanned(TestServer& server, const Endpoint& endpoint)
    {
        Names keys;
        Pipeline pipeline;
        for (int i = 0; i < 250; ++i)
            pipeline.add("SET", keys.emplace_back("key:" + std::to_string(i)), i)
                .add("RPUSH", "chat", 0, 0, 0, 0, 0, 0);
        server.run(pipeline);
        Connection reader(endpoint);
        Planner planner(reader);
        Plan plan = planner.trim(std::vector<KeyTrim>{{"chat", 20, ListEnd::Tail}});
        plan.append(planner.unlink(keys));
        return plan;
    }

    /// Runs the faults in turn, one after each batch.
    static OnActionProgress afterBatches(std::vector<std::function<void()>> faults)
    {
        return [faults = std::move(faults), next = size_t(0)](const ActionProgress&) mutable {
            if (next < faults.size())
                faults[next++]();
        };
    }

    static QString allSaid(const ActionReport& report)
    {
        QStringList said{report.endedBy ? report.endedBy->text() : QString()};
        for (const KeyOutcome& outcome : report.keys)
            said += outcome.reason;
        said.removeDuplicates();
        return said.join(u' ');
    }

    static void addBothWays(const char* fault, const QString& cause)
    {
        QTest::addRow("%s, in an action", fault) << QByteArray(fault) << false << cause;
        QTest::addRow("%s, in an undo", fault) << QByteArray(fault) << true << cause;
    }

    /// The server that `TestServer` would be after a restart: at the same port, with what it last saved.
    struct Restartable {
        void restart()
        {
            server.reset();
            server.emplace(QStringList{u"--port"_s, QString::number(endpoint.port), u"--bind"_s, endpoint.host,
                                       u"--dir"_s, folder.path()});
        }

        QTemporaryDir folder;
        Endpoint endpoint{.port = portForServer()};
        std::optional<TestServer> server;
    };

private slots:
    void undoRestoresAll_data()
    {
        QTest::addColumn<QByteArray>("fault");
        QTest::addColumn<bool>("inUndo");
        QTest::addColumn<QString>("cause");
        addBothWays("cut", u"127.0.0.1"_s);
        addBothWays("stalled", u"Stopped"_s);
        addBothWays("slow", u"Stopped"_s);
        addBothWays("loading", u"loading"_s);
        addBothWays("busy", u"busy running a script"_s);
        addBothWays("readonly", u"READONLY"_s);
        addBothWays("no replicas", u"too few replicas"_s);
        QTest::newRow("out of memory, in an undo") << QByteArray("oom") << true << u"out of memory"_s;
    }

    void undoRestoresAll()
    {
        QFETCH(QByteArray, fault);
        QFETCH(bool, inUndo);
        QFETCH(QString, cause);
        ActionStage stage({u"--lua-time-limit"_s, u"200"_s});
        if (fault == "no replicas" && readServerInfo(stage.reader).info.text("redis_version").starts_with("6."))
            QSKIP("Redis 6 lets scripts write without replicas.");
        std::stop_source stop;
        std::atomic<bool> isArmed = false;
        Proxy proxy(stage.server.endpoint(), [&](const QByteArray& sent) {
            // Faults of the link strike while writes are on their way.
            if (!sent.contains("EVALSHA") || !sent.contains("key:") || !isArmed.exchange(false))
                return true;
            if (fault == "loading")
                proxy.interject("-LOADING Redis is loading the dataset in memory\r\n");
            if (fault == "stalled" || fault == "slow") {
                proxy.setPace(fault == "slow" ? Proxy::Pace::Slow : Proxy::Pace::Stalled);
                stop.request_stop();
            }
            return fault != "cut";
        });
        const Proxy silentPrimary([](const QByteArray&) { return QByteArray(); });
        Connection killer(stage.server.endpoint(), Access::Write);
        killer.open();
        Connection hog(stage.server.endpoint(), Access::Write);
        const OnActionProgress strike = afterBatches({[&] {
            isArmed = true;
            if (fault == "busy") {
                hog.send(Pipeline().add("EVAL", "while true do end", 0));
                waitUntil("the script runs", [&] { return !attempt([&] { stage.server("PING"); }); });
            }
            if (fault == "readonly")
                stage.server("REPLICAOF", "127.0.0.1", silentPrimary.endpoint().port);
            if (fault == "oom" || fault == "no replicas")
                stage.server("CONFIG", "SET", fault == "oom" ? "maxmemory" : "min-replicas-to-write", 1);
        }});
        const Plan plan = filledAndPlanned(stage.server, proxy.endpoint());
        const Contents before = stage.contents();
        const Permit permit = permitFor(proxy.endpoint());
        const ActionReport report =
            inUndo ? stage.apply(plan, inHundreds)
                   : models::apply(permit, plan, stage.journal, inHundreds, stop.get_token(), strike);
        const ActionReport struck =
            inUndo ? undo(permit, stage.journal, *report.action, {}, stop.get_token(), strike) : report;
        VERIFY_CONTAINS(allSaid(struck), cause);
        QVERIFY(stage.stateOf(report) != (inUndo ? ActionState::Undone : ActionState::Done));

        proxy.setDown(true);
        if (fault == "busy") {
            killer.call("SCRIPT", "KILL").checked();
            hog.receive(1);
        }
        stage.server("REPLICAOF", "NO", "ONE");
        stage.server.run(
            Pipeline().add("CONFIG", "SET", "maxmemory", 0).add("CONFIG", "SET", "min-replicas-to-write", 0));
        waitUntil("the server has seen the link end",
                  [&] { return !toText(stage.server("CLIENT", "LIST").string).contains(u"cmd=evalsha"); });
        QVERIFY(!stage.undo(report).endedBy);
        COMPARE_CONTENTS(stage.contents(), before);
        QCOMPARE(stage.stateOf(report), ActionState::Undone);
    }

    void aWarmUpThatRunsOutOfMemoryIsUndone()
    {
        ActionStage stage;
        std::vector<KeyValue> entries(150);
        for (size_t i = 0; i < entries.size(); ++i)
            entries[i] = {std::to_string(i), "answer", 1h};
        const Plan plan = stage.planner().warmUp(entries);
        const ActionReport report =
            models::apply(permitFor(plan.endpoint), plan, stage.journal, inHundreds, {},
                          afterBatches({[&] { stage.server("CONFIG", "SET", "maxmemory", 1); }}));
        QCOMPARE(report.counts(), (ActionCounts{150, 100, 0, 50}));
        VERIFY_CONTAINS(allSaid(report), u"out of memory");
        stage.undo(report);
        QCOMPARE(stage.server("DBSIZE").integer, 0);
    }

    void aRestartLosesWritesThatWereAnswered()
    {
        QTemporaryDir folder;
        Journal journal(folder.filePath(u"journal.sqlite"_s));
        Restartable host;
        host.restart();
        const Plan plan = filledAndPlanned(*host.server, host.endpoint);
        const Contents before = contentsOf(*host.server);
        const Permit permit = permitFor(host.endpoint);
        const auto saveThenCrash = [&] {
            return afterBatches({[&] { (*host.server)("SAVE"); }, [&] { host.restart(); }});
        };

        const ActionReport report = models::apply(permit, plan, journal, inHundreds, {}, saveThenCrash());
        QCOMPARE(report.endedBy.value().cause, Cause::Dropped);
        VERIFY_CONTAINS(failureOf([&] { undo(permit, journal, *report.action); }).value().text(), u"restarted");
        undo(permit, journal, *report.action, {.force = true});
        COMPARE_CONTENTS(contentsOf(*host.server), before);

        const ActionId whole = *models::apply(permit, plan, journal, inHundreds).action;
        QVERIFY(undo(permit, journal, whole, {}, {}, saveThenCrash()).endedBy);
        undo(permit, journal, whole, {.force = true});
        COMPARE_CONTENTS(contentsOf(*host.server), before);
    }

    void followsASentinelFailover_data()
    {
        QTest::addColumn<bool>("inUndo");
        QTest::newRow("in an action") << false;
        QTest::newRow("in an undo") << true;
    }

    void followsASentinelFailover()
    {
        QFETCH(bool, inUndo);
        QTemporaryDir folder;
        Journal journal(folder.filePath(u"journal.sqlite"_s));
        TestSentinels set;
        const Plan plan = filledAndPlanned(set.primary(), set.endpoint());
        const Contents before = contentsOf(set.primary());
        const Permit permit = permitFor(set.endpoint());
        const OnActionProgress failOver = afterBatches({[&] { set.failOver(); }});
        const ActionReport report =
            models::apply(permit, plan, journal, inHundreds, {}, inUndo ? OnActionProgress() : failOver);
        const ActionReport struck = inUndo ? undo(permit, journal, *report.action, {}, {}, failOver) : report;
        VERIFY_CONTAINS(struck.endedBy.value().text(), u"failover");
        QVERIFY(!undo(permit, journal, *report.action).endedBy);
        COMPARE_CONTENTS(contentsOf(set.primary()), before);
    }

    void keysThatAnAclHidesCountAsFailed()
    {
        ActionStage stage;
        stage.server("MSET", "mine:1", "x", "mine:2", "x", "theirs", "x", "mine:3", "x");
        Connection limited(stage.server.addUser("limited", u"~mine:* +@all"_s));
        Planner planner(limited);
        const ActionReport report = stage.apply(planner.unlink(planner.keysMatching("*")));
        QCOMPARE(report.counts(), (ActionCounts{4, 3, 0, 1}));
        VERIFY_CONTAINS(allSaid(report), u"may not open");
        QCOMPARE(stage.apply(planner.unlink(Names{"theirs"})).counts().failed, 1);
        QCOMPARE(undo(permitFor(limited.endpoint()), stage.journal, *report.action).counts().changed, 3);
    }

    void aKeyThatIsRefusedMidwayCostsNoOther()
    {
        ActionStage stage;
        const Plan plan = filledAndPlanned(stage.server, stage.server.addUser("limited", u"~* +@all"_s));
        const Contents before = stage.contents();
        const ActionReport report =
            models::apply(permitFor(plan.endpoint), plan, stage.journal, inHundreds, {},
                          afterBatches({[&] { stage.server("ACL", "SETUSER", "limited", "-unlink"); }}));
        QCOMPARE(report.counts().failed, stage.server("EVAL", "return #redis.call('KEYS', 'key:*')", 0).integer);
        QVERIFY(report.counts().failed > 100);
        stage.undo(report);
        COMPARE_CONTENTS(stage.contents(), before);
    }
};

TEST_SUITE(ActionFaultTest)
#include "action_fault_test.moc"
