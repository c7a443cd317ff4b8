#pragma once

#include "redis/endpoint.h"
#include "redis/pipeline.h"
#include "redis/reply.h"
#include "redis/topology.h"

#include <memory>

namespace redis {

class Link;

enum class Access {
    ReadOnly, ///< lets through known reads alone, and leaves idle clocks alone where the server can
    Write,
};

struct Timeouts {
    std::chrono::milliseconds connect = 5s;
    std::chrono::milliseconds reply = 15s;
};

/// A blocking connection to one database, for one thread. It opens on first use and again after any failure, each
/// time logging in and selecting its database before anything else. Every function may throw a `Failure`.
class Connection {
public:
    explicit Connection(Endpoint endpoint, Access access = Access::ReadOnly, Timeouts timeouts = {});
    ~Connection();

    const Endpoint& endpoint() const { return m_endpoint; }

    /// Calls throw `Cause::Stopped` once `stop` is requested.
    void setStop(std::stop_token stop) { m_stop = std::move(stop); }
    const std::stop_token& stop() const { return m_stop; }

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

    /// `send` and `receive` keep several pipelines in flight. Nothing is retried.
    void send(const Pipeline& pipeline);
    Replies receive(size_t count);

private:
    void logIn();
    Replies exchange(const Pipeline& pipeline);
    Replies read(size_t count, std::chrono::milliseconds timeout);

    Endpoint m_endpoint;
    Access m_access;
    Timeouts m_timeouts;
    std::stop_token m_stop;
    std::unique_ptr<Link> m_link;
    size_t m_unanswered = 0;
    bool m_keepsIdleClocks = false;
};

} // namespace redis
