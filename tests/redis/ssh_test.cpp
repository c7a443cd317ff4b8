#include "support/opening.h"
#include "support/proxy.h"
#include "support/test_certificates.h"
#include "support/test_cluster.h"
#include "support/test_sentinels.h"
#include "support/test_sshd.h"

#include <QDir>
#include <QScopeGuard>

#include <csignal>

using namespace redis;
using namespace tests;

class SshTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_temporary{u"/tmp/ssh-test-XXXXXX"_s};
    quint16 m_port = portForServer();
    TestServer m_server{{u"--bind"_s, u"127.0.0.1"_s, u"--port"_s, QString::number(m_port)}};

    QFileInfoList tunnelFolders() const { return QDir(m_temporary.path()).entryInfoList({u"agentlens-ssh-*"_s}); }
    qsizetype clientCount() { return toText(m_server("CLIENT", "LIST").string).count(u'\n'); }

    /// Of the `ssh` that holds the one tunnel, as it tells it.
    pid_t tunnelProcess() const
    {
        QProcess check;
        check.start(u"ssh"_s,
                    {u"-Fnone"_s, u"-S"_s + tunnelFolders().at(0).filePath() + u"/control"_s, u"-Ocheck"_s, u"any"_s});
        check.waitForFinished();
        return QString::fromUtf8(check.readAllStandardError()).section(u'=', 1).section(u')', 0, 0).toInt();
    }

private slots:
    void initTestCase() { qputenv("TMPDIR", m_temporary.path().toLocal8Bit()); }

    void cleanup()
    {
        closeUnusedTunnels();
        QTRY_VERIFY(tunnelFolders().isEmpty());
    }

    void logsInOnceForManyConnections()
    {
        const TestSshd sshd;
        std::atomic<int> answers = 0;
        {
            std::vector<std::jthread> threads;
            for (int i = 0; i < 6; ++i) {
                const Endpoint endpoint = sshd.tunnelled(i % 2 == 0 ? Endpoint{.port = m_port} : m_server.endpoint());
                threads.emplace_back(
                    [&answers, endpoint] { answers += failureOf([&] { Connection(endpoint).call("PING"); }) ? 0 : 1; });
            }
        }
        QCOMPARE(answers, 6);
        QCOMPARE(Connection(sshd.tunnelled({.port = m_port})).call("PING").string, "PONG");
        QCOMPARE(sshd.logins(), 1);
        QCOMPARE(tunnelFolders().size(), 1);
        QVERIFY(!(tunnelFolders().front().permissions() & (QFile::ExeGroup | QFile::ExeOther | QFile::ReadOther)));
    }

    void neverAcceptsAnUnknownOrChangedHostKey()
    {
        const TestSshd sshd;
        const Endpoint direct = sshd.tunnelled({.port = m_port});
        const Endpoint jumping{.port = m_port, .ssh = sshd.ssh(u"inner"_s)};
        sshd.setKnownHosts(u"inner"_s, u"host"_s);
        for (const Endpoint& endpoint : {direct, jumping}) {
            const Failure failure = failureToOpen(endpoint);
            VERIFY_CONTAINS(failure.text(), u"host key of bastion is not known yet. Run \"ssh -F ");
            QVERIFY(failure.cause == Cause::Untrusted && failure.step == Failure::Step::Tunnel);
        }
        sshd.setKnownHosts(u"bastion"_s, u"stranger"_s);
        VERIFY_CONTAINS(failureToOpen(direct).text(), u"host key of bastion has changed");
        QCOMPARE(sshd.logins(), 0);

        sshd.setKnownHosts(u"bastion,inner"_s, u"host"_s);
        QCOMPARE(Connection(jumping).call("PING").string, "PONG");
        QCOMPARE(sshd.logins(), 2);
    }

    void namesTheStepThatFailed()
    {
        const TestSshd sshd(u"PermitOpen 127.0.0.1:*"_s);
        Endpoint endpoint{.port = m_port, .ssh = sshd.ssh(u"keyless"_s)};
        VERIFY_CONTAINS(failureToOpen(endpoint).text(), u"SSH login to keyless was refused");
        endpoint.ssh->identityFile = sshd.path(u"absent"_s);
        VERIFY_CONTAINS(failureToOpen(endpoint).text(), u"cannot be read");
        endpoint.ssh->identityFile = sshd.path(u"user"_s);
        QCOMPARE(Connection(endpoint).call("PING").string, "PONG");

        endpoint.port = portForServer();
        VERIFY_CONTAINS(failureToOpen(endpoint).text(), u"could not reach %1: connect failed"_s.arg(endpoint.place()));
        QCOMPARE(failureToOpen(endpoint).step, Failure::Step::Address);
        endpoint.tls.emplace();
        VERIFY_CONTAINS(failureToOpen(endpoint).text(), u"could not reach");
        endpoint.host = u"localhost"_s;
        VERIFY_CONTAINS(failureToOpen(endpoint).text(), u"does not allow forwarding");
        endpoint.ssh = sshd.ssh(u"ssh://bastion:%1"_s.arg(endpoint.port));
        VERIFY_CONTAINS(failureToOpen(endpoint).text(), u"Connection refused");
        QCOMPARE(failureToOpen(endpoint).step, Failure::Step::Tunnel);
    }

    void takesNothingButADestination()
    {
        const TestSshd sshd;
        for (const char* destination : {"", "-V", "bastion -V", "-V@bastion", "me@-V", "ssh://-V", "a;b",
                                        "$(a)@bastion", "bastion\n", "bastion:22", "me:hunter2@bastion"}) {
            const Endpoint endpoint{.port = m_port, .ssh = sshd.ssh(toText(destination))};
            VERIFY_CONTAINS(failureToOpen(endpoint).text(), u"not an SSH destination");
            QVERIFY(!(endpoint.url() + endpoint.address()).contains(u"hunter2"));
        }
        VERIFY_CONTAINS(failureToOpen(sshd.tunnelled({.host = u"${HOME}"_s})).text(), u"cannot forward");
    }

    void stopsDuringTheLogin()
    {
        const TestSshd sshd;
        const Proxy silent([](const QByteArray&) { return QByteArray(); });
        const Endpoint endpoint{.port = m_port, .ssh = sshd.ssh(u"ssh://bastion:%1"_s.arg(silent.endpoint().port))};
        Connection connection(endpoint, Access::ReadOnly, endlessPatience);
        QCOMPARE(causeWhenStopped(connection, [&] { connection.open(); }), Cause::Stopped);
        QCOMPARE(failureToOpen(endpoint, {.tunnel = 200ms}).cause, Cause::TimedOut);
    }

    void logsInAgainWhenTheTunnelHasDied()
    {
        const TestSshd sshd;
        Connection connection(sshd.tunnelled({.port = m_port}));
        connection.open();
        const pid_t process = tunnelProcess();
        QVERIFY(process > 1);
        kill(process, SIGKILL);
        QTRY_VERIFY(tunnelFolders().isEmpty());
        QCOMPARE(connection.call("PING").string, "PONG");
        QCOMPARE(sshd.logins(), 2);
    }

    void endsWhenTheProgramIsKilled()
    {
        // This test runs itself again, as the program to be killed.
        if (const QString config = qEnvironmentVariable("TEST_TUNNEL_CONFIG"); !config.isEmpty()) {
            Connection connection({.port = quint16(qEnvironmentVariableIntValue("TEST_TUNNEL_PORT")),
                                   .ssh = Ssh{u"inner"_s, {}, config}});
            qputenv("TMPDIR", qgetenv("TMP"));
            connection.open();
            pause(1min, {});
            return;
        }
        const TestSshd sshd;
        QTRY_COMPARE(clientCount(), 1);
        QProcess program;
        program.start(u"env"_s,
                      {u"TEST_TUNNEL_CONFIG="_s + sshd.path(u"config"_s), u"TEST_TUNNEL_PORT=%1"_s.arg(m_port),
                       u"TMP="_s + m_temporary.path(), QCoreApplication::applicationFilePath(), u"ssh_test"_s,
                       u"endsWhenTheProgramIsKilled"_s});
        QTRY_COMPARE_WITH_TIMEOUT(clientCount(), 2, 30'000);
        const pid_t process = tunnelProcess();
        QVERIFY(process > 1);
        program.kill();
        program.waitForFinished();
        QTRY_VERIFY(QFile::symLinkTarget(u"/proc/%1/exe"_s.arg(process)).isEmpty());
        QTRY_VERIFY(tunnelFolders().isEmpty());
    }

    void carriesTlsSentinelAndCluster()
    {
        const TestSshd sshd;
        const TestCertificates certificates;
        const TlsServer secure(certificates);
        QCOMPARE(Connection(sshd.tunnelled(secure.secureEndpoint())).call("PING").string, "PONG");

        const TestSentinels set;
        QCOMPARE(Connection(sshd.tunnelled(set.endpoint()), Access::Write).call("INCR", "n").integer, 1);

        TestCluster cluster;
        Connection connection(sshd.tunnelled(cluster.endpoint()), Access::Write);
        QCOMPARE(connection.call("INCR", cluster.keyOn(2)).integer, 1);
        QVERIFY(connection.topology().nodes.back().endpoint.ssh);
        QCOMPARE(sshd.logins(), 1);
    }
};

TEST_SUITE(SshTest)
#include "ssh_test.moc"
