#include "models/encodings/workshop.h"

#include <bit>
#include <cmath>

namespace models {

namespace {

redis::Command rebuildingCommand(const Collection& key)
{
    const bool isRanking = key.facts.type == redis::types::zset;
    redis::Command command{isRanking ? "ZADD" : key.facts.type == redis::types::set ? "SADD" : "HSET", key.name};
    command.insert(command.end(), key.words.begin(), key.words.end());
    for (size_t i = 2; isRanking && i + 1 < command.size(); i += 2)
        std::swap(command[i], command[i + 1]);
    return command;
}

uint64_t computedCompactBytes(const Collection& key)
{
    constexpr uint64_t keyOverhead = 64;
    uint64_t bytes = key.name.size();
    for (const std::string& word : key.words)
        bytes += uint64_t(packedBytes(word));
    // The allocator rounds up, on average by this much.
    return keyOverhead + bytes * 9 / 8;
}

} // namespace

void Workshop::start()
{
    m_server.emplace(QStringList(), m_stop);
    m_connection.emplace(m_server->endpoint(), redis::Access::Write).setStop(m_stop);
    m_connection->poseAs("agentlens-workshop");
    m_product = redis::readServerInfo(*m_connection).product();
    // A compact key takes the same under any limit that admits it. Not every version has every setting.
    redis::Pipeline admitAll;
    for (const char* setting :
         {"hash-max-ziplist-entries", "hash-max-ziplist-value", "zset-max-ziplist-entries", "zset-max-ziplist-value",
          "set-max-listpack-entries", "set-max-listpack-value", "set-max-intset-entries"})
        admitAll.add("CONFIG", "SET", setting, largestCollectionRead);
    m_connection->run(admitAll);
}

void Workshop::rebuild(std::span<const Collection* const> keys)
{
    if (!m_connection)
        start();
    for (const Collection* key : keys) {
        if (m_compactBytes.contains(key->name))
            continue;
        redis::Pipeline steps;
        steps.add(rebuildingCommand(*key));
        // Newer servers keep the deadline in the key itself.
        if (!key->facts.lacksExpiry())
            steps.add("EXPIRE", key->name, 3600);
        steps.add("OBJECT", "ENCODING", key->name).add("MEMORY", "USAGE", key->name, "SAMPLES", 0);
        const redis::Replies replies = m_connection->run(steps);
        const bool isCompact = !isLargeEncoding(redis::Term(replies[replies.size() - 2].checked().string));
        m_compactBytes[key->name] =
            isCompact ? std::optional(uint64_t(replies.back().checked().integer)) : std::nullopt;
    }
}

Saving Workshop::savingOf(std::span<const Collection* const> sample, uint64_t wholeBytes)
{
    if (sample.empty())
        return {};
    if (const auto built = redis::attempt([&] { m_isBroken ? void() : rebuild(sample); }); !built) {
        redis::throwIfStopped(m_stop);
        m_isBroken = true;
        m_whyNotMeasured = built.failure().text();
    }
    const bool isMeasured = !m_isBroken && std::ranges::all_of(sample, [this](const Collection* key) {
        return m_compactBytes.at(key->name).has_value();
    });
    if (!isMeasured && !m_isBroken)
        m_whyNotMeasured = Tr::tr("The local server, %1, has no compact form for these keys.").arg(m_product);

    uint64_t now = 0;
    uint64_t compact = 0;
    for (const Collection* key : sample) {
        now += key->facts.bytes;
        compact += isMeasured ? *m_compactBytes.at(key->name) : computedCompactBytes(*key);
    }
    const double share = now > compact ? double(now - compact) / double(now) : 0;
    return {uint64_t(std::llround(share * double(wholeBytes))), isMeasured ? m_product : QString()};
}

int64_t roundLimit(int64_t needed)
{
    return int64_t(std::bit_ceil(uint64_t(std::max<int64_t>(needed, 16))));
}

std::vector<Collection> sampleToRebuild(const Keyspace& keyspace, std::span<const KeyIndex> keys)
{
    constexpr uint64_t mostBytes = 16 << 20;
    uint64_t bytes = 0;
    for (const KeyIndex key : keys)
        bytes += keyspace.facts(key).bytes;
    const size_t count = std::min({keys.size(), mostKeysRebuilt, size_t(keys.size() * mostBytes / (bytes + 1) + 1)});
    std::vector<Collection> sample;
    sample.reserve(count);
    for (size_t i = 0; i < count; ++i) {
        const KeyIndex key = keys[i * keys.size() / count];
        sample.push_back({std::string(keyspace.name(key)), keyspace.facts(key)});
    }
    return sample;
}

} // namespace models
