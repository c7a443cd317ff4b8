#include "redis/tls.h"

#include "redis/sockets.h"

#include <QFile>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslSocket>

namespace redis {

namespace {

Failure tlsFailure(Cause cause, const QString& message, const QString& advice)
{
    return Failure(cause, message, advice).at(Failure::Step::Tls);
}

QByteArray readPem(const QString& path)
{
    constexpr qint64 mostBytes = 8 << 20;
    QFile file(fullPath(path));
    if (!file.open(QIODevice::ReadOnly))
        throw tlsFailure(Cause::BadInput, Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()),
                         Tr::tr("Check its path and permissions."));
    return file.read(mostBytes);
}

QList<QSslCertificate> readCertificates(const QString& path)
{
    const QByteArray bytes = readPem(path);
    QList<QSslCertificate> certificates =
        QSslCertificate::fromData(bytes, bytes.contains("-----BEGIN") ? QSsl::Pem : QSsl::Der);
    if (certificates.isEmpty())
        throw tlsFailure(Cause::BadInput, Tr::tr("%1 holds no certificate.").arg(path),
                         Tr::tr("Choose a PEM file with a line BEGIN CERTIFICATE."));
    return certificates;
}

QSslKey readPrivateKey(const QString& path)
{
    const QByteArray pem = readPem(path);
    if (pem.contains("ENCRYPTED PRIVATE KEY") || pem.contains("Proc-Type: 4,ENCRYPTED"))
        throw tlsFailure(Cause::BadInput, Tr::tr("The key in %1 is locked with a passphrase.").arg(path),
                         Tr::tr("Make a copy without one that only you can read: openssl pkey -in LOCKED -out COPY"));
    for (const QSsl::KeyAlgorithm algorithm : {QSsl::Rsa, QSsl::Ec}) {
        if (QSslKey key(pem, algorithm); !key.isNull())
            return key;
    }
    throw tlsFailure(Cause::BadInput, Tr::tr("%1 holds no private key that can be used.").arg(path),
                     Tr::tr("Choose the client certificate's RSA or EC key, in PEM form."));
}

/// A certificate's text is a stranger's.
QString namesOnOneLine(const QStringList& names)
{
    constexpr qsizetype most = 5;
    return escaped(names.mid(0, most).join(u", ").left(300).toStdString());
}

Failure distrust(const QList<QSslError>& errors, const QString& name, const Endpoint& endpoint)
{
    // A wrong name matters only once the issuer is trusted.
    const auto graver =
        std::ranges::find_if(errors, [](const QSslError& one) { return one.error() != QSslError::HostNameMismatch; });
    const QSslError& error = graver == errors.end() ? errors.front() : *graver;
    const QSslCertificate certificate = error.certificate();
    const QString address = endpoint.address();
    switch (error.error()) {
    case QSslError::HostNameMismatch: {
        const QStringList names = certificate.subjectAlternativeNames().values();
        return tlsFailure(
            Cause::Untrusted,
            Tr::tr("The certificate of %1 is for %2, not for %3.")
                .arg(address, namesOnOneLine(names.isEmpty() ? QStringList{certificate.subjectDisplayName()} : names),
                     name),
            Tr::tr("Connect by a name that it holds, or give that as the server name (--sni)."));
    }
    case QSslError::CertificateExpired:
    case QSslError::CertificateNotYetValid:
        return tlsFailure(Cause::Untrusted,
                          Tr::tr("The certificate of %1 is valid only from %2 to %3.")
                              .arg(address, certificate.effectiveDate().date().toString(Qt::ISODate),
                                   certificate.expiryDate().date().toString(Qt::ISODate)),
                          Tr::tr("Have it renewed, or check this computer's clock."));
    case QSslError::SelfSignedCertificate:
    case QSslError::SelfSignedCertificateInChain:
    case QSslError::UnableToGetIssuerCertificate:
    case QSslError::UnableToGetLocalIssuerCertificate:
    case QSslError::UnableToVerifyFirstCertificate:
    case QSslError::CertificateUntrusted:
        return tlsFailure(
            Cause::Untrusted,
            Tr::tr("The certificate of %1 comes from an unknown issuer, %2.")
                .arg(address, namesOnOneLine({certificate.issuerDisplayName()})),
            endpoint.tls->caFile.isEmpty()
                ? Tr::tr("To trust it, get the issuer's certificate from whoever runs the server, and "
                         "give that as the CA file (--cacert).")
                : Tr::tr("The CA file %1 does not hold that issuer's chain up to its root.").arg(endpoint.tls->caFile));
    default:
        return tlsFailure(Cause::Untrusted,
                          Tr::tr("The certificate of %1 cannot be trusted: %2.").arg(address, error.errorString()),
                          Tr::tr("Ask whoever runs the server."));
    }
}

QString clientCertificateAdvice(const Tls& tls)
{
    return tls.certificateFile.isEmpty()
               ? Tr::tr("It probably wants a client certificate: give one and its key (--cert, --key).")
               : Tr::tr("It probably does not accept the client certificate %1: check its issuer and dates.")
                     .arg(tls.certificateFile);
}

Failure failedHandshake(const QSslSocket& socket, const Endpoint& endpoint)
{
    // Qt tells these apart only by OpenSSL's own words, which are not translated.
    const QString detail = socket.errorString();
    const QString address = endpoint.address();
    if (detail.contains(u"key values mismatch") || detail.contains(u"no certificate assigned") ||
        detail.contains(u"different key types"))
        return tlsFailure(
            Cause::BadInput,
            Tr::tr("The key does not belong to the client certificate %1.").arg(endpoint.tls->certificateFile),
            Tr::tr("Choose the key that the certificate was made for."));
    if (detail.contains(u"wrong version number") || detail.contains(u"packet length too long"))
        return tlsFailure(Cause::NotRedis, Tr::tr("%1 answers, but not with TLS.").arg(address),
                          Tr::tr("Turn TLS off (redis://), or use the server's TLS port."));
    if (socket.error() == QAbstractSocket::RemoteHostClosedError)
        return tlsFailure(Cause::Dropped, Tr::tr("%1 hung up during the TLS handshake.").arg(address),
                          Tr::tr("Check that this is its TLS port, or turn TLS off (redis://)."));
    return tlsFailure(Cause::Denied, Tr::tr("The TLS handshake with %1 failed: %2.").arg(address, detail),
                      detail.contains(u"alert") && !detail.contains(u"protocol version")
                          ? clientCertificateAdvice(*endpoint.tls)
                          : Tr::tr("The server must offer TLS 1.2 or later."));
}

} // namespace

QSslConfiguration tlsConfiguration(const Tls& tls)
{
    if (!QSslSocket::supportsSsl())
        throw tlsFailure(Cause::NotFound, Tr::tr("TLS is not available, because Qt found no OpenSSL."),
                         Tr::tr("Install it; on Debian, with: apt install libssl3"));
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setProtocol(QSsl::TlsV1_2OrLater);
    configuration.setPeerVerifyMode(QSslSocket::VerifyPeer);
    if (!tls.caFile.isEmpty())
        configuration.setCaCertificates(readCertificates(tls.caFile));
    if (!tls.certificateFile.isEmpty()) {
        configuration.setLocalCertificateChain(readCertificates(tls.certificateFile));
        configuration.setPrivateKey(readPrivateKey(tls.keyFile.isEmpty() ? tls.certificateFile : tls.keyFile));
    } else if (!tls.keyFile.isEmpty()) {
        throw tlsFailure(Cause::BadInput, Tr::tr("A key was given without its client certificate."),
                         Tr::tr("Give both, or neither."));
    }
    return configuration;
}

void shakeHands(QSslSocket& socket, const QSslConfiguration& configuration, const QString& name,
                const Endpoint& endpoint, std::chrono::milliseconds timeout, const std::stop_token& stop)
{
    const QObject scope;
    std::optional<Failure> failure;
    // The first error is the cause; later ones follow from it.
    QObject::connect(&socket, &QSslSocket::errorOccurred, &scope, [&] {
        if (!failure)
            failure = failedHandshake(socket, endpoint);
    });
    QObject::connect(&socket, &QSslSocket::sslErrors, &scope,
                     [&](const QList<QSslError>& errors) { failure = distrust(errors, name, endpoint); });
    socket.setSslConfiguration(configuration);
    socket.setPeerVerifyName(name);
    socket.startClientEncryption();
    const auto isSettled = [&] {
        return failure || socket.isEncrypted() || socket.state() != QAbstractSocket::ConnectedState;
    };
    if (!awaitSocket(socket, isSettled, timeout, stop))
        throw tlsFailure(Cause::TimedOut, Tr::tr("%1 does not answer the TLS handshake.").arg(endpoint.address()),
                         Tr::tr("It may not use TLS on this port: turn TLS off (redis://), or use its TLS port."));
    if (failure || !socket.isEncrypted())
        throw failure.value_or(failedHandshake(socket, endpoint));
}

Failure hangUpAfterHandshake(const QSslSocket& socket, const Endpoint& endpoint)
{
    return tlsFailure(socket.errorString().contains(u"alert") ? Cause::Denied : Cause::Dropped,
                      Tr::tr("%1 hung up right after the TLS handshake.").arg(endpoint.address()),
                      clientCertificateAdvice(*endpoint.tls));
}

} // namespace redis
