#pragma once

#include "redis/cluster_map.h"
#include "redis/route.h"

namespace redis {

/// Sends each command to the node of its key, to all nodes side by side, and gives the replies back in order. Only a
/// command that a node has turned away, and so has not run, is ever sent again.
class ClusterRoute : public Route {
public:
    ClusterRoute(const Endpoint& saved, std::unique_ptr<Channel> entry, const Terms& terms);

    /// When `saved` is down: a route through another node that it led to earlier, if there is one.
    static std::unique_ptr<Route> rejoin(const Endpoint& saved, const Terms& terms);

    void send(const Pipeline& pipeline) override;
    Replies receive(size_t count) override;
    Topology topology() override;
    std::vector<Result<Replies>> runOnEachNode(const Pipeline& pipeline) override;
    Channel& home() override { return m_map.channelTo(m_map.home()); }
    bool keepsIdleClocks() override;

private:
    using Words = std::span<const std::string_view>;

    /// One command on its way to one node.
    struct Errand {
        Peer* peer = nullptr;
        std::string_view bytes;
        std::shared_ptr<const std::string> storage; ///< of `bytes`
        int slot = -1;                              ///< none for a command that stays with its node
        bool isAsking = false;                      ///< goes behind an `ASKING`
        bool joinsPrevious = false;                 ///< a further part of one command
        Reply reply;
    };

    /// `WATCH` and `MULTI` hold on one link only.
    struct Transaction {
        Peer* peer = nullptr;
        bool isAsking = false;
        bool isOpen = false;  ///< between `MULTI` and `EXEC`
        bool isFixed = false; ///< something is watched or queued, so it cannot move
    };

    void dispatch(Errand errand, Words words);
    bool dispatchInTransaction(Errand& errand, std::string_view name, std::optional<int> slot);
    void queueFirst(const Errand& errand, int slot);
    void dispatchToEach(const Errand& errand, const std::vector<Peer*>& peers);
    void dispatchByKey(Words words);
    void enqueue(Errand errand, Peer& peer);
    const Errand& runNow(Errand errand, Peer& peer);

    void post(const Errand& errand);
    void flush();
    void collect(Errand& errand);
    void explainDown(Errand& errand);

    /// Until the first `count` errands have their final replies.
    void settle(size_t count);
    void redirect();

    Terms m_terms;
    ClusterMap m_map;
    std::deque<Errand> m_errands;
    size_t m_settled = 0; ///< how many of them, from the front, have their final replies
    Transaction m_transaction;
    QString m_whyDown;
    QDeadlineTimer m_whyDownExpiry;
};

} // namespace redis
