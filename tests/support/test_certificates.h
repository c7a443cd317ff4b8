#pragma once

#include "support/test_server.h"

namespace tests {

/// A private CA and certificates from it, made with the `openssl` program.
class TestCertificates {
public:
    /// Issues "server", for localhost and 127.0.0.1, and "client".
    TestCertificates();

    /// Makes `name`.crt and `name`.key for names such as `DNS:cache.test`. With no days, it has expired.
    void issue(const QString& name, const QString& alternativeNames, int days = 2) const;

    /// Of "ca.crt", "client.key" and so on.
    QString path(const QString& file) const { return m_folder.filePath(file); }

    /// Trusts the CA, and shows the client certificate.
    redis::Tls tls() const { return {path(u"ca.crt"_s), path(u"client.crt"_s), path(u"client.key"_s)}; }

    /// Make a server speak TLS on loopback, and ask for a client certificate.
    QStringList serverOptions(quint16 port, const QString& certificate = u"server"_s) const;

    /// Runs `openssl` in the folder.
    void openssl(const QString& arguments) const;

private:
    QTemporaryDir m_folder;
};

/// A real server behind TLS. As a `TestServer` it is still reached by its Unix socket.
class TlsServer : public TestServer {
public:
    explicit TlsServer(const TestCertificates& certificates, const QString& certificate = u"server"_s,
                       const QStringList& options = {}, quint16 port = portForServer())
        : TestServer(certificates.serverOptions(port, certificate) + options), m_secure{.port = port,
                                                                                        .tls = certificates.tls()}
    {
    }

    const redis::Endpoint& secureEndpoint() const { return m_secure; }

private:
    redis::Endpoint m_secure;
};

} // namespace tests
