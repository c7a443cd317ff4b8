#include "support/agent_data.h"
#include "support/proxy.h"
#include "support/suite.h"
#include "support/test_cluster.h"
#include "support/test_sentinels.h"
#include "window.h"

#include <atomic>

using namespace tests;

/// The window stays alive, names the cause, and carries on once the fault is over.
class WindowFaultsTest : public QObject {
    Q_OBJECT

    /// Has `reply` come in answer to each `command` for as long as it is on. An empty one cuts the link.
    struct Saboteur {
        Saboteur(const TestServer& server, const QByteArray& command, const QByteArray& reply)
            : proxy(server.endpoint(), [this, word = QByteArray("\r\n" + command + "\r\n"), reply](QByteArray& sent) {
                  if (!isOn || !sent.contains(word))
                      return true;
                  proxy.interject(reply);
                  return !reply.isEmpty();
              })
        {
        }

        std::atomic<bool> isOn = true;
        Proxy proxy;
    };

    static void listFaults()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("words");
        QTest::newRow("cut") << QByteArray() << u"was lost"_s;
        QTest::newRow("loading") << "-LOADING Redis is loading the dataset in memory\r\n"_ba << u"still loading"_s;
        QTest::newRow("busy") << "-BUSY Redis is busy running a script.\r\n"_ba << u"busy running a script"_s;
        QTest::newRow("masterdown") << "-MASTERDOWN Link with MASTER is down\r\n"_ba << u"lost its primary"_s;
        QTest::newRow("broken") << "<html>"_ba << u"not as Redis does"_s;
        QTest::newRow("huge") << "*2000000000\r\n"_ba << u"more than 256 MB"_s;
    }

    static QString everythingIn(Window& window)
    {
        window.view().setObjectName(u"wholeView"_s);
        return window.text("wholeView");
    }

    static bool comesToSay(Window& window, const QString& words)
    {
        return QTest::qWaitFor([&] { return everythingIn(window).contains(words); }, 20'000);
    }

private slots:
    void namesAFaultInAScan_data() { listFaults(); }

    void namesAFaultInAScan()
    {
        QFETCH(QByteArray, reply);
        QFETCH(QString, words);
        TestServer server;
        addSession(server, "s1", "u-1", 2);
        Saboteur saboteur(server, "SCAN", reply);
        Window window({.target = saboteur.proxy.endpoint().url(), .page = app::Page::Memory});
        QVERIFY2(comesToSay(window, words), qPrintable(everythingIn(window)));
        QVERIFY(!window.text("coverage").contains(u"· complete"));
        saboteur.isOn = false;
        if (window.hasScanned())
            window.view().workspace().rescan();
        AWAIT_TEXT(window, "coverage", u"2 keys · complete");
    }

    void namesAFaultInARead_data() { listFaults(); }

    void namesAFaultInARead()
    {
        QFETCH(QByteArray, reply);
        QFETCH(QString, words);
        TestServer server;
        addSession(server, "s1", "u-1", 2);
        Saboteur saboteur(server, "LRANGE", reply);
        Window window({.target = saboteur.proxy.endpoint().url(), .session = u"s1"_s, .page = app::Page::Sessions});
        QVERIFY2(comesToSay(window, words), qPrintable(everythingIn(window)));
        saboteur.isOn = false;
        for (QPushButton* button : window.findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == u"Try again")
                button->click();
        }
        AWAIT_TEXT(window, "chat", u"message 2");
    }

    void stopsAScanOnAStalledOrSlowLink()
    {
        TestServer server;
        redis::Pipeline fill;
        for (int i = 0; i < 20'000; ++i)
            fill.add("SET", "k:" + std::to_string(i), i);
        server.run(fill);
        for (const Proxy::Pace pace : {Proxy::Pace::Stalled, Proxy::Pace::Slow}) {
            std::atomic<int> scans = 0;
            Proxy proxy(server.endpoint(), [&](QByteArray& sent) {
                if (sent.contains("\r\nSCAN\r\n") && ++scans == 4)
                    proxy.setPace(pace);
                return true;
            });
            Window window({proxy.endpoint().url()});
            QTRY_VERIFY_WITH_TIMEOUT(scans >= 4, 20'000);
            window.click("stopScan");
            AWAIT_TEXT(window, "coverage", u"Stopped at");
        }
    }

    void outlivesARestart()
    {
        const redis::Endpoint endpoint{.port = portForServer()};
        const QStringList options{u"--bind"_s, endpoint.host, u"--port"_s, QString::number(endpoint.port)};
        std::optional<TestServer> server(std::in_place, options);
        addSession(*server, "s1", "u-1", 2);
        Window window({.target = endpoint.url(), .session = u"s1"_s, .page = app::Page::Sessions});
        AWAIT_TEXT(window, "chat", u"message 2");
        server.reset();
        AWAIT_TEXT(window, "linkNotice", u"was refused");
        window.view().workspace().rescan();
        server.emplace(options);
        addSession(*server, "s1", "u-1", 3);
        QTRY_VERIFY_WITH_TIMEOUT(!window.shown("linkNotice"), 20'000);
        AWAIT_TEXT(window, "chat", u"message 3");
    }

    void followsASentinelFailover()
    {
        TestSentinels set;
        addSession(set.primary(), "s1", "u-1", 2);
        set.awaitReplica();
        Window window({.target = set.url(), .session = u"s1"_s, .page = app::Page::Sessions});
        AWAIT_TEXT(window, "chat", u"message 2");
        window.click("live");
        set.killPrimary();
        set.failOver();
        set.primary()("LPUSH", "agent:dialogue:s1", said("user", "said afterwards"));
        AWAIT_TEXT(window, "chat", u"said afterwards");
    }

    void namesALostNodeAndCarriesOnWithItsReplica()
    {
        TestCluster cluster({.hasReplicas = true});
        for (int node = 0; node < TestCluster::primaryCount; ++node)
            cluster("SET", cluster.keyOn(node), 1);
        cluster.awaitReplicas();
        Window window({.target = cluster.url(), .page = app::Page::Memory});
        AWAIT_TEXT(window, "coverage", u"3 keys · complete");
        cluster.kill(0);
        window.view().workspace().rescan();
        QVERIFY2(comesToSay(window, cluster.endpoint(0).place() + u" was refused"_s), qPrintable(everythingIn(window)));
        cluster.failOver(0);
        cluster("SET", cluster.keyOn(3, "later"), 1);
        window.view().workspace().rescan();
        AWAIT_TEXT(window, "coverage", u"4 keys · complete");
    }
};

TEST_SUITE(WindowFaultsTest)
#include "window_faults_test.moc"
