#include "redis/connection.h"

#include "redis/own_traffic.h"
#include "redis/route.h"

#include <QScopeGuard>

namespace redis {

namespace {

/// A cursor means nothing to another server, which may be what answers after a failover. Hosted services fail over
/// behind one address, so a pass over the keys, on which whole actions rest, never goes on over a new link by itself.
bool losesItsPlace(const Pipeline& pipeline, bool mayMove)
{
    bool continues = false;
    pipeline.forEach([&](std::string_view, std::span<const std::string_view> words) {
        const size_t cursor = words[0] == "SCAN" ? 1 : 2;
        const bool matters = words[0] == "SCAN" || (mayMove && words[0].ends_with("SCAN"));
        continues = continues || (matters && cursor < words.size() && words[cursor] != "0");
    });
    return continues;
}

} // namespace

Connection::Connection(Endpoint endpoint, Access access, Timeouts timeouts)
    : m_endpoint(std::move(endpoint)), m_access(access), m_timeouts(timeouts), m_meter(std::make_unique<TrafficMeter>())
{
}

Connection::~Connection() = default;

void Connection::open()
{
    if (!m_route)
        m_route = openRoute(m_endpoint, {m_access, m_timeouts, &m_stop, m_pose});
}

void Connection::close()
{
    m_route.reset();
    m_unanswered = 0;
    m_meter->settle();
}

bool Connection::keepsIdleClocks()
{
    open();
    return m_route->keepsIdleClocks();
}

Topology Connection::topology()
{
    const bool mayRetry = m_route && m_access == Access::ReadOnly && m_unanswered == 0;
    open();
    try {
        return m_route->topology();
    } catch (const Failure& failure) {
        close();
        if (!mayRetry || failure.cause != Cause::Dropped)
            throw;
    }
    return topology();
}

Replies Connection::run(const Pipeline& pipeline)
{
    // A job that threw between `send` and `receive` left replies that belong to nobody.
    if (m_unanswered > 0)
        close();
    const bool mayRetry = m_route && m_access == Access::ReadOnly;
    const bool mayMove = m_route && m_route->mayChangeServer();
    try {
        send(pipeline);
        return receive(pipeline.size());
    } catch (const Failure& failure) {
        const bool isLost = failure.cause == Cause::Dropped || (mayMove && failure.cause == Cause::Unreachable);
        if (!mayRetry || !isLost || losesItsPlace(pipeline, mayMove))
            throw;
    }
    return run(pipeline);
}

std::vector<Result<Replies>> Connection::runOnEachNode(const Pipeline& pipeline)
{
    Q_ASSERT(pipeline.firstWrite().empty());
    if (m_unanswered > 0)
        close();
    auto answers = attempt([&] {
        open();
        return m_route->runOnEachNode(pipeline);
    });
    if (!answers) {
        close();
        answers = std::vector<Result<Replies>>{answers.failure()};
    } else if (answers->empty()) {
        answers->push_back(attempt([&] { return run(pipeline); }));
    } else {
        m_meter->count(pipeline.size() * answers->size(), false);
    }
    throwIfStopped(m_stop);
    return std::move(*answers);
}

void Connection::send(const Pipeline& pipeline)
{
    if (m_access == Access::ReadOnly && !pipeline.firstWrite().empty())
        throw Failure(
            Cause::Denied,
            Tr::tr("This connection is read-only, and %1 is not a known read.").arg(escaped(pipeline.firstWrite())));
    throwIfStopped(m_stop);
    open();
    auto closer = qScopeGuard([this] { close(); });
    if (m_pose.empty())
        m_meter->count(pipeline.size(), pipeline.looksUpKeys());
    m_route->send(pipeline);
    m_unanswered += pipeline.size();
    closer.dismiss();
}

Replies Connection::receive(size_t count)
{
    Q_ASSERT(count <= m_unanswered);
    if (count == 0)
        return {};
    auto closer = qScopeGuard([this] { close(); });
    Replies replies = m_route->receive(count);
    m_unanswered -= count;
    if (m_unanswered == 0)
        m_meter->settle();
    closer.dismiss();
    return replies;
}

std::optional<Reply> Connection::listen(std::chrono::milliseconds patience)
{
    Q_ASSERT(m_unanswered == 0);
    throwIfStopped(m_stop);
    open();
    auto closer = qScopeGuard([this] { close(); });
    std::optional<Reply> reply = m_route->home().listen(patience);
    closer.dismiss();
    return reply;
}

} // namespace redis
