#include "models/caches/inventory.h"

#include <QDateTime>

namespace models {

namespace {

Cache cacheOf(const Family& family)
{
    // A family's pattern is its rule's, after the environment and with the labels spelled out.
    const KeyPattern& pattern = family.rule->pattern;
    Cache cache{family};
    const size_t start = pattern.head().empty() ? std::string::npos : family.pattern.find(':' + pattern.head());
    if (start != std::string::npos && !family.pattern.starts_with(pattern.head()))
        cache.environment = family.pattern.substr(0, start);
    const std::optional<KeyMatch> match = family.rule->match(family.pattern);
    for (size_t i = 0; match && i < pattern.placeholderCount(); ++i) {
        if (pattern.isLabel(i))
            cache.label.append(cache.label.empty() ? "" : " ").append(match->captures[i]);
    }
    return cache;
}

} // namespace

void sortByDeadline(const Keyspace& keyspace, std::vector<KeyIndex>& keys)
{
    // Sorting the deadlines themselves spares a cache miss in every comparison.
    std::vector<std::pair<redis::Instant, KeyIndex>> dated;
    dated.reserve(keys.size());
    for (const KeyIndex key : keys)
        dated.emplace_back(keyspace.facts(key).deadline, key);
    std::ranges::sort(dated);
    std::ranges::transform(dated, keys.begin(), &decltype(dated)::value_type::second);
}

Inventory takeInventory(const KeyspacePtr& keyspace)
{
    Inventory inventory{keyspace};
    std::vector<size_t> cacheOfFamily;
    for (const Family& family : keyspace->families()) {
        cacheOfFamily.push_back(inventory.caches.size());
        if (family.rule && family.rule->role == KeyRole::Cache)
            inventory.caches.push_back(cacheOf(family));
    }
    std::vector<KeyIndex> copies;
    for (KeyIndex key = 0; key < keyspace->keyCount(); ++key) {
        const KeyRule* rule = keyspace->rule(key);
        const KeyRole role = rule ? rule->role : KeyRole::Other;
        if (role == KeyRole::Cache)
            inventory.caches[cacheOfFamily[keyspace->familyIndex(key)]].entries.push_back(key);
        else if (role == KeyRole::Lock)
            inventory.locks.push_back(key);
        else if (role == KeyRole::Quota)
            inventory.counters.push_back(key);
        else if (role == KeyRole::Shard)
            copies.push_back(key);
    }
    for (Cache& cache : inventory.caches)
        sortByDeadline(*keyspace, cache.entries);

    // Kinds of cache stand in the order of their largest members, and so do the members of a kind.
    std::map<QString, size_t> placeOfTitle;
    for (const Cache& cache : inventory.caches)
        placeOfTitle.emplace(cache.family.rule->title, placeOfTitle.size());
    std::ranges::stable_sort(inventory.caches, {}, [&](const Cache& cache) {
        return std::pair(placeOfTitle.at(cache.family.rule->title), std::string_view(cache.environment));
    });
    sortByDeadline(*keyspace, inventory.locks);
    std::ranges::reverse(inventory.locks);
    inventory.hotKeys = hotKeysAmong(*keyspace, copies);
    return inventory;
}

std::span<const KeyIndex> expiringBetween(const Keyspace& keyspace, std::span<const KeyIndex> keys, redis::Instant from,
                                          redis::Instant to)
{
    const auto firstFrom = [&](redis::Instant time) {
        return std::ranges::lower_bound(keys, time, {}, [&](KeyIndex key) { return keyspace.facts(key).deadline; });
    };
    return {firstFrom(from), to == redis::never ? keys.end() : firstFrom(to)};
}

ExpiryTimeline timelineOf(const Keyspace& keyspace, std::span<const KeyIndex> entries, redis::Instant now)
{
    constexpr int64_t mostSteps = 60;
    constexpr int64_t fewestSteps = 20;
    constexpr std::array<std::chrono::milliseconds, 12> roundSteps{5s,    15s, 1min, 2min, 5min, 15min,
                                                                   30min, 1h,  3h,   6h,   24h,  168h};
    const auto slot = [&](redis::Instant from, redis::Instant to) {
        return ExpirySlot{from, to, std::ssize(expiringBetween(keyspace, entries, from, to))};
    };
    ExpiryTimeline timeline{.lasting = slot(redis::never, redis::never), .expired = slot(0, now).entries};
    const std::span<const KeyIndex> coming = expiringBetween(keyspace, entries, now, redis::never - 1);
    if (coming.empty())
        return timeline;

    const redis::Instant mostGone = keyspace.facts(coming[coming.size() * 9 / 10]).deadline;
    const int64_t step = std::find_if(roundSteps.begin(), roundSteps.end() - 1, [&](std::chrono::milliseconds length) {
                             return length.count() * (mostSteps - 2) > mostGone - now;
                         })->count();
    const int64_t zoneOffset = QDateTime::fromMSecsSinceEpoch(now).offsetFromUtc() * 1000LL;
    const redis::Instant start = now - (now + zoneOffset) % step;
    const std::span<const KeyIndex> inReach = expiringBetween(keyspace, coming, now, start + mostSteps * step);
    const redis::Instant last = inReach.empty() ? start : keyspace.facts(inReach.back()).deadline;
    const int64_t count = std::clamp((last - start) / step + 2, fewestSteps, mostSteps);
    for (int64_t i = 0; i < count; ++i) {
        const redis::Instant from = start + i * step;
        timeline.steps.push_back({from, from + step, slot(std::max(from, now), from + step).entries});
    }
    timeline.later = slot(timeline.steps.back().to, redis::never - 1);
    return timeline;
}

} // namespace models
