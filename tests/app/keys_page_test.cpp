#include "support/agent_data.h"
#include "support/proxy.h"
#include "support/scripted_replies.h"
#include "support/suite.h"
#include "views/keys/element_panel.h"
#include "views/keys/key_list_view.h"
#include "views/keys/value_panel.h"
#include "window.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTemporaryDir>

using namespace tests;

class KeysPageTest : public QObject {
    Q_OBJECT

    struct Browsing : Window {
        explicit Browsing(const redis::Endpoint& server) : Window({.target = server.url(), .page = app::Page::Keys})
        {
            await([&] { return hasScanned() && isSettled(); });
        }

        bool isSettled() { return !findChild<models::KeyListModel*>()->isWorking(); }
        QString value() { return shown("valueText") ? the<QPlainTextEdit>("valueText").toPlainText() : QString(); }

        void await(const std::function<bool()>& isDone)
        {
            if (!QTest::qWaitFor(isDone, 20'000))
                qFatal("It did not happen. The window says: %s",
                       qPrintable(text("keyList") + text("value") + text("noKey")));
        }

        void open(const std::string& key)
        {
            enter("findKey", escaped(key));
            await([&] { return text("keyName") == escaped(key); });
        }

        void showView(const char* tabs, const QString& title)
        {
            auto& bar = the<QTabBar>(tabs);
            for (int tab = 0; tab < bar.count(); ++tab) {
                if (bar.tabText(tab) == title)
                    bar.setCurrentIndex(tab);
            }
        }

        void typeEdit(const QString& words)
        {
            the<QPlainTextEdit>("editValue").setPlainText(words);
            click("reviewEdit");
        }

        QString names()
        {
            await([&] { return isSettled(); });
            const QAbstractItemModel* model = findChild<models::KeyListModel*>();
            QStringList listed;
            for (int row = 0; row < model->rowCount(); ++row)
                listed += model->index(row, 0).data().toString();
            return listed.join(u' ');
        }
    };

private slots:
    void browsesFiltersAndLeadsToTheSession()
    {
        TestServer server;
        addSession(server, "small", "u-1", 2);
        addSession(server, "large", "u-2", 300);
        server("SET", "plain", "<b>text</b>");
        Browsing window(server.endpoint());
        auto& list = window.the<views::KeyListView>("keyList");
        const QAbstractItemModelTester tester(list.model());
        QCOMPARE(window.names(), u"agent: plain");
        window.clickRow("keyList", u"agent:"_s);
        QCOMPARE(window.names(), u"agent: dialogue: session: plain");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right})
            QTest::keyClick(&list, key);
        QCOMPARE(window.names(), u"agent: dialogue: large small session: plain");
        QTest::keyClick(&list, Qt::Key_Down);
        AWAIT_TEXT(window, "keySummary", u"List · 300 items");
        AWAIT_TEXT(window, "valueTree", u"message 300");

        window.choose("keyView", u"Flat"_s);
        window.choose("keyView", u"Sort by size"_s);
        QVERIFY(window.names().startsWith(u"agent:dialogue:large"));
        QCOMPARE(list.currentIndex().row(), 0);
        window.choose("expiryFilter", u"Never"_s);
        QCOMPARE(window.names(), u"plain");
        window.choose("typeFilter", u"hash"_s);
        AWAIT_TEXT(window, "noListedKeys", u"No key matches");
        window.click("keyFamily");
        QCOMPARE(window.names(), u"agent:dialogue:large agent:dialogue:small");
        window.choose("sizeFilter", u"Between"_s);
        window.type("atMost", u"lots"_s);
        window.click("yes");
        VERIFY_CONTAINS(window.text("rangeProblem"), u"At most");
        window.type("atMost", u"1 KB"_s);
        window.click("yes");
        QCOMPARE(window.names(), u"agent:dialogue:small");
        window.click("keySession");
        AWAIT_TEXT(window, "chat", u"message 300");
    }

    void aLargeJsonPartStaysClosedWhileItsNameMasksIt()
    {
        const Proxy module([](const QByteArray& sent) {
            const std::map<QByteArray, QByteArray> answers{{"JSON.TYPE $", "*1\r\n$6\r\nobject\r\n"},
                                                           {"JSON.OBJLEN $", "*1\r\n:1\r\n"},
                                                           {"JSON.OBJKEYS $", "*1\r\n*1\r\n$8\r\npassword\r\n"},
                                                           {"JSON.DEBUG $[\"password\"]", "*1\r\n:9000000\r\n"},
                                                           {"JSON.TYPE $[\"password\"]", "*1\r\n$5\r\narray\r\n"}};
            return scriptedReplies(answers, sent);
        });
        for (const bool isMasked : {true, false}) {
            views::ValuePanel value(module.endpoint());
            views::ElementPanel panel(module.endpoint(), value, false);
            panel.show();
            panel.open({.name = "doc",
                        .facts = {.bytes = 9'000'100, .type = redis::types::json},
                        .masking = isMasked ? models::Masking::secrets() : models::Masking()});
            auto* parts = panel.findChild<QAbstractItemView*>(u"elements"_s);
            QTRY_VERIFY_WITH_TIMEOUT(parts->currentIndex().isValid(), 20'000);
            VERIFY_CONTAINS(parts->currentIndex().data().toString(), isMasked ? u"Masked" : u"Press Enter");
            QTest::keyClick(parts, Qt::Key_Return);
            QCOMPARE(panel.findChild<QWidget*>(u"elementsUp"_s)->isVisible(), !isMasked);
        }
    }

    void opensCopiesAndRemovesOddNames()
    {
        TestServer server;
        for (const std::string name : {"", "u:\x92\xB5", "two\nlines", "u[12]:a", "u[12]:b", "u1:a"})
            server("SET", name, "of " + escaped(name).toStdString());
        Browsing window(server.endpoint());
        for (const QString& name : {u"(empty name)"_s, u"u:\\x92\\xB5"_s, u"two\\nlines"_s}) {
            window.clickRow("keyList", name);
            const QString spelled = name.startsWith(u'(') ? QString() : name;
            QTRY_COMPARE(window.value(), u"of "_s + spelled);
            window.choose("keyMenu", u"Copy"_s);
            QCOMPARE(QApplication::clipboard()->text(), spelled);
        }
        auto& list = window.the<views::KeyListView>("keyList");
        QCOMPARE(window.names(), u"u[12]: (empty name) two\\nlines u1:a u:\\x92\\xB5");
        for (const int row : {0, 1, 4})
            QTest::mouseClick(list.viewport(), Qt::LeftButton, Qt::ControlModifier,
                              list.visualRect(list.model()->index(row, 0)).center());
        QCOMPARE(window.names(), u"u[12]: (empty name) two\\nlines u1:a u:\\x92\\xB5");
        window.choose("keyActions", u"Delete"_s);
        window.click("review");
        window.applyChange();
        QCOMPARE(server("DBSIZE").integer, 1);
        QCOMPARE(server("EXISTS", "u1:a").integer, 1);
    }

    void opensAKeyThatTheCensusHasNotMet()
    {
        TestServer server;
        Browsing window(server.endpoint());
        AWAIT_TEXT(window, "noListedKeys", u"empty");
        window.enter("findKey", u"late"_s);
        AWAIT_TEXT(window, "noKey", u"no such key");
        server("SET", "late", "{\"b\":\"\\u4f60\",\"a\":248480010225057793,\"c\":1.50}", "EX", 45 * 86'400 + 7000);
        window.click("noKey");
        AWAIT_TEXT(window, "valueTree", u"b 你\na 248480010225057793\nc 1.50");
        VERIFY_CONTAINS(window.text("keyTimes"), u"Expires in 45 d 1 h");
        QCOMPARE(window.text("chain"), u"JSON");
        window.showView("valueViews", u"Hex"_s);
        QTRY_VERIFY(window.value().startsWith(u"0000  7b 22 62"));
    }

    void aSearchGoesOnCanBeStoppedAndSaysWhenPartial()
    {
        TestServer server;
        server("EVAL", "for i = 1, 12000 do redis.call('RPUSH', 'list', i == 11999 and 'needle' or 'hay') end", 0);
        std::atomic<bool> holds = true;
        const Proxy proxy(server.endpoint(), [&](QByteArray& sent) {
            for (int waited = 0; holds && waited < 2000 && sent.contains("\r\n5000\r\n"); ++waited)
                QThread::msleep(10);
            return true;
        });
        Browsing window(proxy.endpoint());
        window.open("list");
        const QAbstractItemModelTester tester(window.the<QTableView>("elements").model());
        AWAIT_TEXT(window, "elementStatus", u"of 12,000 items");
        window.enter("findElement", u"needle"_s);
        window.click("stopElements");
        QVERIFY(window.text("elementStatus").contains(QRegularExpression(u"^(Partial|Stopped)"_s)));
        holds = false;
        window.click("stopElements");
        AWAIT_TEXT(window, "elementStatus", u"1 match · searched all 12,000 items");
        QCOMPARE(window.text("elements"), u"11,998 needle 6 B");
    }

    void changesExactlyTheChosenItemAndUndoesIt()
    {
        TestServer server;
        server("RPUSH", "list", 0, 0, 0, "last");
        server("EXPIRE", "list", 5000);
        Browsing window(server.endpoint());
        window.open("list");
        window.click("elementOrder");
        QTRY_VERIFY(window.text("elements").startsWith(u"3 last"));
        window.clickRow("elements", u"2"_s);
        window.click("changeElement");
        window.typeEdit(u"third"_s);
        window.applyChange();
        QCOMPARE(server("LINDEX", "list", 2).string, "third");
        QVERIFY(server("TTL", "list").integer > 4000);
        window.click("done");
        AWAIT_TEXT(window, "elements", u"2 third 5 B\n1 0");
        QTRY_COMPARE(window.value(), u"third");

        models::ActionDesk& desk = window.view().desk();
        QTRY_VERIFY(!desk.history().empty());
        window.view().showPage(app::Page::Actions);
        desk.reviewUndo(desk.history().front());
        window.applyChange();
        window.view().showPage(app::Page::Keys);
        AWAIT_TEXT(window, "elements", u"2 0 1 B\n1 0");
    }

    void changesATextAndFollowsARename()
    {
        TestServer server;
        server("SET", "text", "before");
        server("SET", "packed", "\x81\xA1k\x01");
        Browsing window(server.endpoint());
        window.open("packed");
        AWAIT_TEXT(window, "chain", u"MessagePack");
        QVERIFY(!window.shown("changeValue"));
        window.open("text");
        window.click("changeValue");
        window.typeEdit(u"after"_s);
        window.applyChange();
        window.click("done");
        QTRY_COMPARE(window.value(), u"after");
        window.choose("keyMenu", u"Rename"_s);
        window.type("editName", u"renamed"_s);
        window.click("reviewEdit");
        window.applyChange();
        window.click("done");
        AWAIT_TEXT(window, "keyName", u"renamed");
    }

    void masksUntilRevealedAndAlwaysForPersonalData()
    {
        TestServer server;
        server("HSET", "user", "password", "hunter2", "note", "ann@example.com");
        Browsing window(server.endpoint());
        window.open("user");
        QTRY_COMPARE(window.value(), u"[secret]");
        window.click("revealKey");
        QTRY_COMPARE(window.value(), u"hunter2");
        window.view().workspace().setMasksPersonalData(true);
        AWAIT_TEXT(window, "elements", u"password [secret] 7 B\nnote [e-mail]");
        QTRY_COMPARE(window.value(), u"[secret]");
        QVERIFY(!window.shown("revealKey"));
    }

    void theEditorMasksWhatAKeysNameGivesAway()
    {
        TestServer server;
        server("SET", "user:42:password", "hunter2");
        Browsing window(server.endpoint());
        window.open("user:42:password");
        QTRY_COMPARE(window.value(), u"[secret]");
        window.click("changeValue");
        QCOMPARE(window.the<QPlainTextEdit>("editValue").toPlainText(), u"[secret]");
    }

    void staysOnAFarRowAndMasksItInTheEditor()
    {
        TestServer server;
        redis::Command push{"RPUSH", "list"};
        for (int i = 0; i < 700; ++i)
            push.push_back("item " + std::to_string(i) + " of ann@example.com");
        server.run(redis::Pipeline().add(push));
        Browsing window(server.endpoint());
        window.view().workspace().setMasksPersonalData(true);
        window.open("list");
        auto& table = window.the<QTableView>("elements");
        window.await([&] {
            table.model()->fetchMore({});
            return table.model()->rowCount() > 450;
        });
        table.selectRow(450);
        QTRY_COMPARE(window.value(), u"item 450 of [e-mail]");
        server("LSET", "list", 450, "now of ann@example.com");
        window.click("refreshKey");
        QTRY_COMPARE(window.value(), u"now of [e-mail]");
        window.click("changeElement");
        QCOMPARE(window.the<QPlainTextEdit>("editValue").toPlainText(), u"now of [e-mail]");
    }

    void showsGroupsAndWhatIsPending()
    {
        TestServer server;
        for (int i = 1; i <= 5; ++i)
            server("XADD", "queue", i, "ticket", i * 111);
        Browsing window(server.endpoint());
        window.open("queue");
        AWAIT_TEXT(window, "valueTree", u"ticket 555");
        window.showView("streamTabs", u"Consumer groups"_s);
        AWAIT_TEXT(window, "noElements", u"No consumer groups");
        server("XGROUP", "CREATE", "queue", "workers", 0);
        server("XREADGROUP", "GROUP", "workers", "ann", "COUNT", 2, "STREAMS", "queue", ">");
        window.click("refreshKey");
        AWAIT_TEXT(window, "groups", u"workers 2 3 entry 2-0\nann 2");
        AWAIT_TEXT(window, "elements", u"2-0 ann");
        AWAIT_TEXT(window, "valueTree", u"ticket 111");
    }

    void anUnknownTypeShowsItsFactsAndCanBeRemoved()
    {
        TestServer server;
        server("SET", "filter", "x");
        const Proxy proxy(server.endpoint(), [](QByteArray& sent) {
            const std::string asModule =
                redis::Pipeline()
                    .add("EVAL", "return {ok = redis.call('EXISTS', 'filter') == 1 and 'MBbloom--' or 'none'}", 0)
                    .bytes();
            sent.replace(redis::Pipeline().add("TYPE", "filter").bytes().c_str(), asModule.c_str());
            return true;
        });
        Browsing window(proxy.endpoint());
        window.open("filter");
        AWAIT_TEXT(window, "noValue", u"No viewer for the type MBbloom--");
        VERIFY_CONTAINS(window.text("keySummary"), u"B in memory");
        window.choose("keyMenu", u"Delete"_s);
        window.click("review");
        window.applyChange();
        QCOMPARE(server("DBSIZE").integer, 0);
        window.view().showPage(app::Page::Keys);
        AWAIT_TEXT(window, "noKey", u"no such key");
    }

    void exportsWhatIsListed()
    {
        TestServer server;
        server("MSET", "a:1", 1, "a:2", 2, "b", 3);
        Browsing window(server.endpoint());
        window.type("findKey", u"a:*"_s);
        AWAIT_TEXT(window, "keyCount", u"2 of 3 keys");
        const QTemporaryDir folder;
        QFile file(folder.filePath(u"keys.csv"_s));
        window.choose("exportKeys", u"List as CSV"_s);
        auto* dialog = window.findChild<QFileDialog*>();
        emit dialog->fileSelected(file.fileName());
        dialog->close();
        AWAIT_TEXT(window, "exportNotice", u"Exported 2 keys");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count('\n'), 3);
    }
};

TEST_SUITE(KeysPageTest)
#include "keys_page_test.moc"
