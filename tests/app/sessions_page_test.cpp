#include "models/sessions/session_list_model.h"
#include "support/agent_data.h"
#include "support/proxy.h"
#include "support/suite.h"
#include "window.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QTextBlock>

using namespace tests;

class SessionsPageTest : public QObject {
    Q_OBJECT

    /// How far from the top of the view these words are.
    static int heightOf(QTextBrowser& chat, const QString& words)
    {
        return chat.cursorRect(chat.document()->find(words, 0, QTextDocument::FindWholeWords)).top();
    }

    static void consentIfAsked(Window& window)
    {
        if (!window.view().workspace().mayReadContent())
            window.click("listNotice");
    }

private slots:
    void showsAWholeSession()
    {
        TestServer server;
        addSession(server, "s1", "u-1", 2);
        server(
            "LPUSH", "agent:dialogue:s1",
            R"({"role":"assistant","tool_calls":[{"id":"c","function":{"name":"lookup","arguments":{"n":248480010225057793}}}]})",
            R"({"role":"tool","tool_call_id":"c","content":"\u4f60\u597d"})");
        server("ZADD", "agent:memory:s1", "1447852714", "m1", "5", "m-88");
        server("HSET", "agent:memory:content:s1", "m1", "likes tea");
        server("SET", "token_limit:u-1", 41'200, "EX", 86'400);
        Window window({.target = server.url(), .session = u"s1"_s});
        AWAIT_TEXT(window, "chat", u"你好");
        const QString chat = window.text("chat");
        QVERIFY(chat.indexOf(u"message 1") < chat.indexOf(u"message 2"));
        VERIFY_CONTAINS(chat, u"lookup\treturned\n{\"n\":248480010225057793}");
        QCOMPARE(window.text("window"), u"Window 4 of 20 messages");
        QCOMPARE(window.text("memories"), u"1. likes tea 1447852714\n2. m-88 is ranked, but its text is gone 5");
        VERIFY_CONTAINS(window.text("state"), u"user_id u-1");
        VERIFY_CONTAINS(window.text("tokensUsed"), u"41,200");
        AWAIT_TEXT(window, "sessionKeys",
                   u"zset · "_s + toText(server("OBJECT", "ENCODING", "agent:memory:s1").string));
        const QString expiry = window.text("expiry");
        QTRY_VERIFY(window.text("expiry") != expiry);
    }

    void storedTextIsNeverMarkup()
    {
        TestServer server;
        const std::string markup = "<bar> <img src='x.png'>";
        addSession(server, "<b>s</b>", markup, 0);
        server("LPUSH", "agent:dialogue:<b>s</b>", said("user", markup + " **as typed**"),
               said("assistant", "**bold** " + markup + " ![x](file:///x.png) [here](https://shop.example)"));
        Window window({.target = server.url(), .page = app::Page::Sessions});
        AWAIT_TEXT(window, "chat", toText(markup + " **as typed**"));
        VERIFY_CONTAINS(window.text("chat"),
                        toText("bold " + markup + " [image: file:///x.png] here (https://shop.example)"));
        QVERIFY(!window.the<QTextBrowser>("chat").toHtml().contains(u"<a "));
        for (const QLabel* label : window.findChildren<QLabel*>())
            QVERIFY2(!label->text().contains(u'<') || label->textFormat() == Qt::PlainText, qPrintable(label->text()));
        VERIFY_CONTAINS(views::literalTip(toText(markup)), u"&lt;bar&gt;");
    }

    void aLongDialoguePagesBack()
    {
        TestServer server;
        addSession(server, "long", "u", 50'000);
        Window window({.target = server.url(), .page = app::Page::Sessions});
        AWAIT_TEXT(window, "chat", u"message 50000");
        auto& chat = window.the<QTextBrowser>("chat");
        QVERIFY(heightOf(chat, u"message 50000"_s) < chat.height());
        QVERIFY(QTest::qWaitFor(
            [&] {
                chat.verticalScrollBar()->setValue(0);
                return window.text("chat").contains(u"message 49750");
            },
            20'000));
        QVERIFY(window.text("chat").count(u"message") < 100);
        window.click("newest");
        AWAIT_TEXT(window, "chat", u"message 50000");
    }

    void liveKeepsTheReadersPlaceAndTellsOfTheEnd()
    {
        TestServer server;
        addSession(server, "s", "u", 20);
        Window window({.target = server.url(), .page = app::Page::Sessions});
        AWAIT_TEXT(window, "chat", u"message 20");
        window.click("live");
        auto& chat = window.the<QTextBrowser>("chat");
        chat.verticalScrollBar()->setValue(chat.verticalScrollBar()->maximum() / 2);
        const int before = heightOf(chat, u"message 10"_s);
        server.run(redis::Pipeline()
                       .add("LPUSH", "agent:dialogue:s", said("user", "news"))
                       .add("LTRIM", "agent:dialogue:s", 0, 19));
        AWAIT_TEXT(window, "chat", u"news");
        QCOMPARE(heightOf(chat, u"message 10"_s), before);
        VERIFY_CONTAINS(window.text("newest"), u"1 new");

        server.run(redis::Pipeline().add("PEXPIRE", "agent:dialogue:s", 2500).add("PEXPIRE", "agent:session:s", 2500));
        AWAIT_TEXT(window, "sessionNews", u"This session expired");
        VERIFY_CONTAINS(window.text("chat"), u"news");
    }

    void hugeValuesAreCut()
    {
        TestServer server;
        addSession(server, "s", "u", 1);
        server("LPUSH", "agent:dialogue:s", said("assistant", std::string(8 << 20, 'x')));
        for (int field = 0; field < 12; ++field)
            server("HSET", "agent:session:s", field, std::string(1 << 20, 'y'));
        Window window({.target = server.url(), .page = app::Page::Sessions});
        AWAIT_TEXT(window, "chat", u"xxx…");
        QVERIFY(window.text("chat").size() < 5000);
        QVERIFY(window.text("state").size() < 5000);
    }

    void sortsAndFindsByUser()
    {
        TestServer server;
        addSession(server, "a", "u-30", 2);
        addSession(server, "b", "u-1", 400);
        addSession(server, "c", "u-3", 5);
        server("EXPIRE", "agent:dialogue:c", 100);
        server("EXPIRE", "agent:dialogue:b", 5000);
        for (const auto& [id, idle] : {std::pair("a", 900s), {"b", 500s}, {"c", 100s}}) {
            for (const std::string kind : {"agent:session:", "agent:dialogue:"})
                server.makeIdle(kind + id, idle);
        }
        Window window({.target = server.url(), .page = app::Page::Sessions});
        const QAbstractItemModelTester tester(window.the<QAbstractItemView>("sessionList").model());
        AWAIT_TEXT(window, "sessionList", u"c\nb\na");
        window.choose("sort", u"Length"_s);
        consentIfAsked(window);
        AWAIT_TEXT(window, "sessionList", u"b\nc\na");
        for (const auto& [sort, order] : {std::pair(u"Session id"_s, u"a\nb\nc"_s),
                                          {u"User"_s, u"b\nc\na"_s},
                                          {u"Expiry"_s, u"c\na\nb"_s},
                                          {u"Size"_s, u"b\nc\na"_s},
                                          {u"Last message"_s, u"a\nb\nc"_s},
                                          {u"Reverse"_s, u"c\nb\na"_s}}) {
            window.choose("sort", sort);
            AWAIT_TEXT(window, "sessionList", order);
        }
        window.type("findSession", u"u-3"_s);
        QTRY_COMPARE(window.text("sessionList"), u"c\na");
        window.clickRow("sessionList", u"a"_s);
        AWAIT_TEXT(window, "state", u"u-30");
    }

    void readsOnlyTheRowsOnScreen()
    {
        TestServer server;
        for (int i = 0; i < 500; ++i)
            addSession(server, std::to_string(i), "u", 1);
        Window window({.target = server.url(), .page = app::Page::Sessions});
        AWAIT_TEXT(window, "chat", u"message 1");
        auto* model = static_cast<models::SessionListModel*>(window.the<QAbstractItemView>("sessionList").model());
        QTRY_VERIFY(model->row(0).preview);
        QCOMPARE(model->row(0).preview->lastMessage, "message 1");
        QVERIFY(server.calls("lrange") < 100);
    }

    void aFullIdOpensWhileTheCensusHangs()
    {
        TestServer server;
        addSession(server, "wanted", "u", 2, "prod:");
        const Proxy proxy(server.endpoint(), [](QByteArray& sent) {
            if (sent.contains("\r\nSCAN\r\n"))
                sent.clear();
            return true;
        });
        Window window({.target = proxy.endpoint().url(), .page = app::Page::Sessions});
        window.type("findSession", u"wanted"_s);
        AWAIT_TEXT(window, "chat", u"message 2");
        VERIFY_CONTAINS(window.text("coverage"), u"Scanning");
        window.click("stopScan");
        AWAIT_TEXT(window, "coverage", u"Stopped");
    }

    void namesOtherSessionsOfTheSameId()
    {
        TestServer server;
        addSession(server, "s", "first", 1);
        addSession(server, "s", "second", 1, "dev:");
        Window window({.target = server.url(), .session = u"s"_s});
        AWAIT_TEXT(window, "state", u"first");
        window.click("sessionOthers");
        AWAIT_TEXT(window, "state", u"second");
    }
};

TEST_SUITE(SessionsPageTest)
#include "sessions_page_test.moc"
