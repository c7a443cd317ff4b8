#include "models/caches/cache_key.h"
#include "support/capture.h"
#include "support/suite.h"
#include "window.h"

#include <QAbstractItemModelTester>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace tests;

class CachesPageTest : public QObject {
    Q_OBJECT

    enum Tab { Entries, Lookup, Locks, HotKeys, Counters };

    static app::WindowRequest cachesOf(const QString& target) { return {.target = target, .page = app::Page::Caches}; }
    static void openTab(Window& window, Tab tab) { window.the<QTabBar>("cacheTabs").setCurrentIndex(tab); }

    /// The commands of the plan that the page has led to.
    static QString reviewed(Window& window)
    {
        models::ActionDesk& desk = window.view().desk();
        if (desk.step() == models::ActionDesk::Step::Choose && !desk.isWorking())
            desk.review(desk.request());
        if (!QTest::qWaitFor([&] { return desk.step() == models::ActionDesk::Step::Review; }, 20'000))
            return u"no review"_s;
        QStringList commands;
        for (const models::PlanRow& row : desk.proposal()->plan.rows)
            commands += row.commands();
        desk.close();
        window.view().showPage(app::Page::Caches);
        return commands.join(u'\n');
    }

private slots:
    void init() { QFile::remove(models::ProfileStore().path()); }

    void leadsFromACacheToItsEntries()
    {
        TestServer server;
        loadCapture(server, u"redisvl-caches"_s);
        server("SET", "prod:agent:tool:find:a", "<b>soon</b>", "EX", 600);
        server("SET", "prod:agent:tool:find:b", "__NULL__", "EX", 1500);
        server("SET", "prod:agent:tool:find:c", R"({"password": "hunter22"})", "EX", 3000);
        Window window(cachesOf(server.url()));
        const QAbstractItemModelTester tester(window.the<QAbstractItemView>("caches").model());
        QTRY_VERIFY(window.text("caches").contains(QRegularExpression(u"Tool cache( ▲)? find prod 3 \\d+ B 1"_s)));

        window.clickRow("caches", u"Semantic"_s);
        window.clickRow("cacheEntries", u"save it to"_s);
        AWAIT_TEXT(window, "entryText", u"save it to C:\\bills\nAnswer\n好的");
        VERIFY_CONTAINS(window.text("entryFacts"), u"demo-model");

        window.clickRow("caches", u"Tool cache"_s);
        AWAIT_TEXT(window, "entryText", u"password");
        QVERIFY(!(window.text("entryText") + window.text("cacheEntries")).contains(u"hunter22"));
        QTest::keyClick(&window.the("expiryChart"), Qt::Key_Right);
        AWAIT_TEXT(window, "entryText", u"<b>soon</b>");
        VERIFY_CONTAINS(window.text("entriesTitle"), u"1 entry expires from");
        window.click("onlyMarkers");
        AWAIT_TEXT(window, "entryText", u"The back end had nothing");
        AWAIT_TEXT(window, "cacheFinding", u"Lasting null");
        window.click("removeEntry");
        QCOMPARE(reviewed(window), u"UNLINK prod:agent:tool:find:b");
    }

    void readsOnlyTheEntriesOnScreen()
    {
        TestServer server;
        redis::Pipeline pipeline;
        for (int i = 0; i < 3000; ++i)
            pipeline.add("SET", "agent:llm:v1:" + std::to_string(i), std::string(200, 'x'), "EX", 600 + i);
        server.run(pipeline);
        Window window({.target = server.url(), .page = app::Page::Memory});
        QTRY_VERIFY_WITH_TIMEOUT(!window.view().auditor().isWorking(), 20'000);
        server("CONFIG", "RESETSTAT");
        window.view().showPage(app::Page::Caches);
        AWAIT_TEXT(window, "entryText", u"xxxx");
        QVERIFY(server.calls("getrange") < 40);
    }

    void saysWhetherAPromptIsCachedAndWarmsIt()
    {
        TestServer server;
        const std::string prompt = "two\nlines\xC2\xA0here";
        const auto keyUnder = [&](const char* prefix) {
            return models::cacheKey(prompt, "m", models::Value::object(), {prefix, {}});
        };
        server("SET", keyUnder("agent:llm:v7"), "the answer", "EX", 600);
        server("SET", keyUnder("agent:lock"), "worker-9", "EX", 300);
        Window window(cachesOf(server.url()));
        AWAIT_TEXT(window, "caches", u"v7");
        openTab(window, Lookup);
        window.the<QPlainTextEdit>("prompt").setPlainText(toText(prompt));
        window.enter("model", u"m"_s);
        AWAIT_TEXT(window, "lookupText", u"the answer");
        QCOMPARE(window.text("lookupKey"), toText(keyUnder("agent:llm:v7")));
        VERIFY_CONTAINS(window.text("lookupLock"), u"worker-9");
        window.click("removeLookedUp");
        VERIFY_CONTAINS(reviewed(window), u"UNLINK agent:llm:v7:");

        window.enter("parameters", u"{oops"_s);
        AWAIT_TEXT(window, "lookupProblem", u"The parameters cannot be read");
        window.enter("parameters", u"{\"n\": 2}"_s);
        AWAIT_TEXT(window, "verdict", u"Not cached");
        window.the<QPlainTextEdit>("newAnswer").setPlainText(u"fresh"_s);
        window.type("warmTtl", u"-1"_s);
        window.click("warmEntry");
        VERIFY_CONTAINS(window.text("warmProblem"), u"Expires after");
        window.type("warmTtl", u"2m"_s);
        window.click("warmEntry");
        VERIFY_CONTAINS(reviewed(window), u" fresh NX PX 120000");
    }

    void followsLocksAndRewritesCopies()
    {
        TestServer server;
        server("SET", "agent:lock:stuck", "worker-3");
        server("HSET", "order:lock:7", "8743c9c0-0795-4907-87fd-6c719a6b4586:57", 1);
        server("EXPIRE", "order:lock:7", 290);
        server("MSET", "hot:shard:0", "old", "hot:shard:1", "old", "hot:shard:3", "new");
        Window window(cachesOf(server.url()));
        AWAIT_TEXT(window, "nothingCached", u"No caches were found");
        openTab(window, Locks);
        AWAIT_TEXT(window, "locks", u"worker-3 stuck: no expiry");
        AWAIT_TEXT(window, "locks", u"Thread 57 of client 8743c9c0");
        server("DEL", "order:lock:7");
        AWAIT_TEXT(window, "locks", u"released");
        window.click("releaseLock");
        VERIFY_CONTAINS(reviewed(window), u"UNLINK agent:lock:stuck");

        openTab(window, HotKeys);
        AWAIT_TEXT(window, "shardedKeys", u"1 differs, 1 missing");
        window.clickRow("copies", u"3"_s);
        window.click("rewriteCopies");
        QCOMPARE(reviewed(window), u"SET hot:shard:0 new\nSET hot:shard:1 new\nSET hot:shard:2 new NX");
    }

    void givesNoFiguresForKeysThatAreDenied()
    {
        TestServer server;
        for (const char* key : {"agent:tool:find:a", "agent:lock:a", "token_limit:u1", "hours:shard:0"})
            server("SET", key, "__NULL__", "EX", 900);
        server("ACL", "SETUSER", "default", "resetkeys", "~other:*");
        Window window(cachesOf(server.url()));
        AWAIT_TEXT(window, "caches", u"unavailable denied");
        QCOMPARE(window.text("cacheTotal"), u"1 entry");
        VERIFY_CONTAINS(window.the("expiryChart").accessibleDescription(), u"may not look");
        AWAIT_TEXT(window, "cacheEntries", u"unavailable denied");
        openTab(window, Locks);
        AWAIT_TEXT(window, "locks", u"cannot be read denied");
        VERIFY_CONTAINS(window.text("lockTotal"), u"1 that this user may not look at");
        openTab(window, HotKeys);
        AWAIT_TEXT(window, "shardedKeys", u"unavailable cannot be compared");
        openTab(window, Counters);
        AWAIT_TEXT(window, "counterFigures", u"unavailable\ntokens used");
        QVERIFY(!window.text("counters").contains(u"never"));
    }

    void ranksCountersAgainstALimitThatIsRemembered()
    {
        TestServer server;
        redis::Pipeline pipeline;
        for (int i = 1; i <= 1200; ++i)
            pipeline.add("SET", "token_limit:u" + std::to_string(i), i, "EX", 9000);
        server.run(pipeline);
        {
            Window window(cachesOf(server.url()));
            openTab(window, Counters);
            window.type("tokenLimit", u"lots"_s);
            AWAIT_TEXT(window, "countersNotice", u"whole number");
            window.type("tokenLimit", u"1k"_s);
            if (!window.view().workspace().server().keepsIdleClocks) {
                AWAIT_TEXT(window, "countersNotice", u"200 counters were not read");
                VERIFY_CONTAINS(window.text("counterFigures"), u"≥");
                window.click("countersNotice");
            }
            AWAIT_TEXT(window, "counterFigures", u"\n201\nat the limit\n200\nnear it");
            QVERIFY(window.text("counters").startsWith(u"1 u1200 1,200 at the limit 0"));
            window.type("counterFilter", u"u999"_s);
            QTRY_VERIFY(window.text("counters").startsWith(u"202 u999 999 >99% 1 "));
            window.click("resetCounters");
            QCOMPARE(reviewed(window), u"UNLINK token_limit:u999");
        }
        models::ProfileStore().save({.name = u"desk"_s, .endpoint = server.endpoint(), .supportOnly = true});
        Window again(cachesOf(u"desk"_s));
        openTab(again, Counters);
        AWAIT_TEXT(again, "tokenLimit", u"1,000");
        QVERIFY(!again.shown("resetCounters"));
    }
};

TEST_SUITE(CachesPageTest)
#include "caches_page_test.moc"
