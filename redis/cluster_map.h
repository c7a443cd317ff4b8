#pragma once

#include "redis/channel.h"
#include "redis/slots.h"

#include <deque>

namespace redis {

/// A node of a cluster, as one connection knows it.
struct Peer {
    Endpoint endpoint;
    std::string id;
    std::vector<Peer*> replicas;
    std::unique_ptr<Channel> channel; ///< opened on first use
    std::string outbox;
    std::optional<Failure> failure; ///< the last that `askEach` met, which stands until `nextTry`
    QDeadlineTimer nextTry{0};
    bool isShunned = false;   ///< a replica that could not be read from
    bool isImporting = false; ///< it has been sent keys of a slot that is not yet its own
};

/// Which node of a cluster has which slot, and the channels to them. A `Peer` lives as long as the map.
class ClusterMap {
public:
    /// `entry` is open to any node, and `saved` is the endpoint that the user knows the cluster by.
    ClusterMap(Endpoint saved, std::unique_ptr<Channel> entry, const Terms& terms);

    /// Opens a channel to another node of the cluster that `saved` led to earlier in this process, if there is one.
    static std::unique_ptr<Channel> findOtherEntry(const Endpoint& saved, const Terms& terms);

    /// Asks `peer` afresh. As for `askEach` and `topology`, no reply may be due from any node.
    void refresh(Peer& peer);

    /// Takes note of a `MOVED` or `ASK` from `peer`, and returns the node that it points to.
    Peer& follow(const Reply& redirection, const Peer& peer);

    /// The slot's primary, or a replica of it where those may be read. For a slot of unknown owner, `home`.
    Peer& serving(int slot);

    /// A primary; if possible, the one that the connection was opened to.
    Peer& home();

    /// One for each share of the keys, chosen as by `serving`.
    std::vector<Peer*> shards();

    /// Every primary that may be sent a command.
    std::vector<Peer*> primaries();

    std::deque<Peer>& peers() { return m_peers; }
    Channel& channelTo(Peer& peer);

    /// Empty if the user may ask which nodes there are.
    const QString& whyUnlisted() const { return m_whyUnlisted; }

    /// Side by side. A node that fails does not spoil it for the others, and a silent one is left alone for a while.
    std::vector<Result<Replies>> askEach(const std::vector<Peer*>& peers, const Pipeline& pipeline);

    Topology topology();

    /// Names the nodes that have failed, after `peer` has answered `CLUSTERDOWN`.
    QString whyDown(Peer& peer);

private:
    Peer& peerAt(const Endpoint& endpoint);
    Peer& onlyPeerOn(quint16 port);
    Peer& listed(const Reply& node, const Peer& informant);
    Peer& readerFor(Peer& primary);
    std::vector<Peer*> owners() const;
    void remember() const;

    /// Where the nodes may not be listed, finds them by where made-up keys are redirected to.
    void soundOut();

    Endpoint m_saved;
    Terms m_terms;
    std::deque<Peer> m_peers; ///< the entry first
    std::vector<Peer*> m_owners{size_t(clusterSlots), nullptr};
    std::vector<Peer*> m_sounded;
    Peer* m_home = nullptr;
    QString m_whyUnlisted;
};

} // namespace redis
