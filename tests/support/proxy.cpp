#include "support/proxy.h"

#include "support/test_server.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <atomic>
#include <future>
#include <list>
#include <thread>

namespace tests {

/// One side of a relayed link, and what is still to be written to it.
struct ProxySocket {
    explicit ProxySocket(int opened) : descriptor(opened) {}
    ProxySocket(const ProxySocket&) = delete;
    ProxySocket& operator=(const ProxySocket&) = delete;
    ~ProxySocket() { shut(); }

    bool isOpen() const { return descriptor >= 0; }

    void shut()
    {
        if (isOpen())
            close(std::exchange(descriptor, -1));
    }

    QByteArray readAll()
    {
        QByteArray bytes;
        std::array<char, 1 << 16> buffer;
        ssize_t length = 0;
        while ((length = recv(descriptor, buffer.data(), buffer.size(), MSG_DONTWAIT)) > 0)
            bytes.append(buffer.data(), length);
        if (length == 0 || errno != EAGAIN)
            shut();
        return bytes;
    }

    void write(qsizetype most)
    {
        if (isOpen() && !due.isEmpty())
            due.remove(0, std::max<ssize_t>(send(descriptor, due.constData(), size_t(std::min(most, due.size())),
                                                 MSG_DONTWAIT | MSG_NOSIGNAL),
                                            0));
    }

    pollfd interest(bool mayWrite) const
    {
        return {descriptor, short(POLLIN | (mayWrite && !due.isEmpty() ? POLLOUT : 0)), 0};
    }

    int descriptor;
    QByteArray due;
};

namespace {

int connectToPath(const QString& path)
{
    sockaddr_un address{.sun_family = AF_UNIX};
    qstrncpy(address.sun_path, qPrintable(path), sizeof address.sun_path);
    ProxySocket server(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const bool isConnected = connect(server.descriptor, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
    return isConnected ? std::exchange(server.descriptor, -1) : -1;
}

} // namespace

/// Plain sockets and a plain thread, since ThreadSanitizer cannot see the locks inside an uninstrumented Qt.
class Proxy::Port {
public:
    Port(QString serverPath, Filter filter, Script script)
        : m_serverPath(std::move(serverPath)), m_filter(std::move(filter)), m_script(std::move(script))
    {
        while (!listenOn(m_number = portForServer())) {
        }
        m_thread = std::jthread([this](const std::stop_token& stop) {
            const std::stop_callback waker(stop, [this] { wake(); });
            while (!stop.stop_requested())
                serve();
        });
    }

    quint16 number() const { return m_number; }

    void setDown(bool down)
    {
        std::packaged_task<void()> change([this, down] {
            if (down) {
                m_listener.shut();
                for (Relay& relay : m_relays)
                    relay.client.shut();
            } else if (!m_listener.isOpen()) {
                listenOn(m_number);
            }
        });
        if (std::this_thread::get_id() == m_thread.get_id())
            return change();
        const std::future<void> done = change.get_future();
        {
            const std::scoped_lock lock(m_mutex);
            m_changes.push_back(std::move(change));
        }
        wake();
        done.wait();
    }

    void setPace(Pace pace)
    {
        m_pace = pace;
        wake();
    }

    void interject(const QByteArray& reply) { m_atHand->client.due += reply; }

private:
    struct Relay {
        Relay(int clientDescriptor, int serverDescriptor) : client(clientDescriptor), server(serverDescriptor) {}

        ProxySocket client;
        ProxySocket server;
    };

    void wake() const { eventfd_write(m_bell.descriptor, 1); }

    bool listenOn(quint16 port)
    {
        const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
        const int on = 1;
        m_listener.descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
        setsockopt(m_listener.descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
        setsockopt(m_listener.descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        if (bind(m_listener.descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
            listen(m_listener.descriptor, SOMAXCONN) != 0)
            m_listener.shut();
        return m_listener.isOpen();
    }

    void serve()
    {
        const Pace pace = m_pace;
        std::vector<pollfd> watched{m_bell.interest(false), m_listener.interest(false)};
        for (const Relay& relay : m_relays)
            watched.insert(watched.end(), {relay.client.interest(pace == Pace::Normal), relay.server.interest(true)});
        poll(watched.data(), watched.size(), pace == Pace::Slow ? 10 : -1);

        eventfd_t rings = 0;
        eventfd_read(m_bell.descriptor, &rings);
        std::unique_lock lock(m_mutex);
        std::vector<std::packaged_task<void()>> changes = std::exchange(m_changes, {});
        lock.unlock();
        for (std::packaged_task<void()>& change : changes)
            change();
        if (const int client = accept4(m_listener.descriptor, nullptr, nullptr, SOCK_CLOEXEC); client >= 0)
            m_relays.emplace_back(client, m_script ? -1 : connectToPath(m_serverPath));
        for (Relay& relay : m_relays)
            pass(relay);
        m_relays.remove_if([this](const Relay& relay) {
            const auto isSpent = [](const ProxySocket& side) { return !side.isOpen() || side.due.isEmpty(); };
            return (!relay.client.isOpen() && isSpent(relay.server)) ||
                   (!m_script && !relay.server.isOpen() && isSpent(relay.client));
        });
    }

    void pass(Relay& relay)
    {
        constexpr qsizetype all = std::numeric_limits<int>::max();
        m_atHand = &relay;
        if (QByteArray sent = relay.client.readAll(); !sent.isEmpty() && m_script) {
            relay.client.due += m_script(sent);
        } else if (!sent.isEmpty()) {
            if (m_filter && !m_filter(sent))
                relay.client.shut();
            relay.server.due += sent;
        }
        relay.server.write(all);
        relay.client.due += relay.server.readAll();
        if (const Pace pace = m_pace; pace != Pace::Stalled)
            relay.client.write(pace == Pace::Slow ? 8 : all);
    }

    const QString m_serverPath;
    const Filter m_filter;
    const Script m_script;
    quint16 m_number = 0;
    ProxySocket m_bell{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    ProxySocket m_listener{-1};
    std::list<Relay> m_relays;
    Relay* m_atHand = nullptr;
    std::atomic<Pace> m_pace = Pace::Normal;
    std::mutex m_mutex;
    std::vector<std::packaged_task<void()>> m_changes;
    std::jthread m_thread;
};

Proxy::Proxy(const redis::Endpoint& server, Filter filter)
    : m_endpoint(server), m_port(std::make_unique<Port>(server.socketPath, std::move(filter), Script()))
{
    m_endpoint.socketPath.clear();
    m_endpoint.port = m_port->number();
}

Proxy::Proxy(Script script) : m_port(std::make_unique<Port>(QString(), Filter(), std::move(script)))
{
    m_endpoint.port = m_port->number();
}

Proxy::~Proxy() = default;

void Proxy::setDown(bool down)
{
    m_port->setDown(down);
}

void Proxy::setPace(Pace pace)
{
    m_port->setPace(pace);
}

void Proxy::interject(const QByteArray& reply)
{
    m_port->interject(reply);
}

} // namespace tests
