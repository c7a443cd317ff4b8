#pragma once

#include "redis/endpoint.h"

#include <QThread>

#include <functional>
#include <memory>

namespace tests {

/// A loopback port, served on a thread of its own, that stands between a client and a server and can misbehave.
class Proxy {
public:
    /// Sees each piece that a client sends and may change it. Returning false passes it on and then cuts that link,
    /// so that the reply is lost. Runs on the proxy's thread.
    using Filter = std::function<bool(QByteArray& sent)>;

    /// Answers each piece that a client sends. Runs on the proxy's thread.
    using Script = std::function<QByteArray(const QByteArray& sent)>;

    /// Of replies, on every link.
    enum class Pace {
        Normal,
        Slow,    ///< a few bytes every 10 ms, so that the link is never silent
        Stalled, ///< held back until the pace changes
    };

    /// Relays to the Unix socket of `server`.
    explicit Proxy(const redis::Endpoint& server, Filter filter = {});

    /// Plays a server by itself.
    explicit Proxy(Script script);
    ~Proxy();

    const redis::Endpoint& endpoint() const { return m_endpoint; }

    /// While down, every link is cut and the port refuses new ones.
    void setDown(bool down);

    void setPace(Pace pace);

    /// From a filter: the client at hand gets this before any further reply of the server's.
    void interject(const QByteArray& reply);

private:
    class Port;

    redis::Endpoint m_endpoint;
    std::unique_ptr<Port> m_port;
};

} // namespace tests
