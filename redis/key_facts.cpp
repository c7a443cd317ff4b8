#include "redis/key_facts.h"

#include <QDateTime>

#include <atomic>
#include <mutex>

namespace redis {

namespace {

/// MEMORY USAGE looks at this many elements: its default of 5 can miss a huge one, and all of them can stall a server.
constexpr int64_t sizeSamples = 10'000;

/// No server stores an element of a large collection in fewer bytes.
constexpr int64_t leastElementBytes = 16;

/// Lists and streams are sized by node, which up to here takes about a millisecond.
constexpr uint64_t cheapNodeBytes = 128 << 20;

/// Words are only ever added, so reading needs no lock.
struct Vocabulary {
    std::array<std::string, 256> words;
    std::atomic<size_t> count = 1;
    std::mutex adding;

    size_t find(std::string_view word) const
    {
        const size_t known = count.load();
        const auto found = size_t(std::find(words.begin(), words.begin() + known, word) - words.begin());
        return found < known ? found : words.size();
    }
};

Vocabulary& vocabulary()
{
    static Vocabulary instance;
    return instance;
}

bool isSampled(const KeyFacts& facts)
{
    const std::string_view encoding = facts.encoding.name();
    return facts.bytes > sizeSamples * leastElementBytes && facts.type != types::string && encoding != "listpack" &&
           encoding != "ziplist" && encoding != "intset";
}

} // namespace

Instant now()
{
    return QDateTime::currentMSecsSinceEpoch();
}

Term::Term(std::string_view word)
{
    Vocabulary& known = vocabulary();
    size_t index = known.find(word);
    if (index == known.words.size()) {
        const std::scoped_lock lock(known.adding);
        index = known.find(word);
        if (index == known.words.size() && known.count < known.words.size()) {
            index = known.count;
            known.words[index] = word;
            ++known.count;
        }
    }
    m_code = index < known.words.size() ? uint8_t(index) : 0;
}

std::string_view Term::name() const
{
    return vocabulary().words[m_code];
}

std::string_view lengthCommand(Term type)
{
    static const std::map<Term, std::string_view> commands{{types::string, "STRLEN"}, {types::list, "LLEN"},
                                                           {types::hash, "HLEN"},     {types::set, "SCARD"},
                                                           {types::zset, "ZCARD"},    {types::stream, "XLEN"}};
    const auto command = commands.find(type);
    return command == commands.end() ? std::string_view() : command->second;
}

KeyProbe::KeyProbe(const ServerInfo& server)
    : m_sizes(server.whyNoSizes.isEmpty()), m_encodings(server.whyNoEncodings.isEmpty()),
      m_sizesForFree(server.sizesForFree())
{
}

void KeyProbe::ask(Pipeline& pipeline, std::string_view key) const
{
    static const std::string samples = std::to_string(sizeSamples);
    pipeline.add("TYPE", key).add("PTTL", key);
    if (m_sizes)
        pipeline.add("MEMORY", "USAGE", key, "SAMPLES", samples);
    if (m_encodings)
        pipeline.add("OBJECT", "ENCODING", key);
}

std::optional<KeyFacts> KeyProbe::read(std::span<const Reply> replies, Instant answered) const
{
    KeyFacts facts;
    if (replies[0].isError() || replies[1].isError())
        return facts;
    if (replies[0].string == "none" || replies[1].integer == -2 || std::ranges::any_of(replies, &Reply::isNil))
        return std::nullopt;

    facts.type = Term(replies[0].string);
    if (replies[1].integer >= 0)
        facts.deadline = answered + std::min(replies[1].integer, never - 1 - answered);
    if (m_encodings && replies.back().isString())
        facts.encoding = Term(replies.back().string);
    if (m_sizes && replies[2].number()) {
        facts.bytes = uint64_t(replies[2].integer);
        facts.sizing = !m_sizesForFree && isSampled(facts) ? Sizing::Estimated : Sizing::Exact;
    }
    return facts;
}

void KeyProbe::settleSize(Connection& connection, std::string_view key, KeyFacts& facts) const
{
    if (facts.sizing != Sizing::Estimated)
        return;
    bool exact = false;
    if (facts.type == types::list || facts.type == types::stream) {
        if (facts.bytes <= cheapNodeBytes) {
            const std::optional<int64_t> bytes = connection.call("MEMORY", "USAGE", key, "SAMPLES", 0).number();
            exact = bytes.has_value();
            facts.bytes = bytes.value_or(facts.bytes);
        }
    } else if (connection.keepsIdleClocks() && !lengthCommand(facts.type).empty()) {
        exact = connection.call(lengthCommand(facts.type), key).number().value_or(never) <= sizeSamples;
    } else {
        // Asking for the length would reset the idle clock, but a size from one sample bounds the length too.
        const std::optional<int64_t> bound = connection.call("MEMORY", "USAGE", key, "SAMPLES", 1).number();
        exact = bound && *bound / leastElementBytes <= sizeSamples;
    }
    if (exact)
        facts.sizing = Sizing::Exact;
}

std::vector<std::optional<KeyFacts>> KeyProbe::run(Connection& connection, std::span<const std::string> keys) const
{
    constexpr size_t batchSize = 1000;
    std::vector<std::optional<KeyFacts>> found;
    found.reserve(keys.size());
    while (found.size() < keys.size()) {
        const auto batch = keys.subspan(found.size(), std::min(batchSize, keys.size() - found.size()));
        Pipeline pipeline;
        for (const std::string& key : batch)
            ask(pipeline, key);
        const Replies replies = connection.run(pipeline);
        const Instant answered = now();
        for (size_t i = 0; i < batch.size(); ++i) {
            found.push_back(read(std::span(replies).subspan(i * commandsPerKey(), commandsPerKey()), answered));
            if (found.back())
                settleSize(connection, batch[i], *found.back());
        }
    }
    return found;
}

} // namespace redis
