#include "redis/endpoint.h"

#include <QFileInfo>
#include <QHostAddress>
#include <QUrl>
#include <QUrlQuery>

namespace redis {

namespace {

Failure badUrl(const QString& cause)
{
    return {Cause::BadInput, cause,
            Tr::tr("A URL looks like redis://user:password@host:6379/0 or unix:///path/redis.sock. In a password, "
                   "write @ as %40, # as %23, / as %2F, ? as %3F and % as %25.")};
}

QString decoded(const QString& part)
{
    return QUrl::fromPercentEncoding(part.toUtf8());
}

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

} // namespace

Result<Endpoint> Endpoint::fromUrl(const QString& text)
{
    QString written = text.trimmed();
    if (!written.contains(u"://"))
        written.prepend(written.startsWith(u'/') ? u"unix://" : u"redis://");
    const QUrl url(written, QUrl::StrictMode);
    if (!url.isValid() || url.hasFragment())
        return badUrl(Tr::tr("That is not a valid Redis URL."));
    if (url.scheme() == u"rediss")
        return Failure(Cause::BadInput, Tr::tr("Agent Lens cannot connect over TLS (rediss://)."),
                       Tr::tr("Connect through a local TLS tunnel, such as stunnel."));

    Endpoint endpoint;
    endpoint.user = decoded(url.userName(QUrl::FullyEncoded));
    endpoint.password = decoded(url.password(QUrl::FullyEncoded));
    // As for redis-cli, a lone word before the @ is the password.
    if (!url.userInfo(QUrl::FullyEncoded).contains(u':'))
        std::swap(endpoint.user, endpoint.password);

    const QUrlQuery query(url);
    QString database = query.queryItemValue(u"db"_s);
    if (query.hasQueryItem(u"password"_s))
        endpoint.password = query.queryItemValue(u"password"_s, QUrl::FullyDecoded);

    if (url.scheme() == u"unix") {
        endpoint.socketPath = url.path();
        if (endpoint.socketPath.isEmpty() || !url.host().isEmpty())
            return badUrl(Tr::tr("A unix:// URL needs the socket's full path."));
    } else if (url.scheme() == u"redis") {
        endpoint.host = url.host();
        endpoint.port = quint16(url.port(defaultPort));
        if (endpoint.host.isEmpty() || endpoint.port == 0 || url.query().contains(u'@'))
            return badUrl(Tr::tr("The URL names no host and port."));
        if (url.path().size() > 1)
            database = url.path().mid(1, url.path().endsWith(u'/') ? url.path().size() - 2 : -1);
    } else {
        return badUrl(Tr::tr("The URL must start with redis:// or unix://."));
    }

    bool isNumber = true;
    endpoint.database = database.isEmpty() ? 0 : database.toInt(&isNumber);
    if (!isNumber || endpoint.database < 0)
        return badUrl(Tr::tr("The database in the URL is not a number."));
    return endpoint;
}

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

QString Endpoint::url() const
{
    // The colon after the user keeps it from being read as a password.
    const QString login = user.isEmpty() ? QString() : QString::fromLatin1(QUrl::toPercentEncoding(user)) + u":@"_s;
    if (socketPath.isEmpty())
        return u"redis://%1%2/%3"_s.arg(login, address(), QString::number(database));
    const QString path = QString::fromLatin1(QUrl::toPercentEncoding(socketPath, "/"));
    return u"unix://"_s + login + path + (database == 0 ? QString() : u"?db=%1"_s.arg(database));
}

QString Endpoint::address() const
{
    if (!socketPath.isEmpty())
        return socketPath;
    return (host.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(host, QString::number(port));
}

bool Endpoint::isSameServer(const Endpoint& other) const
{
    if (socketPath.isEmpty() != other.socketPath.isEmpty())
        return false;
    if (!socketPath.isEmpty())
        return canonicalPath(socketPath) == canonicalPath(other.socketPath);
    return port == other.port && canonicalHost(host) == canonicalHost(other.host);
}

} // namespace redis
