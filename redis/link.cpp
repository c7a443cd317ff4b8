#include "redis/link.h"

#include "redis/sockets.h"
#include "redis/tls.h"
#include "redis/tunnel.h"

#include <QEventLoop>
#include <QSslConfiguration>
#include <QSslSocket>

namespace redis {

Link::Link(const Endpoint& endpoint, const Timeouts& timeouts, const std::stop_token& stop)
    : m_endpoint(endpoint), m_reader(endpoint.address())
{
    // This gives a thread that Qt did not start the dispatcher that sockets need.
    const QEventLoop dispatcher;
    if (endpoint.tls)
        secure(timeouts, stop);
    else
        connect(timeouts, stop);
}

Link::~Link()
{
    // A plain close would still send what is buffered, after its sender has been told that it failed.
    m_socket->abort();
}

void Link::connect(const Timeouts& timeouts, const std::stop_token& stop)
{
    m_socket = m_endpoint.tls ? std::make_unique<QSslSocket>() : std::make_unique<QTcpSocket>();
    Endpoint entrance = m_endpoint;
    if (m_endpoint.ssh) {
        m_tunnel = Tunnel::open(*m_endpoint.ssh, timeouts.tunnel, stop);
        entrance.socketPath = m_tunnel->entranceTo(m_endpoint, timeouts.connect, stop);
    }
    connectSocket(*m_socket, entrance, timeouts.connect, stop);
}

void Link::secure(const Timeouts& timeouts, const std::stop_token& stop)
{
    const Tls& tls = *m_endpoint.tls;
    const QSslConfiguration configuration = tlsConfiguration(tls);
    const auto meet = [&](const QString& name) {
        connect(timeouts, stop);
        try {
            shakeHands(static_cast<QSslSocket&>(*m_socket), configuration, name, m_endpoint, timeouts.connect, stop);
        } catch (const Failure& failure) {
            const bool mayBeTunnel = m_tunnel && failure.cause == Cause::Dropped;
            throw mayBeTunnel ? m_tunnel->whyDropped(m_endpoint).value_or(failure) : failure;
        }
    };
    const QString name = tls.serverName.isEmpty() ? m_endpoint.host : tls.serverName;
    const auto met = attempt([&] { meet(name); });
    // Hosted clusters announce bare addresses, while their certificate holds the name that they are known by.
    const bool hasOtherName = tls.serverName.isEmpty() && !tls.savedName.isEmpty() && tls.savedName != name;
    if (!met && met.failure().cause == Cause::Untrusted && hasOtherName)
        meet(tls.savedName);
    else if (!met)
        throw Failure(met.failure());
}

void Link::write(std::string_view bytes)
{
    m_grace.reset();
    if (!m_socket->isOpen() || m_socket->write(bytes.data(), qint64(bytes.size())) < 0)
        throw dropped();
    m_socket->flush();
}

std::optional<Reply> Link::read(std::chrono::milliseconds patience, const std::stop_token& stop)
{
    while (true) {
        if (std::optional<Reply> reply = m_reader.next()) {
            m_hasAnswered = true;
            return reply;
        }
        if (!awaitBytes(patience, stop))
            return std::nullopt;
        // hiredis shifts its whole buffer after each kilobyte of replies, so it is fed a little at a time.
        std::array<char, 8192> buffer;
        const qint64 length = m_socket->read(buffer.data(), buffer.size());
        if (length <= 0)
            throw dropped();
        constexpr char tlsAlert = 0x15;
        if (!m_hasAnswered && !m_endpoint.tls && buffer[0] == tlsAlert)
            throw dropped();
        m_reader.feed({buffer.data(), size_t(length)});
    }
}

bool Link::awaitBytes(std::chrono::milliseconds patience, const std::stop_token& stop)
{
    heed(stop);
    QDeadlineTimer silence(patience);
    for (bool hasWaited = false; !m_socket->isOpen() || m_socket->bytesAvailable() == 0; hasWaited = true) {
        if (m_socket->state() != QAbstractSocket::ConnectedState)
            throw dropped();
        heed(stop);
        if (hasWaited && silence.hasExpired())
            return false;
        const qint64 before = unsent();
        m_socket->waitForReadyRead(int(std::min(waitSlice, patience).count()));
        if (unsent() < before)
            silence.setRemainingTime(patience);
    }
    return true;
}

void Link::heed(const std::stop_token& stop)
{
    // Replies that come at once are still read after a stop, which keeps the link usable.
    if (!stop.stop_requested())
        m_grace.reset();
    else if (!m_grace)
        m_grace.emplace(waitSlice / 2);
    else if (m_grace->hasExpired())
        throwIfStopped(stop);
}

qint64 Link::unsent() const
{
    return m_socket->bytesToWrite() +
           (m_endpoint.tls ? static_cast<QSslSocket&>(*m_socket).encryptedBytesToWrite() : 0);
}

Failure Link::dropped() const
{
    const QString address = m_endpoint.address();
    if (m_hasAnswered)
        return {Cause::Dropped, Tr::tr("The link to %1 was lost.").arg(address),
                m_tunnel ? Tr::tr("Check that the server is still running, and that the SSH host can be reached.")
                         : Tr::tr("Check that the server is still running.")};
    if (m_endpoint.tls)
        return hangUpAfterHandshake(static_cast<QSslSocket&>(*m_socket), m_endpoint);
    const Failure hungUp(Cause::Dropped, Tr::tr("%1 hung up without answering.").arg(address),
                         Tr::tr("It may expect TLS (rediss://), or it may not be Redis."));
    return m_tunnel ? m_tunnel->whyDropped(m_endpoint).value_or(hungUp) : hungUp;
}

} // namespace redis
