#pragma once

#include "redis/slots.h"
#include "support/test_server.h"

namespace tests {

class TestCertificates;

struct ClusterShape {
    bool hasReplicas = false;
    QStringList options;                            ///< for every node
    const TestCertificates* certificates = nullptr; ///< for TLS in place of plain TCP
};

/// Three real primaries on loopback, nodes 0 to 2, with a third of the slots each. Node `n + 3` is the replica of
/// node `n`, if there are any. Redis takes two seconds to start a cluster, so a suite should share one.
class TestCluster {
public:
    static constexpr int primaryCount = 3;

    explicit TestCluster(const ClusterShape& shape = {});

    /// Leads to the whole cluster, through that node.
    redis::Endpoint endpoint(int index = 0) const;
    QString url() const { return endpoint().url(); }

    /// Routes as the program does.
    redis::Connection& admin() { return *m_admin; }

    /// Runs commands that must not fail, each on the node of its key.
    template <class... Words>
    redis::Reply operator()(const Words&... words)
    {
        return admin().call(words...).checked();
    }
    void run(const redis::Pipeline& pipeline);

    /// That node alone.
    TestServer& node(int index) { return *m_nodes.at(size_t(index)).server; }
    const std::string& id(int index) const { return m_nodes.at(size_t(index)).id; }
    int ownerOf(int slot) const { return m_owners.at(size_t(slot)); }
    int ownerOf(std::string_view key) const { return ownerOf(redis::slotOf(key)); }

    /// A name that starts with `prefix` and lies on that node.
    std::string keyOn(int index, const std::string& prefix = "key:") const;

    /// As `TestServer::addUser`, on every node.
    redis::Endpoint addUser(const std::string& name, const QString& rules);

    /// A migration in its steps. In between, keys that have moved are answered with `ASK`.
    void beginMigration(int slot, int to);
    void migrateKey(const std::string& key, int to);
    void finishMigration(int slot, int to);
    void migrate(int slot, int to);

    /// Makes the replica of `primary` take over, and returns its index once all nodes agree. The primary may be dead.
    int failOver(int primary);

    /// As a crash does.
    void kill(int index) { m_nodes.at(size_t(index)).server.reset(); }

    /// Until every replica has all that was written.
    void awaitReplicas();

private:
    struct Member {
        std::unique_ptr<TestServer> server;
        quint16 port = 0;
        std::string id;
    };

    void awaitAgreement();

    std::optional<redis::Tls> m_tls;
    std::vector<Member> m_nodes;
    std::vector<int> m_owners;
    std::unique_ptr<redis::Connection> m_admin;
};

} // namespace tests
