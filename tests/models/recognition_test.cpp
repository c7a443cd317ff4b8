#include "agent_server.h"
#include "models/common/files.h"
#include "models/keyspace/recognition.h"
#include "models/layouts/description.h"
#include "support/agent_data.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <random>

using namespace models;
using namespace tests;

class RecognitionTest : public QObject {
    Q_OBJECT

    static QString sessionsOf(const Keyspace& keyspace)
    {
        QStringList names;
        for (SessionIndex session = 0; session < keyspace.sessionCount(); ++session)
            names += toText(keyspace.session(session).id + ' ' + keyspace.session(session).layout->name);
        names.sort();
        return names.join(u", "_s);
    }

private slots:
    void lookAlikesAreNotConversations()
    {
        AgentServer agents;
        for (const std::string n : {"1", "2", "3"})
            agents.write(
                {{"RPUSH", "jobs:" + n, R"({"type":"email","content":"a"})", R"({"type":"user","content":"b"})",
                  R"({"type":"system","content":"c"})"},
                 {"SET", "staff:" + n, R"({"role":"admin","name":"Ann","content":"x"})"},
                 {"RPUSH", "team:" + n, R"({"role":"user","name":"Ann"})", R"({"role":"assistant","name":"Bo"})"},
                 {"HSET", "member:" + n, "role", "user", "name", "Ann"},
                 {"SET", "session:" + n, R"({"id":"1","user_id":"u","cart":[]})"},
                 {"JSON.SET", "chat:room:" + n, "$", R"({"topic":"tea"})"},
                 {"JSON.SET", "store:" + n, "$", R"({"city":"Oslo"})"},
                 {"SET", "reply:" + n, said("assistant", "cached")}});
        for (const Family& family : agents.census().families())
            QVERIFY2(!family.rule, family.pattern.c_str());
        QCOMPARE(agents.source.keyspace->keyCount(), 24);
        QVERIFY(agents.find("1").empty());
    }

    void findsATeamsOwnKeysAndTheirOrder()
    {
        AgentServer agents;
        for (const std::string id : {"17", "ann"})
            agents.write({{"LPUSH", "bot:" + id + ":log", said("user", "q"), said("assistant", "a")},
                          {"SET", "doc:" + id,
                           R"({"user_id":"u","turns":[)" + said("user", "q") + ',' + said("assistant", "a") + "]}"},
                          {"XADD", "feed:" + id, "*", "role", "user", "content", "q"},
                          {"XADD", "feed:" + id, "*", "role", "assistant", "content", "a"},
                          {"HSET", "msg:" + id + ":9", "session_id", id, "role", "user", "content", "q"},
                          {"HSET", "msg:" + id + ":10", "session_id", id, "role", "assistant", "content", "a"}});
        for (int pass = 0; pass < 2; ++pass) {
            for (const char* id : {"17", "ann"}) {
                QCOMPARE(agents.find(id).size(), 4);
                for (const SessionRef& session : agents.find(id))
                    QCOMPARE(linesOf(readSession(agents.connection, agents.source, {session}).transcript),
                             (QStringList{u"user: q"_s, u"assistant: a"_s}));
            }
            QCOMPARE(agents.census().sessionCount(), 8);
        }
        const SessionRef list = agents.find("bot:17:log").at(0);
        const Session flipped = readSession(agents.connection, agents.source, {.session = list, .isFlipped = true});
        QVERIFY(flipped.dialogueKey()->rule->isOrderGuessed);
        QCOMPARE(linesOf(flipped.transcript).first(), u"assistant: a");
        QVERIFY(std::ranges::count(agents.source.keyspace->layouts()->all(), list.layout, &LayoutPtr::get) == 1);
    }

    void findsAKnownLayoutUnderAChangedPrefix_data()
    {
        QTest::addColumn<QString>("capture");
        QTest::addColumn<QByteArray>("prefix");
        QTest::addColumn<QString>("layout");
        const auto row = [](const char* capture, const char* prefix, const char* layout) {
            QTest::newRow(capture) << toText(capture) << QByteArray(prefix) << toText(layout);
        };
        row("langchain-py-community", "message_store:", "langchain");
        row("openai-agents", "agents:session:", "openai-agents");
        row("agno", "agno:", "agno");
        row("spring-ai", "chat-memory:", "spring-ai");
        row("agentscope-v2", "agentscope:", "agentscope-2");
        row("langchain-redis-history", "chat:", "langchain-redis");
    }

    void findsAKnownLayoutUnderAChangedPrefix()
    {
        QFETCH(QString, capture);
        QFETCH(QByteArray, prefix);
        QFETCH(QString, layout);
        AgentServer usual;
        usual.load(capture);
        AgentServer moved;
        moved.load(capture, prefix, "shop:bot:");
        QCOMPARE(linesOf(moved.read("u42:订单-7").transcript), linesOf(usual.read("u42:订单-7").transcript));
        QCOMPARE(sessionsOf(moved.census()), u"trip-001 %1@shop:bot:, u42:订单-7 %1@shop:bot:"_s.arg(layout));
        for (const Family& family : moved.source.keyspace->families())
            QVERIFY2(family.rule, family.pattern.c_str());
    }

    void tellsTheKeysOfAMixedFamilyApart()
    {
        AgentServer agents;
        for (int i = 0; i < 100; ++i) {
            const std::string id = std::to_string(i);
            agents.server("SET", "session:" + id,
                          i % 50 != 0 ? R"({"cart":[]})"
                                      : R"({"id":")" + id + R"(","app_name":"a","user_id":"u","events":[]})");
        }
        agents.server("HSET", "order:lock:7", "8743c9c0-0795-4907-87fd-6c719a6b4586:57", 1);
        const Keyspace& keyspace = agents.census();
        QCOMPARE(keyspace.sessionCount(), 2);
        QCOMPARE(keyspace.families().back().pattern, "order:lock:{id}");
        QCOMPARE(keyspace.families().back().rule->role, KeyRole::Lock);
    }

    void readsFewKeysAndNoneIfToldNotTo()
    {
        TestServer server;
        redis::Pipeline pipeline;
        for (int i = 0; i < 3000; ++i)
            pipeline.add("RPUSH", "talk:" + std::to_string(i), said("user", "q"))
                .add("SET", "mixed:" + std::to_string(i), i % 2 == 0 ? "other" : said("user", "q"));
        server.run(pipeline);
        redis::Connection connection(server.endpoint());
        QCOMPARE(takeCensus(connection, Layouts::builtIn(), {.recognises = false})->sessionCount(), 0);
        QCOMPARE(server.calls("lrange") + server.calls("getrange"), 0);
        QVERIFY(takeCensus(connection, Layouts::builtIn())->sessionCount() > 3000);
        QVERIFY(server.calls("lrange") <= 16);
        QVERIFY(connection.keepsIdleClocks() ||
                server.calls("lrange") + server.calls("getrange") <= int64_t(mostKeysTouched));
    }

    void aDescribedFamilyIsPreviewedSavedAndLoaded()
    {
        AgentServer agents;
        agents.write({{"RPUSH", "notes:7:all", "newer", "older"}, {"EXPIRE", "notes:7:all", "3400"}});
        Description description = suggestDescription(agents.census(), 0);
        QCOMPARE(description.pattern, "notes:{session}:all");
        QCOMPARE(description.usualTtl, 3600s);
        description.order = Order::NewestFirst;
        const LayoutPtr layout = layoutOf(description);
        const SessionRef previewed = describedKeys(*agents.source.keyspace, *layout).sessions.at(0);
        QCOMPARE(linesOf(readSession(agents.connection, agents.source, {previewed}).transcript).first(),
                 u"unknown: older");

        const QTemporaryDir folder;
        saveLayout(description, folder.filePath(u"layouts"_s));
        writeFile(folder.filePath(u"layouts/cut.json"_s), "{\n\"format\": 1,\n]");
        writeFile(folder.filePath(u"layouts/typo.json"_s),
                  R"({"format": 1, "name": "t", "keys": [)"
                  "\n"
                  R"({"pattern": "a:{session}", "type": "hash", "role": "state"},)"
                  "\n"
                  R"({"pattern": "b:{session}", "type": "list", "role": "dialogue", "windw": 5}]})");
        agents.source.layouts = Layouts::load(folder.filePath(u"layouts"_s));
        QCOMPARE(sessionsOf(agents.census()), u"7 notes-all");
        VERIFY_CONTAINS(agents.source.layouts->problems().at(0).message, u"Line 3");
        VERIFY_CONTAINS(agents.source.layouts->problems().at(1).message, u"Line 3: \"windw\"");
        description.pattern = "notes:{id}";
        VERIFY_CONTAINS(failureOf([&] { layoutOf(description); }).value().message, u"{session}");
    }

    void anIdSurvivesEveryPatternAndSpelling()
    {
        std::mt19937 random(4);
        for (const LayoutPtr& layout : Layouts::builtIn()->all()) {
            for (const KeyRule& rule : layout->rules) {
                for (int i = 0; i < 50 && rule.sessionPosition; ++i) {
                    std::string id = "x";
                    for (size_t left = random() % 5; left > 0; --left)
                        id += std::array{":y", "你", "{z}", ".", "-1", "*", "\n"}[random() % 7];
                    const std::string written = spelled(id, rule.spelling);
                    KeyPattern::Captures captures{"7", "7", "7", "7", "7", "7"};
                    captures[*rule.sessionPosition] = written;
                    const std::string name = rule.pattern.fill(captures);
                    QCOMPARE(rule.match(name).value().sessionId(), id);
                }
            }
        }
    }
};

TEST_SUITE(RecognitionTest)
#include "recognition_test.moc"
