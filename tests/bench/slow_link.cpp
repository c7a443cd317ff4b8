#include "slow_link.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace bench {

namespace {

void relayLate(QTcpSocket* from, QTcpSocket* to, std::chrono::milliseconds delay)
{
    from->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QObject::connect(from, &QTcpSocket::readyRead, to, [=] {
        QTimer::singleShot(delay, Qt::PreciseTimer, to, [to, bytes = from->readAll()] { to->write(bytes); });
    });
}

} // namespace

SlowLink::SlowLink(const redis::Endpoint& server, std::chrono::milliseconds roundTrip)
{
    auto* listener = new QTcpServer;
    listener->listen(QHostAddress::LocalHost);
    m_endpoint.port = listener->serverPort();
    QObject::connect(listener, &QTcpServer::newConnection, listener, [=] {
        QTcpSocket* client = listener->nextPendingConnection();
        auto* upstream = new QTcpSocket(client);
        upstream->setProxy(QNetworkProxy::NoProxy);
        upstream->connectToHost(server.host, server.port);
        upstream->waitForConnected();
        relayLate(client, upstream, roundTrip / 2);
        relayLate(upstream, client, roundTrip / 2);
        QObject::connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
    });
    listener->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    m_thread.start();
}

SlowLink::~SlowLink()
{
    m_thread.quit();
    m_thread.wait();
}

} // namespace bench
