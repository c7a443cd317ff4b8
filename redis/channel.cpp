#include "redis/channel.h"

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
    if (reply.isError("MASTERDOWN"))
        throw Failure(Cause::Unreachable,
                      Tr::tr("%1 is a replica that has lost its primary (MASTERDOWN).").arg(endpoint.address()),
                      Tr::tr("Connect to the primary, or wait until the replica has caught up."));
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

Channel::Channel(Endpoint endpoint, const Terms& terms)
    : m_endpoint(std::move(endpoint)), m_terms(terms), m_link(m_endpoint, terms.timeouts, *terms.stop)
{
    if (terms.pose.empty())
        m_ownLink.emplace(m_endpoint.address());
    auto step = Failure::Step::Address;
    try {
        // PING goes first and alone, so that the password is never sent to something that is not Redis.
        const Reply greeting = exchange(Pipeline().add("PING")).front();
        step = Failure::Step::Login;
        logIn(greeting);
        setUp();
    } catch (const Failure& failure) {
        throw failure.step == Failure::Step::None ? failure.at(step) : failure;
    }
}

void Channel::logIn(const Reply& greeting)
{
    if (!m_endpoint.password.isEmpty() || !m_endpoint.user.isEmpty()) {
        Command auth{"AUTH", m_endpoint.password.toStdString()};
        if (!m_endpoint.user.isEmpty())
            auth.insert(auth.begin() + 1, m_endpoint.user.toStdString());
        if (const Reply reply = exchange(Pipeline().add(auth)).front(); reply.isError())
            throw loginFailure(reply, m_endpoint);
    } else if (greeting.isError("NOAUTH")) {
        throw loginFailure(greeting, m_endpoint);
    }
}

void Channel::setUp()
{
    // Every user may ask HELLO, and without a version it changes nothing.
    Pipeline pipeline;
    pipeline.add("HELLO");
    if (m_endpoint.database != 0)
        pipeline.add("SELECT", m_endpoint.database);
    pipeline.add("CLIENT", "SETNAME", m_terms.pose.empty() ? "agentlens" : m_terms.pose);
    // Writing under NO-TOUCH crashed some 8.x servers.
    const bool wantsNoTouch = m_terms.access == Access::ReadOnly && m_terms.pose.empty();
    if (wantsNoTouch)
        pipeline.add("CLIENT", "NO-TOUCH", "ON");
    const Replies replies = exchange(pipeline);
    if (m_endpoint.database != 0 && replies[1].isError())
        throw Failure(Cause::BadInput,
                      Tr::tr("Database %1 cannot be opened: %2.")
                          .arg(QString::number(m_endpoint.database), toText(replies[1].string)),
                      replies[1].isError("NOPERM") ? Tr::tr("Give the user +select, or choose database 0.")
                                                   : Tr::tr("Choose another database."));
    m_keepsIdleClocks = wantsNoTouch && !replies.back().isError();
    m_mode = replies.front().field("mode").string;
    m_isReplica = replies.front().field("role").string == "replica";
    if (m_terms.mayUseReplicas(m_endpoint) && (m_mode == "cluster" || m_mode.empty()))
        m_servesCopies = !exchange(Pipeline().add("READONLY")).front().isError();
}

Replies Channel::exchange(const Pipeline& pipeline)
{
    write(pipeline.bytes());
    return readPromptly(pipeline.size());
}

Replies Channel::readPromptly(size_t count)
{
    Replies replies(count);
    for (Reply& reply : replies)
        reply = read(m_terms.timeouts.connect);
    return replies;
}

Reply Channel::read(std::chrono::milliseconds timeout)
{
    std::optional<Reply> reply = listen(timeout);
    if (!reply)
        throw Failure(Cause::TimedOut, Tr::tr("%1 did not answer in time.").arg(m_endpoint.address()),
                      Tr::tr("The server may be blocked by a slow command, or the link may be down."));
    if (reply->isError())
        throwIfUnavailable(*reply, m_endpoint);
    return std::move(*reply);
}

} // namespace redis
