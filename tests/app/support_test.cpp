#include "app/cli/command_line.h"
#include "models/common/files.h"
#include "models/sessions/session_list_model.h"
#include "program.h"
#include "support/agent_data.h"
#include "support/capture.h"
#include "support/suite.h"
#include "window.h"

#include <QClipboard>
#include <QComboBox>
#include <QProcess>

using namespace tests;

class SupportTest : public QObject {
    Q_OBJECT

    static void search(Window& window, const QString& text) { window.enter("search", text); }

    static void erase(Window& window)
    {
        window.click("review");
        AWAIT_TEXT(window, "planWarnings", u"A backup of what is erased stays");
        window.click("locked");
        window.click("apply");
        window.the("purgeNow");
    }

private slots:
    void init()
    {
        QFile::remove(models::ProfileStore().path());
        QDir(models::Layouts::userFolder()).removeRecursively();
    }

    void aKeyOfNoSessionIsOfferedAllTheSame()
    {
        TestServer server;
        server("SET", "feature:banner", "on");
        Window window({.target = server.url()});
        search(window, u"feature:banner"_s);
        AWAIT_TEXT(window, "noResults", u"the name of a key");
        window.click("noResults");
        AWAIT_TEXT(window, "keyName", u"feature:banner");
    }

    void findsEscapedChineseFarBackAndShowsIt()
    {
        TestServer server;
        server("LPUSH", "agent:dialogue:s1", said("user", "\\u6211\\u7684\\u8ba2\\u5355"));
        addSession(server, "s1", "u", 700);
        Window window({.target = server.url(), .page = app::Page::Sessions});
        QTRY_VERIFY(window.hasScanned());
        search(window, u"订单"_s);
        AWAIT_TEXT(window, "searchStatus", u"1 result · searched all of 1 session");
        window.clickRow("results", u"我的订单"_s);
        AWAIT_TEXT(window, "chat", u"我的订单");
        QCOMPARE(window.the<QTextBrowser>("chat").extraSelections().size(), 1);

        search(window, u"absent"_s);
        AWAIT_TEXT(window, "noResults", u"usually kept for 1 h");
        window.click("noResults");
        AWAIT_TEXT(window, "noResults", u"agent:dialogue:absent");
    }

    void credentialsStayMaskedUntilRevealed()
    {
        TestServer server;
        addSession(server, "s1", "u", 0);
        server("LPUSH", "agent:dialogue:s1", said("user", std::string(62, 'x') + " write to someone@example.com"));
        server("RPUSH", "agent:dialogue:s1", R"({"role":"tool","content":{"cookie":"hunter2"}})");
        server("HSET", "agent:session:s1", "api_key", "hunter2");
        models::ProfileStore().save({u"help"_s, server.endpoint(), false, true});
        Window window({.target = u"help"_s, .page = app::Page::Sessions});
        AWAIT_TEXT(window, "chat", u"write to");
        QVERIFY(!window.text("chat").contains(u"someone"));
        auto* sessions = static_cast<models::SessionListModel*>(window.the<QAbstractItemView>("sessionList").model());
        QTRY_VERIFY(sessions->row(0).preview);
        QVERIFY(!toText(sessions->row(0).preview->lastMessage).contains(u"someone"));
        window.click("copyTranscript");
        AWAIT_TEXT(window, "sessionDone", u"copied");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), u"[secret]");
        QVERIFY(!QApplication::clipboard()->text().contains(u"hunter2"));

        window.click("mask");
        AWAIT_TEXT(window, "chat", u"someone@example.com");
        QVERIFY(!window.text("state").contains(u"hunter2"));
        window.choose("sessionActions", u"Reveal credentials"_s);
        AWAIT_TEXT(window, "state", u"hunter2");
    }

    void theCopiedCommandOpensTheSameSession()
    {
        TestServer server;
        addSession(server, "-it's $HOME", "first", 1);
        addSession(server, "-it's $HOME", "second", 1, "qa:");
        server.addUser("viewer", u"~* +@all"_s);
        QString command;
        {
            Window window({.target = u"unix://viewer:secret@"_s + server.endpoint().socketPath,
                           .session = u"-it's $HOME"_s,
                           .filter = {"qa"}});
            AWAIT_TEXT(window, "state", u"second");
            window.choose("sessionActions", u"Copy a command"_s);
            command = QApplication::clipboard()->text();
        }
        QVERIFY(!command.contains(u"secret"));
        QProcess shell;
        shell.start(u"sh"_s, {u"-c"_s, uR"(printf '%s\n' )"_s + command});
        shell.waitForFinished();
        Window window(app::windowRequest(QString::fromUtf8(shell.readAll()).split(u'\n', Qt::SkipEmptyParts)).value());
        AWAIT_TEXT(window, "connectNotice", u"needs a password");
        window.enter("password", u"secret"_s);
        AWAIT_TEXT(window, "state", u"second");
    }

    void extendingNeverShortens()
    {
        TestServer server;
        addSession(server, "s", "u", 2);
        server("ZADD", "agent:memory:s", 1, "m");
        server("EXPIRE", "agent:memory:s", 86'400);
        Window window({.target = server.url(), .page = app::Page::Sessions});
        AWAIT_TEXT(window, "chat", u"message 2");
        window.choose("sessionActions", u"Extend"_s);
        window.enter("ttl", u"2h"_s);
        window.click("locked");
        window.click("apply");
        window.the("done");
        QVERIFY(server("TTL", "agent:session:s").integer > 7100);
        QVERIFY(server("TTL", "agent:memory:s").integer > 86'000);
    }

    void erasingASessionLeavesItsNeighbour()
    {
        TestServer server;
        addSession(server, "t", "u", 2);
        addSession(server, "t:7", "u", 2);
        Window window({.target = server.url(), .session = u"t"_s});
        AWAIT_TEXT(window, "chat", u"message 2");
        window.choose("sessionActions", u"Erase"_s);
        erase(window);
        QCOMPARE(server("DBSIZE").integer, 2);
        QCOMPARE(server("EXISTS", "agent:session:t:7", "agent:dialogue:t:7").integer, 2);
    }

    void erasingAUserTakesTheirEntriesInSharedIndexes()
    {
        TestServer server;
        for (const std::string who : {"a", "b"}) {
            addSession(server, "core-" + who, "u-" + who, 2);
            server("SET", "token_limit:u-" + who, 5, "EX", 600);
            server("SET", "agno:sessions:" + who,
                   R"({"session_id":")" + who + R"(","user_id":"u-)" + who + R"(","runs":[{"messages":[)" +
                       said("user", "hi") + "]}]}");
            server("SADD", "agno:sessions:index:user_id:u-" + who, who);
            server("SADD", "agno:sessions:index:agent_id:bot", who);
        }
        Window window({.target = server.url(), .page = app::Page::Sessions});
        QTRY_VERIFY(window.hasScanned());
        search(window, u"u-a"_s);
        window.click("eraseUser");
        erase(window);
        QCOMPARE(server("DBSIZE").integer, 6);
        QCOMPARE(server("SCARD", "agno:sessions:index:agent_id:bot").integer, 1);
        QCOMPARE(server("SISMEMBER", "agno:sessions:index:agent_id:bot", "b").integer, 1);
    }

    void deletingAFamilyLeavesNoListOfIdsDangling()
    {
        TestServer server;
        loadCapture(server, u"agentscope-v1"_s);
        Window window({.target = server.url(), .page = app::Page::Actions});
        QTRY_VERIFY(window.hasScanned());
        window.choose("otherAction", u"Delete"_s);
        window.enter("pattern", u"*:msg:*"_s);
        AWAIT_TEXT(window, "planWarnings", u"Other keys of its session depend on it");
        QVERIFY(!window.shown("apply"));

        const int64_t keys = server("DBSIZE").integer;
        const QStringList call{u"unlink"_s, server.url(), u"--match"_s, u"*:msg:*"_s, u"--apply"_s};
        QCOMPARE(runProgram(call).status, 0);
        QCOMPARE(server("DBSIZE").integer, keys);
        QCOMPARE(runProgram(call + QStringList{u"--ignore-links"_s}).status, 0);
        QVERIFY(server("DBSIZE").integer < keys);
    }

    void aGuessedOrderIsNamedAndCanBeFlipped()
    {
        TestServer server;
        for (int i = 0; i < 3; ++i)
            server("RPUSH", "bot:log:100" + std::to_string(i), said("user", "first"), said("user", "second"));
        Window window({.target = server.url(), .session = u"1001"_s});
        AWAIT_TEXT(window, "explanations", u"guess");
        const auto isInOrder = [&] {
            return window.text("chat").indexOf(u"first") < window.text("chat").indexOf(u"second");
        };
        const bool before = isInOrder();
        window.click("explanations");
        QTRY_COMPARE(isInOrder(), !before);
    }

    void aDescribedFamilyBecomesALayout()
    {
        TestServer server;
        server("LPUSH", "bot:log:1001:eu", said("user", "first"), said("user", "second"));
        Window window({.target = server.url(), .page = app::Page::Memory});
        QTRY_VERIFY(window.hasScanned());
        QTRY_VERIFY(!window.text("breakdown").contains(u'≈'));
        window.clickRow("breakdown", u"bot:log:"_s);
        window.click("describe");
        AWAIT_TEXT(window, "example", u"bot:log:1001:eu");
        window.the<QLineEdit>("example").setSelection(8, 7);
        QCOMPARE(window.text("layoutPattern"), u"bot:log:{session}");
        window.type("layoutTitle", u"Our bot"_s);
        window.type("layoutWindow", u"30"_s);
        window.the<QComboBox>("order").setCurrentIndex(1);
        AWAIT_TEXT(window, "matches", u"1001:eu");
        QTRY_VERIFY(window.text("previewChat").indexOf(u"first") < window.text("previewChat").indexOf(u"second"));
        window.click("saveLayout");
        AWAIT_TEXT(window, "describeNotice", u"our-bot.json");
        window.click("closeDescribe");
        window.view().showPage(app::Page::Sessions);
        window.clickRow("sessionList", u"1001:eu"_s);
        AWAIT_TEXT(window, "window", u"Window 2 of 30");

        models::writeFile(QDir(models::Layouts::userFolder()).filePath(u"broken.json"_s),
                          "{\"format\": 1,\n\"name\" \"x\"}");
        window.click("rescan");
        AWAIT_TEXT(window, "layoutNotice", u"Line 2");
    }
};

TEST_SUITE(SupportTest)
#include "support_test.moc"
