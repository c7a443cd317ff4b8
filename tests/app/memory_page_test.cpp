#include "models/growth/history.h"
#include "support/agent_data.h"
#include "support/suite.h"
#include "views/charts/histogram.h"
#include "views/charts/time_chart.h"
#include "views/charts/treemap.h"
#include "views/memory/key_encoding_panel.h"
#include "window.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QTabBar>
#include <QTreeView>

#include <random>

using namespace tests;

class MemoryPageTest : public QObject {
    Q_OBJECT

    static app::WindowRequest memoryOf(const TestServer& server)
    {
        return {.target = server.url(), .page = app::Page::Memory};
    }

    static bool clickTile(Window& window, const QString& title)
    {
        auto& map = window.the<views::Treemap>("treemap");
        const auto tile = std::ranges::find(map.tiles(), title, &views::Treemap::Tile::title);
        if (tile == map.tiles().end())
            return false;
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.rectOf(int(tile - map.tiles().begin())).center().toPoint());
        return true;
    }

    static views::Navigator& navigatorOf(Window& window) { return window.view().navigator(); }

private slots:
    void revealsAFamilyAGroupAPrefixAndASession()
    {
        using Kind = models::Scope::Kind;
        TestServer server;
        addSession(server, "one", "u-1", 2);
        addSession(server, "two", "u-2", 3);
        Window window({.target = server.url()});
        QTRY_VERIFY(window.hasScanned());
        const models::Scope session = models::Scope::of(window.view().workspace().keyspace()->session(0));
        for (const auto& [scope, row] :
             {std::pair(models::Scope{Kind::Family, "agent:session:{session}", "hash"}, u"agent:session:{session}"_s),
              {{Kind::Prefix, "agent:dialogue:", ":"}, u"dialogue:"_s},
              {session, toText(session.name)},
              {{Kind::Group, "agent:"}, u"agent:"_s}}) {
            emit navigatorOf(window).memoryChosen(scope);
            const QString expected = row;
            QTRY_COMPARE(window.the<QTreeView>("breakdown").currentIndex().data().toString(), expected);
        }
        std::optional<models::Scope> listed;
        connect(&navigatorOf(window), &views::Navigator::keysChosen, &window,
                [&](const models::Scope& scope) { listed = scope; });
        window.click("showKeys");
        QVERIFY(listed == models::Scope({Kind::Group, "agent:"}));
    }

    void findsTheFamilyAndTheKeyThatGrew()
    {
        TestServer server;
        for (int i = 100; i < 130; ++i)
            addSession(server, "s" + std::to_string(i), "u", 2);
        Window window(memoryOf(server));
        window.the<QTabBar>("memoryViews").setCurrentIndex(2);
        AWAIT_TEXT(window, "noGrowth", u"One scan so far");

        server("LPUSH", "agent:dialogue:s117", std::string(3 << 20, 'x'));
        window.click("noGrowth");
        AWAIT_TEXT(window, "growthHeadline", u"its key agent:dialogue:s117");
        window.clickRow("shifts", u"agent:dialogue:s117"_s);
        const views::TimePlot& plot = static_cast<views::TimeChart&>(window.the("growthChart")).plot();
        QCOMPARE(plot.series.size(), 1);
        QVERIFY(*plot.series.front().points.back().value > 3 << 20);
        std::string opened;
        connect(&navigatorOf(window), &views::Navigator::keyChosen, &window,
                [&](const std::string& key) { opened = key; });
        window.click("showKeys");
        QCOMPARE(opened, "agent:dialogue:s117");

        // What a scheduled report adds meanwhile is there on coming back.
        const models::ScanHistory history(window.view().workspace().profile());
        history.add({.taken = redis::now() - 86'400'000});
        window.view().showPage(app::Page::Memory);
        AWAIT_TEXT(window, "shifts", u"agent:session:{session} appeared");
        QCOMPARE(history.load().scans.size(), 3);
    }

    void measuresWhatAFamilyWouldSaveAndCompactsIt()
    {
        TestServer server;
        for (int i = 1000; i < 1030; ++i)
            server("HSET", "customer:" + std::to_string(i), "name", "x", "<b>address", std::string(70, 'x'));
        server("HDEL", "customer:1000", "<b>address");
        Window window(memoryOf(server));
        QTRY_VERIFY(window.hasScanned());
        window.clickRow("breakdown", u"customer:{id}"_s);
        window.click("familyEncodings");
        AWAIT_TEXT(window, "encodingUses", u"Hash table (hashtable) 30 100%");
        if (!window.view().workspace().server().keepsIdleClocks) {
            AWAIT_TEXT(window, "studyNotice", u"idle clock");
            window.click("studyNotice");
        }
        AWAIT_TEXT(window, "encodingCauses", u"The field <b>address is over 64 bytes, and up to 70 29");
        VERIFY_CONTAINS(window.text("remedies"), u"private local "_s + window.view().workspace().server().product());
        window.click("copyLimit");
        QVERIFY(QApplication::clipboard()->text().endsWith(u"-value 128"));

        std::optional<models::ActionRequest> request;
        connect(&navigatorOf(window), &views::Navigator::actionChosen, &window,
                [&](const models::ActionRequest& chosen) { request = chosen; });
        window.click("compactFamily");
        redis::Connection connection(server.endpoint());
        QCOMPARE(request.value().keys(connection, window.view().workspace().source()),
                 std::vector<std::string>{"customer:1000"});
    }

    void aKeysEncodingIsReadOnlyOnceItShows()
    {
        TestServer server;
        server("HSET", "profile", "name", std::string(60, 'x'));
        redis::Connection connection(server.endpoint());
        models::Workspace workspace({.endpoint = server.endpoint()}, redis::readServerInfo(connection));
        views::KeyEncodingPanel panel(workspace);
        const auto says = [&](const QString& part) {
            return std::ranges::any_of(panel.findChildren<QLabel*>(),
                                       [&](const QLabel* label) { return label->text().contains(part); });
        };
        panel.setKey("profile");
        QTest::qWait(50);
        QCOMPARE(server.calls("hlen"), 0);
        panel.show();
        QTRY_VERIFY(says(u"Longest field: 60 of 64 bytes"_s));
        panel.setKey("absent");
        QTRY_VERIFY(says(u"The key is gone."_s));
    }

    void drillsFromAFamilyToAKeyToItsSession()
    {
        TestServer server;
        addSession(server, "small", "u-1", 2);
        addSession(server, "large", "u-2", 300);
        server("PERSIST", "agent:dialogue:large");
        Window window(memoryOf(server));
        const QAbstractItemModelTester tester(window.the<QTreeView>("breakdown").model());
        QVERIFY(QTest::qWaitFor([&] { return clickTile(window, u"Dialogue windows"_s); }));
        AWAIT_TEXT(window, "selectionTitle", u"Dialogue windows");
        const auto& expiries = static_cast<views::Histogram&>(window.the("expiries")).shares();
        QTRY_COMPARE(expiries.back().share, 0.5);
        QVERIFY(QTest::qWaitFor([&] { return clickTile(window, u"agent:dialogue:large"_s); }));
        QTRY_COMPARE(window.the<QTreeView>("breakdown").currentIndex().data().toString(), u"agent:dialogue:large");
        window.click("openSession");
        AWAIT_TEXT(window, "chat", u"message 300");

        window.clickRow("sessionKeys", u"agent:session:large"_s);
        AWAIT_TEXT(window, "selectionTitle", u"agent:session:large");
    }

    void ranksALopsidedHashByItsRealSize()
    {
        TestServer server;
        redis::Pipeline fill;
        for (int field = 0; field < 200; ++field)
            fill.add("HSET", "agent:session:lopsided", field, "small");
        server.run(fill.add("HSET", "agent:session:lopsided", "big", std::string(5'000'000, 'x'))
                       .add("SET", "plain", std::string(2 << 20, 'x')));
        Window window(memoryOf(server));
        window.the<QTabBar>("memoryTabs").setCurrentIndex(2);
        QTRY_VERIFY2(window.text("breakdown").startsWith(u"agent:session:lopsided hash"),
                     qPrintable(window.text("breakdown")));
        VERIFY_CONTAINS(window.text("breakdown").section(u'\n', 0, 0), u"5.0 MB");
        window.the<QTabBar>("memoryTabs").setCurrentIndex(3);
        QTRY_VERIFY(window.text("breakdown").startsWith(u"lopsided"));
    }

    void thePrefixTreeTakesAnyNameAndSeparator()
    {
        TestServer server;
        server("MSET", "", 1, "u:\x92\xB5", 1, "u:line\nbreak", 1, "img/a/1", 1, "img/a/2", 1);
        Window window(memoryOf(server));
        window.the<QTabBar>("memoryTabs").setCurrentIndex(1);
        AWAIT_TEXT(window, "breakdown", u"img/a/1");
        VERIFY_CONTAINS(window.text("breakdown"), u"(empty name)");
        window.clickRow("breakdown", u"u:"_s);
        QTest::keyClick(&window.the("breakdown"), Qt::Key_Right);
        AWAIT_TEXT(window, "breakdown", uR"(line\nbreak)");
        window.clickRow("breakdown", uR"(\x92\xB5)"_s);
        window.the("breakdown").actions().front()->trigger();
        QCOMPARE(unescaped(QApplication::clipboard()->text()), "u:\x92\xB5");

        window.the<QComboBox>("separator").setCurrentText(u"/"_s);
        AWAIT_TEXT(window, "breakdown", u"img/ string 2");
    }

    void aScanCanBeLimitedToAPattern()
    {
        TestServer server;
        server("MSET", "a:1", 1, "a:2", 1, "b:1", 1);
        Window window(memoryOf(server));
        AWAIT_TEXT(window, "coverage", u"3 keys · complete");
        window.click("scanPattern");
        auto* dialog = window.findChild<QInputDialog*>();
        dialog->setTextValue(u"a:*"_s);
        dialog->accept();
        AWAIT_TEXT(window, "coverage", u"2 keys · complete · only keys matching a:*");
        QTRY_VERIFY(!window.text("breakdown").contains(u"b:"));
    }

    void aMissingFigureIsUnavailableAndNotZero()
    {
        QStringList hidden;
        for (const QString& command : {u"MEMORY"_s, u"OBJECT"_s, u"INFO"_s, u"CONFIG"_s, u"CLIENT"_s})
            hidden << u"--rename-command"_s << command << QString();
        TestServer server(hidden);
        addSession(server, "s", "u", 2);
        Window window(memoryOf(server));
        AWAIT_TEXT(window, "breakdown", u"list 1 unavailable");
        AWAIT_TEXT(window, "memoryTotal", u"no MEMORY USAGE");
        window.view().showPage(app::Page::Sessions);
        window.clickRow("sessionList", u"s"_s);
        AWAIT_TEXT(window, "sessionKeys", u"encoding unavailable");
    }

    void aFolderOfHiddenKeysClaimsNoExpiry()
    {
        TestServer server({u"--rename-command"_s, u"MEMORY"_s, QString()});
        server("MSET", "hr:pay:1001", 1, "hr:leave:1001", 1, "shop:secret:1001", 1);
        server("SET", "shop:cart:1001", 1, "EX", 600);
        const QString url = server.addUser("lens", u"~shop:cart:* +@all"_s).url().replace(u":@"_s, u":secret@"_s);
        Window window({.target = url, .page = app::Page::Memory});
        window.the<QTabBar>("memoryTabs").setCurrentIndex(1);
        const auto says = [&](const QString& row) {
            return window.text("breakdown").contains(QRegularExpression(row));
        };
        QTRY_VERIFY2(says(u"hr: .*unavailable"_s) && says(u"shop: .*some denied"_s),
                     qPrintable(window.text("breakdown")));
        QVERIFY(!says(u"hr: .*all expire"_s));
    }

    void withoutSizesKeysAreRankedByLength()
    {
        TestServer server({u"--rename-command"_s, u"MEMORY"_s, QString()});
        server("MSET", "short", "x", "long", std::string(12'000, 'x'));
        Window window(memoryOf(server));
        QTRY_VERIFY(window.hasScanned());
        if (!window.view().workspace().server().keepsIdleClocks) {
            AWAIT_TEXT(window, "lengthsNotice", u"resets the idle clocks");
            QCOMPARE(server.calls("strlen"), 0);
            window.click("lengthsNotice");
        }
        AWAIT_TEXT(window, "memoryTotal", u"drawn by length");
        window.the<QTabBar>("memoryTabs").setCurrentIndex(2);
        QTRY_VERIFY2(window.text("breakdown").startsWith(u"long string 12,000"), qPrintable(window.text("breakdown")));
        QVERIFY(!window.shown("lengthsNotice"));
    }

    void tilesFillTheMapInProportion()
    {
        std::mt19937 random(1);
        const QRectF bounds(0, 0, 800, 300);
        for (int round = 0; round < 200; ++round) {
            std::vector<double> weights(1 + random() % 30);
            std::ranges::generate(weights, [&] { return double(1 + random() % 1000); });
            const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
            const std::vector<QRectF> rects = views::squarify(weights, bounds);
            for (size_t i = 0; i < rects.size(); ++i) {
                const QRectF inner = rects[i].adjusted(1e-6, 1e-6, -1e-6, -1e-6);
                QVERIFY(std::abs(rects[i].width() * rects[i].height() - 240'000 * weights[i] / total) < 1e-3);
                QVERIFY(bounds.contains(inner));
                QCOMPARE(std::ranges::count_if(rects, [&](const QRectF& other) { return other.intersects(inner); }), 1);
            }
        }
    }
};

TEST_SUITE(MemoryPageTest)
#include "memory_page_test.moc"
