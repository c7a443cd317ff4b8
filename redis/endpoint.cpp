#include "redis/endpoint.h"

#include <QFileInfo>
#include <QHostAddress>
#include <QUrl>

#include <algorithm>

namespace redis {

namespace {

QString canonicalHost(const QString& host)
{
    const bool loopback = host.compare(u"localhost", Qt::CaseInsensitive) == 0 || QHostAddress(host).isLoopback();
    return loopback ? u"localhost"_s : host.toLower();
}

QString canonicalPath(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

/// Who logs in does not change what lies behind a tunnel.
QString tunnelHost(const std::optional<Ssh>& ssh)
{
    return ssh ? ssh->destination.section(u"://"_s, -1).section(u'@', -1).toLower() : QString();
}

/// Takes `host`, `host:port` or `[address]:port`.
void moveTo(Endpoint& endpoint, const QString& place, quint16 usualPort)
{
    const QUrl url(u"//"_s + place.trimmed());
    endpoint.host = url.isValid() ? url.host() : place;
    endpoint.port = quint16(url.port(usualPort));
}

} // namespace

std::optional<Failure> Endpoint::setAddress(const QString& hostOrPath, const QString& portText)
{
    const QString place = hostOrPath.trimmed();
    socketPath = place.startsWith(u'/') ? place : QString();
    if (!socketPath.isEmpty())
        return std::nullopt;
    QUrl url;
    url.setHost(place, QUrl::StrictMode);
    host = url.host();
    port = portText.trimmed().isEmpty() ? defaultPort : portText.toUShort();
    if (host.isEmpty())
        return Failure(Cause::BadInput, Tr::tr("That is not a host's name or address."),
                       Tr::tr("The port has a field of its own, and a whole URL goes in the field at the top."));
    if (port == 0)
        return Failure(Cause::BadInput, Tr::tr("The port must be a number from 1 to 65535."));
    return std::nullopt;
}

QString Endpoint::address() const
{
    const QString server = sentinel ? Tr::tr("%1 (Sentinel %2)").arg(sentinel->primaryName, place()) : place();
    return ssh ? Tr::tr("%1 via %2").arg(server, tunnelHost(ssh)) : server;
}

QString Endpoint::place() const
{
    if (!socketPath.isEmpty())
        return socketPath;
    return (host.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(host, QString::number(port));
}

Endpoint Endpoint::announced(const QString& announcedHost, quint16 announcedPort) const
{
    Endpoint node = *this;
    node.sentinel.reset();
    node.socketPath.clear();
    node.isOneNode = true;
    node.host = announcedHost.isEmpty() ? host : announcedHost;
    node.port = announcedPort;
    auto mapped = addressMap.find(node.place());
    if (mapped == addressMap.end())
        mapped = addressMap.find(node.host);
    if (mapped != addressMap.end())
        moveTo(node, mapped->second, announcedPort);
    if (tls && tls->savedName.isEmpty() && socketPath.isEmpty())
        node.tls->savedName = host;
    return node;
}

std::vector<Endpoint> Endpoint::sentinels() const
{
    Endpoint first{.host = host, .port = port, .socketPath = socketPath, .tls = tls, .ssh = ssh, .isOneNode = true};
    if (!sentinel)
        return {first};
    first.user = sentinel->user;
    first.password = sentinel->password;
    std::vector<Endpoint> all{first};
    first.socketPath.clear();
    for (const QString& other : sentinel->others)
        moveTo(all.emplace_back(first), other, defaultSentinelPort);
    return all;
}

bool Endpoint::isSameServer(const Endpoint& other) const
{
    if (tunnelHost(ssh) != tunnelHost(other.ssh) || sentinel.has_value() != other.sentinel.has_value())
        return false;
    if (sentinel) {
        const std::vector<Endpoint> ours = sentinels();
        return sentinel->primaryName == other.sentinel->primaryName &&
               std::ranges::find_first_of(ours, other.sentinels(), &Endpoint::isSameServer) != ours.end();
    }
    if (socketPath.isEmpty() != other.socketPath.isEmpty())
        return false;
    if (!socketPath.isEmpty())
        return ssh ? socketPath == other.socketPath : canonicalPath(socketPath) == canonicalPath(other.socketPath);
    return port == other.port && canonicalHost(host) == canonicalHost(other.host);
}

} // namespace redis
