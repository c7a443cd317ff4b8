#include "models/keys/collection_facts.h"

#include "models/sessions/memories.h"

#include <cmath>

namespace models {

namespace {

/// Servers before Redis 7 give no lag, and later ones lose track of it once entries have been deleted.
void countLag(redis::Connection& connection, const OpenKey& key, ConsumerGroup& group)
{
    const auto entryBytes = int64_t(key.facts.bytes) / std::max<int64_t>(key.length.value_or(1), 1);
    const int64_t most = std::clamp<int64_t>((1 << 20) / std::max<int64_t>(entryBytes, 1), 1, 1000);
    const int64_t found =
        std::ssize(key.call(connection, "XRANGE", '(' + group.lastDelivered, "+", "COUNT", most + 1).items);
    group.lag = std::min(found, most);
    group.isLagMore = found > most;
}

void readConsumers(redis::Connection& connection, const OpenKey& key, ConsumerGroup& group)
{
    constexpr int64_t mostAskedFor = 10'000; // they come all at once
    constexpr size_t mostListed = 200;
    if (group.consumerCount == 0 || group.consumerCount > mostAskedFor)
        return;
    const redis::Replies replies =
        key.read(connection, redis::Pipeline().add("XINFO", "CONSUMERS", key.name, group.name));
    for (const redis::Reply& consumer : replies[0].checked().items)
        group.consumers.push_back({consumer.field("name").string, consumer.field("pending").integer,
                                   std::chrono::milliseconds(consumer.field("idle").integer)});
    std::ranges::stable_sort(group.consumers, std::greater(), &GroupConsumer::pending);
    group.consumers.resize(std::min(group.consumers.size(), mostListed));
}

} // namespace

std::pair<std::string, std::string> ScoreSpread::limits(size_t range) const
{
    return {scoreDigits(edges[range]), (range + 2 < edges.size() ? "(" : "") + scoreDigits(edges[range + 1])};
}

ScoreSpread readScoreSpread(redis::Connection& connection, const OpenKey& key)
{
    constexpr int mostRanges = 40;
    const redis::Replies ends =
        key.read(connection, redis::Pipeline()
                                 .add("ZRANGEBYSCORE", key.name, "(-inf", "(+inf", "WITHSCORES", "LIMIT", 0, 1)
                                 .add("ZREVRANGEBYSCORE", key.name, "(+inf", "(-inf", "WITHSCORES", "LIMIT", 0, 1));
    const double lowest = toText(ends[0].checked()[1].string).toDouble();
    const double highest = toText(ends[1].checked()[1].string).toDouble();
    const double width = highest / mostRanges - lowest / mostRanges;
    // Whole scores get whole edges, so that no range is empty merely for lying between two of them.
    const bool isWhole = lowest == std::floor(lowest) && highest == std::floor(highest);
    const double step = isWhole || width > 100 ? std::ceil(width) : width;
    ScoreSpread spread;
    if (step <= 0)
        return spread;
    for (int i = 0; i < mostRanges && lowest + i * step <= highest; ++i) {
        if (spread.edges.empty() || lowest + i * step > spread.edges.back())
            spread.edges.push_back(lowest + i * step);
    }
    spread.edges.push_back(highest);
    redis::Pipeline counts;
    for (size_t range = 0; range + 1 < spread.edges.size(); ++range)
        counts.add("ZCOUNT", key.name, spread.limits(range).first, spread.limits(range).second);
    for (const redis::Reply& count : key.read(connection, counts))
        spread.counts.push_back(count.checked().integer);
    return spread;
}

std::vector<ConsumerGroup> readConsumerGroups(redis::Connection& connection, const OpenKey& key)
{
    const redis::Replies replies = key.read(connection, redis::Pipeline().add("XINFO", "GROUPS", key.name));
    std::vector<ConsumerGroup> groups;
    for (const redis::Reply& facts : replies[0].checked().items) {
        ConsumerGroup& group =
            groups.emplace_back(ConsumerGroup{.name = facts.field("name").string,
                                              .pending = facts.field("pending").integer,
                                              .lastDelivered = facts.field("last-delivered-id").string,
                                              .lag = facts.field("lag").integer,
                                              .consumerCount = facts.field("consumers").integer});
        if (!facts.field("lag").number())
            countLag(connection, key, group);
        readConsumers(connection, key, group);
    }
    return groups;
}

} // namespace models
