#include "models/findings/advice.h"
#include "models/keyspace/census.h"
#include "models/values/names.h"
#include "support/agent_data.h"
#include "support/suite.h"

using namespace models;
using namespace tests;

class FindingsTest : public QObject {
    Q_OBJECT

    static FindingsPtr audited(const redis::Endpoint& endpoint, Depth depth = Depth::Deep, const Marks& marks = {})
    {
        redis::Connection connection(endpoint);
        Source source{Layouts::builtIn(), std::make_shared<const redis::ServerInfo>(redis::readServerInfo(connection))};
        source.keyspace = takeCensus(connection, source.layouts, {.clocks = source.clocks});
        return findFaults(connection, source, marks, depth);
    }

    /// "rule key key, rule key", in the order of the alphabet.
    static QString faultsOf(const TestServer& server, const Marks& marks = {})
    {
        const FindingsPtr findings = audited(server.endpoint(), Depth::Deep, marks);
        QStringList faults;
        for (const Finding& finding : findings->all) {
            QStringList keys;
            for (const KeyIndex key : finding.keys)
                keys += escaped(findings->keyspace->name(key));
            keys.sort();
            faults += toText(finding.rule->id) + u' ' + (keys.size() > 5 ? u"×%1"_s.arg(keys.size()) : keys.join(u' '));
        }
        faults.sort();
        return faults.join(u", "_s);
    }

    static void addMemories(TestServer& server, const std::string& id, int count)
    {
        redis::Pipeline pipeline;
        for (int i = 0; i < count; ++i)
            pipeline.add("ZADD", "agent:memory:" + id, i, i).add("HSET", "agent:memory:content:" + id, i, "text");
        server.run(
            pipeline.add("EXPIRE", "agent:memory:" + id, 86'400).add("EXPIRE", "agent:memory:content:" + id, 86'400));
    }

    /// A healthy service, and things beside it that only look like faults.
    static void addHealthy(TestServer& server)
    {
        for (int i = 0; i < 12; ++i) {
            const std::string id = "s" + std::to_string(100 + i);
            addSession(server, id, "u", 9 + i);
            addMemories(server, id, 3 + i);
            server("SET", "product:" + std::to_string(i), "kept for good");
            server("SET", "web:" + std::to_string(i), "x", "EX", 600);
        }
        server("SET", "agent:lock:held", "worker", "EX", 35);
        server("SET", "token_limit:u", 500, "EX", 86'400);
        server("SET", "agent:tool:find:brief", "__NULL__", "EX", 60);
        server("SET", "agent:tool:find:other", "__NULL__s", "EX", 3600);
        server("SETBIT", "signin:u:2026", 3, 1);
        server.makeIdle("signin:u:2026", 400 * 24h);
        server("SET", "agent:llm:v1:large", std::string(800'000, 'x'), "EX", 600);
        server("HSET", "profile", "biography", std::string(100, 'x'));
        redis::Pipeline pipeline;
        for (int i = 0; i < 900; ++i)
            pipeline.add("ZADD", "leaderboard", i, i).add("RPUSH", "jobs", i).add("HSET", "wide", i, i);
        server.run(pipeline);
    }

private slots:
    void adviceSpeaksEachFrameworksLanguageAndUnit()
    {
        const auto codeFor = [](std::string_view key, redis::Term type) {
            return expiryAdvice(Layouts::builtIn()->match(key, type)->rule, type, 2h).code;
        };
        VERIFY_CONTAINS(codeFor("checkpoint:t1:__empty__:1f20", redis::types::json), u"\"default_ttl\": 120}");
        VERIFY_CONTAINS(codeFor("checkpoint_latest:t1:__empty__", redis::types::string), u"\"default_ttl\": 120}");
        VERIFY_CONTAINS(codeFor("checkpoint:t1::1f20", redis::types::json), u"defaultTTL: 120 }");
        VERIFY_CONTAINS(codeFor("agno:sessions:s1", redis::types::string), u"expire=7200");
        QCOMPARE(codeFor("agent:dialogue:s1", redis::types::list), u"EXPIRE key 7200");

        const auto trimFor = [](std::string_view key) {
            return growthAdvice(Layouts::builtIn()->match(key, redis::types::list)->rule, redis::types::list, 20).code;
        };
        QCOMPARE(trimFor("agent:dialogue:s1"), u"LTRIM key 0 19");
        QCOMPARE(trimFor("agents:session:s1:messages"), u"LTRIM key -20 -1");
    }

    void eachFaultIsFoundAndNothingElse_data()
    {
        using Plant = std::function<void(TestServer&)>;
        QTest::addColumn<Plant>("plant");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* expected, const Plant& plant) {
            QTest::newRow(name) << plant << toText(expected);
        };
        row("healthy", "", [](TestServer&) {});
        row("expected by the layout", "missing-expiry agent:llm:v1:a",
            [](TestServer& server) { server("SET", "agent:llm:v1:a", "answer"); });
        row("habit of the family", "missing-expiry web:3", [](TestServer& server) { server("PERSIST", "web:3"); });
        row("half a session", "missing-expiry agent:dialogue:s100, uneven-expiry agent:dialogue:s100",
            [](TestServer& server) { server("PERSIST", "agent:dialogue:s100"); });
        row("big", "big-key blob", [](TestServer& server) { server("SET", "blob", std::string(1'100'000, 'x')); });
        row("untrimmed", "untrimmed-dialogue agent:dialogue:long",
            [](TestServer& server) { addSession(server, "long", "u", 21); });
        row("a visible cap of 50", "untrimmed-dialogue agent:dialogue:long", [](TestServer& server) {
            for (int i = 0; i < 15; ++i)
                addSession(server, "capped" + std::to_string(i), "u", i < 12 ? 50 : 30 + i);
            addSession(server, "long", "u", 51);
        });
        row("larger than its peers", "unbounded-ranking agent:memory:many",
            [](TestServer& server) { addMemories(server, "many", 500); });
        row("over ten thousand", "unbounded-ranking leaderboard", [](TestServer& server) {
            redis::Pipeline pipeline;
            for (int i = 0; i <= 10'000; ++i)
                pipeline.add("ZADD", "leaderboard", i, i);
            server.run(pipeline);
        });
        row("orphans", "orphan agent:memory:content:s101 agent:memory:content:s102, orphan agent:memory:s100",
            [](TestServer& server) {
                server("HDEL", "agent:memory:content:s100", 1);
                server("ZREM", "agent:memory:s101", 1);
                server("DEL", "agent:memory:s102");
            });
        row("dangling index", "orphan agno:sessions:index:user_id:u",
            [](TestServer& server) { server("SADD", "agno:sessions:index:user_id:u", "gone"); });
        row("idle", "idle-keys agent:dialogue:old agent:session:old, idle-keys agent:llm:v1:large",
            [](TestServer& server) {
                addSession(server, "old", "u", 2);
                for (const char* key :
                     {"agent:llm:v1:large", "agent:dialogue:old", "agent:session:old", "agent:memory:s100"})
                    server.makeIdle(key, 8 * 24h);
            });
        row("lock", "stuck-lock agent:lock:held", [](TestServer& server) { server("PERSIST", "agent:lock:held"); });
        row("quota", "stuck-quota token_limit:u", [](TestServer& server) { server("PERSIST", "token_limit:u"); });
        row("null", "lasting-null agent:tool:find:brief",
            [](TestServer& server) { server("EXPIRE", "agent:tool:find:brief", 400); });
        row("shrunk", "wasteful-encoding leaderboard, wasteful-encoding profile", [](TestServer& server) {
            server("HSET", "profile", "biography", "short");
            server("ZREMRANGEBYRANK", "leaderboard", 0, -11);
        });
        row("one long field", "wasteful-encoding ×25", [](TestServer& server) {
            for (int i = 0; i < 25; ++i)
                server("HSET", "customer:" + std::to_string(i), "name", "x", "address", std::string(70, 'x'));
        });
        row("Java", "heavy-serialization note",
            [](TestServer& server) { server("SET", "note", javaName("some words")); });
    }

    void eachFaultIsFoundAndNothingElse()
    {
        QFETCH(std::function<void(TestServer&)>, plant);
        QFETCH(QString, expected);
        TestServer server;
        addHealthy(server);
        plant(server);
        QString found = faultsOf(server);
        // Ten thousand members take about a megabyte, on which side of it depending on the server.
        QCOMPARE(found.remove(u"big-key leaderboard, "_s), expected);
    }

    void marksAndDismissalsAreHeeded()
    {
        TestServer server;
        addHealthy(server);
        server("SET", "dev:token_limit:a", 1);
        server("SET", "token_limit:a", 1);
        QCOMPARE(faultsOf(server, {.bigKeyBytes = 500'000, .dismissed = {{"stuck-quota", "dev:token_limit:{user}"}}}),
                 u"big-key agent:llm:v1:large, stuck-quota token_limit:a");
    }

    void aHashWhoseFieldsExpireNeedsNoTtl()
    {
        TestServer server;
        server("HSET", "agent:session:small", "user_id", "u");
        server("HSET", "agent:session:large", "user_id", std::string(100, 'u'));
        if (server.admin().call("HEXPIRE", "agent:session:small", 600, "FIELDS", 1, "user_id").isError())
            QSKIP("This server has no field expiries.");
        server("HEXPIRE", "agent:session:large", 600, "FIELDS", 1, "user_id");
        QCOMPARE(faultsOf(server), QString());
    }

    void idleClocksThatCannotBeTrustedGiveNoFinding()
    {
        TestServer server({u"--maxmemory-policy"_s, u"allkeys-lfu"_s});
        server("SET", "agent:llm:v1:a", "answer", "EX", 600);
        const FindingsPtr findings = audited(server.endpoint(), Depth::Deep, {.idleFor = 0s});
        QVERIFY(findings->all.empty());
        VERIFY_CONTAINS(findings->unchecked.join(u' '), u"no idle times");
    }

    void aGentleAuditResetsAtMostAThousandClocks()
    {
        TestServer server;
        for (int i = 0; i < 700; ++i) {
            addSession(server, std::to_string(i), "u", i == 5 ? 400 : 2);
            addMemories(server, std::to_string(i), 1);
            server("SET", "other-" + std::string(1, char('a' + i % 26)) + ':' + std::to_string(i), "{}");
        }
        const auto eachKey = [&](const char* script) {
            return server("EVAL",
                          "local n = 0 for _, k in ipairs(redis.call('KEYS', '*')) do " + std::string(script) +
                              " end return n",
                          0)
                .integer;
        };
        eachKey("redis.call('RESTORE', k, math.max(redis.call('PTTL', k), 0), redis.call('DUMP', k), 'REPLACE', "
                "'IDLETIME', 5000)");
        const FindingsPtr findings = audited(server.endpoint(), Depth::Gentle);
        const int64_t touched = eachKey("if redis.call('OBJECT', 'IDLETIME', k) < 5000 then n = n + 1 end");
        QVERIFY2(touched <= 1000, qPrintable(QString::number(touched)));
        QCOMPARE(findings->isPartial, touched > 0);
        QCOMPARE(findings->all.size(), 1);
        QCOMPARE(findings->all.front().rule->id, "untrimmed-dialogue");
    }
};

TEST_SUITE(FindingsTest)
#include "findings_test.moc"
