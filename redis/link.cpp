#include "redis/link.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QLocalSocket>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

#include <hiredis.h>

namespace redis {

namespace {

constexpr auto waitSlice = 50ms;

/// Calls `use` with the socket as its own class: Qt's two kinds share these functions by name only.
template <class Use>
auto withSocket(QIODevice& socket, Use use)
{
    auto* local = qobject_cast<QLocalSocket*>(&socket);
    return local ? use(*local) : use(static_cast<QTcpSocket&>(socket));
}

Failure connectFailure(const Endpoint& endpoint, int error, const QString& detail)
{
    const QString address = endpoint.address();
    const bool local = !endpoint.socketPath.isEmpty();
    // QLocalSocket's error codes are QAbstractSocket's.
    if (error == QAbstractSocket::ConnectionRefusedError)
        return {Cause::Unreachable, Tr::tr("The connection to %1 was refused.").arg(address),
                local ? Tr::tr("Check that Redis is running.")
                      : Tr::tr("Check that Redis is running there, and that the port is right.")};
    if (error == QAbstractSocket::HostNotFoundError && local)
        return {Cause::Unreachable, Tr::tr("There is no socket at %1.").arg(address),
                Tr::tr("Check that Redis is running, and the path against its unixsocket setting.")};
    if (error == QAbstractSocket::HostNotFoundError)
        return {Cause::Unreachable, Tr::tr("No host is named %1.").arg(endpoint.host),
                Tr::tr("Check the spelling, and whether you need a VPN.")};
    return {Cause::Unreachable, Tr::tr("Could not connect to %1: %2.").arg(address, detail),
            local ? Tr::tr("Check the socket's permissions.") : Tr::tr("Check the address and your network.")};
}

/// Waits in an event loop, because `waitForConnected` gives up the attempt when its slice runs out.
template <class Socket>
void awaitConnected(QEventLoop& loop, Socket& socket, const Endpoint& endpoint, QDeadlineTimer deadline,
                    const std::stop_token& stop)
{
    QTimer slice;
    QObject::connect(&socket, &Socket::stateChanged, &loop, &QEventLoop::quit);
    QObject::connect(&slice, &QTimer::timeout, &loop, &QEventLoop::quit);
    slice.start(waitSlice);
    while (socket.state() != Socket::ConnectedState) {
        if (socket.state() == Socket::UnconnectedState)
            throw connectFailure(endpoint, socket.error(), socket.errorString());
        throwIfStopped(stop);
        if (deadline.hasExpired())
            throw Failure(Cause::TimedOut, Tr::tr("Connecting to %1 timed out.").arg(endpoint.address()),
                          Tr::tr("Check the address, and that no firewall or missing VPN is in the way."));
        loop.exec();
    }
}

Reply toReply(const redisReply& parsed)
{
    Reply reply;
    switch (parsed.type) {
    case REDIS_REPLY_INTEGER:
        reply.kind = Reply::Kind::Integer;
        reply.integer = parsed.integer;
        break;
    case REDIS_REPLY_STRING:
    case REDIS_REPLY_STATUS:
    case REDIS_REPLY_ERROR:
        reply.kind = parsed.type == REDIS_REPLY_ERROR ? Reply::Kind::Error : Reply::Kind::String;
        reply.string.assign(parsed.str, parsed.len);
        break;
    case REDIS_REPLY_ARRAY:
        reply.kind = Reply::Kind::Array;
        reply.items.reserve(parsed.elements);
        for (size_t i = 0; i < parsed.elements; ++i)
            reply.items.push_back(toReply(*parsed.element[i]));
        break;
    default:
        break;
    }
    return reply;
}

} // namespace

Link::Link(const Endpoint& endpoint, std::chrono::milliseconds timeout, const std::stop_token& stop)
    : m_address(endpoint.address()), m_reader(redisReaderCreate(), redisReaderFree)
{
    // Made first, since it also gives a thread that Qt did not start the dispatcher that sockets need.
    QEventLoop loop;
    if (endpoint.socketPath.isEmpty()) {
        auto socket = std::make_unique<QTcpSocket>();
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->connectToHost(endpoint.host, endpoint.port);
        awaitConnected(loop, *socket, endpoint, timeout, stop);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_socket = std::move(socket);
    } else {
        auto socket = std::make_unique<QLocalSocket>();
        socket->connectToServer(endpoint.socketPath);
        awaitConnected(loop, *socket, endpoint, timeout, stop);
        m_socket = std::move(socket);
    }
}

Link::~Link()
{
    // A plain close would still send what is buffered, after its sender has been told that it failed.
    withSocket(*m_socket, [](auto& socket) { socket.abort(); });
}

void Link::write(std::string_view bytes)
{
    if (!m_socket->isOpen() || m_socket->write(bytes.data(), qint64(bytes.size())) < 0)
        throw dropped();
    withSocket(*m_socket, [](auto& socket) { socket.flush(); });
}

Reply Link::read(std::chrono::milliseconds timeout, const std::stop_token& stop)
{
    std::optional<QDeadlineTimer> silence;
    std::optional<QDeadlineTimer> grace;
    while (true) {
        void* parsed = nullptr;
        if (redisReaderGetReply(m_reader.get(), &parsed) != REDIS_OK)
            throw Failure(Cause::NotRedis, Tr::tr("%1 answers, but not as Redis does.").arg(m_address),
                          Tr::tr("Another program may be using that address. Redis usually listens on port 6379."));
        if (parsed) {
            const std::unique_ptr<void, void (*)(void*)> owner(parsed, freeReplyObject);
            return toReply(*static_cast<const redisReply*>(parsed));
        }

        // hiredis shifts its whole buffer after each kilobyte of replies, so it is fed a little at a time.
        std::array<char, 8192> buffer;
        if (const qint64 length = m_socket->isOpen() ? m_socket->read(buffer.data(), buffer.size()) : 0; length > 0) {
            redisReaderFeed(m_reader.get(), buffer.data(), size_t(length));
            silence.reset();
            continue;
        }
        if (!withSocket(*m_socket, [](auto& socket) { return int(socket.state()) == QTcpSocket::ConnectedState; }))
            throw dropped();
        if (!grace)
            grace.emplace(waitSlice / 2);
        if (!silence)
            silence.emplace(timeout);
        else if (silence->hasExpired())
            throw Failure(Cause::TimedOut, Tr::tr("%1 did not answer in time.").arg(m_address),
                          Tr::tr("The server may be blocked by a slow command, or the link may be down."));
        const qint64 unsent = m_socket->bytesToWrite();
        m_socket->waitForReadyRead(int(waitSlice.count()));
        // A reply that comes at once is still read after a stop, which keeps the link usable.
        if (grace->hasExpired())
            throwIfStopped(stop);
        if (m_socket->bytesToWrite() < unsent)
            silence.reset();
    }
}

Failure Link::dropped() const
{
    return {Cause::Dropped, Tr::tr("The link to %1 was lost.").arg(m_address),
            Tr::tr("Check that the server is still running.")};
}

} // namespace redis
