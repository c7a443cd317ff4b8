#include "redis/route.h"

#include "redis/cluster_route.h"
#include "redis/sentinel_route.h"

namespace redis {

Replies DirectRoute::receive(size_t count)
{
    Replies replies;
    replies.reserve(count);
    while (replies.size() < count) {
        if (replies.emplace_back(m_channel->read()).isError("CLUSTERDOWN") && m_channel->access() == Access::ReadOnly)
            throw Failure(Cause::Unreachable,
                          Tr::tr("The cluster is down (CLUSTERDOWN), says %1.").arg(m_channel->endpoint().address()),
                          Tr::tr("It answers again once every slot has a primary. A failover takes some seconds."));
    }
    return replies;
}

Topology DirectRoute::topology()
{
    return {{{.address = m_channel->endpoint().address(), .endpoint = m_channel->endpoint()}}};
}

std::unique_ptr<Route> openRoute(const Endpoint& endpoint, const Terms& terms)
{
    if (endpoint.sentinel)
        return openSentinelRoute(endpoint, terms);
    auto opened = attempt([&] { return std::make_unique<Channel>(endpoint, terms); });
    if (!opened) {
        std::unique_ptr<Route> rejoined;
        if (!endpoint.isOneNode && opened.failure().isTransient())
            rejoined = ClusterRoute::rejoin(endpoint, terms);
        return rejoined ? std::move(rejoined) : throw Failure(opened.failure());
    }

    std::unique_ptr<Channel>& channel = *opened;
    if (endpoint.isOneNode)
        return std::make_unique<DirectRoute>(std::move(channel));
    if (channel->mode() == "sentinel")
        throw primaryNameNeeded(*channel);
    if (channel->mode() == "cluster" || (channel->mode().empty() && channel->ask("CLUSTER", "SLOTS")[0].isArray()))
        return std::make_unique<ClusterRoute>(endpoint, std::move(channel), terms);
    return std::make_unique<DirectRoute>(std::move(channel));
}

} // namespace redis
