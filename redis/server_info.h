#pragma once

#include "redis/connection.h"
#include "redis/own_traffic.h"

#include <map>

namespace redis {

/// The fields of an `INFO` reply. Empty where the server refused it.
class Info {
public:
    Info() = default;
    explicit Info(const Reply& reply);

    std::string text(const std::string& name) const;
    std::optional<int64_t> number(const std::string& name) const;
    const std::map<std::string, std::string>& fields() const { return m_fields; }

    /// Takes in another primary of the same cluster: amounts add up, and run ids are joined.
    void add(const Info& other);

private:
    std::map<std::string, std::string> m_fields;
};

struct Database {
    int number = 0;
    std::optional<int64_t> keys;

    bool operator==(const Database&) const = default;
};

/// One primary's own figures. Its `info` is empty if it did not answer.
struct NodeInfo {
    QString address;
    Info info;
    std::chrono::microseconds roundTrip{};
    int ownClients = 0; ///< this program's share of `connected_clients`
};

/// What a server is and what it lets this user do, found by asking.
struct ServerInfo {
    Info info; ///< of a cluster, the sum over its primaries
    std::vector<Database> databases;
    std::chrono::microseconds roundTrip{};
    bool keepsIdleClocks = false;
    int primaries = 0;           ///< of a cluster
    std::vector<NodeInfo> nodes; ///< one outside a cluster too
    OwnTraffic sentBefore;       ///< `INFO` was asked for
    OwnTraffic sentAfter;        ///< it was answered
    QString whyNoSizes;          ///< the server's refusal of `MEMORY USAGE`, or empty
    QString whyNoEncodings;      ///< the server's refusal of `OBJECT ENCODING`, or empty

    /// "Redis 7.0.15" or "Valkey 9.1.0"; just "Redis" without `INFO`.
    QString product() const;

    /// Changes when the server restarts. Empty without `INFO`.
    std::string runId() const { return info.text("run_id"); }

    bool isClusterNode() const { return primaries > 0; }

    bool mayHaveModules() const { return info.fields().empty() || info.fields().contains("module"); }

    /// Whether `MEMORY USAGE` is exact for a key of any length.
    bool sizesForFree() const;
};

/// Given what is `known`, it looks up no key, and so leaves the hit rate alone.
ServerInfo readServerInfo(Connection& connection, const ServerInfo* known = nullptr);

} // namespace redis
