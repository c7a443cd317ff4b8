#include "action_stage.h"
#include "agent_server.h"
#include "models/caches/cache_lookup.h"
#include "models/caches/cache_requests.h"
#include "models/caches/cache_watch.h"
#include "models/caches/counters.h"
#include "models/common/format.h"
#include "models/findings/finding.h"
#include "models/values/json.h"
#include "models/values/names.h"
#include "support/test_cluster.h"

using namespace models;
using namespace tests;

namespace {

Source countedForCaches(redis::Connection& connection)
{
    Source source{Layouts::builtIn(), std::make_shared<const redis::ServerInfo>(redis::readServerInfo(connection))};
    source.keyspace = takeCensus(connection, source.layouts, {.clocks = source.clocks});
    return source;
}

/// `ttl(i)` is in seconds, and 0 for none.
void addCacheEntries(TestServer& server, const std::string& prefix, int count, const std::function<int(int)>& ttl,
                     std::chrono::seconds idle = {})
{
    server("SET", "model", "an answer");
    const std::string dump = server("DUMP", "model").string;
    redis::Pipeline pipeline;
    for (int i = 0; i < count; ++i)
        pipeline.add("RESTORE", prefix + std::to_string(i), ttl(i) * 1000LL, dump, "IDLETIME", idle.count());
    server.run(pipeline.add("DEL", "model"));
}

/// A copy for each letter, with that letter in its value. A space leaves one out.
void addHotCopies(TestServer& server, const std::string& name, std::string_view letters)
{
    for (size_t i = 0; i < letters.size(); ++i) {
        if (letters[i] != ' ')
            server("SET", name + ":shard:" + std::to_string(i), std::string(3, letters[i]), "EX", 900);
    }
}

int spreadTtl(int entry)
{
    return 600 + entry % 1200;
}

std::string helloKey(const std::string& prefix)
{
    return cacheKey("hello", "gpt-4o", Value::object(), {prefix, {}});
}

} // namespace

class CachesTest : public QObject {
    Q_OBJECT

    static std::vector<Finding> cacheFindings(redis::Connection& connection, const Source& source)
    {
        std::vector<Finding> found = findFaults(connection, source, {}, Depth::Gentle)->all;
        std::erase_if(found, [](const Finding& finding) {
            return !std::set<std::string>{"stale-cache-version", "shard-mismatch", "expiry-wave"}.contains(
                finding.rule->id);
        });
        return found;
    }

    /// Applies the request, lets `check` look at the server, and undoes it.
    static void applyAndUndo(ActionStage& stage, const Source& source, const ActionRequest& request, int64_t rows,
                             const std::function<void()>& check)
    {
        const Plan plan = propose(stage.reader, source, request).plan;
        QCOMPARE(plan.chosenCount(), rows);
        const Contents before = stage.contents();
        const ActionReport report = stage.apply(plan);
        check();
        stage.undo(report);
        COMPARE_CONTENTS(stage.contents(), before);
    }

private slots:
    void eachLibrarysAnswerIsFound_data()
    {
        QTest::addColumn<QString>("capture");
        QTest::addColumn<bool>("keepsPrompt");
        for (const char* name :
             {"langchain-py-community-cache", "langchain-redis-cache", "langchain-js-cache", "litellm-cache"})
            QTest::newRow(name) << toText(name) << false;
        for (const char* name : {"redisvl-caches", "langchain-redis-semantic-cache"})
            QTest::newRow(name) << toText(name) << true;
    }

    void eachLibrarysAnswerIsFound()
    {
        QFETCH(QString, capture);
        QFETCH(bool, keepsPrompt);
        AgentServer agents;
        agents.load(capture);
        agents.census();
        const Value expected = *parseJson(dataFile(u"captures/%1.expected.json"_s.arg(capture)));
        QStringList wanted;
        for (const Value& pair : expected["cache"].items())
            wanted += toText((keepsPrompt ? pair["prompt"].scalar() : "") + '|' + pair["response"].scalar());

        QStringList found;
        int count = 0;
        for (const Cache& cache : takeInventory(agents.source.keyspace).caches) {
            for (const KeyIndex key : cache.entries) {
                const SessionKey named = countedKey(*agents.source.keyspace, key);
                const CacheEntry entry =
                    readEntries(agents.connection, agents.source, {&named, 1}, Masking::secrets()).front();
                ++count;
                QVERIFY(!entry.model.isEmpty() && entry.prompt.isEmpty() != keepsPrompt);
                if (!entry.isStructured) // an embedding
                    found += entry.prompt + u'|' + entry.answer;
            }
        }
        wanted.sort();
        found.sort();
        QCOMPARE(found, wanted);
        QCOMPARE(std::to_string(count), expected["keys"].scalar());
    }

    void cachesGoByEnvironmentVersionAndToolWithTheirMarkers()
    {
        TestServer server;
        addCacheEntries(server, "eu:prod:agent:llm:v1:", 3, spreadTtl);
        addCacheEntries(server, "agent:llm:", 2, spreadTtl);
        server("MSET", "agent:tool:find:a", "__NULL__", javaName("agent:tool:find:b"), javaName("__NULL__"),
               "agent:tool:find:c", "__NULL__s", "agent:tool:find:d", "\"__NULL__\"");
        redis::Connection connection(server.endpoint());
        const Source source = countedForCaches(connection);
        const Inventory inventory = takeInventory(source.keyspace);
        const std::vector<NullMarkers> markers = findNullMarkers(connection, source, inventory, 100);
        QStringList rows;
        for (size_t i = 0; i < markers.size(); ++i) {
            const Cache& cache = inventory.caches[i];
            rows += u"%1/%2 %3 %4"_s.arg(toText(cache.environment), toText(cache.label))
                        .arg(cache.entries.size())
                        .arg(markers[i].found.size());
        }
        rows.sort();
        QCOMPARE(rows.join(u", "), u"/ 2 0, /find 4 3, eu:prod/v1 3 0");

        server("CONFIG", "RESETSTAT");
        int64_t unread = 0;
        for (const NullMarkers& ofCache : findNullMarkers(connection, source, inventory, 2))
            unread += ofCache.unread;
        QCOMPARE(unread, 7);
        QCOMPARE(server.calls("getrange"), 2);

        server.makeIdle("agent:llm:0", 30 * 24h);
        findNullMarkers(connection, {source.layouts, source.server, source.keyspace}, inventory, 100);
        QVERIFY(server("OBJECT", "IDLETIME", "agent:llm:0").integer > 86'400);
    }

    void aTimelineCountsEachEntryOnce()
    {
        std::mt19937_64 random(4);
        const redis::Instant now = 1'800'000'012'345;
        for (int round = 0; round < 200; ++round) {
            KeyspaceBuilder builder(Layouts::builtIn());
            const int64_t count = 1 + int64_t(random() % 80);
            const uint64_t reach = 2ULL << (random() % 40);
            for (int i = 0; i < count; ++i)
                builder.add("agent:llm:v1:" + std::to_string(i),
                            {.deadline = random() % 9 == 0 ? redis::never : now - 50 + int64_t(random() % reach),
                             .type = redis::types::string});
            const Inventory inventory = takeInventory(builder.snapshot({}));
            const ExpiryTimeline timeline = timelineOf(*inventory.keyspace, inventory.caches.front().entries, now);
            int64_t sum = timeline.expired + timeline.later.entries + timeline.lasting.entries;
            for (const ExpirySlot& step : timeline.steps)
                sum += step.entries;
            QCOMPARE(sum, count);
            QVERIFY(timeline.steps.size() <= 60);
        }
    }

    void aLookUpFindsTheEntryItsLockAndWhatIsClose()
    {
        TestServer server;
        server("SET", helloKey("prod:agent:llm:v2"), "hi", "EX", 600);
        server("SET", javaName(helloKey("agent:llm:v1")), javaName("from Java"));
        server("HSET", helloKey("prod:agent:lock"), "8743c9c0-0795-4907-87fd-6c719a6b4586:57", 2);
        server("SET", cacheKey("q", "m", *parseJson("{\"t\": 1.0}"), {"agent:llm", "v1"}), "a");
        redis::Connection connection(server.endpoint());
        const Source source = countedForCaches(connection);
        const std::vector<CachePrefix> prefixes = cachePrefixes(takeInventory(source.keyspace));
        const auto ask = [&](const char* prompt, const char* model, const char* parameters, const char* prefix) {
            return lookUpEntry(connection, source,
                               {toText(prompt), toText(model), toText(parameters), {prefix}, prefixes}, {});
        };

        const CacheAnswer hit = ask("hello", "gpt-4o", "", "prod:agent:llm:v2");
        QCOMPARE(hit.entry.answer, u"hi");
        QVERIFY(hit.entry.facts->deadline > redis::now() + 500'000 && hit.lock.isStuck());
        QCOMPARE(hit.lock.owner, u"Thread 57 of client 8743c9c0-0795-4907-87fd-6c719a6b4586, taken 2 times");
        QCOMPARE(hit.alsoUnder, QStringList{u"agent:llm:v1"_s});
        const CacheAnswer java = ask("hello", "gpt-4o", "{}", "agent:llm:v1");
        QCOMPARE(java.entry.answer, u"from Java");
        QVERIFY(!java.lock.facts);

        const CacheAnswer miss = ask("q", "m", "{\"t\": 1}", "agent:llm:v1");
        QVERIFY(!miss.entry.facts);
        VERIFY_CONTAINS(miss.nearMiss, "{\"t\": 1.0}");
        VERIFY_CONTAINS(ask("hello\n", "gpt-4o", "", "agent:llm:v1").nearMiss, "white space");
        VERIFY_CONTAINS(failureOf([&] { ask("q", "m", "[1]", "x"); })->message, "not a JSON object");
        VERIFY_CONTAINS(failureOf([&] { ask("q", "m", "{t: 1}", "x"); })->message, "cannot be read");
    }

    void countersAreRankedWithinTheAllowance()
    {
        TestServer server;
        for (int i = 0; i < 30; ++i)
            server("SET", "token_limit:u" + std::to_string(i), i * 10 - 50, "EX", 600);
        server("MSET", "dev:token_limit:user:a:b", 9000, "token_limit:odd", "1.5", "token_limit:gone", 1);
        redis::Connection connection(server.endpoint());
        const Source source = countedForCaches(connection);
        server("DEL", "token_limit:gone");
        std::vector<Counter> counters;
        for (const KeyIndex key : takeInventory(source.keyspace).counters)
            counters.push_back({key});

        const CounterRanking part = rankCounters(connection, source, counters, {}, 3);
        QCOMPARE(part.unread, 30);
        QCOMPARE(part.broken, 1);
        QVERIFY((userAndEnvironment(*source.keyspace, part.all[1].key) ==
                 std::pair<std::string, std::string>("a:b", "dev")));
        const CounterRanking one = rankCounters(connection, source, part.all, u"U29"_s, 40);
        QCOMPARE(one.unread, 29);
        QCOMPARE(one.all[one.shown.at(0)].used, 240);
        const CounterRanking all = rankCounters(connection, source, one.all, {}, SIZE_MAX);
        QCOMPARE(all.total, 9000 + 2850);
        QCOMPARE(all.countFrom(230), 3);
        QCOMPARE(all.all.back().used, -50);

        QCOMPARE(**parseTokenLimit(u"1.5M"_s), 1'500'000);
        QCOMPARE(**parseTokenLimit(format::count(100'000)), 100'000);
        for (const char* bad : {"0", "-5", "lots", "1.5", "nan", "1e99"})
            QVERIFY2(!parseTokenLimit(toText(bad)), bad);
    }

    void faultsAreFoundAndLookAlikesAreNot_data()
    {
        using Plant = std::function<void(TestServer&)>;
        QTest::addColumn<Plant>("plant");
        QTest::addColumn<QString>("expected");
        const auto versions = [](const char* name, const char* quiet, const char* busy, std::chrono::seconds idle,
                                 const char* expected) {
            QTest::newRow(name) << Plant([=](TestServer& server) {
                addCacheEntries(server, quiet, 5, spreadTtl, idle);
                addCacheEntries(server, busy, 6, spreadTtl);
            }) << toText(expected);
        };
        versions("v9 left behind", "agent:llm:v9:", "agent:llm:v10:", 1h, "stale-cache-version 5");
        versions("both in use", "agent:llm:v1:", "agent:llm:v2:", 1min, "");
        versions("rolled back", "agent:llm:v2:", "agent:llm:v1:", 1h, "");
        versions("another environment", "prod:agent:llm:v1:", "dev:agent:llm:v2:", 1h, "");
        versions("models, not versions", "agent:llm:gpt-4:", "agent:llm:gpt-5:", 1h, "");
        QTest::newRow("a quiet night") << Plant([](TestServer& server) {
            addCacheEntries(server, "agent:llm:v1:", 5, spreadTtl, 8h + 1min);
            addCacheEntries(server, "agent:llm:v2:", 5, spreadTtl, 8h);
        }) << QString();
        QTest::newRow("under LFU") << Plant([](TestServer& server) {
            server("CONFIG", "SET", "maxmemory-policy", "allkeys-lfu");
            server("SET", "agent:llm:v2:0", std::string(300, 'x'), "EX", 900);
            server("RESTORE", "agent:llm:v1:a", 600'000, server("DUMP", "agent:llm:v2:0").string, "FREQ", 0);
        }) << u"stale-cache-version 1"_s;

        const auto wave = [](const char* name, int count, int (*ttl)(int), const char* expected) {
            QTest::newRow(name) << Plant([=](TestServer& server) {
                addCacheEntries(server, "agent:llm:v1:", count, ttl);
            }) << toText(expected);
        };
        wave(
            "a wave next week", 1000, [](int i) { return 600'000 + i % 40; }, "expiry-wave 1000");
        wave(
            "a wave about to break", 1000, [](int) { return 100; }, "expiry-wave 1000");
        wave(
            "too few", 999, [](int) { return 900; }, "");
        wave(
            "under half", 2100, [](int i) { return i < 1000 ? 300 : spreadTtl(i); }, "");
        wave(
            "no expiry at all", 1000, [](int) { return 0; }, "");
        wave(
            "short lives, evenly", 2400, [](int i) { return 10 + i % 60; }, "");

        const auto copies = [](const char* name, const char* key, const char* letters, const char* expected) {
            QTest::newRow(name) << Plant([=](TestServer& server) { addHotCopies(server, key, letters); })
                                << toText(expected);
        };
        copies("ten agree", "hot", "aaaaaaaaaa", "");
        copies("four, from one", "hot", " aaaa", "");
        copies("one differs", "hot", "aaabaaaaaa", "shard-mismatch 10");
        copies("a gap", "hot", "aa aa", "shard-mismatch 4");
        copies("the first is gone", "hot", " aaaaaaaaa", "shard-mismatch 9");
        copies("the last is gone", "hot", "aaaaaaaaa", "shard-mismatch 9");
        copies("two of a cache", "agent:llm:v1:x", "ab", "shard-mismatch 2");
        copies("a sharded counter", "views", "1121 1", "");
        copies("parts", "filter", "abcd", "");
        copies("a number that is an id", "db", "      a", "");
    }

    void faultsAreFoundAndLookAlikesAreNot()
    {
        QFETCH(std::function<void(TestServer&)>, plant);
        QFETCH(QString, expected);
        TestServer server;
        plant(server);
        redis::Connection connection(server.endpoint());
        QStringList found;
        for (const Finding& finding : cacheFindings(connection, countedForCaches(connection)))
            found += u"%1 %2"_s.arg(toText(finding.rule->id)).arg(finding.keys.size());
        QCOMPARE(found.join(u", "), expected);
    }

    void eachFindingsActionMendsItAndIsUndone_data()
    {
        using Plant = std::function<void(TestServer&)>;
        QTest::addColumn<Plant>("plant");
        QTest::addColumn<int>("rows");
        QTest::newRow("stale version") << Plant([](TestServer& server) {
            addCacheEntries(server, "agent:llm:v1:", 5, spreadTtl, 1h);
            addCacheEntries(server, "agent:llm:v2:", 5, spreadTtl);
        }) << 5;
        QTest::newRow("wave") << Plant([](TestServer& server) {
            addCacheEntries(server, "agent:tool:find:", 1000, [](int) { return 900; });
        }) << 1000;
        QTest::newRow("copies") << Plant([](TestServer& server) { addHotCopies(server, "hot", "baa aaaaaa"); }) << 2;
    }

    void eachFindingsActionMendsItAndIsUndone()
    {
        QFETCH(std::function<void(TestServer&)>, plant);
        QFETCH(int, rows);
        ActionStage stage;
        plant(stage.server);
        const Source source = countedForCaches(stage.reader);
        const std::vector<Finding> found = cacheFindings(stage.reader, source);
        QCOMPARE(found.size(), 1);
        applyAndUndo(stage, source, *found.front().action, rows, [&] {
            const Source after = countedForCaches(stage.reader);
            QVERIFY(cacheFindings(stage.reader, after).empty());
            for (KeyIndex key = 0; key < after.keyspace->keyCount(); ++key)
                QVERIFY(after.keyspace->facts(key).deadline - redis::now() > 500'000 &&
                        !after.keyspace->facts(key).lacksExpiry());
        });
    }

    void thePagesActionsAreUndone()
    {
        ActionStage stage;
        TestServer& server = stage.server;
        const std::string entry = helloKey("agent:llm:v1");
        server("SET", entry, "old", "EX", 100);
        server("SET", "token_limit:u", 100'000, "EX", 900);
        server("HSET", "agent:lock:a", "client:1", 1);
        addHotCopies(server, "hot", "aab");
        const Source source = countedForCaches(stage.reader);

        applyAndUndo(stage, source, warmEntryRequest(entry, "new", 1h), 1, [&] {
            QCOMPARE(server("GET", entry).string, "new");
            QVERIFY(server("PTTL", entry).integer > 3'500'000);
        });
        applyAndUndo(stage, source, warmEntryRequest(javaName("k"), "new", 1h), 1,
                     [&] { QCOMPARE(server("GET", javaName("k")).string, javaName("new")); });
        applyAndUndo(stage, source, removeEntriesRequest({}, listOf(Names{entry})), 1,
                     [&] { QCOMPARE(server("EXISTS", entry).integer, 0); });
        applyAndUndo(stage, source, resetCountersRequest({}, listOf(Names{"token_limit:u"})), 1,
                     [&] { QCOMPARE(server("EXISTS", "token_limit:u").integer, 0); });
        applyAndUndo(stage, source, releaseLockRequest("agent:lock:a", "client:1=1"), 1,
                     [&] { QCOMPARE(server("EXISTS", "agent:lock:a").integer, 0); });
        applyAndUndo(stage, source, rewriteCopiesRequest(takeInventory(source.keyspace).hotKeys.at(0), "hot:shard:2"),
                     2, [&] { QCOMPARE(server("GET", "hot:shard:0").string, "bbb"); });
    }

    void worksAcrossTheNodesOfACluster()
    {
        TestCluster cluster;
        for (int i = 0; i < 10; ++i) {
            const std::string n = std::to_string(i);
            cluster("SET", "hot:shard:" + n, i == 3 ? "odd" : "usual");
            cluster("SET", "token_limit:u" + n, i + 1);
            cluster("SET", "agent:tool:find:" + n, "__NULL__");
        }
        cluster("SET", helloKey("agent:llm:v1"), "hi");
        cluster("SET", helloKey("agent:lock"), "worker");
        redis::Connection connection(cluster.endpoint());
        const Source source = countedForCaches(connection);
        const Inventory inventory = takeInventory(source.keyspace);

        QCOMPARE(findNullMarkers(connection, source, inventory, 100).at(0).found.size(), 10);
        std::vector<Counter> counters;
        for (const KeyIndex key : inventory.counters)
            counters.push_back({key});
        QCOMPARE(rankCounters(connection, source, counters, {}, 100).total, 55);
        const CacheAnswer answer = lookUpEntry(connection, source, {u"hello"_s, u"gpt-4o"_s, {}, {"agent:llm:v1"}}, {});
        QCOMPARE(answer.entry.answer + answer.lock.owner, u"hiworker");
        const Plan plan = propose(connection, source, *cacheFindings(connection, source).at(0).action).plan;
        QCOMPARE(plan.rows.at(0).commands(), QStringList{u"SET hot:shard:3 usual"_s});
    }

    void whatHasChangedSinceItWasSeenIsLeftAlone()
    {
        ActionStage stage;
        stage.server("SET", "agent:lock:a", "first", "EX", 300);
        addCacheEntries(stage.server, "agent:llm:v1:", 3, spreadTtl, 1h);
        addHotCopies(stage.server, "agent:tool:x:y", "ab");
        const Source source = countedForCaches(stage.reader);
        const auto planOf = [&](const ActionRequest& request) { return propose(stage.reader, source, request).plan; };

        const Plan release = planOf(releaseLockRequest("agent:lock:a", "first"));
        stage.server("SET", "agent:lock:a", "second", "EX", 300);
        stage.apply(release);
        QCOMPARE(stage.server("GET", "agent:lock:a").string, "second");
        QCOMPARE(planOf(releaseLockRequest("agent:lock:a", "first")).chosenCount(), 0);

        stage.server("SET", "agent:llm:v1:1", "written again");
        const Names stale{"agent:llm:v1:0", "agent:llm:v1:1", "agent:llm:v1:2"};
        QCOMPARE(planOf(removeStaleEntriesRequest(listOf(stale), redis::now() - 3'600'000)).chosenCount(), 2);

        const HotKey tie = takeInventory(source.keyspace).hotKeys.at(0);
        QCOMPARE(planOf(rewriteCopiesRequest(tie)).chosenCount(), 0);
        stage.server("DEL", "agent:tool:x:y:shard:1");
        VERIFY_CONTAINS(failureOf([&] { planOf(rewriteCopiesRequest(tie, "agent:tool:x:y:shard:1")); })->message,
                        "is gone");
    }
};

TEST_SUITE(CachesTest)
#include "caches_test.moc"
