#include "support/agent_data.h"
#include "support/suite.h"
#include "views/charts/histogram.h"
#include "views/charts/treemap.h"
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

private slots:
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
