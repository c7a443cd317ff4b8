#pragma once

#include "redis/endpoint.h"

class QSslConfiguration;
class QSslSocket;

namespace redis {

/// Reads the files that `tls` names, and throws if one cannot be used.
QSslConfiguration tlsConfiguration(const Tls& tls);

/// Encrypts a connected socket, asking for `name` and verifying it and its issuer.
void shakeHands(QSslSocket& socket, const QSslConfiguration& configuration, const QString& name,
                const Endpoint& endpoint, std::chrono::milliseconds timeout, const std::stop_token& stop);

/// Under TLS 1.3 a server judges the client's certificate only after the client has finished its handshake.
Failure hangUpAfterHandshake(const QSslSocket& socket, const Endpoint& endpoint);

} // namespace redis
