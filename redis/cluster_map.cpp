#include "redis/cluster_map.h"

#include "redis/phrases.h"

#include <mutex>

namespace redis {

namespace {

/// The nodes that each saved address has led to, so that a cluster is still found when that one node is down.
struct SeenClusters {
    struct Member {
        std::string id;
        QString host;
        quint16 port;
    };
    std::mutex mutex;
    std::map<QString, std::vector<Member>> members;
};

SeenClusters& seenClusters()
{
    static SeenClusters seen;
    return seen;
}

/// The lines of `CLUSTER NODES`, as words: id, address, flags, four more, the link's state, and then slots.
QList<QStringList> nodeLines(const Reply& reply)
{
    QList<QStringList> lines;
    for (const QString& line : toText(reply.isString() ? reply.string : "").split(u'\n')) {
        if (const QStringList words = line.split(u' '); words.size() >= 8)
            lines += words;
    }
    return lines;
}

bool isMovingSlots(const Reply& nodes)
{
    return std::ranges::any_of(nodeLines(nodes),
                               [](const QStringList& words) { return words.last().startsWith(u'['); });
}

} // namespace

ClusterMap::ClusterMap(Endpoint saved, std::unique_ptr<Channel> entry, const Terms& terms)
    : m_saved(std::move(saved)), m_terms(terms)
{
    Peer& first = peerAt(entry->endpoint());
    first.endpoint.isOneNode = true;
    first.channel = std::move(entry);
    refresh(first);
}

std::unique_ptr<Channel> ClusterMap::findOtherEntry(const Endpoint& saved, const Terms& terms)
{
    std::unique_lock lock(seenClusters().mutex);
    const auto seen = seenClusters().members.find(saved.address());
    if (seen == seenClusters().members.end())
        return nullptr;
    const std::vector<SeenClusters::Member> members = seen->second;
    lock.unlock();

    Endpoint unmapped = saved;
    unmapped.addressMap.clear();
    const QDeadlineTimer deadline(terms.timeouts.connect);
    for (const SeenClusters::Member& member : members) {
        const Endpoint other = unmapped.announced(member.host, member.port);
        if (other.place() == saved.place() || deadline.hasExpired())
            continue;
        auto opened = attempt([&] {
            auto channel = std::make_unique<Channel>(other, terms);
            // The address may have gone to another cluster since.
            const auto hasMember = [&](const Reply& range) {
                return std::ranges::any_of(range.items, [&](const Reply& node) { return node[2].string == member.id; });
            };
            return std::ranges::any_of(channel->ask("CLUSTER", "SLOTS").items, hasMember) ? std::move(channel)
                                                                                          : nullptr;
        });
        throwIfStopped(*terms.stop);
        if (opened && *opened)
            return std::move(*opened);
    }
    return nullptr;
}

void ClusterMap::remember() const
{
    std::vector<SeenClusters::Member> members;
    for (const Peer& peer : m_peers) {
        if (!peer.id.empty() && peer.endpoint.socketPath.isEmpty())
            members.push_back({peer.id, peer.endpoint.host, peer.endpoint.port});
    }
    const std::scoped_lock lock(seenClusters().mutex);
    seenClusters().members[m_saved.address()] = std::move(members);
}

Peer& ClusterMap::peerAt(const Endpoint& endpoint)
{
    const auto known = std::ranges::find_if(m_peers, [&](const Peer& peer) {
        return peer.endpoint.port == endpoint.port && peer.endpoint.host == endpoint.host &&
               peer.endpoint.socketPath == endpoint.socketPath;
    });
    return known != m_peers.end() ? *known : m_peers.emplace_back(Peer{endpoint});
}

Peer& ClusterMap::listed(const Reply& node, const Peer& informant)
{
    // "?" stands for a host name that was never set; no host at all, for the one that was asked.
    const std::string& host = node[0].string == "?" ? node[3].field("ip").string : node[0].string;
    Peer& peer =
        peerAt(m_saved.announced(host.empty() ? informant.endpoint.host : escaped(host), quint16(node[1].integer)));
    peer.id = node[2].string;
    return peer;
}

void ClusterMap::refresh(Peer& peer)
{
    const Reply ranges = channelTo(peer).ask("CLUSTER", "SLOTS");
    if (!ranges.isArray()) {
        m_whyUnlisted = ranges.isError("NOPERM")
                            ? Tr::tr("this user may not run CLUSTER SLOTS, so nodes of the cluster may be missing")
                            : Tr::tr("this server has no CLUSTER SLOTS, so nodes of the cluster may be missing");
        return;
    }
    m_whyUnlisted.clear();
    std::ranges::fill(m_owners, nullptr);
    for (const Reply& range : ranges.items) {
        const int64_t first = range[0].integer;
        const int64_t last = range[1].integer;
        if (first < 0 || first > last || last >= clusterSlots || !range[2].isArray())
            throw Failure(Cause::NotRedis,
                          Tr::tr("The answer of %1 to CLUSTER SLOTS makes no sense.").arg(peer.endpoint.address()));
        Peer& primary = listed(range[2], peer);
        primary.replicas.clear();
        for (size_t i = 3; i < range.items.size(); ++i)
            primary.replicas.push_back(&listed(range[i], peer));
        // Each connection must choose the same one, or idle times would not agree.
        std::ranges::sort(primary.replicas, {}, &Peer::id);
        std::fill(m_owners.begin() + first, m_owners.begin() + last + 1, &primary);
    }
    m_home = nullptr;
    remember();
}

Peer& ClusterMap::onlyPeerOn(quint16 port)
{
    const auto isListedThere = [port](const Peer& peer) { return !peer.id.empty() && peer.endpoint.port == port; };
    if (std::ranges::count_if(m_peers, isListedThere) != 1)
        throw Failure(Cause::Unreachable, Tr::tr("A key has moved to a node of the cluster that has no host name."),
                      Tr::tr("Try again, and have cluster-announce-hostname set on every node."));
    return *std::ranges::find_if(m_peers, isListedThere);
}

Peer& ClusterMap::follow(const Reply& redirection, const Peer& peer)
{
    // "MOVED 3999 host:6381", where an IPv6 address has no brackets.
    const QStringList words = escaped(redirection.string).split(u' ');
    const QString host = words.value(2).section(u':', 0, -2).remove(u'[').remove(u']');
    const quint16 port = words.value(2).section(u':', -1).toUShort();
    const uint slot = words.value(1).toUInt();
    if (port == 0 || slot >= uint(clusterSlots))
        throw Failure(Cause::NotRedis,
                      Tr::tr("%1 sent a redirection that makes no sense.").arg(peer.endpoint.address()));
    Peer& target =
        host == u"?" ? onlyPeerOn(port) : peerAt(m_saved.announced(host.isEmpty() ? peer.endpoint.host : host, port));
    if (redirection.isError("MOVED"))
        m_owners[slot] = &target;
    else
        target.isImporting = true;
    return target;
}

Channel& ClusterMap::channelTo(Peer& peer)
{
    try {
        if (!peer.channel)
            peer.channel = std::make_unique<Channel>(peer.endpoint, m_terms);
        return *peer.channel;
    } catch (Failure& failure) {
        if (failure.cause != Cause::Stopped)
            failure.message = Tr::tr("A node of the cluster cannot be used. %1").arg(failure.message);
        if (failure.step == Failure::Step::Address && failure.cause != Cause::Loading && failure.cause != Cause::Busy)
            failure.advice = Tr::tr("Check that it is running. If that is a private address, map it to one that works "
                                    "from here, or connect through SSH.");
        throw;
    }
}

Peer& ClusterMap::readerFor(Peer& primary)
{
    if (!m_terms.mayUseReplicas(m_saved))
        return primary;
    for (Peer* replica : primary.replicas) {
        if (!replica->isShunned && !replica->channel) {
            replica->isShunned = !attempt([&] { channelTo(*replica); });
            throwIfStopped(*m_terms.stop);
        }
        if (replica->channel && replica->channel->servesCopies())
            return *replica;
    }
    return primary;
}

Peer& ClusterMap::serving(int slot)
{
    Peer* const owner = m_owners[size_t(slot)];
    return owner ? readerFor(*owner) : home();
}

std::vector<Peer*> ClusterMap::owners() const
{
    std::vector<Peer*> found;
    for (Peer* owner : m_owners) {
        if (owner && (found.empty() || found.back() != owner) && std::ranges::find(found, owner) == found.end())
            found.push_back(owner);
    }
    return found;
}

Peer& ClusterMap::home()
{
    if (m_home)
        return *m_home;
    m_home = &m_peers.front();
    const std::vector<Peer*> all = owners();
    // An entry without an id may be a primary under another name.
    const bool isReplica = m_home->id.empty() ? m_home->channel && m_home->channel->isReplica()
                                              : std::ranges::find(all, m_home) == all.end();
    for (size_t i = 0; isReplica && i < all.size(); ++i) {
        if (attempt([&] { channelTo(*all[i]); }))
            return *(m_home = all[i]);
        throwIfStopped(*m_terms.stop);
    }
    return *m_home;
}

void ClusterMap::soundOut()
{
    // A node with a fiftieth of the slots is missed by one try in a few hundred.
    constexpr int probeCount = 300;
    Pipeline probes;
    for (int number = 0; number < probeCount; ++number)
        probes.add("EXISTS", "agentlens:probe:" + std::to_string(number));
    // Only one node is asked, since others would name it too, perhaps by another name.
    Peer& asked = home();
    for (const Reply& reply : channelTo(asked).exchange(probes)) {
        Peer* owner = reply.isError("MOVED ") ? &follow(reply, asked) : &asked;
        if (std::ranges::find(m_sounded, owner) == m_sounded.end())
            m_sounded.push_back(owner);
    }
}

std::vector<Peer*> ClusterMap::shards()
{
    std::vector<Peer*> all = m_whyUnlisted.isEmpty() ? owners() : m_sounded;
    for (Peer*& peer : all)
        peer = &readerFor(*peer);
    return all.empty() ? std::vector{&home()} : all;
}

std::vector<Peer*> ClusterMap::primaries()
{
    std::vector<Peer*> all = owners();
    const bool needsHome = all.empty() || !m_whyUnlisted.isEmpty();
    for (Peer& peer : m_peers) {
        if ((peer.isImporting || (needsHome && &peer == &home())) && std::ranges::find(all, &peer) == all.end())
            all.push_back(&peer);
    }
    return all;
}

std::vector<Result<Replies>> ClusterMap::askEach(const std::vector<Peer*>& peers, const Pipeline& pipeline)
{
    const auto tolerate = [this](Peer& peer, const auto& job) {
        const bool wasOpen = peer.channel != nullptr;
        try {
            job();
        } catch (const Failure& failure) {
            // A writer may rely on a WATCH, which goes with its link.
            if (failure.cause == Cause::Stopped || (wasOpen && m_terms.access == Access::Write))
                throw;
            peer.channel.reset();
            peer.failure = failure;
            peer.nextTry.setRemainingTime(failure.cause == Cause::TimedOut ? 6 * m_terms.timeouts.connect : 0ms);
        }
    };
    for (Peer* peer : peers) {
        if (peer->channel || peer->nextTry.hasExpired())
            tolerate(*peer, [&] { channelTo(*peer).write(pipeline.bytes()); });
    }
    std::vector<Result<Replies>> answers;
    for (Peer* peer : peers) {
        Replies replies;
        if (peer->channel)
            tolerate(*peer, [&] { replies = peer->channel->readPromptly(pipeline.size()); });
        answers.push_back(peer->channel ? Result<Replies>(std::move(replies)) : Result<Replies>(*peer->failure));
    }
    return answers;
}

Topology ClusterMap::topology()
{
    refresh(home());
    Topology found{.isCluster = true, .whyIncomplete = m_whyUnlisted};
    if (!m_whyUnlisted.isEmpty() && m_sounded.empty())
        soundOut();
    const std::vector<Peer*> all = m_whyUnlisted.isEmpty() ? owners() : m_sounded;
    for (Peer* primary : all) {
        const Peer& reader = readerFor(*primary);
        const int slotCount = m_whyUnlisted.isEmpty() ? int(std::ranges::count(m_owners, primary)) : 0;
        Node node{primary->id, reader.endpoint.address(), reader.endpoint, slotCount, &reader != primary};
        for (const Peer* replica : primary->replicas)
            node.replicas += replica->endpoint.address();
        found.nodes.push_back(std::move(node));
    }
    // Only the two nodes concerned know of a slot on its way. One that is down is named by whoever needs it.
    for (const Result<Replies>& nodes : askEach(all, Pipeline().add("CLUSTER", "NODES")))
        found.isResharding = found.isResharding || (nodes && isMovingSlots(nodes->front()));
    if (all.empty())
        found.nodes.push_back({.address = home().endpoint.address(), .endpoint = home().endpoint});
    if (!m_whyUnlisted.isEmpty())
        return found;

    for (size_t slot = 0; slot < m_owners.size(); ++slot) {
        if (slot == 0 || m_owners[slot] != m_owners[slot - 1])
            found.slotOwners += std::to_string(slot) + '=' + (m_owners[slot] ? m_owners[slot]->id : "") + ' ';
    }
    if (const auto unserved = std::ranges::count(m_owners, nullptr); unserved > 0)
        found.whyIncomplete = Tr::tr("no node serves %1 of the cluster's 16,384 slots").arg(unserved);
    return found;
}

QString ClusterMap::whyDown(Peer& peer)
{
    QStringList failed;
    const auto nodes = attempt([&] { return Channel(peer.endpoint, m_terms).ask("CLUSTER", "NODES"); });
    for (const QStringList& words : nodeLines(nodes ? *nodes : Reply())) {
        if (words.size() > 8 && words[2].split(u',').contains(u"fail"))
            failed += escaped(words[1].section(u'@', 0, 0).toStdString());
    }
    return failed.isEmpty()
               ? Tr::tr("The cluster is down (CLUSTERDOWN), says %1.").arg(peer.endpoint.address())
               : Tr::tr("The cluster is down (CLUSTERDOWN), because it has lost %1.").arg(commaList(failed));
}

} // namespace redis
