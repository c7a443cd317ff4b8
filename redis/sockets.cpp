#include "redis/sockets.h"

#include <QDir>
#include <QEventLoop>
#include <QLocalSocket>
#include <QNetworkProxy>
#include <QSslSocket>
#include <QTimer>
#include <QUrl>

#include <fcntl.h>
#include <netdb.h>

#include <future>
#include <thread>

namespace redis {

namespace {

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
    if (error == QAbstractSocket::SocketTimeoutError)
        return {Cause::TimedOut, Tr::tr("Connecting to %1 timed out.").arg(address),
                Tr::tr("Check the address, and that no firewall or missing VPN is in the way.")};
    return {Cause::Unreachable, Tr::tr("Could not connect to %1: %2.").arg(address, detail),
            local ? Tr::tr("Check the socket's permissions.") : Tr::tr("Check the address and your network.")};
}

/// Qt's own look-up remembers an answer for a minute, which outlasts the failover of a hosted service, and the
/// program cannot end while one hangs.
QList<QHostAddress> lookUp(const Endpoint& endpoint, QDeadlineTimer deadline, const std::stop_token& stop)
{
    if (const QHostAddress literal(endpoint.host); !literal.isNull())
        return {literal};
    using Found = std::shared_ptr<addrinfo>;
    std::packaged_task<Found()> ask([name = QUrl::toAce(endpoint.host).toStdString()] {
        const addrinfo wanted{.ai_socktype = SOCK_STREAM};
        addrinfo* found = nullptr;
        return getaddrinfo(name.c_str(), nullptr, &wanted, &found) == 0 ? Found(found, freeaddrinfo) : Found();
    });
    std::future<Found> answer = ask.get_future();
    std::thread(std::move(ask)).detach();
    while (answer.wait_for(waitSlice) != std::future_status::ready) {
        throwIfStopped(stop);
        if (deadline.hasExpired())
            throw Failure(Cause::TimedOut, Tr::tr("Looking up the name %1 timed out.").arg(endpoint.host),
                          Tr::tr("Check your network, and whether you need a VPN."));
    }
    QList<QHostAddress> addresses;
    const Found found = answer.get();
    for (const addrinfo* entry = found.get(); entry; entry = entry->ai_next)
        addresses.emplace_back(entry->ai_addr);
    return addresses;
}

void connectOverTcp(QTcpSocket& socket, const Endpoint& endpoint, QDeadlineTimer deadline, const std::stop_token& stop)
{
    Failure failure = connectFailure(endpoint, QAbstractSocket::HostNotFoundError, {});
    socket.setProxy(QNetworkProxy::NoProxy);
    const auto isSettled = [&] {
        return socket.state() == QAbstractSocket::ConnectedState || socket.state() == QAbstractSocket::UnconnectedState;
    };
    for (QList<QHostAddress> addresses = lookUp(endpoint, deadline, stop); !addresses.isEmpty();) {
        // An address that never answers must leave time for the others.
        const QDeadlineTimer share(deadline.remainingTime() / std::min<qsizetype>(addresses.size(), 2));
        socket.connectToHost(addresses.takeFirst().toString(), endpoint.port);
        const bool inTime = awaitSocket(socket, isSettled, share, stop);
        if (socket.state() == QAbstractSocket::ConnectedState) {
            socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
            socket.setSocketOption(QAbstractSocket::KeepAliveOption, 1);
            return;
        }
        failure = connectFailure(endpoint, inTime ? socket.error() : QAbstractSocket::SocketTimeoutError,
                                 socket.errorString());
        socket.abort();
    }
    throw Failure(failure);
}

/// `QLocalSocket` has no TLS, so it hands its descriptor over.
void connectLocally(QTcpSocket& socket, const Endpoint& endpoint, QDeadlineTimer deadline, const std::stop_token& stop)
{
    QLocalSocket local;
    // It stays "connecting" while the server's queue of new clients is full.
    for (local.connectToServer(endpoint.socketPath); local.state() == QLocalSocket::ConnectingState;
         local.connectToServer(endpoint.socketPath)) {
        if (deadline.hasExpired())
            throw connectFailure(endpoint, QAbstractSocket::SocketTimeoutError, {});
        local.abort();
        pause(waitSlice, stop);
    }
    if (local.state() != QLocalSocket::ConnectedState)
        throw connectFailure(endpoint, local.error(), local.errorString());
    if (!socket.setSocketDescriptor(fcntl(int(local.socketDescriptor()), F_DUPFD_CLOEXEC, 0)))
        throw connectFailure(endpoint, socket.error(), socket.errorString());
}

} // namespace

QString fullPath(const QString& path)
{
    return path.startsWith(u"~/") ? QDir::home().filePath(path.mid(2)) : QDir::current().absoluteFilePath(path);
}

void connectSocket(QTcpSocket& socket, const Endpoint& endpoint, std::chrono::milliseconds timeout,
                   const std::stop_token& stop)
{
    try {
        (endpoint.socketPath.isEmpty() ? connectOverTcp : connectLocally)(socket, endpoint, timeout, stop);
    } catch (const Failure& failure) {
        throw failure.at(Failure::Step::Address);
    }
}

bool awaitSocket(QTcpSocket& socket, const std::function<bool()>& isDone, QDeadlineTimer deadline,
                 const std::stop_token& stop)
{
    QEventLoop loop;
    QTimer slice;
    QObject::connect(&socket, &QTcpSocket::stateChanged, &loop, &QEventLoop::quit);
    QObject::connect(&socket, &QTcpSocket::errorOccurred, &loop, &QEventLoop::quit);
    if (auto* secure = qobject_cast<QSslSocket*>(&socket))
        QObject::connect(secure, &QSslSocket::encrypted, &loop, &QEventLoop::quit);
    QObject::connect(&slice, &QTimer::timeout, &loop, &QEventLoop::quit);
    slice.start(waitSlice);
    while (!isDone()) {
        throwIfStopped(stop);
        if (deadline.hasExpired())
            return false;
        loop.exec();
    }
    return true;
}

} // namespace redis
