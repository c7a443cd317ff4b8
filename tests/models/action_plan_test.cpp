#include "action_stage.h"
#include "models/actions/quantities.h"

#include <set>

using namespace models;
using namespace redis;
using namespace tests;

class ActionPlanTest : public QObject {
    Q_OBJECT

    static Names chosenKeys(const Plan& plan)
    {
        Names keys;
        for (const PlanRow& row : plan.rows) {
            if (row.isChosen())
                keys.push_back(row.key);
        }
        return keys;
    }

private slots:
    void readsDurations()
    {
        const std::map<QString, int64_t> good{
            {u"30m"_s, 1800},          {u"1h 30m"_s, 5400},     {u"1h30m"_s, 5400},
            {u" 7  Days "_s, 604'800}, {u"90"_s, 90},           {u"1.5 hours"_s, 5400},
            {u"2 min 1 s"_s, 121},     {u"10y"_s, 315'360'000}, {u"1 小时 30分钟"_s, 5400}};
        for (const auto& [text, seconds] : good)
            QCOMPARE(parseDuration(text)->count(), seconds);

        const std::map<QString, QString> bad{{u"0"_s, u"zero"_s},
                                             {u"0m"_s, u"zero"_s},
                                             {u"0.2"_s, u"at least"_s},
                                             {u"-1"_s, u"negative"_s},
                                             {u"1800000000"_s, u"ten years"_s},
                                             {QString(400, u'9'), u"ten years"_s},
                                             {QString(), u"not a"_s},
                                             {u"1h 30"_s, u"not a"_s},
                                             {u"5 months"_s, u"not a"_s},
                                             {u"500ms"_s, u"not a"_s},
                                             {u"1h -5m"_s, u"not a"_s},
                                             {u"1e3"_s, u"not a"_s}};
        for (const auto& [text, cause] : bad) {
            QVERIFY2(!parseDuration(text), qPrintable(text));
            VERIFY_CONTAINS(parseDuration(text).failure().text(), cause);
        }
    }

    void readsSizes()
    {
        QCOMPARE(*parseSize(u"1MB"_s), 1 << 20);
        QCOMPARE(*parseSize(u"1.5 kib"_s), 1536);
        QCOMPARE(*parseSize(u"2G"_s), 2ULL << 30);
        QCOMPARE(*parseSize(u"2000"_s), 2000);
        for (const QString& text : {u"0"_s, u"-1MB"_s, u"MB"_s, u"1 XB"_s, u"99999999TB"_s, QString()})
            QVERIFY2(!parseSize(text), qPrintable(text));
    }

    void permitsFollowTheMarks()
    {
        QVERIFY(Permit::ask({.name = u"dev"_s}));
        QVERIFY(!Permit::ask({.name = u"desk"_s, .supportOnly = true}, u"desk"_s));
        QVERIFY(!Permit::ask({.name = u"live"_s, .production = true}));
        QVERIFY(!Permit::ask({.name = u"live"_s, .production = true}, u"dev"_s));
        QVERIFY(Permit::ask({.name = u"live"_s, .production = true}, u"live"_s));
    }

    void spreadsExpiriesAndDescribesThem()
    {
        ActionStage stage;
        Pipeline pipeline;
        for (int i = 0; i < 300; ++i)
            pipeline.add("SET", "k:" + std::to_string(i), "value");
        stage.server.run(pipeline.add("SET", "k:timed", "x", "EX", 500).add("SET", "other", "x"));
        Plan plan = stage.planner().setExpiry(stage.planner().keysMatching("k:*"), 1h);
        QCOMPARE(plan.chosenCount(), 300);
        QCOMPARE(plan.leftOut, 1);

        std::set<std::chrono::milliseconds> lives;
        for (const PlanRow& row : plan.rows)
            lives.insert(*std::get<change::Expire>(row.change).ttl);
        QVERIFY(lives.size() > 250 && *lives.begin() >= 60min && *lives.rbegin() <= 66min);
        QCOMPARE(plan.rows[0].before(), u"never");
        VERIFY_CONTAINS(plan.rows[0].commands().at(0), u"PEXPIRE k:0 3");
        VERIFY_CONTAINS(plan.consequence().join(u' '), u"without later writes");
        QCOMPARE(plan.figures().size(), 3);

        const uint64_t all = plan.bytesFreed();
        plan.rows[0].ticked = false;
        QCOMPARE(plan.figures().at(0).value, u"299");
        QCOMPARE(plan.bytesFreed(), all - plan.rows[0].seen.facts.bytes);
        QCOMPARE(stage.planner().setExpiry(Names{"other"}, 1h).rows.at(0).commands(),
                 QStringList{u"PEXPIRE other 3600000 NX"_s});
        QVERIFY(failureOf([&] { stage.planner().setExpiry(Names{"other"}, 0s); }));
    }

    void leavesDataAndIdleClocksAlone()
    {
        ActionStage stage;
        stage.server("MSET", "idle", "text", "busy", "text");
        stage.server.makeIdle("idle", 48h);
        const Contents before = stage.contents();
        stage.server.makeIdle("idle", 48h);
        const Names keys{"idle", "busy", "absent"};

        QCOMPARE(chosenKeys(stage.planner().unlink(keys, {.idleFor = 24h})), Names{"idle"});
        const Plan expiry = stage.planner().setExpiry(keys, 1h, {.activeWithin = 1h});
        QCOMPARE(chosenKeys(expiry), Names{"idle"});
        VERIFY_CONTAINS(expiry.rows.at(1).note, u"live conversation");
        QVERIFY(expiry.rows.at(1).possible);
        QVERIFY(stage.server("OBJECT", "IDLETIME", "idle").integer >= 48 * 3600);
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void distrustsIdleClocksThatMislead()
    {
        ActionStage stage;
        stage.server("MSET", "counter", 7, "text", "text");
        const bool isShared = stage.server("OBJECT", "REFCOUNT", "counter").integer > 1;
        QCOMPARE(stage.planner().unlink(Names{"counter"}).rows.at(0).seen.idle.has_value(), !isShared);

        stage.server("CONFIG", "SET", "maxmemory-policy", "allkeys-lfu");
        const Plan plan = stage.planner().unlink(Names{"text"}, {.idleFor = 1s});
        QVERIFY(!plan.rows.at(0).possible);
        VERIFY_CONTAINS(plan.rows.at(0).note, u"trusted");
    }

    void picksKeysBySize()
    {
        ActionStage stage;
        stage.server("MSET", "big", std::string(5000, 'x'), "a \"b\"\xff", "x");
        Planner planner = stage.planner();
        QCOMPARE(chosenKeys(planner.unlink(planner.keysMatching("*"), {.overBytes = 4096})), Names{"big"});
        QCOMPARE(planner.unlink(Names{"a \"b\"\xff"}).rows.at(0).commands().at(0), u"UNLINK \"a \\\"b\\\"\\xFF\"");
    }

    void showsWhereATrimCuts()
    {
        ActionStage stage;
        for (int i = 1; i <= 5; ++i)
            stage.server.run(
                Pipeline().add("RPUSH", "list", i).add("ZADD", "zset", i, i).add("XADD", "stream", i, "n", i));
        stage.server("SET", "text", "x");
        Planner planner = stage.planner();
        const Plan plan = planner.trim(std::vector<KeyTrim>{
            {"list", 2, ListEnd::Tail}, {"zset", 2}, {"stream", 2}, {"list", 2}, {"text", 2}, {"zset", 5}});
        QCOMPARE(chosenKeys(plan), (Names{"list", "zset", "stream"}));
        QCOMPARE(plan.rows.at(0).before() + u" > "_s + plan.rows.at(0).after(), u"5 items > newest 2");
        QCOMPARE(plan.rows.at(0).commands().at(0), u"LTRIM list -2 -1");
        VERIFY_CONTAINS(plan.rows.at(3).note, u"which end");
        QCOMPARE(plan.leftOut, 1);
        for (size_t i = 0; i < 3; ++i) {
            QVERIFY(planner.trimEdge(plan.rows[i]).lastKept.ends_with('4'));
            QVERIFY(planner.trimEdge(plan.rows[i]).firstRemoved.ends_with('3'));
        }
        QVERIFY(failureOf([&] { planner.trim(std::vector<KeyTrim>{{"zset", 0}}); }));
    }

    void tellsNewEntriesFromCached()
    {
        ActionStage stage;
        stage.server("SET", "live", "old");
        stage.server("SADD", "set", "x");
        const std::vector<KeyValue> entries{
            {"new", "first", 1h}, {"live", "x", 1h}, {"set", "x", 1h}, {"new", "last", 1h}};
        const Plan plan = stage.planner().warmUp(entries);
        QCOMPARE(chosenKeys(plan), Names{"new"});
        QCOMPARE(plan.rows.at(0).before(), u"already cached");
        QCOMPARE(plan.rows.at(2).before(), u"new");
        QCOMPARE(std::get<change::Put>(plan.rows.at(2).change).value, "last");
        QCOMPARE(chosenKeys(stage.planner().warmUp(entries, {.replaceLive = true})), (Names{"live", "new"}));
    }
};

TEST_SUITE(ActionPlanTest)
#include "action_plan_test.moc"
