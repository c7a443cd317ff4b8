#include "action_stage.h"

using namespace models;
using namespace redis;
using namespace tests;

class ActionEditTest : public QObject {
    Q_OBJECT

    using enum Edit::Kind;

    static Edit itemEdit(Edit::Kind kind, const Names& shown, size_t position)
    {
        Edit edit{.kind = kind,
                  .key = "list",
                  .type = types::list,
                  .value = {shown[position]},
                  .position = int64_t(position),
                  .length = std::ssize(shown),
                  .newValue = "new"};
        if (position > 0)
            edit.previous = {shown[position - 1]};
        if (position + 1 < shown.size())
            edit.next = {shown[position + 1]};
        return edit;
    }

    static Edit textEdit(const SeenBytes& seen)
    {
        return {.key = "text", .type = types::string, .value = seen, .newValue = "new"};
    }
    static ActionReport applyEdit(ActionStage& stage, const Edit& edit)
    {
        return stage.apply(stage.planner().edit(edit));
    }

    static QString refusal(ActionStage& stage, const Edit& edit)
    {
        const std::optional<Failure> failure = failureOf([&] { stage.planner().edit(edit); });
        return failure ? failure->text() : QString();
    }

private slots:
    void keepsTheTtl()
    {
        ActionStage stage;
        stage.server("SET", "text", "old", "EX", 5000);
        stage.server("HSET", "hash", "only", "old");
        stage.server("EXPIRE", "hash", 5000);
        const bool fieldsExpire = !stage.server.admin().call("HEXPIRE", "hash", 4000, "FIELDS", 1, "only").isError();
        const Contents before = stage.contents();
        Plan plan = stage.planner().edit(textEdit({"old"}));
        plan.append(stage.planner().edit(
            {.key = "hash", .type = types::hash, .name = {"only"}, .value = {"old"}, .newName = "other"}));
        const ActionReport report = stage.apply(plan);
        QCOMPARE(stage.server("GET", "text").string, "new");
        QCOMPARE(stage.server("HGET", "hash", "other").string, "old");
        QCOMPARE(stage.server("HLEN", "hash").integer, 1);
        QVERIFY(stage.server("TTL", "text").integer > 4000 && stage.server("TTL", "hash").integer > 4000);
        QVERIFY(!fieldsExpire || stage.server("HTTL", "hash", "FIELDS", 1, "other")[0].integer > 3000);
        stage.undo(report);
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void bringsNoExpiredKeyBack()
    {
        ActionStage stage;
        stage.server("SET", "text", "old");
        stage.server("SADD", "set", "old");
        Plan plan = stage.planner().edit(textEdit({"old"}));
        plan.append(stage.planner().edit({.kind = Add, .key = "set", .type = types::set, .newName = "new"}));
        stage.server("DEL", "text", "set");
        QCOMPARE(stage.apply(plan).counts(), (ActionCounts{2, 0, 2, 0}));
        VERIFY_CONTAINS(refusal(stage, textEdit({"old"})), u"not brought back");
        QCOMPARE(stage.server("DBSIZE").integer, 0);
    }

    void leavesWhatHasChangedSinceItWasShown()
    {
        ActionStage stage;
        stage.server("SET", "text", "old");
        const Plan plan = stage.planner().edit(textEdit({"old"}));
        stage.server("SET", "text", "own");
        VERIFY_CONTAINS(stage.apply(plan).keys.at(0).reason, u"changed since");
        VERIFY_CONTAINS(refusal(stage, textEdit({"old"})), u"changed since");
        QCOMPARE(stage.server("GET", "text").string, "own");

        const ActionReport report = applyEdit(stage, textEdit({"own"}));
        stage.server("SET", "text", "newer");
        QCOMPARE(stage.undo(report).counts().skipped, 1);
        QCOMPARE(stage.server("GET", "text").string, "newer");
    }

    void changesExactlyOneOfEqualItems()
    {
        ActionStage stage;
        const Names zeros{"0", "0", "0"};
        stage.server("RPUSH", "list", 0, 0, 0);
        const ActionReport changed = applyEdit(stage, itemEdit(Change, zeros, 2));
        QCOMPARE(stage.items("list"), (Names{"0", "0", "new"}));
        stage.undo(changed);
        const ActionReport removed = applyEdit(stage, itemEdit(Remove, zeros, 1));
        QCOMPARE(stage.items("list"), (Names{"0", "0"}));
        stage.undo(removed);
        QCOMPARE(stage.items("list"), zeros);
        QCOMPARE(stage.server("DBSIZE").integer, 1);
    }

    void leavesAListThatHasMoved()
    {
        ActionStage stage;
        stage.server("RPUSH", "list", "a", 0, 0, "b");
        const Plan plan = stage.planner().edit(itemEdit(Remove, stage.items("list"), 2));
        stage.server.run(Pipeline().add("LPUSH", "list", "x").add("LTRIM", "list", 0, 3));
        VERIFY_CONTAINS(stage.apply(plan).keys.at(0).reason, u"moved");
        QCOMPARE(stage.items("list"), (Names{"x", "a", "0", "0"}));
    }

    void undoFindsAnItemThatHasMoved()
    {
        ActionStage stage;
        stage.server("RPUSH", "list", "a", "b", "c", "d", "e");
        const ActionReport report = applyEdit(stage, itemEdit(Change, stage.items("list"), 1));
        stage.server.run(Pipeline().add("LPUSH", "list", "x", "y").add("LTRIM", "list", 0, 4));
        stage.undo(report);
        QCOMPARE(stage.items("list"), (Names{"y", "x", "a", "b", "c"}));
    }

    void removesAMemberByNameWhateverItsRank()
    {
        ActionStage stage;
        stage.server("ZADD", "ranks", "0.1", "a", 1447852714, "b");
        const Plan plan = stage.planner().edit(
            {.kind = Remove, .key = "ranks", .type = types::zset, .name = {"a"}, .value = {"0.1"}});
        stage.server("ZADD", "ranks", 0, "first");
        QCOMPARE(stage.apply(plan).counts().changed, 1);
        QVERIFY(stage.server("ZSCORE", "ranks", "a").isNil());
        QCOMPARE(stage.server("ZCARD", "ranks").integer, 2);
    }

    void undoMakesAKeyAgainOnlyIfTheEditEmptiedIt()
    {
        ActionStage stage;
        stage.server.run(Pipeline().add("RPUSH", "list", "last").add("EXPIRE", "list", 5000));
        const Contents before = stage.contents();
        stage.server("SADD", "set", "a", "b");
        Plan plan = stage.planner().edit(itemEdit(Remove, {"last"}, 0));
        VERIFY_CONTAINS(plan.rows.at(0).note, u"key goes too");
        plan.append(stage.planner().edit({.kind = Remove, .key = "set", .type = types::set, .name = {"a"}}));
        const ActionReport report = stage.apply(plan);
        stage.server("DEL", "set");
        QCOMPARE(stage.undo(report).counts(), (ActionCounts{2, 1, 1, 0}));
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void replacesALongStringInChunks()
    {
        ActionStage stage;
        stage.fill("text", "string", 3, 1'000'000);
        stage.server("EXPIRE", "text", 5000);
        const Contents before = stage.contents();
        const ActionReport report =
            applyEdit(stage, textEdit({stage.server("GETRANGE", "text", 0, 99).string, 3'000'000}));
        QCOMPARE(stage.server("GETRANGE", "text", 0, -1).string, "new");
        QVERIFY(stage.server("TTL", "text").integer > 4000);
        QCOMPARE(stage.undo(report).counts().changed, 1);
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void neverWritesOverAnotherName()
    {
        ActionStage stage;
        stage.server.run(Pipeline().add("HSET", "hash", "a", 1, "b", 2).add("SET", "taken", "x"));
        const Edit field{.key = "hash", .type = types::hash, .name = {"a"}, .value = {"1"}, .newName = "b"};
        VERIFY_CONTAINS(refusal(stage, field), u"already has");
        Edit rename{.kind = Rename, .key = "hash", .type = types::hash, .newName = "taken"};
        VERIFY_CONTAINS(refusal(stage, rename), u"already exists");

        rename.newName = "free";
        const ActionReport report = applyEdit(stage, rename);
        QCOMPARE(report.keys.at(0).reason, QString());
        stage.server("SET", "hash", "again");
        QCOMPARE(stage.undo(report).counts().skipped, 1);
        stage.server("DEL", "hash");
        QCOMPARE(stage.undo(report).counts().changed, 1);
        QCOMPARE(stage.server("HLEN", "hash").integer, 2);
    }

    void refusesWhatRedisWouldTakeBadly()
    {
        ActionStage stage;
        stage.server("ZADD", "ranks", 1, "a");
        for (const std::chrono::seconds ttl : {0s, -1s})
            VERIFY_CONTAINS(refusal(stage, {.kind = Expiry, .key = "ranks", .type = types::zset, .ttl = ttl}),
                            u"between");
        const auto scoring = [](const char* score) {
            return Edit{.kind = Add, .key = "ranks", .type = types::zset, .newName = "b", .newValue = score};
        };
        for (const char* score : {"", "nan", "1,5", "1 ", "1e999"})
            VERIFY_CONTAINS(refusal(stage, scoring(score)), u"A score is");
        for (const char* score : {"-inf", "+inf", "0.1", "1e3"}) {
            QCOMPARE(stage.undo(applyEdit(stage, scoring(score))).counts().changed, 1);
            QCOMPARE(stage.server("ZCARD", "ranks").integer, 1);
        }
    }
};

TEST_SUITE(ActionEditTest)
#include "action_edit_test.moc"
