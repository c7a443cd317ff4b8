#include "support/test_certificates.h"

namespace tests {

namespace {

constexpr QStringView newKeyOptions = u"-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes";

} // namespace

TestCertificates::TestCertificates()
{
    openssl(u"req -x509 %1 -days 2 -subj /CN=Test-CA -keyout ca.key -out ca.crt"_s.arg(newKeyOptions));
    issue(u"server"_s, u"DNS:localhost,IP:127.0.0.1"_s);
    issue(u"client"_s, u"DNS:client.test"_s);
}

void TestCertificates::issue(const QString& name, const QString& alternativeNames, int days) const
{
    openssl(u"req %1 -subj /CN=%2 -addext subjectAltName=%3 -keyout %2.key -out %2.csr"_s.arg(newKeyOptions, name,
                                                                                              alternativeNames));
    openssl(u"x509 -req -in %1.csr -copy_extensions copy -CA ca.crt -CAkey ca.key -days %2 -out %1.crt"_s.arg(name).arg(
        days));
}

QStringList TestCertificates::serverOptions(quint16 port, const QString& certificate) const
{
    return {u"--bind"_s,
            u"127.0.0.1"_s,
            u"--tls-port"_s,
            QString::number(port),
            u"--tls-cert-file"_s,
            path(certificate + u".crt"_s),
            u"--tls-key-file"_s,
            path(certificate + u".key"_s),
            u"--tls-ca-cert-file"_s,
            path(u"ca.crt"_s)};
}

void TestCertificates::openssl(const QString& arguments) const
{
    runTool(u"openssl"_s, arguments.split(u' '), m_folder.path());
}

} // namespace tests
