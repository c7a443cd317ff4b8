#include "bench.h"

#include "models/caches/cache_lookup.h"
#include "models/caches/cache_watch.h"
#include "models/caches/counters.h"
#include "models/common/format.h"
#include "models/keyspace/census.h"

namespace {

void benchCaches()
{
    using namespace bench;
    using namespace models;
    redis::Connection connection(millionKeyServer());
    Source source{Layouts::builtIn(), std::make_shared<const redis::ServerInfo>(redis::readServerInfo(connection))};
    source.keyspace = takeCensus(connection, source.layouts);

    Inventory inventory;
    const double sorting = seconds([&] { inventory = takeInventory(source.keyspace); });
    const std::vector<KeyIndex>& entries = inventory.caches.front().entries;
    row(u"Sort the caches' entries"_s, timeText(sorting), u"the largest has "_s + format::keys(std::ssize(entries)));
    row(u"Its timeline of expiries"_s, timeText(seconds([&] { timelineOf(*source.keyspace, entries, redis::now()); })));

    std::vector<SessionKey> screenful;
    for (const KeyIndex key : std::span(entries).last(30))
        screenful.push_back(countedKey(*source.keyspace, key));
    row(u"Read a screenful of entries"_s,
        timeText(seconds([&] { readEntries(connection, source, screenful, Masking::secrets()); })));
    row(u"Count __NULL__ markers"_s,
        timeText(seconds([&] { findNullMarkers(connection, source, inventory, 50'000); })));
    const std::vector<CachePrefix> prefixes = cachePrefixes(inventory);
    row(u"Look up a prompt"_s, timeText(seconds([&] {
            lookUpEntry(connection, source, {u"hello"_s, u"gpt-4o"_s, {}, prefixes.front(), prefixes}, {});
        })));

    CounterRanking ranking;
    for (const KeyIndex key : inventory.counters)
        ranking.all.push_back({key});
    const double reading = seconds([&] { ranking = rankCounters(connection, source, ranking.all, {}, SIZE_MAX); });
    row(u"Read and rank the token counters"_s, timeText(reading), format::keys(std::ssize(ranking.all)));
    row(u"Filter them"_s, timeText(seconds([&] { rankCounters(connection, source, ranking.all, u"u-2093"_s, 0); })));
}

const bool cachesAdded = bench::add("caches", benchCaches);

} // namespace
