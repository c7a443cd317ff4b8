#pragma once

#include "redis/failure.h"

#include <optional>

namespace redis {

/// Where a database is, and how to log in to it.
struct Endpoint {
    static constexpr quint16 defaultPort = 6379;

    QString host = u"127.0.0.1"_s;
    quint16 port = defaultPort;
    QString socketPath; ///< when set, used in place of host and port
    QString user;
    QString password;
    int database = 0;

    /// Reads `redis://user:password@host:port/db`, `unix://user:password@/path?db=N`, `host:port` or `/path`.
    /// A failure never quotes the text, which may hold a password.
    static Result<Endpoint> fromUrl(const QString& text);

    /// Takes a host and port, or a socket's path, as people type them into two fields. Says what is wrong, if anything.
    std::optional<Failure> setAddress(const QString& hostOrPath, const QString& portText);

    /// Never holds the password.
    QString url() const;

    /// `host:port`, or the socket's path.
    QString address() const;

    /// Whether both name one server, whatever the user and database. All spellings of loopback are one host.
    bool isSameServer(const Endpoint& other) const;

    bool operator==(const Endpoint&) const = default;
};

} // namespace redis
