#include "action_stage.h"
#include "support/test_cluster.h"

#include <future>
#include <set>

using namespace models;
using namespace redis;
using namespace tests;

class ActionClusterTest : public QObject {
    Q_OBJECT

    static Contents contentsAcross(TestCluster& cluster)
    {
        std::set<int> owners;
        for (int slot = 0; slot < clusterSlots; ++slot)
            owners.insert(cluster.ownerOf(slot));
        Contents all;
        for (const int owner : owners)
            all.merge(contentsOf(cluster.node(owner)));
        return all;
    }

    static Names fillLists(TestCluster& cluster, const std::string& prefix, int count)
    {
        Names keys;
        Pipeline pipeline;
        for (int i = 0; i < count; ++i)
            pipeline.add("RPUSH", keys.emplace_back(prefix + std::to_string(i)), "a", "b", "c");
        cluster.run(pipeline);
        return keys;
    }

    /// Runs `fault` once, after the first batch.
    static OnActionProgress onceUnderWay(std::function<void()> fault)
    {
        return [fault = std::move(fault)](const ActionProgress&) mutable {
            if (fault)
                std::exchange(fault, {})();
        };
    }

    Plan planned(const std::function<Plan(Planner&)>& make) const
    {
        Connection reader(m_cluster->endpoint());
        Planner planner(reader);
        return make(planner);
    }

    ActionReport applied(const Plan& plan, const OnActionProgress& progress = {}) const
    {
        return models::apply(permitFor(plan.endpoint), plan, m_stage->journal, {}, {}, progress);
    }

    UndoReport undone(const ActionReport& report, int seed = 1, const OnActionProgress& progress = {}) const
    {
        return undo(permitFor(m_cluster->endpoint(seed)), m_stage->journal, *report.action, {}, {}, progress);
    }

    std::unique_ptr<TestCluster> m_cluster;
    std::unique_ptr<ActionStage> m_stage;

private slots:
    void initTestCase()
    {
        m_cluster = std::make_unique<TestCluster>(ClusterShape{.hasReplicas = true});
        m_stage = std::make_unique<ActionStage>();
    }

    void init() { (*m_cluster)("FLUSHALL"); }

    void everyActionIsUndoneFromAnotherSeed()
    {
        m_stage->fillForEveryAction();
        m_stage->copyTo(m_cluster->admin());
        const Contents before = contentsAcross(*m_cluster);
        Connection reader(m_cluster->endpoint());
        const ActionReport report = applied(planOfEveryAction(reader));
        QCOMPARE(report.counts(), (ActionCounts{22, 22, 0, 0}));
        QVERIFY(report.verified);
        QCOMPARE((*m_cluster)("HLEN", "texts").integer, 10);
        QCOMPARE((*m_cluster)("GET", "renamed").string, "x");
        QCOMPARE(undone(report).counts(), report.counts());
        COMPARE_CONTENTS(contentsAcross(*m_cluster), before);
    }

    void renamesABigKeyIntoAnotherSlot()
    {
        TestCluster& cluster = *m_cluster;
        m_stage->server("FLUSHALL");
        const std::string from = cluster.keyOn(0);
        const std::string to = cluster.keyOn(2);
        m_stage->fill(from, "stream", 600, 1000);
        m_stage->server("EXPIRE", from, 5000);
        m_stage->copyTo(cluster.admin());
        const Contents before = contentsAcross(cluster);
        const ActionReport report = applied(planned([&](Planner& planner) {
            return planner.edit({.kind = Edit::Kind::Rename, .key = from, .type = types::stream, .newName = to});
        }));
        COMPARE_CONTENTS(contentsAcross(cluster), (Contents{{to, before.at(from)}}));
        undone(report);
        COMPARE_CONTENTS(contentsAcross(cluster), before);
    }

    void sparesElementsWhoseCounterpartIsInAnotherSlot()
    {
        TestCluster& cluster = *m_cluster;
        cluster.run(Pipeline().add("SADD", "index", "a", "b").add("ZADD", "ranks", 1, "a", 2, "b"));
        const Plan plan = planned([](Planner& planner) {
            return planner.removeElements(
                std::vector<KeyElements>{{"index", {"a", "b"}, {Counterpart::Kind::Key, "doc:"}},
                                         {"ranks", {"a", "b"}, {Counterpart::Kind::Member, "texts"}}});
        });
        cluster.run(Pipeline().add("SET", "doc:a", "back").add("HSET", "texts", "b", "back"));
        QCOMPARE(applied(plan).counts().changed, 2);
        QCOMPARE(cluster("SMEMBERS", "index").items.size(), 1);
        QCOMPARE(cluster("SISMEMBER", "index", "a").integer, 1);
        QCOMPARE(cluster("ZRANGE", "ranks", 0, -1)[0].string, "b");
    }

    void checksRightsOnEachPrimaryFirst()
    {
        const Names keys = fillLists(*m_cluster, "list:", 30);
        Plan plan = planned([&](Planner& planner) { return planner.unlink(keys); });
        plan.endpoint = m_cluster->addUser("uneven", u"~* +@all"_s);
        m_cluster->node(2)("ACL", "SETUSER", "uneven", "-unlink");
        const QString refusal = failureOf([&] { applied(plan); }).value().text();
        VERIFY_CONTAINS(refusal, u"UNLINK");
        VERIFY_CONTAINS(refusal, QString::number(m_cluster->endpoint(2).port));
        QCOMPARE((*m_cluster)("DBSIZE").integer, 30);
    }

    void refusesAnotherClusterAtTheSameAddress()
    {
        const Names keys = fillLists(*m_cluster, "list:", 3);
        const ActionReport report = applied(planned([&](Planner& planner) { return planner.unlink(keys); }));
        VERIFY_CONTAINS(failureOf([&] { m_stage->undo(report, {.force = true}); }).value().text(), u"another cluster");
        SqliteFile(m_stage->journal.path()).run(u"UPDATE actions SET node_ids = 'other nodes'"_s);
        VERIFY_CONTAINS(failureOf([&] { undone(report, 0); }).value().text(), u"another cluster");
    }

    void goesOnThroughASlotMigration()
    {
        TestCluster& cluster = *m_cluster;
        Names doomed = fillLists(cluster, "list:", 20);
        const Names moving = fillLists(cluster, "{moving}:", 6);
        const Contents before = contentsAcross(cluster);
        const int slot = slotOf("moving");
        const int to = (cluster.ownerOf(slot) + 1) % TestCluster::primaryCount;
        doomed.insert(doomed.end(), moving.begin(), moving.begin() + 2);
        const Plan plan = planned([&](Planner& planner) {
            Plan all = planner.unlink(doomed);
            all.append(planner.setExpiry(Names{moving[2], moving[3]}, 1h));
            all.append(
                planner.trim(std::vector<KeyTrim>{{moving[4], 1, ListEnd::Head}, {moving[5], 1, ListEnd::Head}}));
            return all;
        });
        cluster.beginMigration(slot, to);
        for (const size_t half : {0, 2, 4})
            cluster.migrateKey(moving[half], to);
        auto acting = std::async(std::launch::async, [&] {
            Journal journal(m_stage->journal.path());
            return models::apply(permitFor(plan.endpoint), plan, journal);
        });
        // A trim's script names two keys, so it is told to try again until the slot has arrived.
        waitUntil("a trim is held up",
                  [&] { return !Info(cluster.node(to)("INFO", "errorstats")).text("errorstat_TRYAGAIN").empty(); });
        cluster.node(to)("SCRIPT", "FLUSH");
        cluster.finishMigration(slot, to);
        const ActionReport report = acting.get();
        QCOMPARE(report.counts(), (ActionCounts{26, 26, 0, 0}));
        QCOMPARE(cluster("LLEN", moving[5]).integer, 1);

        cluster.migrate(slot, (to + 1) % TestCluster::primaryCount);
        QCOMPARE(undone(report).counts(), report.counts());
        COMPARE_CONTENTS(contentsAcross(cluster), before);
    }

    void goesOnThroughAFailover()
    {
        TestCluster& cluster = *m_cluster;
        const Names keys = fillLists(cluster, "list:", 4100);
        const Contents before = contentsAcross(cluster);
        const Plan plan = planned([&](Planner& planner) { return planner.unlink(keys); });
        const auto failOver = [&](int primary) {
            return onceUnderWay([&cluster, primary] {
                cluster.awaitReplicas();
                cluster.failOver(primary);
            });
        };
        const ActionReport report = applied(plan, failOver(1));
        QCOMPARE(report.counts(), (ActionCounts{4100, 4100, 0, 0}));
        QCOMPARE(cluster("DBSIZE").integer, 0);
        QCOMPARE(undone(report, 0, failOver(2)).counts(), report.counts());
        COMPARE_CONTENTS(contentsAcross(cluster), before);
    }

    void isUndoneAfterAPrimaryHasDied()
    {
        TestCluster& cluster = *m_cluster;
        const Names keys = fillLists(cluster, "list:", 4100);
        const Contents before = contentsAcross(cluster);
        cluster.awaitReplicas();
        const Plan plan = planned([&](Planner& planner) { return planner.unlink(keys); });
        const ActionReport report = applied(plan, onceUnderWay([&] { cluster.kill(0); }));
        VERIFY_CONTAINS(report.endedBy.value().text(), QString::number(plan.endpoint.port));
        QCOMPARE(report.counts().changed, 4000);
        cluster.failOver(0);
        QVERIFY(!undone(report).endedBy);
        COMPARE_CONTENTS(contentsAcross(cluster), before);
    }
};

TEST_SUITE(ActionClusterTest)
#include "action_cluster_test.moc"
