#include "redis/endpoint.h"

#include <QRegularExpression>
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

QString encoded(const QString& part, const QByteArray& kept = {})
{
    return QString::fromLatin1(QUrl::toPercentEncoding(part, kept));
}

/// Cuts all hosts but the first out of a Sentinel URL, since `QUrl` knows only one.
QStringList takeOtherSentinels(QString& url)
{
    static const QRegularExpression list(uR"(^rediss?\+sentinel://(?:[^/?#]*@)?[^/?#,@]*(,[^/?#@]*)(?:[/?]|$))"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = list.match(url);
    QStringList others = match.captured(1).split(u',', Qt::SkipEmptyParts);
    if (match.hasMatch())
        url.remove(match.capturedStart(1), match.capturedLength(1));
    return others;
}

void readOptions(Endpoint& endpoint, const QUrlQuery& query)
{
    const auto option = [&](const QString& name) { return query.queryItemValue(name, QUrl::FullyDecoded); };
    if (query.hasQueryItem(u"password"_s))
        endpoint.password = option(u"password"_s);
    const Tls tls{option(u"cacert"_s), option(u"cert"_s), option(u"key"_s), option(u"sni"_s)};
    // Other clients' way to ask for TLS. Passing it over would send the password in the clear.
    const auto isOn = [&](const QString& name) {
        return query.hasQueryItem(name) && option(name).toLower() != u"false";
    };
    if (endpoint.tls)
        endpoint.tls = tls;
    else if (tls != Tls() || isOn(u"ssl"_s) || isOn(u"tls"_s))
        throw Failure(Cause::BadInput, Tr::tr("The URL has options for TLS, but does not start with rediss."),
                      Tr::tr("Start it with rediss:// to connect over TLS."));
    if (query.hasQueryItem(u"ssh"_s))
        endpoint.ssh = Ssh{option(u"ssh"_s), option(u"ssh_identity"_s)};
    if (endpoint.sentinel) {
        endpoint.sentinel->user = option(u"sentinel_user"_s);
        endpoint.sentinel->password = option(u"sentinel_password"_s);
    }
    endpoint.readsFromReplicas = option(u"replicas"_s) == u"yes";
    for (const QString& pair : query.allQueryItemValues(u"map"_s, QUrl::FullyDecoded)) {
        const QStringList sides = pair.split(u'=', Qt::SkipEmptyParts);
        if (sides.size() != 2)
            throw badUrl(Tr::tr("In the URL, a mapping looks like map=10.0.0.5:6379=db.example:7001."));
        endpoint.addressMap[sides[0]] = sides[1];
    }
}

QString optionsOf(const Endpoint& endpoint)
{
    QStringList options;
    const auto add = [&](QStringView name, const QString& value) {
        if (!value.isEmpty())
            options += name.toString() + u'=' + encoded(value, "/:=");
    };
    if (!endpoint.socketPath.isEmpty() && endpoint.database != 0)
        add(u"db", QString::number(endpoint.database));
    if (endpoint.tls && endpoint.socketPath.isEmpty()) {
        add(u"cacert", endpoint.tls->caFile);
        add(u"cert", endpoint.tls->certificateFile);
        add(u"key", endpoint.tls->keyFile);
        add(u"sni", endpoint.tls->serverName);
    }
    if (endpoint.ssh) {
        // ssh takes no password there, but people try.
        static const QRegularExpression password(uR"(:(?!//).*@)"_s);
        add(u"ssh", QString(endpoint.ssh->destination).replace(password, u"@"_s));
        add(u"ssh_identity", endpoint.ssh->identityFile);
    }
    if (endpoint.sentinel)
        add(u"sentinel_user", endpoint.sentinel->user);
    if (endpoint.readsFromReplicas)
        add(u"replicas", u"yes"_s);
    for (const auto& [announced, reachable] : endpoint.addressMap)
        add(u"map", announced + u'=' + reachable);
    return options.isEmpty() ? QString() : u'?' + options.join(u'&');
}

/// Returns what the path says of the database.
QString readServer(Endpoint& endpoint, const QUrl& url, const QStringList& otherSentinels)
{
    const bool isSentinel = url.scheme().endsWith(u"+sentinel");
    endpoint.host = url.host();
    endpoint.port = quint16(url.port(isSentinel ? Endpoint::defaultSentinelPort : Endpoint::defaultPort));
    // An @ further on is the end of a password with a ? or / in it, whose start would be shown as the host.
    static const QRegularExpression tunnel(u"(^|&)ssh=[^&]*"_s);
    if (endpoint.host.isEmpty() || endpoint.port == 0 || url.query().remove(tunnel).contains(u'@') ||
        url.path(QUrl::FullyEncoded).contains(u'@'))
        throw badUrl(Tr::tr("The URL names no host and port."));
    if (url.scheme().startsWith(u"rediss"))
        endpoint.tls.emplace();
    QStringList path = url.path(QUrl::FullyEncoded).split(u'/', Qt::SkipEmptyParts);
    if (isSentinel) {
        const auto isPlace = [](const QString& place) { return !QUrl(u"//"_s + place).host().isEmpty(); };
        if (path.isEmpty() || !std::ranges::all_of(otherSentinels, isPlace))
            throw Failure(Cause::BadInput, Tr::tr("A Sentinel URL needs its sentinels and the primary's name."),
                          Tr::tr("It looks like redis+sentinel://host:26379,other:26379/mymaster/0."));
        endpoint.sentinel = Sentinel{decoded(path.takeFirst()), otherSentinels};
    }
    return path.join(u'/');
}

Endpoint parseUrl(QString written)
{
    if (!written.contains(u"://"))
        written.prepend(written.startsWith(u'/') ? u"unix://" : u"redis://");
    const QStringList otherSentinels = takeOtherSentinels(written);
    const QUrl url(written, QUrl::StrictMode);
    if (!url.isValid() || url.hasFragment())
        throw badUrl(Tr::tr("That is not a valid Redis URL."));

    Endpoint endpoint;
    endpoint.user = decoded(url.userName(QUrl::FullyEncoded));
    endpoint.password = decoded(url.password(QUrl::FullyEncoded));
    // As for redis-cli, a lone word before the @ is the password.
    if (!url.userInfo(QUrl::FullyEncoded).contains(u':'))
        std::swap(endpoint.user, endpoint.password);

    static const QRegularExpression overTcp(uR"(^rediss?(\+sentinel)?$)"_s);
    const QUrlQuery query(url);
    QString database;
    if (url.scheme() == u"unix") {
        endpoint.socketPath = url.path();
        if (endpoint.socketPath.isEmpty() || !url.host().isEmpty())
            throw badUrl(Tr::tr("A unix:// URL needs the socket's full path."));
    } else if (url.scheme().contains(overTcp)) {
        database = readServer(endpoint, url, otherSentinels);
    } else {
        throw badUrl(Tr::tr("The URL must start with redis://, rediss://, redis+sentinel:// or unix://."));
    }
    readOptions(endpoint, query);

    if (database.isEmpty())
        database = query.queryItemValue(u"db"_s);
    bool isNumber = true;
    endpoint.database = database.isEmpty() ? 0 : database.toInt(&isNumber);
    if (!isNumber || endpoint.database < 0)
        throw badUrl(Tr::tr("The database in the URL is not a number."));
    return endpoint;
}

} // namespace

Result<Endpoint> Endpoint::fromUrl(const QString& text)
{
    return attempt([&] { return parseUrl(text.trimmed()); });
}

QString Endpoint::url() const
{
    // The colon after the user keeps it from being read as a password.
    const QString login = user.isEmpty() ? QString() : encoded(user) + u":@"_s;
    if (!socketPath.isEmpty())
        return u"unix://"_s + login + encoded(socketPath, "/") + optionsOf(*this);
    QString scheme = tls ? u"rediss"_s : u"redis"_s;
    QString server = place();
    if (sentinel) {
        scheme += u"+sentinel";
        server = (QStringList{server} + sentinel->others).join(u',') + u'/' + encoded(sentinel->primaryName);
    }
    return u"%1://%2%3/%4%5"_s.arg(scheme, login, server, QString::number(database), optionsOf(*this));
}

} // namespace redis
