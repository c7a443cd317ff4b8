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

struct EncodingTraits {
    Term type;              ///< where only one has this encoding
    bool isOnePiece = true; ///< so its size is exact without sampling
};

/// Encodings are an open set: one that is not listed tells nothing.
const EncodingTraits& traitsOf(Term encoding)
{
    static const auto table = [] {
        std::array<EncodingTraits, 256> traits;
        traits.fill({.isOnePiece = false});
        for (const char* name : {"int", "embstr", "raw"})
            traits[Term(name).code()] = {types::string};
        for (const char* name : {"listpack", "ziplist"})
            traits[Term(name).code()] = {};
        traits[Term("intset").code()] = {types::set};
        traits[Term("quicklist").code()] = {types::list, false};
        traits[Term("skiplist").code()] = {types::zset, false};
        traits[Term("stream").code()] = {types::stream, false};
        return traits;
    }();
    return table[encoding.code()];
}

bool isSampled(const KeyFacts& facts)
{
    const EncodingTraits& traits = traitsOf(facts.encoding);
    return facts.bytes > sizeSamples * leastElementBytes && facts.type != types::string &&
           (!traits.isOnePiece || traits.type == types::string);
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
      m_sizesForFree(server.sizesForFree()), m_mayHaveModules(server.mayHaveModules())
{
}

KeyProbe::Extras KeyProbe::extrasFor(Term encoding, bool isString) const
{
    static const Term raw("raw");
    if (encoding == raw && m_mayHaveModules && !isString)
        return everything;
    const EncodingTraits& traits = traitsOf(encoding);
    return {.type = !traits.type.isKnown(), .samples = !traits.isOnePiece && !m_sizesForFree};
}

void KeyProbe::ask(Pipeline& pipeline, std::string_view key, Extras extras) const
{
    static const std::string samples = std::to_string(sizeSamples);
    pipeline.add("PTTL", key);
    if (m_sizes && extras.samples)
        pipeline.add("MEMORY", "USAGE", key, "SAMPLES", samples);
    else if (m_sizes)
        pipeline.add("MEMORY", "USAGE", key);
    if (m_encodings)
        pipeline.add("OBJECT", "ENCODING", key);
    if (extras.type)
        pipeline.add("TYPE", key);
}

std::optional<KeyFacts> KeyProbe::read(std::span<const Reply> replies, Instant answered, Extras extras) const
{
    const Reply& timeLeft = replies.front();
    const Reply& last = replies.back();
    // A key that has left the node that is being scanned is, for that scan, gone.
    const auto hasMoved = [](const Reply& reply) { return reply.isError("MOVED ") || reply.isError("ASK "); };
    if (std::ranges::any_of(replies, hasMoved))
        return std::nullopt;
    KeyFacts facts;
    if (timeLeft.isError() || (extras.type && last.isError()))
        return facts;
    if ((extras.type && last.string == "none") || timeLeft.integer == -2 || std::ranges::any_of(replies, &Reply::isNil))
        return std::nullopt;

    if (timeLeft.integer >= 0)
        facts.deadline = answered + std::min(timeLeft.integer, never - 1 - answered);
    if (m_encodings && replies[1 + size_t(m_sizes)].isString())
        facts.encoding = Term(replies[1 + size_t(m_sizes)].string);
    facts.type = extras.type ? Term(last.string) : traitsOf(facts.encoding).type;
    if (m_sizes && replies[1].number()) {
        facts.bytes = uint64_t(replies[1].integer);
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
    const size_t each = commandCount(everything);
    std::vector<std::optional<KeyFacts>> found;
    found.reserve(keys.size());
    while (found.size() < keys.size()) {
        const auto batch = keys.subspan(found.size(), std::min(batchSize, keys.size() - found.size()));
        Pipeline pipeline;
        for (const std::string& key : batch)
            ask(pipeline, key, everything);
        const Replies replies = connection.run(pipeline);
        const Instant answered = now();
        for (size_t i = 0; i < batch.size(); ++i) {
            found.push_back(read(std::span(replies).subspan(i * each, each), answered, everything));
            if (found.back())
                settleSize(connection, batch[i], *found.back());
        }
    }
    return found;
}

} // namespace redis
