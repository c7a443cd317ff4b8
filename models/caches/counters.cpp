#include "models/caches/counters.h"

#include "models/caches/entries.h"
#include "models/keyspace/recognition.h"
#include "models/profiles/settings.h"
#include "models/values/decode.h"
#include "models/values/names.h"

#include <QLocale>

#include <charconv>
#include <cmath>

namespace models {

namespace {

bool readWholeNumber(std::string_view digits, int64_t& number)
{
    const std::from_chars_result end = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return end.ec == std::errc() && end.ptr == digits.data() + digits.size();
}

void takeCount(Counter& counter, const redis::Reply& stored)
{
    if (stored.isError())
        counter.state = Counter::State::Unreadable;
    else if (readWholeNumber(stored.string, counter.used) ||
             readWholeNumber(decode(stored.string).value.scalar(), counter.used))
        counter.state = Counter::State::Counted;
    else
        counter = {counter.key, Counter::State::NoNumber};
}

} // namespace

int64_t CounterRanking::countFrom(int64_t used) const
{
    const std::span<const Counter> counted = std::span(all).subspan(size_t(broken));
    const auto hasUsed = [&](const Counter& counter) {
        return counter.state == Counter::State::Counted && counter.used >= used;
    };
    return std::ranges::partition_point(counted, hasUsed) - counted.begin();
}

CounterRanking rankCounters(redis::Connection& connection, const Source& source, std::vector<Counter> counters,
                            const QString& filter, size_t mostKeys)
{
    const auto matches = [&](const Counter& counter) {
        return filter.isEmpty() || toText(source.keyspace->name(counter.key)).contains(filter, Qt::CaseInsensitive);
    };
    std::vector<Counter*> asked;
    std::vector<KeyIndex> keys;
    // Those that never start again are the likeliest to have reached the limit.
    for (const bool isStuck : {true, false}) {
        for (Counter& counter : counters) {
            if (keys.size() < mostKeys && counter.state == Counter::State::Unread &&
                source.keyspace->facts(counter.key).lacksExpiry() == isStuck && matches(counter)) {
                counter.state = Counter::State::Gone;
                asked.push_back(&counter);
                keys.push_back(counter.key);
            }
        }
    }
    readShortValues(connection, source, keys,
                    [&](size_t i, const redis::Reply& stored) { takeCount(*asked[i], stored); });

    std::erase_if(counters, [](const Counter& counter) { return counter.state == Counter::State::Gone; });
    std::ranges::sort(counters, [](const Counter& a, const Counter& b) {
        return std::tie(a.state, b.used, a.key) < std::tie(b.state, a.used, b.key);
    });
    CounterRanking ranking{source.keyspace, std::move(counters)};
    double total = 0; // a counter can hold any 64-bit number
    for (uint32_t place = 0; place < ranking.all.size(); ++place) {
        const Counter& counter = ranking.all[place];
        ranking.unread += counter.state == Counter::State::Unread ? 1 : 0;
        ranking.unreadable += counter.state == Counter::State::Unreadable ? 1 : 0;
        ranking.broken += counter.state == Counter::State::NoNumber ? 1 : 0;
        ranking.most = std::max(ranking.most, counter.used);
        total += double(counter.used);
        if (matches(counter))
            ranking.shown.push_back(place);
    }
    ranking.total = int64_t(std::clamp(total, -9e18, 9e18));
    return ranking;
}

redis::Result<std::optional<int64_t>> parseTokenLimit(const QString& text)
{
    QString digits = text.simplified().remove(u' ').toLower();
    if (digits.isEmpty())
        return std::optional<int64_t>();
    const double unit = digits.endsWith(u'k') ? 1e3 : digits.endsWith(u'm') ? 1e6 : 1;
    digits.chop(unit > 1 ? 1 : 0);
    const double limit = QLocale().toDouble(digits) * unit;
    if (!(limit >= 1 && limit <= 1e15) || std::abs(limit - std::round(limit)) > 1e-3)
        return redis::Failure(redis::Cause::BadInput,
                              Tr::tr("The limit must be a whole number from 1 up, such as 100000 or 100k."));
    return std::optional<int64_t>(std::llround(limit));
}

std::pair<std::string, std::string> userAndEnvironment(const Keyspace& keyspace, KeyIndex counter)
{
    std::string scratch;
    const std::string_view name = plainName(keyspace.name(counter), scratch);
    const std::optional<KeyMatch> match = keyspace.rule(counter)->match(name);
    if (!match || match->userId().empty())
        return {std::string(name), {}};
    return {match->userId(), std::string(match->environment)};
}

CounterBoard::CounterBoard(Workspace& workspace) : m_workspace(workspace), m_reader(workspace.endpoint()) {}

void CounterBoard::follow(const InventoryPtr& inventory)
{
    if (inventory == m_inventory || (inventory && inventory->keyspace->coverage().state == Coverage::State::Running))
        return;
    m_inventory = inventory;
    if (!inventory) {
        m_reader.cancel();
        m_ranking.reset();
        return;
    }
    if (!std::exchange(m_hasAskedForLimit, true))
        loadLimit();
    readAgain();
}

void CounterBoard::readAgain()
{
    rank(nullptr, m_mayReadAll || m_workspace.server().keepsIdleClocks ? SIZE_MAX : mostKeysTouched);
}

void CounterBoard::readAll()
{
    m_mayReadAll = true;
    readAgain();
}

void CounterBoard::setFilter(const QString& filter)
{
    constexpr size_t screenful = 40;
    m_filter = filter;
    if (!m_ranking || (m_reader.isBusy() && m_isReadingAfresh))
        readAgain();
    else
        rank(m_ranking, filter.isEmpty() ? 0 : screenful);
}

void CounterBoard::rank(std::shared_ptr<const CounterRanking> earlier, size_t mostKeys)
{
    if (!m_inventory)
        return;
    Source source = m_workspace.source();
    source.keyspace = earlier ? earlier->keyspace : m_inventory->keyspace;
    m_isReadingAfresh = !earlier;
    m_failure.reset();
    m_reader.run(
        [source, inventory = m_inventory, earlier = std::move(earlier), filter = m_filter,
         mostKeys](const Worker::Context& context) {
            std::vector<Counter> counters = earlier ? earlier->all : std::vector<Counter>();
            for (size_t i = 0; !earlier && i < inventory->counters.size(); ++i)
                counters.push_back({inventory->counters[i]});
            // Where all may be read, the totals are about all, whatever the filter.
            if (mostKeys == SIZE_MAX && !filter.isEmpty())
                counters = rankCounters(context.connection(), source, std::move(counters), {}, mostKeys).all;
            return std::make_shared<const CounterRanking>(
                rankCounters(context.connection(), source, std::move(counters), filter, mostKeys));
        },
        [this](const redis::Result<std::shared_ptr<const CounterRanking>>& ranking) {
            if (ranking)
                m_ranking = *ranking;
            else
                m_failure = ranking.failure();
            emit changed();
        });
    emit changed();
}

std::vector<std::string> CounterBoard::limitPath() const
{
    return databaseSetting("token_limits", m_workspace.endpoint());
}

void CounterBoard::loadLimit()
{
    m_disk.run([path = limitPath()](const Worker::Context&) { return readSetting(path); },
               [this](const redis::Result<Value>& saved) {
                   int64_t limit = 0;
                   if (!m_limit && saved && readWholeNumber(saved->scalar(), limit) && limit > 0) {
                       m_limit = limit;
                       emit limitLoaded();
                   }
               });
}

void CounterBoard::setLimit(std::optional<int64_t> limit)
{
    if (std::exchange(m_limit, limit) == limit || m_workspace.profile().isTemporary())
        return;
    m_disk.run([path = limitPath(),
                limit](const Worker::Context&) { writeSetting(path, limit ? Value::integer(*limit) : Value()); },
               [this](const redis::Result<std::monostate>& saved) {
                   if (!saved) {
                       m_failure = saved.failure();
                       emit changed();
                   }
               });
}

} // namespace models
