#include "models/profiles/marks.h"

#include "models/profiles/keychain.h"
#include "models/profiles/settings.h"

#include <QEventLoop>
#include <QHostInfo>
#include <QTimer>

namespace models {

namespace {

/// These questions go to other servers than the one being opened, which must not wait long for them.
constexpr auto markPatience = 1500ms;

std::vector<std::string> markedServerSetting(const redis::Endpoint& endpoint)
{
    return {"marked_servers", keychain::entryOf(endpoint).toStdString()};
}

/// A user who may not list a cluster's nodes still has a server to compare.
std::vector<redis::Node> nodesBehind(redis::Connection& connection)
{
    const redis::Result<redis::Topology> topology = redis::attempt([&] { return connection.topology(); });
    if (!topology && topology.failure().cause != redis::Cause::Denied &&
        topology.failure().cause != redis::Cause::Server)
        throw redis::Failure(topology.failure());
    return topology ? topology->nodes : std::vector<redis::Node>();
}

std::vector<std::string> serverIds(const redis::ServerInfo& server, std::span<const redis::Node> nodes)
{
    std::vector<std::string> ids{server.runId(), server.info.text("master_replid")};
    for (const redis::Node& node : nodes)
        ids.push_back(node.id);
    std::erase_if(ids, [](const std::string& id) { return id.find_first_not_of('0') == std::string::npos; });
    std::ranges::sort(ids);
    return ids;
}

/// Every address at which this data is served.
std::vector<redis::Endpoint> serverPlaces(const redis::Endpoint& opened, const redis::ServerInfo& server,
                                          std::span<const redis::Node> nodes)
{
    std::vector<redis::Endpoint> places{opened};
    for (const redis::Node& node : nodes) {
        places.push_back(node.endpoint);
        for (const QString& replica : node.replicas) {
            // Without the tunnel's name, which an address for people ends with.
            if (const auto place = redis::Endpoint::fromUrl(replica.section(u' ', 0, 0)))
                places.push_back(opened.announced(place->host, place->port));
        }
    }
    if (const std::string primary = server.info.text("master_host"); !primary.empty())
        places.push_back(opened.announced(toText(primary), quint16(server.info.number("master_port").value_or(0))));
    for (const auto& [name, value] : server.info.fields()) {
        const QString replica = toText(value);
        if (name.starts_with("slave") && replica.startsWith(u"ip="))
            places.push_back(
                opened.announced(replica.section(u',', 0, 0).mid(3), replica.section(u',', 1, 1).mid(5).toUShort()));
    }
    return places;
}

/// Compares addresses, looking each host's name up at most once.
class PlaceMatcher {
public:
    explicit PlaceMatcher(std::stop_token stop) : m_stop(std::move(stop)) {}

    bool isSame(const redis::Endpoint& one, const redis::Endpoint& other)
    {
        if (one.isSameServer(other))
            return true;
        if (!isDirect(one) || !isDirect(other) || one.port != other.port)
            return false;
        const QList<QHostAddress>& ours = addressesOf(one.host);
        return std::ranges::find_first_of(ours, addressesOf(other.host)) != ours.end();
    }

private:
    /// Behind a tunnel, names mean what they mean at its far end.
    static bool isDirect(const redis::Endpoint& endpoint)
    {
        return endpoint.socketPath.isEmpty() && !endpoint.ssh && !endpoint.sentinel;
    }

    const QList<QHostAddress>& addressesOf(const QString& host)
    {
        const auto [known, isNew] = m_addresses.try_emplace(host);
        QList<QHostAddress>& addresses = known->second;
        if (const QHostAddress literal(host); isNew && !literal.isNull()) {
            addresses += literal;
        } else if (isNew) {
            QEventLoop waiting;
            QHostInfo::lookupHost(host, &waiting, [&](const QHostInfo& found) {
                addresses = found.addresses();
                waiting.quit();
            });
            QTimer::singleShot(markPatience, &waiting, &QEventLoop::quit);
            const std::stop_callback onStop(
                m_stop, [&] { QMetaObject::invokeMethod(&waiting, &QEventLoop::quit, Qt::QueuedConnection); });
            waiting.exec();
        }
        return addresses;
    }

    std::stop_token m_stop;
    std::map<QString, QList<QHostAddress>> m_addresses;
};

/// Unlike a connection through them, this needs no login to the primary.
redis::Result<redis::Endpoint> askSentinels(const redis::Endpoint& endpoint, const std::stop_token& stop)
{
    redis::Failure last(redis::Cause::NotFound, {});
    for (const redis::Endpoint& sentinel : endpoint.sentinels()) {
        redis::Connection connection(sentinel, redis::Access::Write, {markPatience, markPatience});
        connection.setStop(stop);
        const redis::Result<redis::Reply> named = redis::attempt([&] {
            return connection.call("SENTINEL", "GET-MASTER-ADDR-BY-NAME", endpoint.sentinel->primaryName.toStdString());
        });
        if (named && named->items.size() == 2)
            return endpoint.announced(toText((*named)[0].string), toText((*named)[1].string).toUShort());
        if (!named && last.cause != redis::Cause::Login)
            last = named.failure();
    }
    return last;
}

/// Where the sentinels of `marked` now say that its primary is. They are asked only if `server` may be that primary,
/// and never through a tunnel that is not open anyway.
std::optional<redis::Endpoint> currentPrimary(const Profile& marked, redis::Connection& connection,
                                              const redis::ServerInfo& server)
{
    // Sentinels subscribe to a channel on each server that they watch.
    const bool mayBeWatched = server.info.number("pubsub_channels") != 0 && !server.isClusterNode();
    const auto tunnelOf = [](const redis::Endpoint& endpoint) {
        return endpoint.ssh.value_or(redis::Ssh()).destination.section(u'@', -1);
    };
    if (!marked.endpoint.sentinel || !mayBeWatched || tunnelOf(marked.endpoint) != tunnelOf(connection.endpoint()))
        return std::nullopt;
    redis::Result<redis::Endpoint> primary = askSentinels(marked.endpoint, connection.stop());
    if (!primary && primary.failure().cause == redis::Cause::Login && marked.passwords == Passwords::Kept) {
        if (const auto filled = redis::attempt([&] { return keychain::fill(marked.endpoint, connection.stop()); }))
            primary = askSentinels(*filled, connection.stop());
    }
    return primary ? std::optional(*primary) : std::nullopt;
}

} // namespace

std::vector<Profile> markedWaysTo(redis::Connection& connection, const redis::ServerInfo& server,
                                  std::span<const Profile> saved)
{
    std::vector<Profile> ways;
    if (std::ranges::none_of(saved, &Profile::isMarked))
        return ways;
    const std::vector<redis::Node> nodes = nodesBehind(connection);
    const std::vector<std::string> ids = serverIds(server, nodes);
    const std::vector<redis::Endpoint> places = serverPlaces(connection.endpoint(), server, nodes);
    PlaceMatcher matcher(connection.stop());
    const auto isHere = [&](const redis::Endpoint& endpoint) {
        return std::ranges::any_of(places,
                                   [&](const redis::Endpoint& place) { return matcher.isSame(place, endpoint); });
    };
    const auto leadsHere = [&](const Profile& marked) {
        const Value noted = readSetting(markedServerSetting(marked.endpoint));
        if (std::ranges::any_of(noted.items(),
                                [&](const Value& id) { return std::ranges::count(ids, id.scalar()) > 0; }) ||
            isHere(marked.endpoint))
            return true;
        const std::optional<redis::Endpoint> primary = currentPrimary(marked, connection, server);
        return primary && isHere(*primary);
    };
    for (const Profile& profile : saved) {
        if (profile.isMarked() && leadsHere(profile))
            ways.push_back(profile);
        redis::throwIfStopped(connection.stop());
    }
    return ways;
}

void noteMarkedServer(redis::Connection& connection, const redis::ServerInfo& server)
{
    Value ids = Value::array();
    for (const std::string& id : serverIds(server, nodesBehind(connection)))
        ids.append(Value::bytes(id));
    const std::vector<std::string> setting = markedServerSetting(connection.endpoint());
    if (readSetting(setting) != ids)
        writeSetting(setting, ids);
}

} // namespace models
