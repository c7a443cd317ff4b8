#include "models/profiles/profile.h"
#include "support/agent_data.h"
#include "support/proxy.h"
#include "support/suite.h"
#include "window.h"

#include <QClipboard>
#include <QFileDialog>
#include <QProcess>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace tests;

class OverviewPageTest : public QObject {
    Q_OBJECT

    static app::WindowRequest overviewAt(const QString& target)
    {
        return {.target = target, .page = app::Page::Overview};
    }

    static void exportTo(Window& window, const QString& path)
    {
        window.click("exportReport");
        auto* dialog = window.findChild<QFileDialog*>();
        emit dialog->fileSelected(path);
        delete dialog;
    }

private slots:
    void cleanup() { QFile::remove(models::ProfileStore().path()); }

    void everyFigureLeadsToItsPage()
    {
        TestServer server({u"--maxmemory"_s, u"100mb"_s});
        addSession(server, "a", "u-1", 2);
        addSession(server, "b", "u-2", 2);
        server("PERSIST", "agent:dialogue:b");
        Window window(overviewAt(server.url()));
        AWAIT_TEXT(window, "priorities", u"Set expiry: Dialogue windows");
        VERIFY_CONTAINS(window.text("memoryTile"), u"of 100 MB");
        VERIFY_CONTAINS(window.text("sessionsTile"), u"Sessions: 2 ·");
        VERIFY_CONTAINS(window.text("keysTile"), u"Keys: 4 · All counted, in 2 families");
        VERIFY_CONTAINS(window.text("expiryTile"), u"25% of keys");
        VERIFY_CONTAINS(window.text("frameworks"), u"Core layout 2 sessions");

        const auto leadsTo = [&](app::Page page) {
            const bool arrived = window.view().page() == page;
            window.view().showPage(app::Page::Overview);
            return arrived;
        };
        for (const auto& [tile, page] : {std::pair("memoryTile", app::Page::Memory),
                                         {"sessionsTile", app::Page::Sessions},
                                         {"keysTile", app::Page::Keys},
                                         {"expiryTile", app::Page::Memory},
                                         {"hitRateTile", app::Page::Health},
                                         {"whyTimeouts", app::Page::Health},
                                         {"allFindings", app::Page::Actions}}) {
            window.click(tile);
            QVERIFY2(leadsTo(page), tile);
        }
        window.clickRow("composition", u"Session state"_s);
        QVERIFY(leadsTo(app::Page::Memory));
        QTest::mouseClick(&window.the("splitBar"), Qt::LeftButton);
        QVERIFY(leadsTo(app::Page::Memory));
        window.clickRow("frameworks", u"Core layout"_s);
        QVERIFY(leadsTo(app::Page::Sessions));
        QTest::keyClick(&window.the("keysTile"), Qt::Key_Return);
        QVERIFY(leadsTo(app::Page::Keys));
        window.the("expiryTile").actions().front()->trigger();
        VERIFY_CONTAINS(QApplication::clipboard()->text(), u"No expiry: 25%");
        window.clickRow("priorities", u"Set expiry"_s);
        AWAIT_TEXT(window, "finding", u"agent:dialogue:b");
    }

    void theHitRateIsTheApplications()
    {
        TestServer server;
        addSession(server, "a", "u-1", 2);
        Window window(overviewAt(server.url()));
        AWAIT_TEXT(window, "verdict", u"No problems");
        // From another process, since all that this one sends counts as the program's own.
        QProcess application;
        application.setStandardOutputFile(QProcess::nullDevice());
        application.start(u"redis-cli"_s, {u"-s"_s, server.endpoint().socketPath, u"-r"_s, u"3000"_s, u"-i"_s,
                                           u"0.01"_s, u"EXISTS"_s, u"agent:session:a"_s, u"absent"_s});
        const auto stop = qScopeGuard([&] {
            application.kill();
            application.waitForFinished();
        });
        AWAIT_TEXT(window, "hitRateTile", u"50% of lookups");
    }

    void anEmptyServerSaysSoAndFillsAfterARescan()
    {
        TestServer server;
        server("SET", "elsewhere", 1);
        server("MOVE", "elsewhere", 3);
        Window window(overviewAt(server.url()));
        AWAIT_TEXT(window, "noComposition", u"This database is empty");
        VERIFY_CONTAINS(window.text("noComposition"), u"db 3 (1 key)");
        AWAIT_TEXT(window, "noPriorities", u"no keys to check");
        VERIFY_CONTAINS(window.text("expiryTile"), u"No keys");
        addSession(server, "a", "u-1", 2);
        window.click("rescan");
        AWAIT_TEXT(window, "composition", u"Dialogue windows");
        AWAIT_TEXT(window, "verdict", u"No problems found");
    }

    void withoutAgentDataItShowsWhereTheMemoryGoes()
    {
        TestServer server;
        server("SET", "<b>page</b>", std::string(50'000, 'x'));
        server("SET", "token_limit:7", 1, "EX", 100);
        Window window(overviewAt(server.url()));
        AWAIT_TEXT(window, "frameworksCard", u"No agent data was found here");
        VERIFY_CONTAINS(window.text("composition"), u"<b>page</b>");
        const QSignalSpy opened(&window.view().navigator(), &views::Navigator::keyChosen);
        window.clickRow("biggestKeys", u"<b>page</b>"_s);
        QCOMPARE(opened.count(), 1);
        QCOMPARE(window.view().page(), app::Page::Keys);
    }

    void whatTheServerWithholdsIsNeverZero()
    {
        TestServer server({u"--rename-command"_s, u"INFO"_s, QString(), u"--rename-command"_s, u"MEMORY"_s, QString()});
        addSession(server, "a", "u-1", 2);
        Window window(overviewAt(server.url()));
        AWAIT_TEXT(window, "verdict", u"No problems in what was checked");
        VERIFY_CONTAINS(window.text("memoryTile"), u"Unavailable");
        VERIFY_CONTAINS(window.text("hitRateTile"), u"Unavailable");
        VERIFY_CONTAINS(window.text("compositionCard"), u"no MEMORY USAGE");
        VERIFY_CONTAINS(window.text("composition"), u"50%");
        QVERIFY(!window.text("overview").contains(u"0 B"));
    }

    void keepsItsFiguresWhileTheLinkIsDown()
    {
        TestServer server;
        addSession(server, "a", "u-1", 2);
        Proxy proxy(server.endpoint());
        Window window(overviewAt(proxy.endpoint().url()));
        AWAIT_TEXT(window, "verdict", u"No problems");
        proxy.setDown(true);
        AWAIT_TEXT(window, "verdict", u"not answering");
        VERIFY_CONTAINS(window.text("keysTile"), u"Keys: 2");
        proxy.setDown(false);
        AWAIT_TEXT(window, "verdict", u"No problems");
    }

    void supportStartsByFindingAUser()
    {
        TestServer server;
        addSession(server, "ticket-7", "u-1", 2);
        server("SET", "ann@example.com", std::string(2 << 20, 'x'));
        models::ProfileStore().save({.name = u"desk"_s, .endpoint = server.endpoint(), .supportOnly = true});
        Window window(overviewAt(u"desk"_s));
        AWAIT_TEXT(window, "priorities", u"Big key");
        QVERIFY2(!window.text("overview").contains(u"ann@"), qPrintable(window.text("overview")));
        QCOMPARE(window.focusWidget(), &window.the("findUser"));
        window.enter("findUser", u"u-1"_s);
        QCOMPARE(window.view().page(), app::Page::Search);
        if (!window.view().workspace().mayReadContent())
            window.click("searchNotice");
        AWAIT_TEXT(window, "userSessions", u"ticket-7");
    }

    void exportsAReportOrSaysWhyNot()
    {
        TestServer server;
        addSession(server, "ann@example.com", "u-1", 2);
        server("PERSIST", "agent:dialogue:ann@example.com");
        Window window(overviewAt(server.url()));
        AWAIT_TEXT(window, "priorities", u"Set expiry");
        const QTemporaryDir folder;
        exportTo(window, folder.filePath(u"absent/report.html"_s));
        AWAIT_TEXT(window, "exported", u"cannot be written");

        QTRY_VERIFY_WITH_TIMEOUT(window.view().monitor().history().samples().size() >= 2, 20'000);
        exportTo(window, folder.filePath(u"report.html"_s));
        AWAIT_TEXT(window, "exported", u"was saved");
        QFile file(folder.filePath(u"report.html"_s));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString html = QString::fromUtf8(file.readAll());
        VERIFY_CONTAINS(html, u"1 key never expires");
        VERIFY_CONTAINS(html, uR"(<path class="line main")");
        QVERIFY(!html.contains(u"ann@") && !html.contains(u"message 1"));
    }
};

TEST_SUITE(OverviewPageTest)
#include "overview_page_test.moc"
