#include "redis/connection.h"

#include "redis/link.h"

#include <QScopeGuard>

namespace redis {

namespace {

/// Errors about the server as a whole, which any command can get.
void throwIfUnavailable(const Reply& reply, const Endpoint& endpoint)
{
    if (reply.isError("LOADING"))
        throw Failure(Cause::Loading, Tr::tr("%1 is still loading its data.").arg(endpoint.address()),
                      Tr::tr("It will answer when that is done."));
    if (reply.isError("BUSY "))
        throw Failure(Cause::Busy, Tr::tr("%1 is busy running a script.").arg(endpoint.address()),
                      Tr::tr("Wait for the script to end, or have it stopped with SCRIPT KILL."));
    if (reply.isError("ERR max number of clients"))
        throw Failure(Cause::Busy, Tr::tr("%1 has no connection to spare.").arg(endpoint.address()),
                      Tr::tr("Close some of its clients, or raise its maxclients."));
    if (reply.isError("DENIED"))
        throw Failure(Cause::Denied, Tr::tr("%1 is in protected mode.").arg(endpoint.address()),
                      Tr::tr("Connect from its own machine, or give it a password."));
}

/// Never quotes the server, whose answer to an unknown AUTH repeats the password.
Failure loginFailure(const Reply& reply, const Endpoint& endpoint)
{
    if (reply.string.find("without any password configured") != std::string::npos)
        return {Cause::Login, Tr::tr("%1 has no password, but one was given.").arg(endpoint.address()),
                Tr::tr("Leave the password empty, or give the user that it belongs to.")};
    if (endpoint.password.isEmpty())
        return {Cause::Login, Tr::tr("%1 needs a password.").arg(endpoint.address()),
                Tr::tr("Enter it and try again.")};
    return {Cause::Login, Tr::tr("%1 says that the user or password is wrong.").arg(endpoint.address()),
            Tr::tr("Check both. Without a user, the password is that of the user \"default\".")};
}

} // namespace

Connection::Connection(Endpoint endpoint, Access access, Timeouts timeouts)
    : m_endpoint(std::move(endpoint)), m_access(access), m_timeouts(timeouts)
{
}

Connection::~Connection() = default;

void Connection::open()
{
    if (m_link)
        return;
    m_link = std::make_unique<Link>(m_endpoint, m_timeouts.connect, m_stop);
    auto closer = qScopeGuard([this] { close(); });
    logIn();
    closer.dismiss();
}

void Connection::close()
{
    m_link.reset();
    m_unanswered = 0;
}

void Connection::logIn()
{
    // PING goes first and alone, so that the password is never sent to something that is not Redis.
    const Result<Replies> greeting = attempt([this] { return exchange(Pipeline().add("PING")); });
    if (!greeting && greeting.failure().cause == Cause::Dropped)
        throw Failure(Cause::Dropped, Tr::tr("%1 hung up without answering.").arg(m_endpoint.address()),
                      Tr::tr("It may not be Redis, or it may expect TLS."));
    if (!greeting)
        throw Failure(greeting.failure());

    if (!m_endpoint.password.isEmpty() || !m_endpoint.user.isEmpty()) {
        Command auth{"AUTH", m_endpoint.password.toStdString()};
        if (!m_endpoint.user.isEmpty())
            auth.insert(auth.begin() + 1, m_endpoint.user.toStdString());
        if (const Reply reply = exchange(Pipeline().add(auth)).front(); reply.isError())
            throw loginFailure(reply, m_endpoint);
    } else if (greeting->front().isError("NOAUTH")) {
        throw loginFailure(greeting->front(), m_endpoint);
    }

    Pipeline setUp;
    if (m_endpoint.database != 0)
        setUp.add("SELECT", m_endpoint.database);
    setUp.add("CLIENT", "SETNAME", "agentlens");
    // Writing under NO-TOUCH crashed some 8.x servers.
    if (m_access == Access::ReadOnly)
        setUp.add("CLIENT", "NO-TOUCH", "ON");
    const Replies replies = exchange(setUp);
    if (m_endpoint.database != 0 && replies.front().isError())
        throw Failure(Cause::BadInput,
                      Tr::tr("Database %1 cannot be opened: %2.")
                          .arg(QString::number(m_endpoint.database), toText(replies.front().string)),
                      Tr::tr("Choose another database."));
    m_keepsIdleClocks = m_access == Access::ReadOnly && !replies.back().isError();
}

Replies Connection::exchange(const Pipeline& pipeline)
{
    m_link->write(pipeline.bytes());
    return read(pipeline.size(), m_timeouts.connect);
}

Replies Connection::read(size_t count, std::chrono::milliseconds timeout)
{
    Replies replies;
    replies.reserve(count);
    while (replies.size() < count) {
        replies.push_back(m_link->read(timeout, m_stop));
        if (replies.back().isError())
            throwIfUnavailable(replies.back(), m_endpoint);
    }
    return replies;
}

bool Connection::keepsIdleClocks()
{
    open();
    return m_keepsIdleClocks;
}

Topology Connection::topology()
{
    return {{{.address = m_endpoint.address(), .endpoint = m_endpoint}}};
}

Replies Connection::run(const Pipeline& pipeline)
{
    // A job that threw between `send` and `receive` left replies that belong to nobody.
    if (m_unanswered > 0)
        close();
    const bool mayRetry = m_link && m_access == Access::ReadOnly;
    try {
        send(pipeline);
        return receive(pipeline.size());
    } catch (const Failure& failure) {
        if (!mayRetry || failure.cause != Cause::Dropped)
            throw;
    }
    return run(pipeline);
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
    m_link->write(pipeline.bytes());
    m_unanswered += pipeline.size();
    closer.dismiss();
}

Replies Connection::receive(size_t count)
{
    Q_ASSERT(count <= m_unanswered);
    auto closer = qScopeGuard([this] { close(); });
    Replies replies = read(count, m_timeouts.reply);
    m_unanswered -= count;
    closer.dismiss();
    return replies;
}

} // namespace redis
