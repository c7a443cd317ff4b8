#include "action_stage.h"
#include "models/actions/pacer.h"
#include "support/proxy.h"

#include <QScopeGuard>

#include <sys/resource.h>

#include <csignal>

using namespace models;
using namespace redis;
using namespace tests;

class ActionApplyTest : public QObject {
    Q_OBJECT

    static Names fillStrings(ActionStage& stage, int count, size_t bytes = 10)
    {
        Names keys;
        Pipeline pipeline;
        for (int i = 0; i < count; ++i)
            pipeline.add("SET", keys.emplace_back("k:" + std::to_string(i)), stage.randomBytes(bytes));
        stage.server.run(pipeline);
        return keys;
    }

    /// What applying says, if it refuses and leaves no trace.
    static QString refusal(ActionStage& stage, const Plan& plan)
    {
        const Contents before = stage.contents();
        const std::optional<Failure> failure = failureOf([&] { stage.apply(plan); });
        return failure && stage.contents() == before && stage.journal.history().empty() ? failure->text() : QString();
    }

    static Plan asUser(ActionStage& stage, Plan plan, const QString& rules)
    {
        plan.endpoint = stage.server.addUser("user", u"reset on >secret "_s + rules);
        return plan;
    }

private slots:
    void carriesOutEveryAction()
    {
        ActionStage stage;
        stage.fillForEveryAction();
        const Names log = stage.items("log");
        const ActionReport report = stage.apply(planOfEveryAction(stage.reader));
        QCOMPARE(report.counts(), (ActionCounts{22, 22, 0, 0}));
        QVERIFY(report.verified && report.bytesFreed > 300'000 && report.bytesDue > 200'000);

        TestServer& server = stage.server;
        QCOMPARE(server("DBSIZE").integer, 14);
        QCOMPARE(server("LLEN", "chat").integer, 20);
        QCOMPARE(stage.items("log"), Names(log.end() - 20, log.end()));
        QCOMPARE(server("ZRANGE", "ranks", 0, 0)[0].string, "511");
        QCOMPARE(server("HLEN", "texts").integer, 10);
        QCOMPARE(server("HEXISTS", "texts", 511).integer, 1);
        QCOMPARE(server("XRANGE", "rounds", "-", "+")[0][0].string, "511-0");
        QCOMPARE(stage.items("index"), Names{"x"});
        QCOMPARE(server("GET", "cached").string, "new");
        for (const char* key : {"chat", "lasting", "lasting:big", "cached", "fresh"})
            QVERIFY(std::abs(server("TTL", key).integer - 3700) <= 260);
        QCOMPARE(stage.journal.history().at(0).counts, report.counts());
    }

    void skipsKeysWhoseReasonHasGone()
    {
        ActionStage stage;
        TestServer& server = stage.server;
        server("MSET", "woke", "text", "slept", "text", "timed", "x", "shrank", std::string(9000, 'x'), "left", "x");
        server("MSET", "lock", "ann", "renewed", "ann", "stuck", "ann", "pointer", "x", "dangling", "x", "retyped",
               "x");
        server.run(Pipeline().add("HSET", "reentered", "ann:1", 1).add("HSET", "stuck:hash", "ann:1", 1));
        server.makeIdle("woke", 48h);
        server.makeIdle("slept", 48h);
        Planner planner = stage.planner();
        Plan plan = planner.unlink(Names{"woke", "slept"}, {.idleFor = 24h});
        plan.append(planner.setExpiry(Names{"timed", "left", "retyped"}, 1h));
        plan.append(planner.unlink(Names{"shrank"}, {.overBytes = 5000}));
        plan.append(planner.releaseLocks(Names{"lock", "renewed", "reentered", "stuck", "stuck:hash"}));
        plan.append(planner.unlinkDangling(std::vector<KeyPointer>{{"pointer", "target"}, {"dangling", "none"}}));
        plan.append(planner.warmUp({{"raced", "ours", 1h}}));
        server.run(Pipeline().add("GET", "woke").add("EXPIRE", "timed", 500).add("DEL", "left", "retyped"));
        server.run(
            Pipeline().add("SADD", "retyped", 1).add("EXPIRE", "renewed", 500).add("HSET", "reentered", "ann:1", 2));
        server("MSET", "shrank", "x", "lock", "bob", "target", "x", "raced", "theirs");

        Names changed;
        for (const KeyOutcome& outcome : stage.apply(plan).keys) {
            if (outcome.verdict == Verdict::Changed)
                changed.push_back(outcome.key);
            else
                QVERIFY(outcome.verdict == Verdict::Skipped && !outcome.reason.isEmpty());
        }
        QCOMPARE(changed, (Names{"slept", "stuck", "stuck:hash", "dangling"}));
        QCOMPARE(server("EXISTS", "woke", "shrank", "lock", "renewed", "reentered", "pointer").integer, 6);
        QVERIFY(server("TTL", "timed").integer <= 500);
        QCOMPARE(server("GET", "raced").string, "theirs");
    }

    void removesOrphansOnlyWhileTheyAreOrphans()
    {
        ActionStage stage;
        stage.server("ZADD", "ranks", 1, "a", 2, "b", 3, "c");
        stage.server("SADD", "index", "a", "b");
        const Plan plan = stage.planner().removeElements(
            std::vector<KeyElements>{{"ranks", {"a", "b"}, {Counterpart::Kind::Member, "texts"}},
                                     {"index", {"a", "b"}, {Counterpart::Kind::Key, "doc:", ":body"}}});
        stage.server.run(Pipeline().add("HSET", "texts", "a", "back").add("SET", "doc:b:body", "back"));
        QCOMPARE(stage.apply(plan).counts().changed, 2);
        QCOMPARE(stage.server("ZRANGE", "ranks", 0, -1)[0].string, "a");
        QCOMPARE(stage.server("ZCARD", "ranks").integer, 2);
        QCOMPARE(stage.server("SMEMBERS", "index").items.size(), 1);
        QCOMPARE(stage.server("SISMEMBER", "index", "b").integer, 1);
    }

    void countsTheTextsThatGoWithARanking()
    {
        ActionStage stage;
        stage.fill("texts", "hash", 100, 10'000);
        for (int i = 0; i < 100; ++i)
            stage.server("ZADD", "ranks", i, i);
        const Plan plan = stage.planner().trim(std::vector<KeyTrim>{{"ranks", 50, {}, "texts"}});
        QVERIFY(std::abs(int64_t(plan.bytesFreed()) - 520'000) < 50'000);
        QVERIFY(std::abs(stage.apply(plan).bytesFreed - 520'000) < 50'000);
    }

    void compactsAndKeepsTheDeadline()
    {
        ActionStage stage;
        stage.server("HSET", "hash", "small", "x", "large", std::string(100, 'x'));
        stage.server.run(Pipeline().add("HDEL", "hash", "large").add("EXPIRE", "hash", 5000));
        const Contents before = stage.contents();
        QVERIFY(stage.apply(stage.planner().compact(Names{"hash"})).bytesFreed > 0);
        QVERIFY(stage.server("OBJECT", "ENCODING", "hash").string != "hashtable");
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void skipsAKeyThatChangesUnderEveryBackup_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("elements");
        QTest::newRow("small") << u"hash"_s << 5;
        QTest::newRow("big") << u"hash"_s << 300;
        QTest::newRow("its groups alone") << u"stream"_s << 300;
    }

    void skipsAKeyThatChangesUnderEveryBackup()
    {
        QFETCH(QString, type);
        QFETCH(int, elements);
        ActionStage stage;
        stage.fill("hot", type.toStdString(), elements, 1000);
        int writes = 0;
        const Proxy proxy(stage.server.endpoint(), [&](const QByteArray& sent) {
            Connection application(stage.server.endpoint(), Access::Write);
            if (sent.contains("EVALSHA") && type == u"hash")
                application.call("HSET", "hot", "counter", ++writes);
            else if (sent.contains("EVAL"))
                application.call("XREADGROUP", "GROUP", "workers", "ann", "COUNT", 1, "STREAMS", "hot", ">");
            return true;
        });
        Plan plan = stage.planner().unlink(Names{"hot"});
        plan.endpoint = proxy.endpoint();
        VERIFY_CONTAINS(stage.apply(plan).keys.at(0).reason, u"kept changing");
        QCOMPARE(stage.server("EXISTS", "hot").integer, 1);
    }

    void verifyingSeesWhatTheApplicationDid()
    {
        ActionStage stage;
        const Plan plan = stage.planner().unlink(fillStrings(stage, 2));
        const ActionReport report = apply(permitFor(plan.endpoint), plan, stage.journal, {}, {},
                                          [&](const ActionProgress&) { stage.server("SET", "k:1", "again"); });
        QCOMPARE(report.keys.at(0).reason, QString());
        VERIFY_CONTAINS(report.keys.at(1).reason, u"made it again");
    }

    void stopsBetweenBatchesOfTheRateLimit()
    {
        ActionStage stage;
        const Plan plan = stage.planner().unlink(fillStrings(stage, 100));
        const Contents before = stage.contents();
        std::stop_source stop;
        const ActionReport report = apply(permitFor(plan.endpoint), plan, stage.journal, {.keysPerSecond = 100},
                                          stop.get_token(), [&](const ActionProgress&) { stop.request_stop(); });
        QCOMPARE(report.endedBy.value().cause, Cause::Stopped);
        QCOMPARE(report.counts(), (ActionCounts{100, 10, 90, 0}));
        QCOMPARE(stage.server("DBSIZE").integer, 90);
        QCOMPARE(stage.stateOf(report), ActionState::Stopped);
        stage.undo(report);
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void easesOffWhileTheServerIsSlow()
    {
        Pacer pacer(0);
        QCOMPARE(pacer.observe(30ms), 0ms); // a far server is not a slow one
        const size_t full = pacer.batchSize();
        const auto first = pacer.observe(200ms);
        QVERIFY(first > 0ms && pacer.observe(200ms) > first);
        QVERIFY(pacer.isEasingOff() && pacer.batchSize() < full);
        QCOMPARE(pacer.observe(31ms) + pacer.observe(31ms), 0ms);
        QCOMPARE(pacer.batchSize(), full);
    }

    void refusesAReplica()
    {
        ActionStage stage;
        const Plan plan = stage.planner().unlink(fillStrings(stage, 1));
        stage.server("REPLICAOF", "127.0.0.1", freePort());
        VERIFY_CONTAINS(refusal(stage, plan), u"is a replica");
        VERIFY_CONTAINS(refusal(stage, asUser(stage, plan, u"~* +@all -info"_s)), u"is a replica");
    }

    void refusesWithoutTheRights()
    {
        ActionStage stage;
        stage.fill("k:list", "list", 5, 5);
        const Plan unlink = stage.planner().unlink(fillStrings(stage, 1));
        const Plan trim = stage.planner().trim(std::vector<KeyTrim>{{"k:list", 1, ListEnd::Head}});
        VERIFY_CONTAINS(refusal(stage, asUser(stage, unlink, u"~* +@read"_s)), u"UNLINK");
        VERIFY_CONTAINS(refusal(stage, asUser(stage, unlink, u"~* +@all -@scripting"_s)), u"EVAL");
        VERIFY_CONTAINS(refusal(stage, asUser(stage, unlink, u"~other:* +@all"_s)), u"these keys");
        VERIFY_CONTAINS(refusal(stage, asUser(stage, trim, u"~* +@all -rpush"_s)), u"RPUSH");

        const Plan undoless = asUser(stage, unlink, u"~k:* +@all -@dangerous"_s);
        VERIFY_CONTAINS(refusal(stage, undoless), u"could not be undone");
        QCOMPARE(preflight(permitFor(undoless.endpoint), undoless, stage.journal).undoLacks, QStringList{u"RESTORE"_s});
        const ActionReport report = stage.apply(undoless, {.withoutUndo = true});
        QCOMPARE(report.counts().changed, 1);
        QCOMPARE(stage.undo(report).counts().changed, 1);
    }

    void failsOnlyTheKeysThatAreForbidden()
    {
        ActionStage stage;
        stage.server("MSET", "app:a", "x", "private", "x", "app:b", "x");
        const Plan plan = stage.planner().unlink(Names{"app:a", "private", "app:b"});
        QCOMPARE(stage.apply(asUser(stage, plan, u"~app:* +@all"_s)).counts(), (ActionCounts{3, 2, 0, 1}));
    }

    void worksWhereSizesAreUnavailable()
    {
        ActionStage stage(
            {u"--rename-command"_s, u"MEMORY"_s, QString(), u"--rename-command"_s, u"OBJECT"_s, QString()});
        stage.fillForEveryAction();
        const Contents before = stage.contents();
        const ActionReport report = stage.apply(planOfEveryAction(stage.reader));
        QCOMPARE(report.counts().changed, 22);
        stage.undo(report);
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void refusesAFullDiskOnEitherSide()
    {
        ActionStage stage;
        const Plan plan = stage.planner().unlink(fillStrings(stage, 1));
        Plan huge = plan;
        huge.rows[0].seen.facts.bytes = 1ULL << 60;
        VERIFY_CONTAINS(refusal(stage, huge), u"has only");

        // A folder in the place of its file makes the server's save fail.
        QVERIFY(QDir(toText(stage.server("CONFIG", "GET", "dir")[1].string)).mkdir(u"dump.rdb"_s));
        stage.server.run(Pipeline().add("CONFIG", "SET", "save", "3600 1").add("BGSAVE"));
        QTRY_COMPARE(Info(stage.server("INFO")).text("rdb_last_bgsave_status"), "err");
        VERIFY_CONTAINS(refusal(stage, plan), u"cannot save to its disk");
    }

    void changesNothingThatItCouldNotBackUp()
    {
        ActionStage stage;
        const Plan plan = stage.planner().unlink(fillStrings(stage, 12'000, 200));
        const Contents before = stage.contents();
        ActionReport report;
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{2 << 20, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto lifter = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            report = stage.apply(plan);
        }
        QCOMPARE(report.endedBy.value().cause, Cause::Storage);
        QCOMPARE(report.counts(), (ActionCounts{12'000, 4000, 8000, 0}));
        QCOMPARE(stage.stateOf(report), ActionState::Interrupted);
        stage.undo(report);
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void cleansAServerThatIsOutOfMemory()
    {
        ActionStage stage;
        stage.fillForEveryAction();
        const Contents before = stage.contents();
        stage.server("CONFIG", "SET", "maxmemory", 1);
        const Plan plan = planOfEveryAction(stage.reader);
        VERIFY_CONTAINS(plan.consequence().join(u' '), u"undo will need room");
        const ActionReport report = stage.apply(plan);
        QCOMPARE(report.counts(), (ActionCounts{22, 16, 0, 6})); // all but the warm-up, and edits that write
        QCOMPARE(stage.server("DBSIZE").integer, 13);

        VERIFY_CONTAINS(stage.undo(report).keys.at(0).reason, u"out of memory");
        QCOMPARE(stage.stateOf(report), ActionState::PartlyUndone);
        stage.server("CONFIG", "SET", "maxmemory", 0);
        stage.undo(report);
        COMPARE_CONTENTS(stage.contents(), before);
        QCOMPARE(stage.stateOf(report), ActionState::Undone);
    }

    void keepsHelperKeysInTheSlot()
    {
        TestServer node({u"--cluster-enabled"_s, u"yes"_s, u"--port"_s, QString::number(portForServer()), u"--bind"_s,
                         u"127.0.0.1"_s});
        for (const std::string key : {"plain", "", "a{tag}b", "a{}b", "open{", "}{", "\xff"})
            QCOMPARE(node("CLUSTER", "KEYSLOT", siblingKey(Slots::Matter, key, "draft")).integer,
                     node("CLUSTER", "KEYSLOT", key).integer);
    }
};

TEST_SUITE(ActionApplyTest)
#include "action_apply_test.moc"
