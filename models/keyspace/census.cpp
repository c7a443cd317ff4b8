#include "models/keyspace/census.h"

#include "models/common/format.h"
#include "models/keyspace/recognition.h"
#include "models/values/names.h"
#include "redis/scan.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace models {

namespace {

/// One pass over one run of a server.
class Census {
public:
    Census(const LayoutsPtr& layouts, const CensusOptions& options, redis::ServerInfo server, int database)
        : m_options(options), m_server(std::move(server)), m_layouts(layouts), m_builder(layouts),
          m_scan(options.pattern)
    {
        m_coverage = {.pattern = options.pattern,
                      .started = redis::now(),
                      .whyNoSizes = m_server.whyNoSizes,
                      .hasLengths =
                          !m_server.whyNoSizes.isEmpty() && (m_server.keepsIdleClocks || options.mayReadLengths),
                      .isSelective = bool(options.needs)};
        const auto own = std::ranges::find(m_server.databases, database, &redis::Database::number);
        const bool haveAllAnswered = std::ranges::count(m_server.nodes, 0us, &redis::NodeInfo::roundTrip) == 0;
        m_expectedKeys = options.pattern == "*" && !options.needs && haveAllAnswered ? own->keys.value_or(0) : 0;
    }

    /// A cursor means nothing to a server that has restarted.
    bool canResumeOn(const redis::ServerInfo& server) const
    {
        return !server.runId().empty() && server.runId() == m_server.runId();
    }

    KeyspacePtr run(redis::Connection& connection)
    {
        redis::ScanOptions options{.lengthsWith = m_coverage.hasLengths ? m_options.clocks.get() : nullptr};
        if (m_options.needs)
            options.interestIn = [this](std::string_view name) { return interestIn(name); };
        try {
            m_scan.withFacts(
                connection, m_server, [this](std::span<redis::ScannedKey> keys) { take(keys); }, options);
        } catch (const OverBudget&) {
            return finish(connection, Coverage::State::OverBudget);
        }
        m_coverage.whyIncomplete = m_scan.whyIncomplete();
        return finish(connection, Coverage::State::Finished);
    }

    KeyspacePtr snapshot(Coverage::State state, std::optional<redis::Failure> failure = {})
    {
        m_coverage.state = state;
        m_coverage.failure = std::move(failure);
        m_coverage.taken = redis::now();
        m_coverage.share = state == Coverage::State::Finished ? 1 : share();
        return m_builder.snapshot(m_coverage);
    }

    bool isOfCluster() const { return m_server.isClusterNode(); }
    int64_t keysSeen() const { return m_keysSeen; }

private:
    struct OverBudget : std::exception {};

    KeyspacePtr finish(redis::Connection& connection, Coverage::State state)
    {
        KeyspacePtr counted = snapshot(state);
        const size_t resetBefore = m_options.clocks->resetCount();
        const size_t mostKeys = m_options.recognises ? recognitionBudget(connection, m_options.mayResetClocks) : 0;
        const bool changed = recognise(connection, *m_options.clocks, m_builder, *counted, mostKeys);
        m_coverage.clocksReset = m_options.clocks->resetCount() - resetBefore;
        return changed || m_coverage.clocksReset > 0 ? snapshot(state) : counted;
    }

    double share() const
    {
        const double counted = m_expectedKeys > 0 ? double(m_keysSeen) / double(m_expectedKeys) : m_scan.progress();
        return std::min(counted, 0.999);
    }

    struct Habit {
        Need need = Need::Facts;
        std::array<int, 2>
            trust{}; ///< keys of the type that their name suggested, plain and Java's; -1 after any other
    };

    /// Of the rule that a name suggests, if any.
    std::pair<const KeyRule*, Habit*> habitOf(std::string_view name)
    {
        const std::optional<KeyMatch> match = m_layouts->match(plainName(name, m_plainName), {});
        if (!match)
            return {};
        const auto [habit, isNew] = m_habits.try_emplace(match->rule);
        if (isNew)
            habit->second.need = m_options.needs(*match->rule);
        return {match->rule, &habit->second};
    }

    /// A key of another type than its name suggests could be anything, so a name counts only once many have held.
    redis::Interest interestIn(std::string_view name)
    {
        constexpr int enough = 200;
        const auto [rule, habit] = habitOf(name);
        if (!rule || habit->need == Need::Facts || habit->trust[size_t(isJavaName(name))] < enough)
            return {};
        return {habit->need == Need::Type, rule->type};
    }

    void noteHabit(const redis::ScannedKey& key)
    {
        if (const auto [rule, habit] = habitOf(key.name); rule) {
            int& trust = habit->trust[size_t(isJavaName(key.name))];
            trust = trust < 0 || rule->type != key.facts.type ? -1 : trust + 1;
        }
    }

    void take(std::span<redis::ScannedKey> keys)
    {
        for (const redis::ScannedKey& key : keys) {
            m_builder.add(key.name, key.facts);
            if (m_options.needs)
                noteHabit(key);
        }
        m_keysSeen += int64_t(keys.size());
        if (m_builder.heapBytes() > m_options.memoryBudget)
            throw OverBudget();
        if (m_options.progress)
            m_options.progress(share());
        if (m_options.publish && m_nextSnapshot.hasExpired()) {
            QElapsedTimer cost;
            cost.start();
            m_options.publish(snapshot(Coverage::State::Running));
            // However large the table grows, snapshots take a small part of the time.
            m_nextSnapshot.setRemainingTime(std::max<qint64>(400, cost.elapsed() * 40));
        }
    }

    const CensusOptions& m_options;
    redis::ServerInfo m_server;
    LayoutsPtr m_layouts;
    KeyspaceBuilder m_builder;
    redis::Scan m_scan;
    Coverage m_coverage;
    int64_t m_expectedKeys = 0;
    int64_t m_keysSeen = 0;
    std::unordered_map<const KeyRule*, Habit> m_habits;
    std::string m_plainName;
    QDeadlineTimer m_nextSnapshot{120ms};
};

} // namespace

KeyspacePtr takeCensus(redis::Connection& connection, const LayoutsPtr& layouts, const CensusOptions& options)
{
    std::optional<Census> census;
    std::optional<QDeadlineTimer> giveUp;
    while (true) {
        const int64_t seenBefore = census ? census->keysSeen() : 0;
        const redis::Result<KeyspacePtr> result = redis::attempt([&] {
            if (giveUp)
                redis::pause(300ms, connection.stop());
            redis::ServerInfo server = redis::readServerInfo(connection);
            if (!census || !census->canResumeOn(server))
                census.emplace(layouts, options, std::move(server), connection.endpoint().database);
            return census->run(connection);
        });
        if (result)
            return *result;
        const redis::Failure& failure = result.failure();
        if (!census)
            throw redis::Failure(failure);
        if (failure.cause == redis::Cause::Stopped)
            return census->snapshot(Coverage::State::Stopped);
        if (!giveUp || census->keysSeen() > seenBefore) {
            // What the other nodes of a cluster hold is worth showing, however long one stays away.
            giveUp.emplace(census->isOfCluster() ? std::min<std::chrono::milliseconds>(options.patience, 10s)
                                                 : options.patience);
            if (options.publish && failure.isTransient())
                options.publish(census->snapshot(Coverage::State::Running, failure));
        }
        if (!failure.isTransient() || giveUp->hasExpired())
            return census->snapshot(Coverage::State::Failed, failure);
    }
}

QString describeCoverage(const Keyspace& keyspace)
{
    const Coverage& coverage = keyspace.coverage();
    const QString seen = format::count(keyspace.keyCount());
    const QString expected = format::keys(keyspace.seen().projected(coverage).keys);
    QStringList parts;
    switch (coverage.state) {
    case Coverage::State::Running:
        parts << (coverage.failure ? Tr::tr("Waiting for the server… %1 of about %2")
                                   : Tr::tr("Scanning… %1 of about %2"))
                     .arg(seen, expected);
        break;
    case Coverage::State::Finished:
        parts << format::keys(keyspace.keyCount())
              << (coverage.isComplete() ? Tr::tr("complete") : Tr::tr("not complete: %1").arg(coverage.whyIncomplete));
        break;
    case Coverage::State::Stopped:
        parts << Tr::tr("Stopped at %1 of about %2").arg(seen, expected);
        break;
    case Coverage::State::OverBudget:
        parts << Tr::tr("Stopped at %1 of about %2, to save memory; scan a narrower pattern").arg(seen, expected);
        break;
    case Coverage::State::Failed:
        parts << Tr::tr("The scan failed after %1").arg(format::keys(keyspace.keyCount()));
        break;
    }
    if (coverage.failure)
        parts << coverage.failure->message;
    if (coverage.state != Coverage::State::Finished)
        parts << Tr::tr("totals are estimates");
    if (coverage.pattern != "*")
        parts << Tr::tr("only keys matching %1").arg(format::oneLine(toText(coverage.pattern), 60));
    if (coverage.hasLengths)
        parts << Tr::tr("ranked by length, since %1").arg(coverage.whyNoSizes);
    else if (!coverage.hasSizes())
        parts << Tr::tr("sizes are unavailable: %1").arg(coverage.whyNoSizes);
    if (const int64_t denied = keyspace.seen().hidden; denied > 0)
        parts << Tr::tr("this user may not look at %1").arg(format::keys(denied));
    return parts.join(u" · "_s);
}

} // namespace models
