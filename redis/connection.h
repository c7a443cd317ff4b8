#pragma once

#include "redis/endpoint.h"
#include "redis/pipeline.h"
#include "redis/reply.h"
#include "redis/topology.h"

#include <memory>

namespace redis {

class Route;
class TrafficMeter;

enum class Access {
    ReadOnly, ///< lets through known reads alone, and leaves idle clocks alone where the server can
    Write,
};

struct Timeouts {
    std::chrono::milliseconds connect = 5s;
    std::chrono::milliseconds reply = 15s;
    std::chrono::milliseconds tunnel = 30s; ///< long enough to touch a security key
};

/// A blocking connection to one database, for one thread. It opens on first use and again after any failure, each
/// time logging in and selecting its database before anything else. Every function may throw a `Failure`.
///
/// In a cluster each command goes to the node of its key, and a transaction to that of its first or watched key.
/// `DBSIZE` is summed, scripts are loaded everywhere, and other commands without a key, `SCAN` too, go to one node.
class Connection {
public:
    explicit Connection(Endpoint endpoint, Access access = Access::ReadOnly, Timeouts timeouts = {});
    ~Connection();

    const Endpoint& endpoint() const { return m_endpoint; }

    /// Calls throw `Cause::Stopped` once `stop` is requested.
    void setStop(std::stop_token stop) { m_stop = std::move(stop); }
    const std::stop_token& stop() const { return m_stop; }

    /// Before first use, for traffic that stands for an application's: it goes by that name, resets idle clocks, and
    /// is not counted as this program's own.
    void poseAs(std::string clientName) { m_pose = std::move(clientName); }

    void open();
    void close();

    /// Whether reading a value leaves its key's idle clock alone (`CLIENT NO-TOUCH`, from Redis 7.2).
    bool keepsIdleClocks();

    /// Asks afresh.
    Topology topology();

    /// One reply for each command. A read-only connection that finds its link dropped tries once more on a new
    /// one; a writing connection never sends anything twice.
    Replies run(const Pipeline& pipeline);

    template <class... Words>
    Reply call(const Words&... words)
    {
        return std::move(run(Pipeline().add(words...)).front());
    }

    /// Reads without a key, on each node of the last `topology` and in its order. A node that cannot be asked has
    /// its failure there; this throws only when stopped.
    std::vector<Result<Replies>> runOnEachNode(const Pipeline& pipeline);

    /// `send` and `receive` keep several pipelines in flight. Nothing is retried.
    void send(const Pipeline& pipeline);
    Replies receive(size_t count);

    /// The next of what a server sends unasked, as after `MONITOR`, or nothing if it stays quiet for that long.
    std::optional<Reply> listen(std::chrono::milliseconds patience);

private:
    Endpoint m_endpoint;
    Access m_access;
    Timeouts m_timeouts;
    std::stop_token m_stop;
    std::string m_pose;
    std::unique_ptr<TrafficMeter> m_meter;
    std::unique_ptr<Route> m_route;
    size_t m_unanswered = 0;
};

/// An SSH tunnel outlasts its connections, so that the next needs no login. This ends those that none is using.
void closeUnusedTunnels();

} // namespace redis
