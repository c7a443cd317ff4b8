#include "models/common/files.h"
#include "models/profiles/opening.h"
#include "program.h"
#include "support/agent_data.h"
#include "support/manual_rights.h"
#include "support/proxy.h"
#include "support/suite.h"
#include "support/test_certificates.h"
#include "support/test_cluster.h"
#include "support/test_sentinels.h"
#include "support/test_sshd.h"
#include "window.h"

#include <QFileDialog>
#include <QTabBar>

using namespace tests;

/// The ways in, as the form, the saved connections and the options offer them.
class SavedWaysTest : public QObject {
    Q_OBJECT

    static Ran unlinkAll(const QStringList& target)
    {
        return runProgram(QStringList{u"unlink"_s, u"--match=*"_s, u"--apply"_s} + target);
    }

    static QString urlAt(const QString& place) { return u"redis://"_s + place; }

    static void turnTo(Window& window, int tab) { window.the<QTabBar>("waysIn").setCurrentIndex(tab); }

private slots:
    void init()
    {
        QFile::remove(models::ProfileStore().path());
        QFile::remove(models::configPath(u"settings.json"_s));
    }

    void theFormSavesTlsThroughATunnel()
    {
        const TestCertificates certificates;
        const TestSshd sshd;
        TlsServer server(certificates);
        addSession(server, "s1", "u-1", 2);
        const redis::Endpoint endpoint = sshd.tunnelled(server.secureEndpoint());
        Window window;
        window.type("url", server.secureEndpoint().url());
        turnTo(window, 1);
        QCOMPARE(window.the<QLineEdit>("cacert").text(), certificates.tls().caFile);
        turnTo(window, 2);
        window.click("useSsh");
        window.enter("ssh", u"-oProxyCommand=true"_s);
        AWAIT_TEXT(window, "connectNotice", u"not an SSH host");
        window.type("ssh", endpoint.ssh->destination);
        window.type("ssh-config", endpoint.ssh->configFile);
        window.click("testConnection");
        AWAIT_TEXT(window, "checkup", u"SSH tunnel\n✓ OK");
        VERIFY_CONTAINS(window.text("checkup"), u"The connection works");
        window.click("closeCheckup");
        window.enter("name", u"far"_s);
        AWAIT_TEXT(window, "coverage", u"complete");
        QCOMPARE(window.text("wayIn"), u"TLS · SSH");
        QCOMPARE(models::ProfileStore().load().at(0).endpoint, endpoint);
        QCOMPARE(runProgram({u"session"_s, u"far"_s, u"s1"_s}).status, 0);
    }

    void theOptionsReachTlsThroughATunnel()
    {
        const TestCertificates certificates;
        const TestSshd sshd;
        const TlsServer server(certificates);
        const redis::Tls tls = certificates.tls();
        const QStringList call{u"test"_s,         urlAt(server.secureEndpoint().place()),
                               u"--cacert"_s,     tls.caFile,
                               u"--cert"_s,       tls.certificateFile,
                               u"--key"_s,        tls.keyFile,
                               u"--ssh"_s,        u"bastion"_s,
                               u"--ssh-config"_s, sshd.ssh().configFile};
        QCOMPARE(runProgram(call).status, 0);
        const Ran misnamed = runProgram(call + QStringList{u"--sni=other.test"_s, u"--json"_s});
        QCOMPARE(misnamed.status, 1);
        QCOMPARE(misnamed.json()["steps"].items()[2]["outcome"].scalar(), "failed");
        sshd.setKnownHosts(u"elsewhere"_s, u"stranger"_s);
        VERIFY_CONTAINS(runProgram(call).out.simplified(), u"SSH tunnel Failed");
        QCOMPARE(runProgram({u"test"_s, server.url(), u"--sentinel-user=x"_s}).status, 2);
    }

    void marksHoldAtEveryNodeOfACluster()
    {
        TestCluster cluster;
        cluster("SET", cluster.keyOn(2), "x");
        models::ProfileStore().save({u"live"_s, cluster.endpoint(0), true});
        VERIFY_CONTAINS(unlinkAll({cluster.endpoint(1).url()}).err, u"--confirm 'live'");
        models::saveUntried({u"imported"_s, cluster.endpoint(2)}, {}, {});
        VERIFY_CONTAINS(unlinkAll({u"imported"_s}).err, u"--confirm 'imported'");
        QVERIFY(models::ProfileStore().load().at(1).production);

        Window window({cluster.endpoint(1).url()});
        AWAIT_TEXT(window, "topBar", u"live · cluster\nproduction");
        QMenu* menu = window.the<QPushButton>("connection").menu();
        emit menu->aboutToShow();
        QVERIFY(
            std::ranges::none_of(menu->actions(), [](QAction* action) { return action->text().startsWith(u"db"); }));

        const redis::Endpoint actor =
            cluster.addUser("actor", manualRights({u"To look"_s, u"To act"_s, u"In a cluster"_s}));
        const QString url = actor.url().replace(u":@"_s, u":secret@"_s);
        const Ran checked = runProgram({u"test"_s, url});
        QVERIFY2(checked.out.contains(u"3 primaries") && !checked.out.contains(u"undo"), qPrintable(checked.out));
        const Ran applied = unlinkAll({url, u"--confirm=live"_s, u"--json"_s});
        QVERIFY2(applied.status == 0, qPrintable(applied.err));
        QCOMPARE(cluster("DBSIZE").integer, 0);
        const QString action = toText(applied.json()["action"].scalar());
        QCOMPARE(runProgram({u"undo"_s, url, action, u"--apply"_s, u"--confirm=live"_s}).status, 0);
        QCOMPARE(cluster("DBSIZE").integer, 1);
    }

    void marksHoldBetweenSentinelsAndTheirPrimary()
    {
        TestSentinels sentinels;
        const TestServer unrelated;
        models::ProfileStore().save({u"desk"_s, sentinels.endpoint(), false, true});
        models::ProfileStore().save({u"other"_s, unrelated.endpoint(), true});
        const QString formerPrimary = urlAt(sentinels.primaryPlace());
        VERIFY_CONTAINS(unlinkAll({formerPrimary}).err, u"desk is support-only");
        sentinels.failOver();
        VERIFY_CONTAINS(unlinkAll({urlAt(sentinels.primaryPlace())}).err, u"desk is support-only");
        VERIFY_CONTAINS(unlinkAll({unrelated.url()}).err, u"--confirm 'other'");

        init();
        models::ProfileStore().save({u"live"_s, *redis::Endpoint::fromUrl(sentinels.primaryPlace()), true});
        VERIFY_CONTAINS(unlinkAll({urlAt(sentinels.endpoint().place()), u"--sentinel=agents"_s}).err,
                        u"--confirm 'live'");
    }

    void marksHoldBehindAForwardOnceTheServerIsKnown()
    {
        const TestServer server;
        const Proxy forward(server.endpoint());
        models::ProfileStore().save({u"live"_s, server.endpoint(), true});
        QCOMPARE(runProgram({u"report"_s, u"live"_s}).status, 0);
        VERIFY_CONTAINS(unlinkAll({forward.endpoint().url()}).err, u"--confirm 'live'");
    }

    void theSentinelsPasswordIsAskedForInItsOwnField()
    {
        const TestSentinels sentinels(u"watchword"_s);
        Window window({sentinels.url()});
        AWAIT_TEXT(window, "connectNotice", u"login to the sentinels");
        window.enter("sentinelPassword", u"watchword"_s);
        AWAIT_TEXT(window, "wayIn", u"Sentinel");

        VERIFY_CONTAINS(runProgram({u"report"_s, sentinels.url()}).err, u"AGENTLENS_SENTINEL_AUTH");
        qputenv("AGENTLENS_SENTINEL_AUTH", "watchword");
        const Ran ran = runProgram({u"report"_s, sentinels.url()});
        qunsetenv("AGENTLENS_SENTINEL_AUTH");
        QCOMPARE(ran.status, 0);
    }

    void childProcessesDoNotInheritThePassword()
    {
        const QTemporaryDir folder;
        const QString seen = folder.filePath(u"seen"_s);
        models::writeFile(folder.filePath(u"config"_s), "ProxyCommand sh -c 'env >" + seen.toStdString() + "'\n");
        qputenv("REDISCLI_AUTH", "hunter2");
        const Ran ran = runProgram({u"test"_s, u"redis://localhost:1"_s, u"--ssh=localhost"_s, u"--ssh-config"_s,
                                    folder.filePath(u"config"_s)});
        qunsetenv("REDISCLI_AUTH");
        QCOMPARE(ran.status, 1);
        QFile file(seen);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray environment = file.readAll();
        QVERIFY(environment.contains("PATH=") && !environment.contains("hunter2"));
    }

    void aTerminalIsAskedForThePasswordWithoutEcho()
    {
        TestServer server;
        const QString url = server.addUser("viewer", u"~* +@read"_s).url();
        QProcess terminal;
        terminal.start(u"script"_s,
                       {u"-qec"_s,
                        models::shellWord(QStringLiteral(AGENTLENS_PROGRAM)) + u" report "_s + models::shellWord(url),
                        u"/dev/null"_s});
        if (!terminal.waitForStarted())
            QSKIP("This needs util-linux's script.");
        QByteArray shown;
        QTRY_VERIFY_WITH_TIMEOUT((shown += terminal.readAll()).count("Password:") == 1, 30'000);
        terminal.write("mistyped\n");
        QTRY_VERIFY_WITH_TIMEOUT((shown += terminal.readAll()).count("Password:") == 2, 30'000);
        terminal.write("secret\n");
        QVERIFY(terminal.waitForFinished(60'000));
        shown += terminal.readAll();
        QCOMPARE(terminal.exitCode(), 0);
        QVERIFY2(!shown.contains("secret") && !shown.contains("mistyped"), shown.constData());
    }

    void connectionsAreHandedOverInAFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"team.json"_s);
        models::ProfileStore().save({u"desk"_s, {.host = u"localhost"_s}, false, true});
        QCOMPARE(runProgram({u"connections"_s, u"--export"_s, path}).status, 0);
        init();
        Window window;
        window.click("importConnections");
        auto* dialog = window.findChild<QFileDialog*>();
        dialog->selectFile(path);
        static_cast<QDialog*>(dialog)->accept();
        AWAIT_TEXT(window, "connectNotice", u"Connections imported: 1");
        AWAIT_TEXT(window, "saved", u"desk");
        QVERIFY(runProgram({u"connections"_s, u"--json"_s}).json()["connections"].items()[0]["support_only"].isTrue());
    }

    void theWindowStartsAsItWasLeft()
    {
        const TestServer server;
        models::ProfileStore().save({u"other"_s, {}});
        models::ProfileStore().save({u"last"_s, server.endpoint()});
        {
            Window window({u"last"_s});
            window.follow({});
            AWAIT_TEXT(window, "coverage", u"complete");
            window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            QTest::keyClick(&window, Qt::Key_W, Qt::ControlModifier);
            QTRY_VERIFY(window.shown("url"));
            window.resize(1100, 700);
        }
        Window window;
        window.follow(app::Habits::read());
        QCOMPARE(window.height(), 700);
        AWAIT_TEXT(window, "name", u"last");
    }
};

TEST_SUITE(SavedWaysTest)
#include "saved_ways_test.moc"
