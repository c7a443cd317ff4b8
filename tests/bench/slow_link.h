#pragma once

#include "redis/endpoint.h"

#include <QThread>

namespace bench {

/// A loopback port that relays to a server on loopback, with a long round trip and no limit on bandwidth.
class SlowLink {
public:
    SlowLink(const redis::Endpoint& server, std::chrono::milliseconds roundTrip);
    ~SlowLink();

    const redis::Endpoint& endpoint() const { return m_endpoint; }

private:
    redis::Endpoint m_endpoint;
    QThread m_thread;
};

} // namespace bench
