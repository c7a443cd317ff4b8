#include "program.h"
#include "support/agent_data.h"
#include "support/proxy.h"
#include "support/suite.h"
#include "window.h"

#include <QComboBox>
#include <QDir>
#include <QLocalSocket>

using namespace tests;

class ConnectingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QFile::remove(models::ProfileStore().path()); }

    void aPastedUrlConnectsAndIsSavedWithoutItsPassword()
    {
        TestServer server;
        server("SELECT", 4);
        addSession(server, "s1", "u-1", 2);
        const QString socket = server.addUser("viewer", u"~* +@all"_s).socketPath;
        Window window({.page = app::Page::Sessions});
        window.type("name", u"Shop <b>&"_s);
        window.click("production");
        window.enter("url", u"unix://viewer:secret@%1?db=4"_s.arg(socket));
        AWAIT_TEXT(window, "chat", u"message 2");
        AWAIT_TEXT(window, "topBar", u"production");

        window.choose("connection", u"Disconnect"_s);
        window.clickRow("saved", u"Shop <b>&"_s);
        QVERIFY(!window.text("url").contains(u"secret"));
        window.click("connect");
        AWAIT_TEXT(window, "connectNotice", u"needs a password");
        window.enter("password", u"wrong"_s);
        AWAIT_TEXT(window, "connectNotice", u"password is wrong");
        window.enter("password", u"secret"_s);
        AWAIT_TEXT(window, "sessionsTile", u"1");
        QCOMPARE(models::ProfileStore().load().size(), 1);
    }

    void aUrlOfASavedServerCarriesItsMarks()
    {
        const TestServer server;
        models::ProfileStore().save({u"live"_s, server.endpoint(), true, true});
        Window window;
        window.enter("url", server.url() + u"?db=1"_s);
        AWAIT_TEXT(window, "topBar", u"support only");
    }

    void pastingAnotherUrlNeitherShedsMarksNorReplacesTheSavedConnection()
    {
        const TestServer live;
        const TestServer staging;
        models::ProfileStore().save({u"live"_s, live.endpoint(), true});
        const auto saved = models::ProfileStore().save({u"staging"_s, staging.endpoint()});
        Window window;
        window.clickRow("saved", u"staging"_s);
        window.enter("url", live.url());
        AWAIT_TEXT(window, "topBar", u"production");
        QCOMPARE(models::ProfileStore().load(), saved);
    }

    void picksADatabaseByItsKeyCount()
    {
        TestServer server;
        server("SELECT", 9);
        addSession(server, "s1", "u-1", 2);
        Window window({.page = app::Page::Sessions});
        window.type("host", server.endpoint().socketPath);
        window.click("countKeys");
        QTRY_COMPARE(window.the<QComboBox>("database").itemText(9), u"db 9 · 2 keys");
        window.the<QComboBox>("database").hidePopup();
        window.click("connect");
        AWAIT_TEXT(window, "noSessions", u"No sessions here");
        window.choose("connection", u"db 9 · 2 keys"_s);
        AWAIT_TEXT(window, "chat", u"message 2");
    }

    void eachFailureHasItsOwnWords()
    {
        const Proxy web([](const QByteArray&) { return "HTTP/1.1 400 Bad Request\r\n\r\n"_ba; });
        Window window;
        window.enter("url", u"redis://127.0.0.1:%1"_s.arg(freePort()));
        AWAIT_TEXT(window, "connectNotice", u"refused");
        window.enter("url", web.endpoint().url());
        AWAIT_TEXT(window, "connectNotice", u"not as Redis does");
        window.enter("url", u"redis://:a#b@127.0.0.1"_s);
        AWAIT_TEXT(window, "connectNotice", u"%23");
    }

    void waitsForAServerThatIsLoading()
    {
        const TestServer server;
        std::atomic<bool> isLoading = true;
        const Proxy proxy(server.endpoint(), [&](QByteArray& sent) {
            if (isLoading)
                sent = QByteArray::fromStdString(
                    redis::Pipeline().add("EVAL", "return {err='LOADING the dataset'}", 0).bytes());
            return true;
        });
        Window window({.target = proxy.endpoint().url(), .page = app::Page::Sessions});
        AWAIT_TEXT(window, "connectNotice", u"still loading");
        isLoading = false;
        AWAIT_TEXT(window, "coverage", u"complete");
    }

    void aDroppedLinkComesBackAndThePageKeepsWhatItShowed()
    {
        TestServer server;
        server("SELECT", 9);
        addSession(server, "s1", "u-1", 2);
        Proxy proxy(server.endpoint());
        Window window({.target = u"redis://%1/9"_s.arg(proxy.endpoint().address()), .page = app::Page::Sessions});
        AWAIT_TEXT(window, "chat", u"message 2");
        window.click("live");
        proxy.setDown(true);
        AWAIT_TEXT(window, "linkNotice", u"keeps trying");
        VERIFY_CONTAINS(window.text("chat"), u"message 2");
        VERIFY_CONTAINS(window.text("sessionList"), u"s1");

        server("LPUSH", "agent:dialogue:s1", said("user", "said meanwhile"));
        proxy.setDown(false);
        AWAIT_TEXT(window, "chat", u"said meanwhile");
        QTRY_VERIFY(!window.shown("linkNotice"));
    }

    void theDemoOpensLikeAnyServer()
    {
        Window window;
        window.click("demo");
        AWAIT_TEXT(window, "coverage", u"complete");
        QVERIFY(window.view().workspace().keyspace()->sessionCount() > 3000);
        AWAIT_TEXT(window, "verdict", u"critical");
    }

    void theDemosServerEndsWhenTheProgramIsKilled()
    {
        const QTemporaryDir temporary;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"TMPDIR"_s, temporary.path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(QStringLiteral(AGENTLENS_PROGRAM), {u"--demo"_s});
        QLocalSocket socket;
        const auto reachesServer = [&] {
            for (const QString& folder : QDir(temporary.path()).entryList({u"agentlens-*"_s})) {
                if (socket.state() == QLocalSocket::UnconnectedState)
                    socket.connectToServer(temporary.filePath(folder + u"/redis.sock"_s));
            }
            return socket.state() == QLocalSocket::ConnectedState;
        };
        QTRY_VERIFY_WITH_TIMEOUT(reachesServer(), 20'000);
        program.kill();
        program.waitForFinished();
        QTRY_COMPARE(socket.state(), QLocalSocket::UnconnectedState);
        QTRY_VERIFY(QDir(temporary.path()).entryList({u"agentlens-*"_s}).isEmpty());
    }
};

TEST_SUITE(ConnectingTest)
#include "connecting_test.moc"
