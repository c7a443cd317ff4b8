#include "models/sessions/transcript.h"

#include "redis/hash_reader.h"

namespace models {

namespace {

/// Up to this many rounds, a stream and its hash are read whole and compared.
constexpr int64_t mostRoundsMerged = 1000;
constexpr int64_t mostDroppedKept = 200;

bool isSameEntry(const std::shared_ptr<const Entry>& a, const std::shared_ptr<const Entry>& b)
{
    return a->fingerprint == b->fingerprint;
}

/// Every entry of both in order, with those that they share once. A round that was really said twice stays twice.
Entries unite(const Entries& a, const Entries& b)
{
    // The longest common subsequence, traced from the newest end, where the two were written together.
    std::vector<std::vector<uint16_t>> shared(a.size() + 1, std::vector<uint16_t>(b.size() + 1));
    for (size_t i = 1; i <= a.size(); ++i) {
        for (size_t j = 1; j <= b.size(); ++j)
            shared[i][j] = isSameEntry(a[i - 1], b[j - 1]) ? shared[i - 1][j - 1] + 1
                                                           : std::max(shared[i - 1][j], shared[i][j - 1]);
    }
    Entries all;
    for (size_t i = a.size(), j = b.size(); i > 0 || j > 0;) {
        const bool inBoth = i > 0 && j > 0 && isSameEntry(a[i - 1], b[j - 1]);
        const bool fromA = inBoth || j == 0 || (i > 0 && shared[i - 1][j] >= shared[i][j - 1]);
        all.push_back(fromA ? a[--i] : b[--j]);
        j -= inBoth ? 1 : 0;
    }
    std::ranges::reverse(all);
    return all;
}

/// How many at the end of `fresh` come after all of `known`, if the two overlap at all.
std::optional<int64_t> countNew(const Entries& known, const Entries& fresh, int64_t growth)
{
    // Identical messages can overlap in several ways, and then the change in length decides.
    const int64_t size = std::ssize(fresh);
    for (int64_t step = 0; step < size && !known.empty(); ++step) {
        const int64_t added = (std::clamp<int64_t>(growth, 0, size - 1) + step) % size;
        const int64_t overlap = std::min(size - added, std::ssize(known));
        if (std::equal(known.end() - overlap, known.end(), fresh.end() - added - overlap, isSameEntry))
            return added;
    }
    return std::nullopt;
}

void advance(Transcript& transcript, const Entries& fresh, int64_t length)
{
    Entries& entries = transcript.entries;
    if (const std::optional<int64_t> added = countNew(entries, fresh, length - transcript.length)) {
        entries.insert(entries.end(), fresh.end() - *added, fresh.end());
    } else {
        transcript.firstSerial += std::ssize(entries) + (entries.empty() ? 0 : length);
        entries = fresh;
    }
    transcript.length = length;
    const int64_t forgotten = std::max<int64_t>(transcript.dropped() - mostDroppedKept, 0);
    entries.erase(entries.begin(), entries.begin() + forgotten);
    transcript.firstSerial += forgotten;
}

void prepend(Transcript& transcript, const Entries& older)
{
    transcript.entries.insert(transcript.entries.begin(), older.begin(), older.end());
    transcript.firstSerial -= std::ssize(older);
}

Entries readAllRounds(redis::Connection& connection, const SessionKey& key)
{
    const DialogueKey stored(key);
    if (key.rule->type == redis::types::hash)
        return stored.rounds(redis::readHash(connection, key.name, key.facts, UINT64_MAX).fields);
    return stored.entries(connection.call(stored.askNewest(0, mostRoundsMerged)).checked());
}

void readPaged(redis::Connection& connection, redis::IdleClocks& clocks, const SessionKey& key, int64_t length,
               Transcript& transcript, int64_t pagesBack)
{
    constexpr int64_t overlap = 20;
    const DialogueKey stored(key);
    const auto entriesIn = [&](const redis::Reply& reply) {
        const SessionKey* const keys = &key;
        return readPages(connection, clocks, {&keys, 1}, {&reply.checked(), 1}).front();
    };
    const int64_t page = pageLength(key, length);
    const int64_t growth = std::max<int64_t>(length - transcript.length, 0);
    const int64_t count = transcript.entries.empty() ? page : std::min(growth + std::min(overlap, page), 20 * page);
    const redis::Replies replies =
        connection.run(redis::Pipeline().add(stored.askLength()).add(stored.askNewest(length, count)));
    advance(transcript, entriesIn(replies[1]), stored.length(replies[0]));

    // Reading far back goes in larger steps, since each moves all that was read before.
    for (int64_t wanted = std::min(transcript.older(), std::min(pagesBack, transcript.older()) * page); wanted > 0;) {
        const int64_t step = std::min(wanted, 10 * page);
        const Entries older =
            entriesIn(connection.call(stored.askBefore(*transcript.entries.front(), transcript.older(), step)));
        prepend(transcript, older);
        wanted = older.empty() ? 0 : wanted - std::ssize(older);
    }
}

template <class Measure>
int64_t scaledSum(const Transcript& transcript, Measure measure)
{
    const auto kept = std::span(transcript.entries).subspan(transcript.dropped());
    int64_t sum = 0;
    for (const std::shared_ptr<const Entry>& entry : kept) {
        for (const Message& message : entry->messages)
            sum += measure(message);
    }
    return kept.empty() ? 0 : sum * transcript.length / std::ssize(kept);
}

} // namespace

int64_t Transcript::messageCount() const
{
    return scaledSum(*this, [](const Message&) { return 1; });
}

int64_t Transcript::tokenEstimate() const
{
    return scaledSum(*this, estimateTokens);
}

int64_t pageLength(const SessionKey& key, int64_t length, int64_t most)
{
    constexpr uint64_t pageBytes = 1 << 20;
    return std::clamp<int64_t>(int64_t(pageBytes * length / std::max<uint64_t>(key.facts.bytes, 1)), 2, most);
}

Transcript continued(Transcript previous, const Entries& all)
{
    advance(previous, all, std::ssize(all));
    prepend(previous, Entries(all.begin(), all.begin() + previous.older()));
    return previous;
}

Transcript readTranscript(redis::Connection& connection, redis::IdleClocks& clocks, const Dialogue& dialogue,
                          Transcript previous, int64_t pagesBack)
{
    std::vector<int64_t> lengths;
    for (const SessionKey& key : dialogue)
        lengths.push_back(DialogueKey(key).length(connection.call(DialogueKey(key).askLength()).checked()));
    const size_t longest = std::ranges::max_element(lengths) - lengths.begin();

    // Both keys end in the same round, so where they are too long to compare, the longer one holds the other.
    if (dialogue.front().rule->roundFields.empty() || lengths[longest] > mostRoundsMerged) {
        readPaged(connection, clocks, dialogue[longest], lengths[longest], previous, pagesBack);
        return previous;
    }
    Entries all;
    for (const SessionKey& key : dialogue)
        all = unite(all, readAllRounds(connection, key));
    return continued(std::move(previous), all);
}

} // namespace models
