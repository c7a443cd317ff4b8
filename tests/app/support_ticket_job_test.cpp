#include "models/sessions/pasted.h"
#include "support/agent_data.h"
#include "support/capture.h"
#include "support/suite.h"
#include "window.h"

#include <QClipboard>
#include <QFileDialog>

using namespace tests;

/// With a user's id and no knowledge of Redis: find the conversation, tell why the bot forgot, and attach it masked.
class SupportTicketJobTest : public QObject {
    Q_OBJECT

    static void paste(Window& window, const QString& text)
    {
        QApplication::clipboard()->setText(text);
        window.press(QKeySequence::Paste);
    }

    static void connectForSupport(Window& window, TestServer& server)
    {
        paste(window, server.url());
        window.type("name", u"helpdesk"_s);
        window.click("supportOnly");
        window.click("connect");
        QTRY_VERIFY(window.hasScanned());
    }

    static void lookUp(Window& window, const QString& pasted)
    {
        window.press(Qt::CTRL | Qt::Key_K);
        paste(window, pasted);
        window.press(Qt::Key_Return);
        if (window.text("searchNotice").contains(u"Search everything"))
            window.click("searchNotice");
    }

    static void openFirst(Window& window, const char* list)
    {
        QTRY_VERIFY(window.the(list).hasFocus());
        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.the("chat").hasFocus());
    }

private slots:
    void init() { QFile::remove(models::ProfileStore().path()); }

    void aTrimmedWindowGoesIntoTheTicketMasked()
    {
        TestServer server;
        loadCapture(server, u"agno"_s);
        addSession(server, "web-7f3a", "C10086", 18);
        addSession(server, "web-0000", "C100861", 2);
        server("HSET", "agent:session:web-7f3a", "姓名", "王芳", "name", "王芳");
        server("LPUSH", "agent:dialogue:web-7f3a",
               said("user", "我叫王芳，手机13800138000，身份证号11010519491231002X。订单到哪了？"),
               said("assistant", "请问您的订单号是多少？"));
        Window window;
        connectForSupport(window, server);
        lookUp(window, u" “C10086”\n"_s);
        openFirst(window, "userSessions");
        VERIFY_CONTAINS(window.text("explanations"), u"The window is full");

        const QTemporaryDir folder;
        QFile file(folder.filePath(u"ticket.html"_s));
        window.click("exportSession");
        QTRY_VERIFY(qobject_cast<QFileDialog*>(QApplication::activeModalWidget()));
        window.press(QKeySequence::SelectAll);
        paste(window, folder.filePath(u"ticket"_s));
        window.press(Qt::Key_Return);
        AWAIT_TEXT(window, "sessionDone", u"ticket.html");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString attached = QString::fromUtf8(file.readAll());
        VERIFY_CONTAINS(attached, u"The window is full");
        for (const QString& text : {attached, window.text("chat") + window.text("state")}) {
            VERIFY_CONTAINS(text, u"我叫[personal]，手机[phone]，身份证号[ID number]。订单到哪了？");
            QVERIFY(!text.contains(u"王芳"));
        }
    }

    void itWasSaidInAnotherSession()
    {
        TestServer server;
        for (const char* id : {"web-1", "app-2"})
            addSession(server, id, "13800138000", 0);
        server("LPUSH", "agent:dialogue:web-1", said("user", "我对花生过敏"));
        server("LPUSH", "agent:dialogue:app-2", said("assistant", "试试花生酥？"));
        Window window;
        connectForSupport(window, server);
        lookUp(window, u"13800138000"_s);
        window.clickRow("userSessions", u"花生酥"_s);
        AWAIT_TEXT(window, "explanations", u"This user has 2 sessions");
        window.click("explanations");
        AWAIT_TEXT(window, "chat", u"我对花生过敏");
        window.click("copyTranscript");
        AWAIT_TEXT(window, "sessionDone", u"was copied");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), u"This user has 2 sessions");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), u"User: [phone]");
    }

    void theUserIsOnlyPartOfTheSessionsId()
    {
        TestServer server;
        loadCapture(server, u"langchain-py-community"_s);
        for (const std::string id : {"u42:monday", "u421:monday"})
            server("LPUSH", "message_store:" + id, R"({"type":"human","data":{"content":"hello"}})");
        Window window;
        connectForSupport(window, server);
        lookUp(window, u"'u42',"_s);
        window.clickRow("results", u"u42:订单-7"_s);
        AWAIT_TEXT(window, "explanations", u"The ids of 2 sessions contain u42");
    }

    void theSessionHasExpired()
    {
        TestServer server;
        addSession(server, "other", "C1", 2);
        server("SET", "token_limit:C40003", 41'200, "EX", 600);
        server("LPUSH", "agent:dialogue:paused", said("user", "where is my kettle?"));
        Window window;
        connectForSupport(window, server);
        lookUp(window, u"C40003"_s);
        AWAIT_TEXT(window, "userView", u"usually kept for 1 h");
        VERIFY_CONTAINS(window.text("userView"), u"41,200");
        lookUp(window, u"kettle"_s);
        openFirst(window, "results");
        VERIFY_CONTAINS(window.text("explanations"), u"state is gone");
    }

    void aMemoryHasLostItsText()
    {
        TestServer server;
        addSession(server, "s", "C30002", 2);
        addSession(server, "sound", "C1", 2);
        server("ZADD", "agent:memory:s", 2, "diet", 1, "drink");
        server("HSET", "agent:memory:content:s", "drink", "likes tea");
        Window window;
        connectForSupport(window, server);
        lookUp(window, u"C30002"_s);
        AWAIT_TEXT(window, "userMemories", u"likes tea");
        openFirst(window, "userSessions");
        VERIFY_CONTAINS(window.text("explanations"), u"its text is gone");
        lookUp(window, u"C1"_s);
        window.clickRow("userSessions", u"sound"_s);
        AWAIT_TEXT(window, "explanations", u"Nothing stored shows a loss");
    }

    void onlyWhatWrapsAnIdIsTakenOff()
    {
        QCOMPARE(models::unwrapped(u"\u200b「 u-1 」\u3000"_s), u"u-1");
        for (const QString& id : {u"it's"_s, u"'"_s, u"\"open"_s, u"{u}"_s, u"a b."_s})
            QCOMPARE(models::unwrapped(id), id);
    }
};

TEST_SUITE(SupportTicketJobTest)
#include "support_ticket_job_test.moc"
