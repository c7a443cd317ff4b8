#include "models/profiles/way_in.h"

#include <QDir>
#include <QRegularExpression>

namespace models {

namespace {

redis::Failure badWayIn(const QString& cause, const QString& advice = {})
{
    return {redis::Cause::BadInput, cause, advice};
}

QStringList commaList(const QString& text)
{
    static const QRegularExpression separators(uR"([,\s]+)"_s);
    return text.split(separators, Qt::SkipEmptyParts);
}

/// Never quotes the text, since a URL pasted here may hold a password.
QString checkedAddress(const QString& text, const QString& advice)
{
    static const QRegularExpression form(uR"(\A([\w.-]+|\[[\da-fA-F:.]+\])(:\d{1,5})?\z)"_s);
    if (!text.contains(form))
        throw badWayIn(Tr::tr("An address is not written as host:port."), advice);
    return text;
}

std::map<QString, QString> readAddressMap(QString text)
{
    const QString advice = Tr::tr("Map addresses like this: 10.0.0.5:6379=localhost:7001,10.0.0.6:6379=localhost:7002");
    static const QRegularExpression spacedEquals(uR"(\s*=\s*)"_s);
    std::map<QString, QString> addresses;
    for (const QString& pair : commaList(text.replace(spacedEquals, u"="_s)))
        addresses[checkedAddress(pair.section(u'=', 0, 0), advice)] = checkedAddress(pair.section(u'=', 1), advice);
    return addresses;
}

/// `ssh` would take a leading dash for an option, and hands host and user to a configured ProxyCommand's shell.
QString checkedDestination(const QString& text)
{
    static const QRegularExpression form(uR"(\A(ssh://)?(\w[\w.@-]*@)?(\w[\w.-]*|\[[\da-fA-F:.]+\])(:\d{1,5})?\z)"_s);
    const QRegularExpressionMatch parts = form.match(text);
    if (!parts.hasMatch())
        throw badWayIn(Tr::tr("That is not an SSH host."),
                       Tr::tr("Write user@host, user@host:port, or a name from your SSH configuration."));
    // Only as a URL does `ssh` take a port or brackets.
    return parts.captured(1).isEmpty() && text.contains(u':') ? u"ssh://"_s + text : text;
}

QString fullPath(const QString& path, const QDir& folder)
{
    if (path.isEmpty())
        return path;
    return QDir::cleanPath(path.startsWith(u"~/") ? QDir::home().filePath(path.mid(2)) : folder.absoluteFilePath(path));
}

} // namespace

std::vector<WayOption> wayOptions()
{
    using enum WayOption::Kind;
    const QString file = u"FILE"_s;
    return {
        {u"tls"_s, Way::Tls, Switch, {}, Tr::tr("Use TLS, as rediss:// and the next four options do.")},
        {u"cacert"_s, Way::Tls, File, file, Tr::tr("Trust this CA in place of the system's.")},
        {u"cert"_s, Way::Tls, File, file, Tr::tr("Show this client certificate.")},
        {u"key"_s, Way::Tls, File, file, Tr::tr("The client certificate's private key.")},
        {u"sni"_s, Way::Tls, Text, u"NAME"_s, Tr::tr("The server name to ask for and to verify.")},
        {u"ssh"_s, Way::Ssh, Text, u"[USER@]HOST[:PORT]"_s, Tr::tr("Tunnel through this SSH host.")},
        {u"ssh-key"_s, Way::Ssh, File, file, Tr::tr("Log in to the SSH host with this key.")},
        {u"ssh-config"_s, Way::Ssh, File, file, Tr::tr("Use this SSH configuration in place of your own.")},
        {u"sentinel"_s, Way::Sentinel, Text, u"NAME"_s, Tr::tr("TARGET is a sentinel: open its primary of this name.")},
        {u"sentinels"_s, Way::Sentinel, Text, u"HOST:PORT,..."_s, Tr::tr("Further sentinels to ask.")},
        {u"sentinel-user"_s, Way::Sentinel, Text, u"USER"_s, Tr::tr("Log in to the sentinels as this user.")},
        {u"map"_s, Way::Cluster, Text, u"FROM=TO,..."_s, Tr::tr("Reach a node that is announced as FROM at TO.")},
        {u"replicas"_s,
         Way::Cluster,
         Switch,
         {},
         Tr::tr("Read from replicas, whose idle times miss the primary's reads.")}};
}

WayValues wayValuesOf(const redis::Endpoint& endpoint)
{
    const redis::Tls tls = endpoint.tls.value_or(redis::Tls());
    const redis::Ssh ssh = endpoint.ssh.value_or(redis::Ssh());
    const redis::Sentinel sentinel = endpoint.sentinel.value_or(redis::Sentinel());
    QStringList mapped;
    for (const auto& [announced, reachable] : endpoint.addressMap)
        mapped += announced + u'=' + reachable;
    WayValues values{{u"cacert"_s, tls.caFile},
                     {u"cert"_s, tls.certificateFile},
                     {u"key"_s, tls.keyFile},
                     {u"sni"_s, tls.serverName},
                     {u"ssh"_s, ssh.destination},
                     {u"ssh-key"_s, ssh.identityFile},
                     {u"ssh-config"_s, ssh.configFile},
                     {u"sentinel"_s, sentinel.primaryName},
                     {u"sentinels"_s, sentinel.others.join(u',')},
                     {u"sentinel-user"_s, sentinel.user},
                     {u"map"_s, mapped.join(u',')}};
    std::erase_if(values, [](const auto& option) { return option.second.isEmpty(); });
    if (endpoint.tls)
        values[u"tls"_s];
    if (endpoint.readsFromReplicas)
        values[u"replicas"_s];
    return values;
}

QString plainUrl(const redis::Endpoint& endpoint)
{
    return redis::Endpoint{.host = endpoint.host,
                           .port = endpoint.port,
                           .socketPath = endpoint.socketPath,
                           .user = endpoint.user,
                           .database = endpoint.database,
                           .tls = endpoint.tls ? std::optional(redis::Tls()) : std::nullopt}
        .url();
}

redis::Endpoint withWayValues(redis::Endpoint endpoint, const WayValues& values, const QDir& folder)
{
    WayValues all = wayValuesOf(endpoint);
    std::map<Way, bool> uses;
    for (const WayOption& option : wayOptions()) {
        if (const auto given = values.find(option.name); given != values.end())
            all[option.name] = option.kind == WayOption::Kind::File ? given->second : given->second.trimmed();
        if (const auto path = all.find(option.name); option.kind == WayOption::Kind::File && path != all.end())
            path->second = fullPath(path->second, folder);
        uses[option.way] |= all.contains(option.name);
    }

    if (uses[Way::Tls]) {
        endpoint.tls = {all[u"cacert"_s], all[u"cert"_s], all[u"key"_s], all[u"sni"_s]};
        if (endpoint.tls->certificateFile.isEmpty() && !endpoint.tls->keyFile.isEmpty())
            throw badWayIn(Tr::tr("A private key is given without its client certificate."));
        if (!endpoint.socketPath.isEmpty())
            throw badWayIn(Tr::tr("TLS needs a host and port, not a Unix socket."));
    }
    if (uses[Way::Ssh])
        endpoint.ssh = {checkedDestination(all[u"ssh"_s]), all[u"ssh-key"_s], all[u"ssh-config"_s]};
    if (uses[Way::Sentinel]) {
        redis::Sentinel sentinel = endpoint.sentinel.value_or(redis::Sentinel());
        sentinel.primaryName = all[u"sentinel"_s];
        sentinel.others = commaList(all[u"sentinels"_s]);
        sentinel.user = all[u"sentinel-user"_s];
        if (sentinel.primaryName.isEmpty())
            throw badWayIn(Tr::tr("The sentinels need the name of the primary to find."),
                           Tr::tr("It is the name after \"sentinel monitor\" in their configuration."));
        for (const QString& other : sentinel.others)
            checkedAddress(other, Tr::tr("List further sentinels like this: s2.example:26379,s3.example:26379"));
        endpoint.sentinel = sentinel;
    }
    endpoint.readsFromReplicas = all.contains(u"replicas"_s);
    endpoint.addressMap = readAddressMap(all[u"map"_s]);
    return endpoint;
}

QStringList wayNames(const redis::Endpoint& endpoint)
{
    QStringList names;
    if (endpoint.tls)
        names += u"TLS"_s;
    if (endpoint.ssh)
        names += u"SSH"_s;
    if (endpoint.sentinel)
        names += u"Sentinel"_s;
    if (endpoint.readsFromReplicas)
        names += Tr::tr("replicas");
    return names;
}

QStringList describeWayIn(const redis::Endpoint& endpoint)
{
    QStringList sentences;
    if (endpoint.tls)
        sentences += Tr::tr("Encrypted with TLS, and the server's certificate is verified.");
    if (endpoint.ssh)
        sentences += Tr::tr("Tunnelled through the SSH host %1.").arg(endpoint.ssh->destination);
    if (endpoint.sentinel)
        sentences += Tr::tr("Follows the primary that the sentinels call %1.").arg(endpoint.sentinel->primaryName);
    if (endpoint.readsFromReplicas)
        sentences += replicaCaveat();
    return sentences;
}

QString replicaCaveat()
{
    return Tr::tr("A replica does not see the reads made on its primary. Its idle times mostly say when a key was last "
                  "written, so a key in constant use can look idle.");
}

QString shellWord(QString word)
{
    static const QRegularExpression plain(uR"(\A[A-Za-z0-9_@%+=:,./][A-Za-z0-9_@%+=:,./-]*\z)"_s);
    return word.contains(plain) ? word : u'\'' + word.replace(u'\'', uR"('\'')"_s) + u'\'';
}

QString shellTarget(const redis::Endpoint& endpoint)
{
    const QString configuration = endpoint.ssh.value_or(redis::Ssh()).configFile;
    return shellWord(endpoint.url()) +
           (configuration.isEmpty() ? QString() : u" --ssh-config="_s + shellWord(configuration));
}

} // namespace models
