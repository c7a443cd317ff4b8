#include "redis/server_info.h"

#include "redis/own_link.h"

#include <QRegularExpression>
#include <QVersionNumber>

#include <charconv>

namespace redis {

namespace {

std::optional<int64_t> leadingNumber(std::string_view text)
{
    int64_t number = 0;
    const bool read = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
    return read ? std::optional(number) : std::nullopt;
}

/// A refusal of the command itself, and not just of the made-up key that it was tried on.
QString refusalOf(const Reply& reply, std::string_view command)
{
    const bool aboutTheKey = reply.isError("MOVED") || reply.isError("ASK") || reply.isError("CLUSTERDOWN") ||
                             (reply.isError("NOPERM") && reply.string.find("to access") != std::string::npos);
    if (!reply.isError() || aboutTheKey)
        return {};
    return (reply.isError("NOPERM") ? Tr::tr("this user may not run %1") : Tr::tr("this server has no %1"))
        .arg(toText(command));
}

std::vector<Database> listDatabases(const Info& info, const Reply& configured, Database current)
{
    constexpr int usualCount = 16;
    std::map<int, std::optional<int64_t>> keys;
    const int count = int(leadingNumber(configured[1].string).value_or(usualCount));
    for (int number = 0; number < std::min(count, usualCount); ++number)
        keys[number] = info.fields().empty() ? std::nullopt : std::optional<int64_t>(0);
    for (const auto& [name, value] : info.fields()) {
        if (name.starts_with("db") && value.starts_with("keys="))
            keys[int(leadingNumber(name.substr(2)).value_or(0))] = leadingNumber(value.substr(5));
    }
    keys[current.number] = current.keys;

    std::vector<Database> databases;
    databases.reserve(keys.size());
    for (const auto& [number, held] : keys)
        databases.push_back({number, held});
    return databases;
}

} // namespace

Info::Info(const Reply& reply)
{
    if (!reply.isString())
        return;
    for (const QByteArray& line : QByteArray::fromStdString(reply.string).split('\n')) {
        if (const qsizetype colon = line.indexOf(':'); colon > 0)
            m_fields[line.left(colon).toStdString()] = line.mid(colon + 1).trimmed().toStdString();
    }
}

std::string Info::text(const std::string& name) const
{
    const auto field = m_fields.find(name);
    return field == m_fields.end() ? std::string() : field->second;
}

std::optional<int64_t> Info::number(const std::string& name) const
{
    return leadingNumber(text(name));
}

void Info::add(const Info& other)
{
    static const QRegularExpression isAmount(
        uR"(^(used_memory(_rss|_peak|_dataset|_overhead)?|(connected|blocked)_clients|maxclients|rejected_connections|)"
        uR"(total_(commands_processed|connections_received)|instantaneous_ops_per_sec|(expired|evicted)_keys|)"
        uR"(keyspace_(hits|misses))$)"_s);
    if (m_fields.empty()) {
        *this = other;
        return;
    }
    for (auto& [name, value] : m_fields) {
        const int64_t own = leadingNumber(value).value_or(0);
        const int64_t added = other.number(name).value_or(0);
        if (name == "run_id")
            value += ',' + other.text(name);
        else if (name == "maxmemory") // 0 is no limit
            value = std::to_string(own == 0 || added == 0 ? 0 : own + added);
        else if (isAmount.match(toText(name)).hasMatch())
            value = std::to_string(own + added);
    }
}

QString ServerInfo::product() const
{
    // Valkey also reports a redis_version, frozen at the fork.
    if (const std::string valkey = info.text("valkey_version"); !valkey.empty())
        return u"Valkey "_s + escaped(valkey);
    return (u"Redis "_s + escaped(info.text("redis_version"))).trimmed();
}

bool ServerInfo::sizesForFree() const
{
    // No read shows this, so it goes by the version.
    return QVersionNumber::fromString(toText(info.text("redis_version"))) >= QVersionNumber(8, 6);
}

ServerInfo readServerInfo(Connection& connection, const ServerInfo* known)
{
    ServerInfo server;
    server.keepsIdleClocks = connection.keepsIdleClocks();
    const auto ping = [&] {
        const auto start = std::chrono::steady_clock::now();
        connection.call("PING");
        return std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);
    };
    server.roundTrip = ping();
    // A whole scan is paced by this, so one hiccup must not pass for a slow link.
    if (!known && server.roundTrip > 2ms)
        server.roundTrip = std::min(server.roundTrip, ping());

    constexpr std::string_view absentKey = "agentlens:probe";
    Pipeline questions;
    questions.add("INFO").add("CONFIG", "GET", "databases").add("DBSIZE");
    if (!known)
        questions.add("MEMORY", "USAGE", absentKey).add("OBJECT", "ENCODING", absentKey);
    const Topology topology = connection.topology();
    server.sentBefore = OwnTraffic::soFar();
    const std::vector<Result<Replies>> nodes = topology.isCluster
                                                   ? connection.runOnEachNode(questions)
                                                   : std::vector<Result<Replies>>{connection.run(questions)};
    server.sentAfter = OwnTraffic::soFar();
    // A node that is away is the scan's to name: the others can still be looked at.
    const auto first = std::ranges::find_if(nodes, &Result<Replies>::operator bool);
    if (first == nodes.end())
        throw Failure(nodes.front().failure());
    std::optional<int64_t> keys;
    for (const Result<Replies>& node : nodes) {
        server.nodes.push_back({topology.nodes.at(server.nodes.size()).address, node ? Info(node->front()) : Info(),
                                node ? server.roundTrip : 0us});
        server.nodes.back().ownClients = OwnLink::countTo(server.nodes.back().address);
        if (node)
            server.info.add(server.nodes.back().info);
        if (node && (*node)[2].number())
            keys = keys.value_or(0) + (*node)[2].integer;
    }
    const Replies& replies = **first;
    server.primaries = topology.isCluster ? int(nodes.size()) : 0;
    server.databases = topology.isCluster
                           ? std::vector<Database>{{0, keys}}
                           : listDatabases(server.info, replies[1], {connection.endpoint().database, keys});
    server.whyNoSizes = known ? known->whyNoSizes : refusalOf(replies[3], "MEMORY USAGE");
    server.whyNoEncodings = known ? known->whyNoEncodings : refusalOf(replies[4], "OBJECT ENCODING");
    return server;
}

} // namespace redis
