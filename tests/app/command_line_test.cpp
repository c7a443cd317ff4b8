#include "models/profiles/profile.h"
#include "program.h"
#include "support/agent_data.h"
#include "support/suite.h"

using namespace models;
using namespace tests;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void reportsFamiliesAndBigKeys()
    {
        TestServer server;
        addSession(server, "a", "u-1", 2);
        addSession(server, "b", "u-2", 2);
        server("PERSIST", "agent:dialogue:b");
        server("SET", "big\xff", std::string(100'000, 'x'));
        const Ran ran = runProgram({u"report"_s, server.url(), u"--json"_s});
        QCOMPARE(ran.status, 0);
        const Value report = ran.json();
        QCOMPARE(report["keys"].scalar(), "5");
        QVERIFY(report["complete"].isTrue());
        QCOMPARE(report["biggest"].items()[0]["key"].scalar(), R"(big\xFF)");
        QCOMPARE(report["biggest"].items()[0]["bytes"].toDouble(), server("MEMORY", "USAGE", "big\xff").integer);
        const Value& dialogues = report["families"].items()[1];
        QCOMPARE(dialogues["pattern"].scalar(), "agent:dialogue:{session}");
        QCOMPARE(dialogues["no_expiry"].scalar(), "1");
        QCOMPARE(dialogues["encodings"][server("OBJECT", "ENCODING", "agent:dialogue:a").string].scalar(), "2");

        VERIFY_CONTAINS(runProgram({u"report"_s, server.url(), u"--match"_s, u"agent:s*"_s}).out, u"2 keys · complete");
    }

    void reportsUnavailableSizesAsNull()
    {
        TestServer server({u"--rename-command"_s, u"MEMORY"_s, QString()});
        server("SET", "a", 1);
        const Value report = runProgram({u"report"_s, server.url(), u"--json"_s}).json();
        QCOMPARE(report["keys"].scalar(), "1");
        QVERIFY(report["bytes"].isNull());
        VERIFY_CONTAINS(runProgram({u"report"_s, server.url()}).out, u"no MEMORY USAGE");
    }

    void ranksByLengthWhereThereAreNoSizes()
    {
        TestServer server({u"--rename-command"_s, u"MEMORY"_s, QString()});
        server("SET", "short", "x");
        server("RPUSH", "long", 1, 2, 3);
        const Value report = runProgram({u"report"_s, server.url(), u"--deep"_s, u"--json"_s}).json();
        QCOMPARE(report["biggest"].items().size(), 2);
        QCOMPARE(report["biggest"].items()[0]["key"].scalar(), "long");
        QCOMPARE(report["biggest"].items()[0]["length"].scalar(), "3");
        QVERIFY(report["biggest"].items()[0]["bytes"].isNull());
        QCOMPARE(report["families"].items()[0]["length"].scalar(), "3");
        VERIFY_CONTAINS(runProgram({u"report"_s, server.url(), u"--deep"_s}).out, u"Longest keys");
    }

    void doesNotTakeAHiddenDialogueForAMissingOne()
    {
        TestServer server;
        addSession(server, "a", "u-1", 2);
        const QString url =
            server.addUser("limited", u"~agent:session:* +@all"_s).url().replace(u":@"_s, u":secret@"_s);
        VERIFY_CONTAINS(runProgram({u"session"_s, url, u"a"_s}).out, u"not allowed to read it");
        const Ran search = runProgram({u"sessions"_s, url, u"--text"_s, u"message"_s});
        QCOMPARE(search.status, 1);
        VERIFY_CONTAINS(search.err, u"may not read 1 key");
        QCOMPARE(runProgram({u"sessions"_s, url, u"--user"_s, u"u-1"_s}).status, 0);
    }

    void aFilteredListHasTheFiguresOfTheWholeOne()
    {
        TestServer server;
        for (int i = 0; i < 1500; ++i)
            addSession(server, "s" + std::to_string(i), "u-" + std::to_string(i % 100), 2);
        const auto figures = [](const QString& line) { return line.simplified().section(u' ', 0, 3); };
        QStringList whole = runProgram({u"sessions"_s, server.url()}).out.split(u'\n');
        std::ranges::transform(whole, whole.begin(), figures);
        const QStringList own =
            runProgram({u"sessions"_s, server.url(), u"--user"_s, u"u-7"_s}).out.split(u'\n').filter(u"core"_s);
        QCOMPARE(own.size(), 15);
        for (const QString& line : own)
            QVERIFY2(whole.contains(figures(line)), qPrintable(line));
    }

    void listsOneUsersSessions()
    {
        TestServer server;
        addSession(server, "a", "u-1", 1);
        addSession(server, "a", "u-1", 1, "dev:");
        addSession(server, "b", "u-12", 1);
        QCOMPARE(runProgram({u"sessions"_s, server.url(), u"--json"_s}).json()["sessions"].items().size(), 3);
        const Value found = runProgram({u"sessions"_s, server.url(), u"--user"_s, u"u-1"_s, u"--json"_s}).json();
        QCOMPARE(found["sessions"].items().size(), 2);
        QCOMPARE(found["sessions"].items()[1]["id"].scalar(), "a");
    }

    void findsWhatWasSaidAndMasksIt()
    {
        TestServer server;
        addSession(server, "a", "u-1", 1);
        server("RPUSH", "talk:7", said("user", "My ORDER for ann@example.com"));
        const Value found =
            runProgram({u"sessions"_s, server.url(), u"--text"_s, u"order my"_s, u"--mask"_s, u"--json"_s}).json();
        QCOMPARE(found["sessions"].items().size(), 1);
        QCOMPARE(found["sessions"].items()[0]["id"].scalar(), "7");
        QVERIFY(found["sessions"].items()[0]["said"].scalar().starts_with("My ORDER for ["));
        VERIFY_CONTAINS(runProgram({u"session"_s, server.url(), u"7"_s}).out, u"ann@example.com");
        const int64_t reads = server.calls("lrange");
        QCOMPARE(runProgram({u"report"_s, server.url(), u"--quick"_s}).status, 0);
        QCOMPARE(server.calls("lrange"), reads);
    }

    void printsAWholeSessionAndNamesItsNamesakes()
    {
        TestServer server;
        addSession(server, "s", "u-1", 2500);
        addSession(server, "s", "u-2", 1, "qa:");
        server("ZADD", "agent:memory:s", "1447852714", "m1", "0.1", "m2");
        server("HSET", "agent:memory:content:s", "m1", "likes tea");
        const Ran ran = runProgram({u"session"_s, server.url(), u"s"_s, u"--json"_s});
        const Value session = ran.json();
        QCOMPARE(session["messages"].items().size(), 2500);
        for (size_t i = 0; i < 2500; ++i)
            QCOMPARE(session["messages"].items()[i]["text"].scalar(), "message " + std::to_string(i + 1));
        QCOMPARE(toJson(session["memories"]),
                 R"([{"id":"m1","score":1447852714,"text":"likes tea"},{"id":"m2","score":0.1,"text":null}])");
        VERIFY_CONTAINS(ran.err, u"--env 'qa'");
        QCOMPARE(
            runProgram({u"session"_s, server.url(), u"s"_s, u"--env"_s, u"qa"_s, u"--json"_s}).json()["user"].scalar(),
            "u-2");
    }

    void masksNamesInEveryCommand()
    {
        TestServer server;
        addSession(server, "someone@example.com", "u", 1);
        server("SET", "limit:sk-abcdefghijklmnopqrstuvwxyz123456", 1);
        VERIFY_CONTAINS(runProgram({u"report"_s, server.url(), u"--reveal"_s}).out, u"sk-abcdef");
        QVERIFY(!runProgram({u"report"_s, server.url(), u"--json"_s}).out.contains(u"sk-abcdef"));
        const Ran listed = runProgram({u"sessions"_s, server.url(), u"--mask"_s});
        VERIFY_CONTAINS(listed.out, u"1 session");
        QVERIFY(!listed.out.contains(u"someone"));
    }

    void aTrimGoesByTheLayoutUnderAnyPrefixAndNeverAgainstTheUser()
    {
        TestServer server;
        for (const std::string id : {"1001", "1002", "1003"}) {
            server("LPUSH", "hist:" + id, R"({"type":"human","data":{"type":"human","content":"old"}})",
                   R"({"type":"ai","data":{"type":"ai","content":"new"}})");
        }
        const QStringList trim{u"trim"_s,   server.url(), u"--match"_s, uR"(hist\x3A1001)"_s,
                               u"--keep"_s, u"1"_s,       u"--apply"_s};
        runProgram(trim + QStringList{u"--newest"_s, u"tail"_s});
        QCOMPARE(server("LLEN", "hist:1001").integer, 2);
        QCOMPARE(runProgram(trim).status, 0);
        VERIFY_CONTAINS(toText(server("LINDEX", "hist:1001", -1).string), u"new");
    }

    void storedTextCannotSteerTheTerminal()
    {
        TestServer server;
        server("LPUSH", "agent:dialogue:s", said("user", "\\u001b[2Jhello"));
        VERIFY_CONTAINS(runProgram({u"session"_s, server.url(), u"s"_s}).out, uR"(\x1B[2Jhello)");
    }

    void usesASavedConnectionAndThePasswordVariable()
    {
        TestServer server;
        ProfileStore().save({u"bot"_s, server.addUser("viewer", u"~* +@read"_s)});
        const Ran refused = runProgram({u"report"_s, u"bot"_s});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, u"needs a password");
        qputenv("REDISCLI_AUTH", "secret");
        const Ran ran = runProgram({u"report"_s, u"bot"_s});
        qunsetenv("REDISCLI_AUTH");
        QCOMPARE(ran.status, 0);
        QVERIFY(!ran.out.contains(u"secret"));
    }

    void exitStatusTellsAWrongCallFromAFailure()
    {
        const TestServer server;
        QCOMPARE(runProgram({u"--help"_s}).status, 0);
        QCOMPARE(runProgram({u"session"_s, server.url(), u"absent"_s}).status, 1);
        for (const QStringList& call : {QStringList{u"report"_s},
                                        {u"repotr"_s, server.url()},
                                        {u"--nonsense"_s},
                                        {server.url()}, // a window, with no display
                                        {u"report"_s, u"unsaved"_s},
                                        {u"--page"_s, u"nowhere"_s}})
            QCOMPARE(runProgram(call).status, 2);
    }
};

TEST_SUITE(CommandLineTest)
#include "command_line_test.moc"
