#include "models/caches/cache_key.h"
#include "models/profiles/profile.h"
#include "models/values/names.h"
#include "program.h"
#include "support/suite.h"
#include "support/test_server.h"

using namespace models;
using namespace tests;

class ActionCommandsTest : public QObject {
    Q_OBJECT

    /// `words` are split at spaces, and the target goes after the first.
    static Ran act(const QString& target, const QString& words)
    {
        QStringList arguments = words.split(u' ');
        arguments.insert(1, target);
        return runProgram(arguments);
    }

    static std::string countsOf(const Ran& ran)
    {
        const Value json = ran.json();
        std::string counts = "status " + std::to_string(ran.status) + ':';
        for (const char* name : {"planned", "changed", "skipped", "failed"})
            counts.append(" ").append(json[name].scalar());
        return counts;
    }

    static QString idOf(const Ran& ran) { return toText(ran.json()["action"].scalar()); }

private slots:
    void previewsThenAppliesThenUndoes()
    {
        TestServer server;
        server("MSET", "k:1", "x", "k:2", "x", "other", "x");
        server("SET", "k:timed", "x", "EX", 500);
        const QString expire = u"expire --match k:* --ttl 30m"_s;
        VERIFY_CONTAINS(act(server.url(), expire).out, u"never → 3");
        QCOMPARE(countsOf(act(server.url(), expire + u" --json"_s)), "status 0: 2 0 0 0");
        QCOMPARE(server("TTL", "k:1").integer, -1);

        const Ran applied = act(server.url(), expire + u" --json --apply"_s);
        QCOMPARE(countsOf(applied), "status 0: 2 2 0 0");
        QVERIFY(server("TTL", "k:1").integer > 1500 && server("TTL", "k:timed").integer <= 500);
        const Value latest = runProgram({u"history"_s, u"--json"_s}).json()["actions"].items().front();
        QCOMPARE(toText(latest["action"].scalar()), idOf(applied));
        QCOMPARE(latest["state"].scalar(), "done");

        const QString undo = u"undo --json "_s + idOf(applied);
        QCOMPARE(countsOf(act(server.url(), undo)), "status 0: 2 0 0 0");
        QVERIFY(server("TTL", "k:1").integer > 0);
        QCOMPARE(countsOf(act(server.url(), undo + u" --apply"_s)), "status 0: 2 2 0 0");
        QCOMPARE(server("TTL", "k:1").integer, -1);
        VERIFY_CONTAINS(runProgram({u"history"_s, u"--purge"_s, idOf(applied)}).out, u"purged");
        QCOMPARE(act(server.url(), undo).status, 1);

        VERIFY_CONTAINS(act(server.url(), u"expire --match k:[12] --ttl 100d --exact"_s).out, u"never → 100 d\n");
        QCOMPARE(act(server.url(), u"expire --match k:timed --ttl 2h --all --apply"_s).status, 0);
        QVERIFY(server("TTL", "k:timed").integer > 7000);
        QCOMPARE(act(server.url(), u"expire --match k:* --ttl never --apply"_s).status, 0);
        QCOMPARE(server("TTL", "k:timed").integer, -1);
    }

    void refusesWrongCalls()
    {
        TestServer server;
        server("RPUSH", "list", 1, 2, 3);
        for (const char16_t* words :
             {u"expire --match * --ttl 0", u"expire --match * --ttl -5", u"expire --match *", u"expire --ttl 1h",
              u"unlink", u"unlink --match * --over big", u"unlink --match * --rate 0",
              u"trim --match * --keep 0 --newest head", u"trim --match * --keep 1",
              u"trim --match * --keep 1 --newest left", u"undo last"})
            QCOMPARE(act(server.url(), QString::fromUtf16(words) + u" --apply"_s).status, 2);
        QCOMPARE(server("LLEN", "list").integer, 3);
        QCOMPARE(server("TTL", "list").integer, -1);
    }

    void unlinksBySizeAndIdleTime()
    {
        TestServer server;
        server("MSET", "big", std::string(2 << 20, 'x'), "idle", "text", "busy", "text");
        server("SADD", "set", "a", "b");
        server.makeIdle("idle", std::chrono::days(8));
        QCOMPARE(countsOf(act(server.url(), u"unlink --match * --idle 7d --apply --json"_s)), "status 0: 1 1 0 0");
        const Ran big = act(server.url(), u"unlink --match * --over 1MB --apply --json"_s);
        VERIFY_CONTAINS(act(server.url(), u"unlink --match set --piecemeal --apply"_s).out, u"1 key changed");
        QCOMPARE(server("DBSIZE").integer, 1);

        server("SET", "big", "again");
        VERIFY_CONTAINS(act(server.url(), u"undo --apply "_s + idOf(big)).err, u"--beside");
        QCOMPARE(act(server.url(), u"undo --apply --beside "_s + idOf(big)).status, 0);
        QCOMPARE(server("STRLEN", "big:restored-" + idOf(big).toStdString()).integer, 2 << 20);
    }

    void trimsAsTheLayoutAsks()
    {
        TestServer server;
        for (int i = 1; i <= 5; ++i) {
            redis::Pipeline round;
            round.add("LPUSH", "agent:dialogue:s", i)
                .add("LPUSH", javaName("agent:dialogue:j"), i)
                .add("RPUSH", "queue", i);
            round.add("ZADD", "prod:agent:memory:s", i, i).add("HSET", "prod:agent:memory:content:s", i, "text");
            server.run(round.add("HSET", "chat:summary:s", "user:" + std::to_string(i), "hello"));
        }
        const Ran ran = act(server.url(), u"trim --match * --keep 2 --apply --json"_s);
        QCOMPARE(countsOf(ran), "status 0: 3 3 3 0");
        VERIFY_CONTAINS(ran.out, u"never trimmed");
        VERIFY_CONTAINS(ran.err, u"--newest");
        QCOMPARE(server("LINDEX", "agent:dialogue:s", -1).string, "4");
        QCOMPARE(server("LINDEX", javaName("agent:dialogue:j"), -1).string, "4");
        QCOMPARE(server("HKEYS", "prod:agent:memory:content:s")[0].string, "4");
        QCOMPARE(server("LLEN", "queue").integer, 5);

        QCOMPARE(act(server.url(), u"trim --match * --keep 1 --newest tail --apply"_s).status, 0);
        QCOMPARE(server("LINDEX", "queue", 0).string, "5");
        QCOMPARE(server("LINDEX", "agent:dialogue:s", 0).string, "5");
        QCOMPARE(server("HLEN", "chat:summary:s").integer, 5);
    }

    void warmsUpFromAFile()
    {
        TestServer server;
        server("SET", "live", "old");
        const QTemporaryDir folder;
        QFile file(folder.filePath(u"rows.jsonl"_s));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("{\"prompt\": \"hello\", \"model\": \"m\", \"params\": {}, \"result\": \"hi\"}\n"
                   "{\"key\": \"live\", \"value\": \"new\", \"ttl\": 9000}\n{broken\n");
        file.close();
        const QString warm = u"warm %1 --json --apply"_s.arg(file.fileName());

        const Ran refused = act(server.url(), warm);
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, u"line 3");
        QCOMPARE(server("DBSIZE").integer, 1);

        QCOMPARE(countsOf(act(server.url(), warm + u" --skip-bad"_s)), "status 0: 1 1 1 0");
        QVERIFY(std::abs(server("TTL", cacheKey("hello", "m", Value::object({}))).integer - 1800) <= 180);
        QCOMPARE(server("GET", "live").string, "old");
        QCOMPARE(countsOf(act(server.url(), warm + u" --skip-bad --replace --key-version v2"_s)), "status 0: 2 2 0 0");
        QCOMPARE(server("GET", cacheKey("hello", "m", Value::object({}), {.version = "v2"})).string, "hi");
        QVERIFY(server("TTL", "live").integer > 8000);
    }

    void holdsToTheMarksOfSavedConnections()
    {
        TestServer live;
        TestServer desk;
        live("SET", "key", "x");
        desk("SET", "key", "x");
        ProfileStore().save({.name = u"live"_s, .endpoint = live.endpoint(), .production = true});
        ProfileStore().save({.name = u"desk"_s, .endpoint = desk.endpoint(), .supportOnly = true});
        const QString unlink = u"unlink --match * --apply"_s;
        for (const QString& target : {u"live"_s, live.url()}) {
            VERIFY_CONTAINS(act(target, unlink).err, u"--confirm 'live'");
            QCOMPARE(act(target, unlink + u" --confirm desk"_s).status, 1);
        }
        for (const QString& target : {u"desk"_s, desk.url()})
            VERIFY_CONTAINS(act(target, unlink + u" --confirm desk"_s).err, u"support-only");
        QCOMPARE(act(u"desk"_s, u"unlink --match *"_s).status, 0);
        QCOMPARE(live("DBSIZE").integer + desk("DBSIZE").integer, 2);

        const Ran confirmed = act(live.url(), unlink + u" --json --confirm live"_s);
        QCOMPARE(countsOf(confirmed), "status 0: 1 1 0 0");
        VERIFY_CONTAINS(act(u"live"_s, u"undo --apply "_s + idOf(confirmed)).err, u"--confirm");
    }

    void printsNoPassword()
    {
        TestServer server;
        server("SET", "key", "x");
        const QString url = server.addUser("operator", u"~* +@all"_s).url().replace(u":@"_s, u":secret@"_s);
        const Ran ran = act(url, u"unlink --match * --apply"_s);
        VERIFY_CONTAINS(ran.out, u"agentlens undo");
        QVERIFY(!(ran.out + ran.err + runProgram({u"history"_s}).out).contains(u"secret"));
    }
};

TEST_SUITE(ActionCommandsTest)
#include "action_commands_test.moc"
