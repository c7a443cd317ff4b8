#pragma once

#include "support/daemon.h"
#include "support/test_server.h"

namespace tests {

/// A real primary named "agents", its replica and two sentinels, on loopback. They fail over only when told to.
class TestSentinels {
public:
    /// With a password, the sentinels ask for it; the servers never do.
    explicit TestSentinels(const QString& password = {});

    /// Through the sentinels.
    const redis::Endpoint& endpoint() const { return m_endpoint; }
    QString url() const { return m_endpoint.url(); }

    TestServer& primary() { return *m_servers[m_primary]; }
    TestServer& replica() { return *m_servers[1 - m_primary]; }

    /// Of the primary, as the sentinels announce it.
    QString primaryPlace() const { return redis::Endpoint{.port = m_ports[m_primary]}.place(); }

    /// Until the replica has all that was written.
    void awaitReplica();

    /// Returns once both sentinels name the former replica. The old primary, if it is alive, has not been told yet.
    void failOver();

    void killPrimary() { m_servers[m_primary].reset(); }
    void killSentinel(size_t index) { m_sentinels.at(index).reset(); }

private:
    QTemporaryDir m_folder;
    std::array<quint16, 2> m_ports{};
    std::array<std::optional<TestServer>, 2> m_servers;
    std::array<std::optional<Daemon>, 2> m_sentinels;
    size_t m_primary = 0;
    redis::Endpoint m_endpoint;
};

} // namespace tests
