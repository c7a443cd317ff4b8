#include "models/growth/history.h"
#include "models/keyspace/census.h"
#include "models/values/json.h"
#include "support/agent_data.h"
#include "support/suite.h"
#include "views/charts/treemap.h"
#include "window.h"

using namespace tests;

/// "Memory doubled overnight", on a shop whose bot runs on LangChain, beside keys of the shop's own.
class DeveloperJobTest : public QObject {
    Q_OBJECT

    static constexpr const char* runaway = "message_store:order-4711";

    static std::string langChainMessage(const std::string& type, const std::string& content)
    {
        using models::Value;
        const Value data = Value::object({{"content", Value::text(content)}, {"type", Value::text(type)}});
        return toJson(Value::object({{"type", Value::text(type)}, {"data", data}}));
    }

    /// A `ttl` of 0 gives none.
    static void addChats(TestServer& server, int first, int count, int ttl)
    {
        redis::Pipeline writes;
        for (int chat = first; chat < first + count; ++chat) {
            const std::string key = "message_store:" + std::to_string(chat);
            writes.add("LPUSH", key, langChainMessage("human", "Where is my order?"),
                       langChainMessage("ai", std::string(4000, 'a')));
            if (ttl > 0)
                writes.add("EXPIRE", key, ttl);
        }
        server.run(writes);
    }

    static void addQuotes(TestServer& server, int first, int count, int ttl)
    {
        redis::Pipeline writes;
        for (int quote = first; quote < first + count; ++quote) {
            const std::string key = "shop:quote:" + std::to_string(quote);
            writes.add("SET", key, std::string(4000, 'q'));
            if (ttl > 0)
                writes.add("EXPIRE", key, ttl);
        }
        server.run(writes);
    }

    static void openShop(TestServer& server)
    {
        addChats(server, 1000, 150, 86'000);
        addQuotes(server, 1000, 150, 7000);
        for (int customer = 1000; customer < 1040; ++customer)
            server("HSET", "shop:customer:" + std::to_string(customer), "tier", "gold");
    }

    static void loopOnAFailingTool(TestServer& server)
    {
        redis::Pipeline writes;
        writes.add("LPUSH", runaway, langChainMessage("human", "Cancel my order"));
        for (int step = 0; step < 1000; ++step)
            writes.add("LPUSH", runaway, langChainMessage("ai", "Trying again. " + std::string(1500, '.')),
                       langChainMessage("tool", "503 from the orders API"));
        server.run(writes.add("EXPIRE", runaway, 86'000));
    }

    static models::ScanHistory historyOf(const TestServer& server)
    {
        return models::ScanHistory({.endpoint = server.endpoint()});
    }

    static void scanYesterday(const TestServer& server)
    {
        redis::Connection connection(server.endpoint());
        models::ScanSummary scan = summarise(*takeCensus(connection, models::Layouts::builtIn(), {}));
        scan.taken -= 24h / 1ms;
        historyOf(server).add(scan);
    }

    static void reviewAndApply(Window& window)
    {
        window.click("review");
        window.applyChange();
    }

    static void finishOnTheOverview(Window& window)
    {
        window.click("done");
        window.clickRow("sidebar", u"Overview"_s);
        AWAIT_TEXT(window, "verdict", u"No problems");
    }

private slots:
    void aRunawayKeyOnAServerSeenYesterday()
    {
        TestServer server;
        openShop(server);
        scanYesterday(server);
        loopOnAFailingTool(server);

        Window window({.target = server.url()});
        AWAIT_TEXT(window, "surge", u"The family LangChain histories accounts for +");
        VERIFY_CONTAINS(window.text("surge"), u"its key message_store:order-4711");
        window.click("surge");
        AWAIT_TEXT(window, "shifts", u"message_store:order-4711");
        AWAIT_TEXT(window, "growthCause", u"Big key");
        window.click("growthCause");
        AWAIT_TEXT(window, "finding", u"history.redis_client.ltrim(history.key, 0, 99)");

        window.click("findingSession");
        AWAIT_TEXT(window, "chat", u"503 from the orders API");
        window.press(Qt::ALT | Qt::Key_Left);
        window.enter("keep", u"50"_s);
        window.applyChange();
        QCOMPARE(server("LLEN", runaway).integer, 50);
        VERIFY_CONTAINS(toText(server("LINDEX", runaway, 0).string), u"503");
        VERIFY_CONTAINS(window.text("afterwards"), u"ltrim(history.key");
        finishOnTheOverview(window);
        QVERIFY(!window.shown("surge"));
    }

    void aRunawayKeyAtFirstSight()
    {
        TestServer server;
        openShop(server);
        loopOnAFailingTool(server);

        Window window({.target = server.url()});
        AWAIT_TEXT(window, "priorities", u"Trim: LangChain histories");
        QVERIFY(!window.shown("surge"));
        window.click("memoryTile");
        auto& map = window.the<views::Treemap>("treemap");
        const auto tileOfKey = [&] {
            return int(std::ranges::find(map.tiles(), toText(runaway), &views::Treemap::Tile::title) -
                       map.tiles().begin());
        };
        QTRY_VERIFY(tileOfKey() < std::ssize(map.tiles()));
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.rectOf(tileOfKey()).center().toPoint());
        AWAIT_TEXT(window, "selectionFigures", u"The other keys of its family average");
        AWAIT_TEXT(window, "adviceCode", u"ltrim(");
        window.clickRow("familyFindings", u"Big key"_s);
        reviewAndApply(window);
        QCOMPARE(server("LLEN", runaway).integer, 100);
    }

    void historiesThatLostTheirExpiryAtFirstSight()
    {
        TestServer server;
        openShop(server);
        addChats(server, 5000, 400, 0);

        Window window({.target = server.url()});
        AWAIT_TEXT(window, "priorities", u"Set expiry: LangChain histories");
        auto& priorities = window.the<QAbstractItemView>("priorities");
        QTest::keyClick(&priorities, Qt::Key_Home);
        QTest::keyClick(&priorities, Qt::Key_Return);
        AWAIT_TEXT(window, "finding", u"400 keys never expire; the other 27% do");
        VERIFY_CONTAINS(window.text("finding"), u"RedisChatMessageHistory(session_id, url=url, ttl=86400)");
        reviewAndApply(window);
        QVERIFY(server("TTL", "message_store:5000").integer > 86'000);
        QCOMPARE(server("TTL", "shop:customer:1000").integer, -1);
        finishOnTheOverview(window);
    }

    void aFamilyOfWhichNoKeyExpiresAnyMore()
    {
        TestServer server;
        openShop(server);
        scanYesterday(server);
        addQuotes(server, 1000, 550, 0);

        Window window({.target = server.url()});
        AWAIT_TEXT(window, "surge", u"It has 550 more keys that never expire.");
        window.click("surge");
        AWAIT_TEXT(window, "growthCause", u"550 keys never expire; 24 h ago, most of this family did");
        window.click("growthCause");
        AWAIT_TEXT(window, "finding", u"SET key value EX 7200");
        reviewAndApply(window);
        QVERIFY(server("TTL", "shop:quote:1549").integer > 7000);
        finishOnTheOverview(window);
    }

    void aFrameworkThatWasNeverGivenATtl()
    {
        TestServer server;
        addChats(server, 1000, 400, 0);

        Window window({.target = server.url()});
        AWAIT_TEXT(window, "verdict", u"No problems");
        window.clickRow("composition", u"LangChain histories"_s);
        AWAIT_TEXT(window, "advice", u"keeps these keys for ever");
        VERIFY_CONTAINS(window.text("adviceCode"), u"ttl=86400");
    }

    void anErasureReachesTheHistory()
    {
        TestServer server;
        addSession(server, "gone-of-ann", "u-ann", 2);
        addSession(server, "chat-of-ann", "u-ann", 2);
        addSession(server, "chat-of-bob", "u-bob", 2);
        server("SET", "token_limit:u-ann", 5, "EX", 600);
        scanYesterday(server);
        server("DEL", "agent:session:gone-of-ann", "agent:dialogue:gone-of-ann");
        const auto stored = [&] {
            QString all;
            for (const models::ScanSummary& scan : historyOf(server).load().scans)
                all += toText(toJson(summaryJson(scan)));
            return all;
        };

        Window window({.target = server.url()});
        QTRY_COMPARE_WITH_TIMEOUT(historyOf(server).load().scans.size(), 2, 20'000);
        VERIFY_CONTAINS(stored(), u"gone-of-ann");
        window.enter("search", u"u-ann"_s);
        window.click("eraseUser");
        if (window.shown("review"))
            window.click("review");
        window.applyChange();
        QTRY_VERIFY2_WITH_TIMEOUT(!stored().contains(u"-ann"), qPrintable(stored()), 20'000);
        VERIFY_CONTAINS(toText(toJson(summaryJson(historyOf(server).load().scans.front()))), u"chat-of-bob");
    }
};

TEST_SUITE(DeveloperJobTest)
#include "developer_job_test.moc"
