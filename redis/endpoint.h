#pragma once

#include "redis/failure.h"

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace redis {

/// The server's name and issuer are always verified.
struct Tls {
    QString caFile; ///< trusted in place of the system's issuers
    QString certificateFile;
    QString keyFile;
    QString serverName; ///< to ask for and to verify, where that is not the host
    QString savedName;  ///< for a node that another server announced: the user's own name for them, accepted too

    bool operator==(const Tls&) const = default;
};

/// A tunnel through the system's `ssh`.
struct Ssh {
    QString destination; ///< as `ssh` takes it: `user@host`, `ssh://user@host:port`, or a name from its configuration
    QString identityFile;
    QString configFile; ///< in place of the user's own

    bool operator==(const Ssh&) const = default;
};

/// The endpoint's own address is then that of the first sentinel.
struct Sentinel {
    QString primaryName;
    QStringList others; ///< `host:port` of further sentinels
    QString user;
    QString password;

    bool operator==(const Sentinel&) const = default;
};

/// Where a database is, and how to log in to it.
struct Endpoint {
    static constexpr quint16 defaultPort = 6379;
    static constexpr quint16 defaultSentinelPort = 26379;

    QString host = u"127.0.0.1"_s;
    quint16 port = defaultPort;
    QString socketPath; ///< when set, used in place of host and port
    QString user;
    QString password;
    int database = 0;
    std::optional<Tls> tls;
    std::optional<Ssh> ssh;
    std::optional<Sentinel> sentinel;
    std::map<QString, QString> addressMap; ///< `host:port` as a cluster or sentinel announces it, to one that works
    bool readsFromReplicas = false;
    bool isOneNode = false; ///< talk to this server alone, also if it is a sentinel or part of a cluster

    /// Reads `redis://user:password@host:port/db`, `unix://user:password@/path?db=N`, `host:port` or `/path`;
    /// `rediss://` for TLS, and `redis+sentinel://host:port,host:port/primary/db` or `rediss+sentinel://`. The query
    /// may hold `cacert`, `cert`, `key`, `sni`, `ssh`, `ssh_identity`, `sentinel_user`, `sentinel_password`,
    /// `replicas=yes` and any number of `map=announced=reachable`.
    /// A failure never quotes the text, which may hold a password.
    static Result<Endpoint> fromUrl(const QString& text);

    /// Takes a host and port, or a socket's path, as people type them into two fields. Says what is wrong, if anything.
    std::optional<Failure> setAddress(const QString& hostOrPath, const QString& portText);

    /// Never holds a password, nor `Ssh::configFile`: that can name programs to run, and URLs get passed around.
    QString url() const;

    /// For people: `place()`, with the primary's name and the tunnel if there are any.
    QString address() const;

    /// `host:port`, or the socket's path.
    QString place() const;

    /// The server that this one announces, alone, by the same way in and after `addressMap`. An empty host is this
    /// server's own.
    Endpoint announced(const QString& announcedHost, quint16 announcedPort) const;

    /// This server alone and then `Sentinel::others`, each with the sentinels' login.
    std::vector<Endpoint> sentinels() const;

    /// Whether both name one server, whatever the user and database. All spellings of loopback are one host.
    bool isSameServer(const Endpoint& other) const;

    bool operator==(const Endpoint&) const = default;
};

} // namespace redis
