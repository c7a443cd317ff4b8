#include "support/proxy.h"

#include <QLocalSocket>
#include <QTcpServer>
#include <QTcpSocket>

namespace tests {

class Proxy::Port : public QTcpServer {
public:
    QString serverPath;
    Filter filter;
    Script script;

protected:
    void incomingConnection(qintptr descriptor) override
    {
        auto* client = new QTcpSocket(this);
        client->setSocketDescriptor(descriptor);
        client->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
        if (script)
            connect(client, &QIODevice::readyRead, client,
                    [this, client] { client->write(script(client->readAll())); });
        else
            relay(client);
    }

private:
    void relay(QTcpSocket* client)
    {
        auto* server = new QLocalSocket(client);
        server->connectToServer(serverPath);
        if (!server->waitForConnected())
            return client->abort();
        connect(server, &QLocalSocket::disconnected, client, &QTcpSocket::disconnectFromHost, Qt::QueuedConnection);
        connect(server, &QIODevice::readyRead, client, [client, server] {
            if (client->isOpen())
                client->write(server->readAll());
        });
        connect(client, &QIODevice::readyRead, server, [this, client, server] {
            QByteArray sent = client->readAll();
            const bool keep = !filter || filter(sent);
            server->write(sent);
            if (!keep) {
                client->abort();
                while (server->bytesToWrite() > 0 && server->waitForBytesWritten()) {
                }
            }
        });
    }
};

Proxy::Proxy(const redis::Endpoint& server, Filter filter) : m_port(new Port), m_endpoint(server)
{
    m_port->serverPath = std::exchange(m_endpoint.socketPath, {});
    m_port->filter = std::move(filter);
    start();
}

Proxy::Proxy(Script script) : m_port(new Port)
{
    m_port->script = std::move(script);
    start();
}

Proxy::~Proxy()
{
    m_thread.quit();
    m_thread.wait();
}

void Proxy::start()
{
    m_endpoint.port = 0;
    m_port->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_port, &QObject::deleteLater);
    m_thread.start();
    setDown(false);
}

void Proxy::setDown(bool down)
{
    const auto change = [this, down] {
        if (down) {
            m_port->close();
            for (QTcpSocket* client : m_port->findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly))
                client->abort();
        } else if (m_port->listen(QHostAddress::LocalHost, m_endpoint.port)) {
            m_endpoint.port = m_port->serverPort();
        }
    };
    QMetaObject::invokeMethod(m_port, change, Qt::BlockingQueuedConnection);
}

} // namespace tests
