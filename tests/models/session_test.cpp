#include "models/keyspace/census.h"
#include "models/sessions/chat.h"
#include "models/sessions/session.h"
#include "models/sessions/session_query.h"
#include "models/values/names.h"
#include "support/agent_data.h"
#include "support/suite.h"

#include <random>

using namespace models;
using namespace tests;

class SessionTest : public QObject {
    Q_OBJECT

    struct Reader {
        explicit Reader(const redis::Endpoint& endpoint)
            : connection(endpoint), source{Layouts::builtIn(),
                                           std::make_shared<const redis::ServerInfo>(redis::readServerInfo(connection))}
        {
        }

        Session read(const std::string& id, const Transcript& previous = {}, int64_t pagesBack = 0)
        {
            const SessionRef session = findSessions(connection, source, id, Lookup::Thorough).at(0);
            return readSession(connection, source, {.session = session, .pagesBack = pagesBack}, previous);
        }

        redis::Connection connection;
        Source source;
    };

    static QStringList textsOf(const Transcript& transcript)
    {
        QStringList texts;
        for (const auto& entry : transcript.entries) {
            for (const Message& message : entry->messages)
                texts += message.text;
        }
        return texts;
    }

    static void addRounds(TestServer& server, int first, int last, bool toStream, int firstNumber)
    {
        redis::Pipeline pipeline;
        for (int round = first; round <= last; ++round) {
            const std::string text = std::to_string(round);
            const std::string number = std::to_string(round - first + firstNumber);
            if (toStream)
                pipeline.add("XADD", "chat:history:s", "*", "sessionId", "s", "user", 'q' + text, "ai", 'a' + text);
            else
                pipeline.add("HSET", "chat:summary:s", "user:" + number, 'q' + text, "ai:" + number, 'a' + text);
        }
        server.run(pipeline);
    }

private slots:
    void aRoundInBothKeysShowsOnce_data()
    {
        QTest::addColumn<int>("streamFrom");
        QTest::addColumn<int>("summaryFrom");
        QTest::addColumn<int>("last");
        QTest::newRow("the same") << 1 << 1 << 12;
        QTest::newRow("stream trimmed") << 8 << 1 << 12;
        QTest::newRow("summary expired and began again") << 1 << 10 << 12;
        QTest::newRow("summary alone") << 13 << 1 << 12;
        QTest::newRow("long stream") << 1 << 1400 << 1500;
        QTest::newRow("long summary") << 1490 << 1 << 1500;
    }

    void aRoundInBothKeysShowsOnce()
    {
        QFETCH(int, streamFrom);
        QFETCH(int, summaryFrom);
        QFETCH(int, last);
        TestServer server;
        addRounds(server, streamFrom, last, true, 0);
        addRounds(server, summaryFrom, last, false, 1);
        QStringList expected;
        for (int round = 1; round <= last; ++round)
            expected << u"q%1"_s.arg(round) << u"a%1"_s.arg(round);
        QCOMPARE(textsOf(Reader(server.endpoint()).read("s", {}, 1000).transcript), expected);
    }

    void aLongDialogueOpensAtItsNewestEndAndPagesBackWhileItGrows()
    {
        TestServer server;
        addSession(server, "s", "u", 50'000);
        Reader reader(server.endpoint());
        Transcript transcript = reader.read("s").transcript;
        QCOMPARE(textsOf(transcript).size(), 100);
        QCOMPARE(transcript.messageCount(), 50'000);
        server("LPUSH", "agent:dialogue:s", said("user", "message 50001"));
        transcript = reader.read("s", transcript, 1).transcript;
        QStringList expected;
        for (int i = 49'801; i <= 50'001; ++i)
            expected << u"message %1"_s.arg(i);
        QCOMPARE(textsOf(transcript), expected);
        QCOMPARE(transcript.firstSerial, -100);
    }

    void followingATrimmedWindowMissesAndRepeatsNothing()
    {
        TestServer server;
        addSession(server, "s", "u", 1);
        Reader reader(server.endpoint());
        Transcript transcript = reader.read("s").transcript;
        QStringList expected = textsOf(transcript);
        std::mt19937 random(1);
        while (expected.size() < 150) {
            for (size_t count = random() % 6; count > 0; --count) {
                expected << (random() % 2 == 0 ? u"ok"_s : QString::number(expected.size()));
                server("LPUSH", "agent:dialogue:s", said("user", expected.last().toStdString()));
            }
            server("LTRIM", "agent:dialogue:s", 0, 19);
            transcript = reader.read("s", transcript).transcript;
            QCOMPARE(textsOf(transcript), expected);
        }
        QCOMPARE(transcript.dropped(), expected.size() - 20);
    }

    void joinsCallsToResultsAndKeepsWhatItCannotRead()
    {
        TestServer server;
        server(
            "LPUSH", "agent:dialogue:s",
            R"({"role":"assistant","content":null,"tool_calls":[{"id":"1","function":{"name":"a","arguments":"{}"}},)"
            R"({"id":"2","function":{"name":"b","arguments":"{}"}}]})",
            R"({"role":"tool","tool_call_id":"2","content":{"error":"timed out","n":1.50}})", "{broken");
        const Transcript transcript = Reader(server.endpoint()).read("s").transcript;
        const std::vector<ChatItem> items = chatItems(transcript, 0, 3);
        QCOMPARE(items.size(), 3);
        QVERIFY(!items[0].result);
        QCOMPARE(items[1].result->text, uR"({"error":"timed out","n":1.50})");
        QVERIFY(items[1].result->isError);
        QCOMPARE(items[2].message->role, Role::Unknown);
        QCOMPARE(items[2].message->text, u"{broken");
    }

    void readsStateAndTokensUnderAnEnvironment()
    {
        TestServer server;
        addSession(server, "a:[1]", "u-1", 1, "eu:blue:");
        server("HSET", "eu:blue:agent:session:a:[1]:context", "slots", R"({"n":1})");
        server("SET", "eu:blue:token_limit:user:u-1", 41'200);
        server("SET", "token_limit:u-1", 5);
        const Session session = Reader(server.endpoint()).read("a:[1]");
        QCOMPARE(session.ref.environment, "eu:blue");
        QCOMPARE(session.state["slots"]["n"].scalar(), "1");
        QCOMPARE(session.tokensUsed, u"41200");
        QCOMPARE(session.keys.size(), 3);
    }

    void readsKeysThatJavaNamed()
    {
        TestServer server;
        server("HSET", javaName("agent:session:s😀"), javaName("user_id"), "u-1");
        QCOMPARE(Reader(server.endpoint()).read("s😀").user, u"u-1");
    }

    void opensByIdWithoutScan()
    {
        TestServer server({u"--rename-command"_s, u"SCAN"_s, QString()});
        addSession(server, "s", "u", 2);
        QCOMPARE(Reader(server.endpoint()).read("s").transcript.length, 2);
    }

    void findsAUserPastTheFirstTenThousandKeys()
    {
        TestServer server;
        redis::Pipeline pipeline;
        for (int i = 0; i < 15'000; ++i)
            pipeline.add("HSET", "agent:session:" + std::to_string(i), "user_id", "user-" + std::to_string(i));
        server.run(pipeline);
        Reader reader(server.endpoint());
        const Keyspace& keyspace = *(reader.source.keyspace = takeCensus(reader.connection, reader.source.layouts));
        const SessionQuery query{u"USER-"_s + toText(keyspace.sessionId(14'999))};
        SessionColumns columns;
        columns.prepare(reader.connection, reader.source, query, false);
        QCOMPARE(server.calls("hmget"), 0);
        columns.prepare(reader.connection, reader.source, query, true);
        QCOMPARE(std::ranges::count(columns.select(keyspace, query), 14'999), 1);
    }

    void ourOwnReadingIsNotActivity()
    {
        TestServer server;
        addSession(server, "s", "u", 2);
        server.makeIdle("agent:session:s", 5000s);
        server.makeIdle("agent:dialogue:s", 5000s);
        Reader reader(server.endpoint());
        reader.read("s");
        reader.source.keyspace = takeCensus(reader.connection, reader.source.layouts);
        SessionColumns columns;
        columns.complete(reader.connection, reader.source, Facet::LastActive);
        QVERIFY(redis::now() - columns.lastActive(0).value() > 4'990'000);
    }

    void writesEveryDigitOfAScore()
    {
        QCOMPARE(scoreDigits(1447852714), "1447852714");
        QCOMPARE(scoreDigits(1e9), "1000000000");
        QCOMPARE(scoreDigits(0.10000000000000001), "0.1");
    }
};

TEST_SUITE(SessionTest)
#include "session_test.moc"
