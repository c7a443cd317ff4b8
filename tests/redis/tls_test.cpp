#include "support/opening.h"
#include "support/proxy.h"
#include "support/test_certificates.h"
#include "support/test_cluster.h"

using namespace redis;
using namespace tests;

class TlsTest : public QObject {
    Q_OBJECT

    TestCertificates m_certificates;
    TlsServer m_server{m_certificates};

    QString path(const char* file) const { return m_certificates.path(toText(file)); }

    QString refusal(const Tls& tls, Endpoint endpoint = {.port = 0}) const
    {
        endpoint = endpoint.port == 0 ? m_server.secureEndpoint() : endpoint;
        endpoint.tls = tls;
        const Failure failure = failureToOpen(endpoint);
        return failure.step == Failure::Step::Tls ? failure.text()
                                                  : u"Not at the TLS step: "_s + failure.message.toUpper();
    }

private slots:
    void carriesLargeValuesBothWays()
    {
        Connection connection(*Endpoint::fromUrl(m_server.secureEndpoint().url()), Access::Write);
        const std::string value(8 << 20, 'x');
        const Replies replies = connection.run(Pipeline().add("SET", "k", value).add("GET", "k").add("DEL", "k"));
        QVERIFY(replies[1].string == value);
        QCOMPARE(replies[2].integer, 1);
    }

    void reconnectsAfterACut()
    {
        Endpoint endpoint = m_server.secureEndpoint();
        endpoint.host = u"localhost"_s;
        Connection connection(endpoint);
        connection.open();
        QCOMPARE(m_server("CLIENT", "KILL", "TYPE", "normal").integer, 1);
        QCOMPARE(connection.call("PING").string, "PONG");
    }

    void refusesAnUnknownIssuer()
    {
        Tls tls = m_certificates.tls();
        tls.caFile.clear();
        VERIFY_CONTAINS(refusal(tls), u"unknown issuer, Test-CA");
        VERIFY_CONTAINS(refusal(tls), u"--cacert");
        const TestCertificates others;
        tls.caFile = others.path(u"ca.crt"_s);
        VERIFY_CONTAINS(refusal(tls), u"CA file");
    }

    void verifiesTheName()
    {
        m_certificates.issue(u"named"_s, u"DNS:cache.test"_s);
        const TlsServer server(m_certificates, u"named"_s);
        Endpoint endpoint = server.secureEndpoint();
        VERIFY_CONTAINS(refusal(*endpoint.tls, endpoint), u"is for cache.test, not for 127.0.0.1");
        QCOMPARE(failureToOpen(endpoint).cause, Cause::Untrusted);
        endpoint.tls->serverName = u"cache.test"_s;
        QCOMPARE(Connection(endpoint).call("PING").string, "PONG");
    }

    void asksForTheName()
    {
        std::atomic<bool> sawName = false;
        const Proxy plain([&](const QByteArray& sent) {
            sawName = sawName || sent.contains("cache.test");
            return "-ERR Protocol error\r\n"_ba;
        });
        VERIFY_CONTAINS(refusal({.serverName = u"cache.test"_s}, plain.endpoint()), u"not with TLS");
        QVERIFY(sawName);
    }

    void refusesAnExpiredCertificate()
    {
        m_certificates.issue(u"old"_s, u"IP:127.0.0.1"_s, 0);
        const TlsServer server(m_certificates, u"old"_s);
        QTRY_VERIFY(refusal(m_certificates.tls(), server.secureEndpoint()).contains(u"valid only from"));
    }

    void namesTroubleWithTheClientCertificate()
    {
        const QString ca = path("ca.crt");
        VERIFY_CONTAINS(refusal({ca}), u"wants a client certificate");
        const TestCertificates others;
        VERIFY_CONTAINS(refusal({ca, others.tls().certificateFile, others.tls().keyFile}), u"does not accept");
        VERIFY_CONTAINS(refusal({ca, path("client.crt"), path("server.key")}), u"does not belong");
        VERIFY_CONTAINS(refusal({ca, path("client.crt"), path("absent.key")}), u"cannot be read");
        VERIFY_CONTAINS(refusal({ca, path("client.crt")}), u"no private key");
        VERIFY_CONTAINS(refusal({ca, {}, path("client.key")}), u"without its client certificate");
        VERIFY_CONTAINS(refusal({path("client.key")}), u"no certificate");
        m_certificates.openssl(u"pkey -in client.key -aes128 -passout pass:word -out locked.key"_s);
        VERIFY_CONTAINS(refusal({ca, path("client.crt"), path("locked.key")}), u"passphrase");
        m_certificates.openssl(u"genrsa -out rsa.key 2048"_s);
        VERIFY_CONTAINS(refusal({ca, path("client.crt"), path("rsa.key")}), u"does not belong");

        const TlsServer older(m_certificates, u"server"_s, {u"--tls-protocols"_s, u"TLSv1.2"_s});
        VERIFY_CONTAINS(refusal({ca}, older.secureEndpoint()), u"wants a client certificate");
    }

    void namesAMixUpOfPorts()
    {
        Endpoint plain = m_server.secureEndpoint();
        plain.tls.reset();
        VERIFY_CONTAINS(failureToOpen(plain).text(), u"expect TLS");

        Endpoint secure{.port = portForServer(), .tls = Tls()};
        const TestServer server({u"--bind"_s, secure.host, u"--port"_s, QString::number(secure.port)});
        VERIFY_CONTAINS(failureToOpen(secure, {.connect = 500ms}).text().toLower(), u"turn tls off");
    }

    void stopsDuringTheHandshake()
    {
        const Proxy silent([](const QByteArray&) { return QByteArray(); });
        Connection connection({.port = silent.endpoint().port, .tls = Tls()}, Access::ReadOnly, endlessPatience);
        QCOMPARE(causeWhenStopped(connection, [&] { connection.open(); }), Cause::Stopped);
    }

    void reachesAClusterWhoseCertificateHoldsOnlyTheSavedName()
    {
        const TestCertificates byName;
        byName.issue(u"server"_s, u"DNS:localhost"_s);
        TestCluster cluster({.certificates = &byName});
        Endpoint endpoint = cluster.endpoint();
        endpoint.host = u"localhost"_s;
        Connection connection(endpoint, Access::Write);
        for (int node = 0; node < TestCluster::primaryCount; ++node)
            connection.call("SET", cluster.keyOn(node), 1).checked();
        QCOMPARE(connection.call("DBSIZE").integer, 3);
        QCOMPARE(Connection(connection.topology().nodes.back().endpoint).call("DBSIZE").integer, 1);
    }
};

TEST_SUITE(TlsTest)
#include "tls_test.moc"
