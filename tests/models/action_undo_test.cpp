#include "action_stage.h"

#include <thread>

using namespace models;
using namespace redis;
using namespace tests;

class ActionUndoTest : public QObject {
    Q_OBJECT

    static Edit randomEdit(ActionStage& stage, const std::string& key, std::string_view type)
    {
        Edit edit{.kind = Edit::Kind(stage.random() % 5),
                  .key = key,
                  .type = Term(type),
                  .end = ListEnd(stage.random() % 2),
                  .ttl = 2h};
        edit.kind = edit.isPossible() ? edit.kind : type == "string" ? Edit::Kind::Change : Edit::Kind::Rename;
        if (edit.kind != Edit::Kind::Change || !edit.hasValue() || stage.random() % 2 == 0)
            edit.newName = stage.randomBytes(12);
        edit.newValue = type == "zset" ? "-0.3" : stage.randomBytes(100);
        edit.length = stage.server(lengthCommand(edit.type), key).integer;
        edit.position = int64_t(stage.random() % uint64_t(std::max<int64_t>(edit.length, 1)));
        if (type == "string" || type == "list")
            edit.value = {
                (type == "list" ? stage.server("LINDEX", key, edit.position) : stage.server("GET", key)).string};
        if (edit.hasName()) {
            const Reply page = stage.server(type == "hash" ? "HSCAN" : type == "set" ? "SSCAN" : "ZSCAN", key, 0);
            edit.name = {page[1][0].string};
            edit.value = {page[1][1].string};
        }
        return edit;
    }

    static Plan randomPlan(ActionStage& stage, const std::string& key, std::string_view type)
    {
        Planner planner = stage.planner();
        const Names keys{key};
        const uint64_t choice = stage.random() % 13;
        if (choice > 7)
            return planner.edit(randomEdit(stage, key, type));
        if (choice == 0)
            return planner.setExpiry(keys, 1h, {.onlyWhereNone = false});
        if (choice == 1)
            return planner.removeExpiry(keys);
        if (choice > 4)
            return planner.unlink(keys);
        if (type == "string")
            return planner.warmUp({{key, "warm", 1h}, {key + "2", "warm"}}, {.replaceLive = true});
        if (type == "list" || type == "zset")
            return planner.trim(std::vector<KeyTrim>{{key, int64_t(1 + stage.random() % 9), ListEnd(choice % 2)}});
        if (choice == 2)
            return planner.empty(keys);
        return choice == 3 ? planner.compact(keys)
                           : planner.removeElements(std::vector<KeyElements>{{key, {"0", "3"}}});
    }

    static void awaitExpiry(ActionStage& stage, const std::string& key)
    {
        QTRY_COMPARE_WITH_TIMEOUT(stage.server("EXISTS", key).integer, 0, 20'000);
    }

private slots:
    void givesBackValuesAndDeadlines_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 5; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void givesBackValuesAndDeadlines()
    {
        QFETCH(int, seed);
        ActionStage stage;
        stage.random.seed(uint64_t(seed));
        const std::array types{"string", "list", "hash", "set", "zset", "stream"};
        Names keys{"", "a{}b", "{tag}\n", "u:\x92\xB5"};
        while (keys.size() < 48)
            keys.push_back(stage.randomBytes(6 + stage.random() % 20));
        for (size_t i = 0; i < keys.size(); ++i) {
            const bool isBig = stage.random() % 5 == 0;
            stage.fill(keys[i], types[i % 6], isBig ? 700 : 5 + int(stage.random() % 150),
                       isBig ? 400 : stage.random() % 90);
            if (stage.random() % 2 == 0)
                stage.server("PEXPIRE", keys[i], 1'000'000 + stage.random() % 1'000'000'000);
        }
        const Contents before = stage.contents();

        // Several rows for one key, so that their order matters.
        Plan plan;
        for (size_t i = 0; i < keys.size() * 2; ++i)
            plan.append(randomPlan(stage, keys[i % keys.size()], types[i % 6]));
        const ActionReport report = stage.apply(plan);
        QCOMPARE(report.counts().failed, 0);
        QVERIFY(report.counts().changed > 30);
        QVERIFY(stage.contents() != before);

        stage.undo(report);
        COMPARE_CONTENTS(stage.contents(), before);
        QCOMPARE(stage.stateOf(report), ActionState::Undone);
        QCOMPARE(stage.undo(report).counts().planned, 0);
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void rebuildsBigKeysOfEveryType()
    {
        ActionStage stage;
        const Names types{"string", "list", "hash", "set", "zset", "stream"};
        for (const std::string& type : types) {
            stage.fill(type, type, type == "list" ? 5000 : 2500, type == "list" ? 10'500 : 300);
            stage.server("EXPIRE", type, 5000);
        }
        const Contents before = stage.contents();
        const ActionReport report = stage.apply(stage.planner().unlink(types));
        QCOMPARE(stage.server("DBSIZE").integer, 0);
        QVERIFY(report.bytesFreed > 50 << 20);
        QCOMPARE(stage.undo(report).counts().changed, 6);
        COMPARE_CONTENTS(stage.contents(), before);
        QCOMPARE(stage.server.calls("dump") + stage.server.calls("restore"), 2); // the trials of those rights
    }

    void previewsWithoutWriting()
    {
        ActionStage stage;
        stage.fillForEveryAction();
        const ActionReport report = stage.apply(planOfEveryAction(stage.reader));
        stage.server("SET", "gone:set", "again");
        const Contents applied = stage.contents();
        const UndoReport preview = previewUndo(stage.server.endpoint(), stage.journal, *report.action);
        COMPARE_CONTENTS(stage.contents(), applied);
        QCOMPARE(stage.stateOf(report), ActionState::Done);
        QCOMPARE(preview.madeAgain, 1);
        QCOMPARE(preview.counts().planned, report.counts().changed);
        QCOMPARE(stage.undo(report).counts(), preview.counts());
    }

    void neverReplacesAKeyThatWasMadeAgain()
    {
        ActionStage stage;
        stage.server("SET", "small", "old");
        stage.fill("big", "list", 300, 1000);
        const Names old = stage.items("big");
        const ActionReport report = stage.apply(stage.planner().unlink(Names{"small", "big"}));
        stage.server("MSET", "small", "new", "big", "new");

        QCOMPARE(stage.undo(report).madeAgain, 2);
        QCOMPARE(stage.stateOf(report), ActionState::PartlyUndone);
        VERIFY_CONTAINS(stage.undo(report, {.beside = true}).keys.at(0).reason, u"small:restored-1");
        QCOMPARE(stage.server("GET", "small").string, "new");
        QCOMPARE(stage.server("GET", "big").string, "new");
        QCOMPARE(stage.server("GET", "small:restored-1").string, "old");
        QCOMPARE(stage.items("big:restored-1"), old);
        QCOMPARE(stage.stateOf(report), ActionState::Undone);
    }

    void tellsALookAlikeFromTheKeyThatWasDeleted()
    {
        ActionStage stage;
        stage.fill("big", "list", 300, 1000);
        const Names old = stage.items("big");
        stage.server("CONFIG", "SET", "maxmemory", 1);
        const ActionReport report = stage.apply(stage.planner().unlink(Names{"big"}));
        stage.server("CONFIG", "SET", "maxmemory", 0);
        stage.fill("big", "list", 300, 1000);
        QCOMPARE(stage.undo(report).madeAgain, 1);
        stage.undo(report, {.beside = true});
        QCOMPARE(stage.items("big:restored-1"), old);
    }

    void bringsBackWhatHasExpiredMeanwhile()
    {
        ActionStage stage;
        stage.fill("fired", "hash", 3, 10);
        stage.fill("fired:big", "list", 300, 1000);
        const Contents before = stage.contents();
        const Plan plan = stage.planner().setExpiry(Names{"fired", "fired:big"}, 1s, {.spread = false});
        const ActionReport expiry = stage.apply(plan);
        awaitExpiry(stage, "fired:big");
        awaitExpiry(stage, "fired");
        QCOMPARE(stage.undo(expiry).counts().changed, 2);
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void offersAFreshTtlForAPastDeadline()
    {
        ActionStage stage;
        stage.server("MSET", "deleted", "x", "persisted", "x", "clock", "x");
        for (const char* key : {"deleted", "persisted", "clock"})
            stage.server("EXPIRE", key, 5000);
        Plan plan = stage.planner().unlink(Names{"deleted"});
        plan.append(stage.planner().removeExpiry(Names{"persisted"}));
        for (const char* key : {"deleted", "persisted", "clock"})
            stage.server("EXPIRE", key, 2);
        const ActionReport report = stage.apply(plan);
        awaitExpiry(stage, "clock");

        QCOMPARE(stage.undo(report).pastDeadline, 2);
        QCOMPARE(stage.server("TTL", "persisted").integer, -1);
        QCOMPARE(stage.undo(report, {.freshTtl = 1h}).counts().changed, 2);
        QVERIFY(stage.server("TTL", "deleted").integer > 3000);
        QVERIFY(stage.server("TTL", "persisted").integer > 3000);
    }

    void leavesWhatTheApplicationDidSince()
    {
        ActionStage stage;
        stage.server("MSET", "renewed", "x", "erased", "x");
        stage.server("HSET", "fields", "a", "old", "b", "old", "c", "old");
        stage.server("RPUSH", "chat", 1, 2, 3);
        Plan plan = stage.planner().setExpiry(Names{"renewed", "erased"}, 1h);
        plan.append(stage.planner().warmUp({{"rewritten", "warm", 1h}, {"appended", "warm", 1h}}));
        plan.append(stage.planner().removeElements(std::vector<KeyElements>{{"fields", {"a", "b"}}}));
        plan.append(stage.planner().trim(std::vector<KeyTrim>{{"chat", 1, ListEnd::Tail}}));
        const ActionReport report = stage.apply(plan);
        stage.server.run(Pipeline()
                             .add("EXPIRE", "renewed", 500)
                             .add("DEL", "erased")
                             .add("SETEX", "rewritten", 500, "own")
                             .add("APPEND", "appended", "+")
                             .add("HSET", "fields", "a", "new")
                             .add("RPUSH", "chat", 4));

        QCOMPARE(stage.undo(report).counts(), (ActionCounts{6, 2, 4, 0}));
        QVERIFY(stage.server("TTL", "renewed").integer > 0);
        QCOMPARE(stage.server("EXISTS", "erased").integer, 0);
        QCOMPARE(stage.server("GET", "rewritten").string, "own");
        QCOMPARE(stage.server("GET", "appended").string, "warm+");
        QCOMPARE(stage.server("HGET", "fields", "a").string, "new");
        QCOMPARE(stage.server("HGET", "fields", "b").string, "old");
        QCOMPARE(stage.items("chat"), (Names{"1", "2", "3", "4"}));
    }

    void doesNotBringBackATrimmedKeyThatHasGone()
    {
        ActionStage stage;
        stage.server("RPUSH", "chat", 1, 2, 3);
        stage.server("ZADD", "ranks", 1, "a", 2, "b");
        for (const char* id : {"1-0", "2-0"})
            stage.server("XADD", "log", id, "n", id);
        const ActionReport report = stage.apply(
            stage.planner().trim(std::vector<KeyTrim>{{"chat", 1, ListEnd::Tail}, {"ranks", 1}, {"log", 1}}));
        stage.server("DEL", "chat", "ranks", "log");

        QCOMPARE(stage.undo(report).madeAgain, 3);
        QCOMPARE(stage.server("DBSIZE").integer, 0);
        QCOMPARE(stage.undo(report, {.beside = true}).counts().changed, 3);
        const std::string beside = ":restored-" + std::to_string(*report.action);
        QCOMPARE(stage.items("chat" + beside), (Names{"1", "2"}));
        QCOMPARE(stage.server("ZSCORE", "ranks" + beside, "a").string, "1");
        QCOMPARE(stage.server("XLEN", "log" + beside).integer, 1);
        QCOMPARE(stage.server("DBSIZE").integer, 3);
    }

    void dumpsWhatIsSurelySmallWithoutSizes()
    {
        ActionStage stage({u"--rename-command"_s, u"MEMORY"_s, QString()});
        stage.server("MSET", "short", "x", "long", std::string(300'000, 'x'));
        stage.server("HSET", "compact", "a", "b");
        const Contents before = stage.contents();
        const int64_t watches = stage.server.calls("watch");
        const ActionReport report = stage.apply(stage.planner().unlink(Names{"compact", "long", "short"}));
        QCOMPARE(report.counts().changed, 3);
        QCOMPARE(stage.server.calls("watch") - watches, 1);
        stage.undo(report);
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void rebuildsAStreamThatIsBeingWritten()
    {
        ActionStage stage;
        Pipeline pipeline;
        for (int i = 1; i <= 1200; ++i)
            pipeline.add("XADD", "rounds", i, "n", i);
        stage.server.run(pipeline);
        const ActionReport report = stage.apply(stage.planner().trim(std::vector<KeyTrim>{{"rounds", 10}}));
        QCOMPARE(stage.server("XLEN", "rounds").integer, 10);

        int added = 0;
        std::jthread writer([&](const std::stop_token& stop) {
            Connection connection(stage.server.endpoint(), Access::Write);
            for (; !stop.stop_requested(); ++added)
                connection.call("XADD", "rounds", "*", "n", "new");
        });
        QCOMPARE(stage.undo(report).counts().changed, 1);
        writer.request_stop();
        writer.join();
        QCOMPARE(stage.server("XLEN", "rounds").integer, 1200 + added);
    }

    void putsAGroupsEntriesBesideTheStream()
    {
        ActionStage stage;
        stage.fill("queue", "stream", 30, 10);
        const Plan plan = stage.planner().trim(std::vector<KeyTrim>{{"queue", 10}});
        VERIFY_CONTAINS(plan.rows.at(0).note, u"beside");
        VERIFY_CONTAINS(stage.undo(stage.apply(plan)).keys.at(0).reason, u"queue:restored-1");
        QCOMPARE(stage.server("XLEN", "queue:restored-1").integer, 19);
        QCOMPARE(stage.server("XLEN", "queue").integer, 10);
        QCOMPARE(stage.server("XINFO", "GROUPS", "queue").items.size(), 2);
    }

    void refusesAnotherServerOrDatabase()
    {
        ActionStage stage;
        stage.server("SET", "key", "x");
        const ActionId id = *stage.apply(stage.planner().unlink(Names{"key"})).action;
        const TestServer other;
        Endpoint otherDatabase = stage.server.endpoint();
        otherDatabase.database = 3;
        for (const Endpoint& wrong : {other.endpoint(), otherDatabase}) {
            const auto failure = failureOf([&] { undo(permitFor(wrong), stage.journal, id, {.force = true}); });
            VERIFY_CONTAINS(failure.value().text(), stage.server.url());
        }

        SqliteFile(stage.journal.path()).run(u"UPDATE actions SET run_id = 'an earlier run'"_s);
        QVERIFY(previewUndo(stage.server.endpoint(), stage.journal, id).serverRestarted);
        VERIFY_CONTAINS(failureOf([&] { stage.undo({id}); }).value().text(), u"restarted");
        QCOMPARE(stage.server("DBSIZE").integer, 0);
        QCOMPARE(stage.undo({id}, {.force = true}).counts().changed, 1);
    }
};

TEST_SUITE(ActionUndoTest)
#include "action_undo_test.moc"
