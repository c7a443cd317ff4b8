#include "redis/cluster_route.h"

#include <set>

namespace redis {

namespace {

bool isRedirection(const Reply& reply)
{
    return reply.isError("MOVED ") || reply.isError("ASK ");
}

bool isTurnedAway(const Reply& reply)
{
    return reply.isError() && (isRedirection(reply) || reply.isError("TRYAGAIN"));
}

std::string commandName(std::span<const std::string_view> words)
{
    std::string name(words.empty() ? std::string_view() : words.front());
    for (char& letter : name)
        letter = letter >= 'a' && letter <= 'z' ? char(letter - 'a' + 'A') : letter;
    return name;
}

/// Whether a command without a key concerns every primary. A script without keys is run to have it remembered.
bool isForEveryPrimary(std::string_view name)
{
    return name == "SCRIPT" || name == "EVAL" || name == "FLUSHALL" || name == "FLUSHDB";
}

bool countsItsKeys(std::string_view name)
{
    return name == "EXISTS" || name == "UNLINK" || name == "DEL" || name == "TOUCH";
}

/// The first error among the parts of a command, or else their sum.
void joinReply(Reply& whole, Reply part)
{
    if (part.isError() && !whole.isError())
        whole = std::move(part);
    else if (whole.number())
        whole.integer += part.integer;
}

} // namespace

ClusterRoute::ClusterRoute(const Endpoint& saved, std::unique_ptr<Channel> entry, const Terms& terms)
    : m_terms(terms), m_map(saved, std::move(entry), terms)
{
}

std::unique_ptr<Route> ClusterRoute::rejoin(const Endpoint& saved, const Terms& terms)
{
    std::unique_ptr<Channel> entry = ClusterMap::findOtherEntry(saved, terms);
    return entry ? std::make_unique<ClusterRoute>(saved, std::move(entry), terms) : nullptr;
}

bool ClusterRoute::keepsIdleClocks()
{
    // Nodes differ during an upgrade.
    return Route::keepsIdleClocks() && std::ranges::all_of(m_map.peers(), [](const Peer& peer) {
               return !peer.channel || peer.channel->keepsIdleClocks();
           });
}

Topology ClusterRoute::topology()
{
    settle(m_errands.size());
    return m_map.topology();
}

std::vector<Result<Replies>> ClusterRoute::runOnEachNode(const Pipeline& pipeline)
{
    return m_map.askEach(m_map.shards(), pipeline);
}

void ClusterRoute::send(const Pipeline& pipeline)
{
    const auto storage = std::make_shared<const std::string>(pipeline.bytes());
    size_t offset = 0;
    pipeline.forEach([&](std::string_view bytes, Words words) {
        dispatch({.bytes = std::string_view(*storage).substr(offset, bytes.size()), .storage = storage}, words);
        offset += bytes.size();
    });
    // Only now, so that a node which cannot be reached keeps the others from getting their parts.
    flush();
}

void ClusterRoute::dispatch(Errand errand, Words words)
{
    const std::string name = commandName(words);
    const std::optional<std::string_view> key = routingKey(name, words);
    const std::optional<int> slot = key ? std::optional(slotOf(*key)) : std::nullopt;
    if (dispatchInTransaction(errand, name, slot))
        return;
    if (slot && words.size() > 2 && countsItsKeys(name)) {
        dispatchByKey(words);
    } else if (slot) {
        errand.slot = *slot;
        enqueue(std::move(errand), m_map.serving(*slot));
    } else if (name == "DBSIZE") {
        dispatchToEach(errand, m_map.shards());
    } else if (isForEveryPrimary(name)) {
        dispatchToEach(errand, m_map.primaries());
    } else {
        enqueue(std::move(errand), m_map.home());
    }
}

void ClusterRoute::dispatchToEach(const Errand& errand, const std::vector<Peer*>& peers)
{
    for (Peer* peer : peers) {
        enqueue(errand, *peer);
        m_errands.back().joinsPrevious = peer != peers.front();
    }
}

void ClusterRoute::dispatchByKey(Words words)
{
    for (size_t i = 1; i < words.size(); ++i) {
        const auto part = std::make_shared<const std::string>(Pipeline().add(words[0], words[i]).bytes());
        const int slot = slotOf(words[i]);
        enqueue({.bytes = *part, .storage = part, .slot = slot, .joinsPrevious = i > 1}, m_map.serving(slot));
    }
}

bool ClusterRoute::dispatchInTransaction(Errand& errand, std::string_view name, std::optional<int> slot)
{
    Transaction& open = m_transaction;
    const auto pinned = [&]() -> Peer& { return open.peer ? *open.peer : m_map.home(); };
    if (name == "EXEC" || name == "DISCARD" || (name == "UNWATCH" && !open.isOpen)) {
        enqueue(std::move(errand), pinned());
        // Without a MULTI the first two are errors, and what is watched stays so.
        if (open.isOpen || name == "UNWATCH")
            open = {};
    } else if (open.isOpen && !open.isFixed && slot) {
        queueFirst(errand, *slot);
    } else if (open.isOpen || (name == "WATCH" && open.isFixed)) {
        open.isFixed = true;
        enqueue(std::move(errand), pinned());
    } else if (name == "WATCH" && slot) {
        errand.slot = *slot;
        if (const Errand& done = runNow(std::move(errand), m_map.serving(*slot)); !done.reply.isError())
            open = {.peer = done.peer, .isAsking = done.isAsking, .isFixed = true};
    } else if (name == "MULTI") {
        errand.isAsking = open.isAsking;
        if (const Errand& done = runNow(std::move(errand), pinned()); !done.reply.isError()) {
            open.peer = done.peer;
            open.isOpen = true;
        }
    } else {
        return false;
    }
    return true;
}

/// `MULTI` had to be answered before the key was known. Nothing is queued yet, so it can start again elsewhere.
void ClusterRoute::queueFirst(const Errand& errand, int slot)
{
    constexpr int mostHops = 5;
    Transaction& open = m_transaction;
    open.isFixed = true;
    Peer* wanted = &m_map.serving(slot);
    for (int hop = 0;; ++hop) {
        if (wanted != open.peer || hop > 0) {
            m_map.channelTo(*open.peer).ask("DISCARD").checked();
            Channel& channel = m_map.channelTo(*wanted);
            if (open.isAsking)
                channel.ask("ASKING");
            channel.ask("MULTI").checked();
            open.peer = wanted;
        }
        const Reply& reply = runNow(errand, *open.peer).reply;
        if (!isRedirection(reply) || hop == mostHops)
            return;
        wanted = &m_map.follow(reply, *open.peer);
        open.isAsking = reply.isError("ASK ");
        m_errands.pop_back();
        --m_settled;
    }
}

void ClusterRoute::enqueue(Errand errand, Peer& peer)
{
    errand.peer = &peer;
    post(errand);
    m_errands.push_back(std::move(errand));
}

const ClusterRoute::Errand& ClusterRoute::runNow(Errand errand, Peer& peer)
{
    // Earlier commands may have to be sent again, which must not happen inside a transaction.
    flush();
    settle(m_errands.size());
    enqueue(std::move(errand), peer);
    flush();
    settle(m_errands.size());
    return m_errands.back();
}

void ClusterRoute::post(const Errand& errand)
{
    static const std::string asking = Pipeline().add("ASKING").bytes();
    m_map.channelTo(*errand.peer);
    if (errand.isAsking)
        errand.peer->outbox += asking;
    errand.peer->outbox += errand.bytes;
}

void ClusterRoute::flush()
{
    for (Peer& peer : m_map.peers()) {
        if (!peer.outbox.empty())
            peer.channel->write(std::exchange(peer.outbox, {}));
    }
}

void ClusterRoute::collect(Errand& errand)
{
    Channel& channel = *errand.peer->channel;
    Reply asked = errand.isAsking ? channel.read() : Reply();
    errand.reply = channel.read();
    if (errand.reply.isError("CLUSTERDOWN"))
        explainDown(errand);
    // A user who may not say ASKING would be sent back and forth for ever.
    if (asked.isError() && isRedirection(errand.reply))
        errand.reply = std::move(asked);
}

void ClusterRoute::explainDown(Errand& errand)
{
    if (m_whyDownExpiry.hasExpired()) {
        m_whyDown = m_map.whyDown(*errand.peer);
        m_whyDownExpiry.setRemainingTime(1s);
    }
    errand.reply.string = "CLUSTERDOWN " + m_whyDown.toStdString();
    // Whoever writes must learn which of its commands have run, so it gets every reply.
    if (m_terms.access == Access::ReadOnly)
        errand.reply.checked();
}

void ClusterRoute::settle(size_t count)
{
    for (; m_settled < count; ++m_settled) {
        Errand& errand = m_errands[m_settled];
        collect(errand);
        if (errand.slot >= 0 && isTurnedAway(errand.reply)) {
            // All that is under way is seen through, so that nothing sent later overtakes what is sent again.
            for (size_t later = m_settled + 1; later < m_errands.size(); ++later)
                collect(m_errands[later]);
            redirect();
            m_settled = m_errands.size();
            return;
        }
    }
}

void ClusterRoute::redirect()
{
    std::vector<Errand*> left;
    for (size_t i = m_settled; i < m_errands.size(); ++i)
        left.push_back(&m_errands[i]);
    const auto isFinal = [](const Errand* errand) { return errand->slot < 0 || !isTurnedAway(errand->reply); };
    std::erase_if(left, isFinal);

    // When time is up, the refusal is the reply: the caller then knows that the command has not run.
    Peer* newOwner = nullptr;
    const QDeadlineTimer deadline(m_terms.timeouts.connect);
    for (int round = 0; !left.empty() && (round < 2 || !deadline.hasExpired()); ++round) {
        if (round >= 2)
            pause(std::min(round * 5ms, 100ms), *m_terms.stop);
        std::set<int> waitingSlots;
        std::vector<Errand*> sent;
        for (Errand* errand : left) {
            if (waitingSlots.contains(errand->slot))
                continue;
            if (isRedirection(errand->reply)) {
                errand->peer = &m_map.follow(errand->reply, *errand->peer);
                errand->isAsking = errand->reply.isError("ASK ");
                newOwner = errand->isAsking ? newOwner : errand->peer;
            } else {
                waitingSlots.insert(errand->slot);
            }
            post(*errand);
            sent.push_back(errand);
        }
        flush();
        for (Errand* errand : sent)
            collect(*errand);
        std::erase_if(left, isFinal);
    }
    // Slots seldom move alone.
    if (newOwner && m_map.whyUnlisted().isEmpty() && !m_transaction.isOpen)
        m_map.refresh(*newOwner);
}

Replies ClusterRoute::receive(size_t count)
{
    Replies replies;
    replies.reserve(count);
    while (replies.size() < count || (!m_errands.empty() && m_errands.front().joinsPrevious)) {
        settle(1);
        Errand& errand = m_errands.front();
        if (errand.joinsPrevious)
            joinReply(replies.back(), std::move(errand.reply));
        else
            replies.push_back(std::move(errand.reply));
        m_errands.pop_front();
        --m_settled;
    }
    return replies;
}

} // namespace redis
