#pragma once

#include "redis/channel.h"

namespace redis {

/// How the commands of an open `Connection` get to their server or servers. After it has thrown, it is of no more use.
class Route {
public:
    virtual ~Route() = default;

    virtual void send(const Pipeline& pipeline) = 0;
    virtual Replies receive(size_t count) = 0;
    virtual Topology topology() = 0;

    /// Nothing if there is only one node.
    virtual std::vector<Result<Replies>> runOnEachNode(const Pipeline&) { return {}; }

    /// Takes the commands that have no key.
    virtual Channel& home() = 0;

    /// Whether opening again may lead to another server, as after a failover.
    virtual bool mayChangeServer() const { return true; }

    virtual bool keepsIdleClocks() { return home().keepsIdleClocks(); }
};

/// Everything to one server.
class DirectRoute : public Route {
public:
    explicit DirectRoute(std::unique_ptr<Channel> channel) : m_channel(std::move(channel)) {}

    void send(const Pipeline& pipeline) override { m_channel->write(pipeline.bytes()); }
    Replies receive(size_t count) override;
    Topology topology() override;
    Channel& home() override { return *m_channel; }
    bool mayChangeServer() const override { return false; }

private:
    std::unique_ptr<Channel> m_channel;
};

/// Connects, and finds out whether the server is part of a cluster.
std::unique_ptr<Route> openRoute(const Endpoint& endpoint, const Terms& terms);

} // namespace redis
