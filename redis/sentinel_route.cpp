#include "redis/sentinel_route.h"

#include "redis/phrases.h"

#include <mutex>

namespace redis {

namespace {

QString watchedNames(Channel& sentinel)
{
    QStringList names;
    for (const Reply& primary : sentinel.ask("SENTINEL", "MASTERS").items)
        names += escaped(primary.field("name").string);
    return names.isEmpty() ? Tr::tr("Ask whoever runs it for the primary's name.")
                           : Tr::tr("Give one of these as the primary's name: %1.").arg(commaList(names.mid(0, 10)));
}

/// For each endpoint, the sentinel that answered last, so that a silent one does not delay every connection.
struct LastSentinels {
    std::mutex mutex;
    std::map<QString, QString> places;
};

LastSentinels& lastSentinels()
{
    static LastSentinels last;
    return last;
}

/// The sentinels of one primary. Keeps a channel to the one that answered last.
class Sentinels {
public:
    Sentinels(const Endpoint& endpoint, const Terms& terms)
        : m_endpoint(endpoint), m_all(endpoint.sentinels()), m_terms{Access::Write, terms.timeouts, terms.stop}
    {
        // One that is silent must leave time for the others.
        m_terms.timeouts.connect /= std::min<int>(int(m_all.size()), 3);
        const std::scoped_lock lock(lastSentinels().mutex);
        const auto last = std::ranges::find(m_all, lastSentinels().places[m_endpoint.address()], &Endpoint::place);
        std::rotate(m_all.begin(), last, m_all.end());
    }

    /// Throws the most telling failure if none of them says.
    Endpoint primary()
    {
        std::optional<Failure> telling;
        for (size_t left = m_all.size() + (m_channel ? 1 : 0); left > 0; --left) {
            Result<Endpoint> named = attempt([this] { return askForPrimary(); });
            if (named)
                return *named;
            if (named.failure().cause == Cause::Stopped || named.failure().step == Failure::Step::Tunnel)
                throw Failure(named.failure());
            if (!telling || (telling->isTransient() && !named.failure().isTransient()))
                telling = named.failure();
            turnToNext();
        }
        if (telling->isTransient())
            telling->message = Tr::tr("No sentinel of %1 answers. %2").arg(name(), telling->message);
        else if (telling->cause == Cause::Login)
            telling = Failure(Cause::Login, Tr::tr("The login to the sentinels failed. %1").arg(telling->message),
                              Tr::tr("Sentinels have a user and password of their own."))
                          .at(Failure::Step::Sentinel);
        throw Failure(*telling);
    }

    /// Those that are in service and have caught up, according to the sentinel that named the primary.
    std::vector<Endpoint> replicas()
    {
        std::vector<Endpoint> found;
        for (const Reply& replica : m_channel->ask("SENTINEL", "REPLICAS", name().toStdString()).items) {
            if (replica.field("flags").string == "slave" && replica.field("master-link-status").string == "ok")
                found.push_back(located(replica.field("ip"), replica.field("port")));
        }
        // Each connection must choose the same one, or idle times would not agree.
        std::ranges::sort(found, {}, &Endpoint::place);
        return found;
    }

    void turnToNext()
    {
        m_channel.reset();
        std::rotate(m_all.begin(), m_all.begin() + 1, m_all.end());
    }

    const QString& name() const { return m_endpoint.sentinel->primaryName; }

private:
    Endpoint located(const Reply& host, const Reply& port) const
    {
        return m_endpoint.announced(escaped(host.string), toText(port.string).toUShort());
    }

    Endpoint askForPrimary()
    {
        if (!m_channel)
            m_channel = std::make_unique<Channel>(m_all.front(), m_terms);
        const QString address = m_channel->endpoint().address();
        const Reply reply = m_channel->ask("SENTINEL", "GET-MASTER-ADDR-BY-NAME", name().toStdString());
        if (reply.isError("ERR unknown command"))
            throw Failure(Cause::BadInput, Tr::tr("%1 is not a sentinel.").arg(address),
                          Tr::tr("Sentinels usually listen on port 26379. Or connect to it without Sentinel."))
                .at(Failure::Step::Sentinel);
        if (reply.isError())
            throw Failure(Cause::Denied, Tr::tr("The sentinel %1 refused: %2.").arg(address, escaped(reply.string)),
                          Tr::tr("Its user needs +sentinel|get-master-addr-by-name."))
                .at(Failure::Step::Sentinel);
        if (reply.items.size() != 2)
            throw Failure(Cause::NotFound, Tr::tr("The sentinel %1 watches no primary named %2.").arg(address, name()),
                          watchedNames(*m_channel))
                .at(Failure::Step::Sentinel);
        const std::scoped_lock lock(lastSentinels().mutex);
        lastSentinels().places[m_endpoint.address()] = m_all.front().place();
        return located(reply[0], reply[1]);
    }

    Endpoint m_endpoint;
    std::vector<Endpoint> m_all;
    Terms m_terms;
    std::unique_ptr<Channel> m_channel;
};

bool saysReadOnly(const Reply& reply)
{
    // A script's error quotes it, and EXEC's has it among its replies.
    return (reply.isError() && reply.string.find("READONLY ") != std::string::npos) ||
           std::ranges::any_of(reply.items, [](const Reply& item) { return item.isError("READONLY"); });
}

class SentinelRoute : public DirectRoute {
public:
    SentinelRoute(std::unique_ptr<Channel> channel, Sentinels sentinels, const Terms& terms, bool isReplica)
        : DirectRoute(std::move(channel)), m_sentinels(std::move(sentinels)), m_terms(terms), m_isReplica(isReplica)
    {
    }

    void send(const Pipeline& pipeline) override
    {
        // A replaced primary goes on taking writes for some seconds, which are all lost, and serving old data.
        if (!m_isReplica && m_nextCheck.hasExpired())
            checkPrimary();
        throwIfReplaced();
        DirectRoute::send(pipeline);
    }

    Replies receive(size_t count) override
    {
        Replies replies = DirectRoute::receive(count);
        if (m_terms.access == Access::Write && std::ranges::any_of(replies, saysReadOnly))
            m_isReplaced = true;
        return replies;
    }

    Topology topology() override
    {
        if (!m_isReplica)
            checkPrimary();
        throwIfReplaced();
        Topology one = DirectRoute::topology();
        one.nodes.front().isReplica = m_isReplica;
        one.slotOwners = home().endpoint().place().toStdString();
        return one;
    }

    bool mayChangeServer() const override { return true; }

private:
    static constexpr auto checkInterval = 100ms;

    void checkPrimary()
    {
        const Result<Endpoint> named = attempt([this] { return m_sentinels.primary(); });
        throwIfStopped(*m_terms.stop);
        m_isReplaced = m_isReplaced || (named && named->place() != home().endpoint().place());
        // Without sentinels there is no failover either, so work goes on.
        m_nextCheck.setRemainingTime(named ? checkInterval : 30s);
    }

    /// Thrown, and not mended in silence, because the caller may rely on a `WATCH` or on what it has read.
    void throwIfReplaced()
    {
        if (m_isReplaced)
            throw Failure(Cause::Dropped,
                          Tr::tr("%1 is no longer the primary of %2: there was a failover.")
                              .arg(home().endpoint().address(), m_sentinels.name()),
                          Tr::tr("Try again, which goes to the new primary."));
    }

    Sentinels m_sentinels;
    Terms m_terms;
    bool m_isReplica;
    bool m_isReplaced = false;
    QDeadlineTimer m_nextCheck{checkInterval};
};

std::unique_ptr<Channel> openInRole(const Endpoint& server, const Terms& terms, bool wantsReplica)
{
    auto channel = std::make_unique<Channel>(server, terms);
    // HELLO has told the role, and needs no right as ROLE does.
    const bool isReplica = channel->mode().empty() ? channel->ask("ROLE")[0].string == "slave" : channel->isReplica();
    if (isReplica != wantsReplica)
        throw Failure(Cause::Busy, Tr::tr("%1 is a replica.").arg(server.address()),
                      Tr::tr("A failover may be under way: try again in a moment."))
            .at(Failure::Step::Sentinel);
    return channel;
}

} // namespace

std::unique_ptr<Route> openSentinelRoute(const Endpoint& endpoint, const Terms& terms)
{
    Sentinels sentinels(endpoint, terms);
    for (const QDeadlineTimer deadline(terms.timeouts.connect);; pause(200ms, *terms.stop)) {
        const Endpoint primary = sentinels.primary();
        for (const Endpoint& replica :
             terms.mayUseReplicas(endpoint) ? sentinels.replicas() : std::vector<Endpoint>()) {
            if (auto channel = attempt([&] { return openInRole(replica, terms, true); }))
                return std::make_unique<SentinelRoute>(std::move(*channel), std::move(sentinels), terms, true);
        }
        auto channel = attempt([&] { return openInRole(primary, terms, false); });
        if (channel)
            return std::make_unique<SentinelRoute>(std::move(*channel), std::move(sentinels), terms, false);

        Failure failure = channel.failure();
        if (!failure.isTransient() || failure.cause == Cause::Loading)
            throw Failure(failure);
        if (deadline.hasExpired()) {
            failure.message = Tr::tr("The sentinels name %1 as the primary of %2. %3")
                                  .arg(primary.place(), sentinels.name(), failure.message);
            if (failure.step == Failure::Step::Address)
                failure.advice = Tr::tr("A failover may be under way. If that is a private address, map it to one "
                                        "that works from here, or connect through SSH.");
            throw Failure(failure);
        }
        sentinels.turnToNext();
    }
}

Failure primaryNameNeeded(Channel& sentinel)
{
    return Failure(Cause::BadInput,
                   Tr::tr("%1 is a sentinel, which holds no data: connect through Sentinel (redis+sentinel://).")
                       .arg(sentinel.endpoint().address()),
                   watchedNames(sentinel))
        .at(Failure::Step::Sentinel);
}

} // namespace redis
