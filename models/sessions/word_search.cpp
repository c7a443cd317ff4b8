#include "models/sessions/word_search.h"

#include "models/sessions/session_keys.h"
#include "models/sessions/transcript.h"
#include "models/sessions/words.h"

#include <deque>
#include <unordered_set>

namespace models {

namespace {

constexpr int64_t longestSearchPage = 1000;

/// One key of a paged dialogue, read from its newest end.
struct KeyWalk {
    SessionIndex session = 0;
    SessionKey key;
    std::optional<int64_t> length; ///< not asked for where one page should hold it all
    int64_t read = 0;
    std::string oldestId; ///< of a stream
};

bool fitsOnePage(const SessionKey& key)
{
    constexpr uint64_t smallBytes = 64 << 10;
    // The fields of a hash's rounds are asked for by number.
    return key.rule->type != redis::types::hash && key.facts.bytes > 0 && key.facts.bytes <= smallBytes;
}

class WordSearch {
public:
    WordSearch(redis::Connection& connection, const Source& source, const QString& words)
        : m_connection(connection), m_source(source), m_words(words),
          m_sieve([this](std::string_view stored) { return m_words.mayBeIn(stored); })
    {
    }

    std::vector<Saying> run(std::span<const SessionIndex> sessions)
    {
        std::vector<Dialogue> unpaged;
        std::vector<SessionIndex> owners;
        for (const SessionIndex session : sessions) {
            for (Dialogue& dialogue : dialoguesAmong(likelyKeys(*m_source.keyspace, session))) {
                if (!dialogue.front().rule->isPaged()) {
                    unpaged.push_back(std::move(dialogue));
                    owners.push_back(session);
                    continue;
                }
                for (SessionKey& key : dialogue)
                    m_walks.push_back({session, std::move(key)});
            }
        }
        measure();
        while (!m_walks.empty())
            step();
        readUnpaged(
            m_connection, *m_source.clocks, unpaged,
            [&](size_t i, const Entries& entries, const Value& /*record*/) {
                lookInto(owners[i], unpaged[i].front().name, entries, 0);
            },
            m_sieve);
        return std::move(m_sayings);
    }

private:
    void measure()
    {
        std::vector<std::string> names;
        std::vector<KeyWalk*> measured;
        redis::Pipeline lengths;
        for (KeyWalk& walk : m_walks) {
            names.push_back(walk.key.name);
            if (!fitsOnePage(walk.key)) {
                lengths.add(DialogueKey(walk.key).askLength());
                measured.push_back(&walk);
            }
        }
        const redis::Replies replies = m_source.clocks->read(m_connection, names, lengths);
        for (size_t i = 0; i < measured.size(); ++i)
            measured[i]->length = DialogueKey(measured[i]->key).length(replies[i]);
    }

    /// Reads the next page of as many keys as make a batch, and puts back those that have more.
    void step()
    {
        constexpr uint64_t batchBytes = 2 << 20;
        constexpr uint64_t assumedEntryBytes = 1024;
        std::vector<KeyWalk> batch;
        redis::Pipeline pipeline;
        for (uint64_t bytes = 0; !m_walks.empty() && bytes < batchBytes; m_walks.pop_front()) {
            KeyWalk& walk = m_walks.front();
            const int64_t length = walk.length.value_or(longestSearchPage);
            const int64_t older = length - walk.read;
            if (older <= 0 || m_found.contains(walk.session))
                continue;
            const DialogueKey stored(walk.key);
            const int64_t count = std::min(pageLength(walk.key, length, longestSearchPage), older);
            pipeline.add(walk.read == 0 ? stored.askNewest(length, count)
                                        : stored.askBefore({walk.oldestId}, older, count));
            bytes += walk.key.facts.bytes == 0 ? count * assumedEntryBytes : count * walk.key.facts.bytes / length;
            batch.push_back(std::move(walk));
        }
        std::vector<const SessionKey*> keys;
        std::ranges::transform(batch, std::back_inserter(keys), [](const KeyWalk& walk) { return &walk.key; });
        const redis::Replies replies = m_connection.run(pipeline);
        const std::vector<Entries> pages = readPages(m_connection, *m_source.clocks, keys, replies, m_sieve);
        for (size_t i = 0; i < batch.size(); ++i) {
            KeyWalk& walk = batch[i];
            lookInto(walk.session, walk.key.name, pages[i], walk.read);
            walk.read += std::ssize(pages[i]);
            if (!walk.length && walk.read == longestSearchPage)
                walk.length = DialogueKey(walk.key).length(m_connection.call(DialogueKey(walk.key).askLength()));
            if (pages[i].empty() || walk.read >= walk.length.value_or(0))
                continue;
            walk.oldestId = replies[i].items.back()[0].string;
            m_walks.push_back(std::move(walk));
        }
    }

    void lookInto(SessionIndex session, const std::string& key, const Entries& entries, int64_t newer)
    {
        if (m_found.contains(session))
            return;
        for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry, ++newer) {
            for (const Message& message : *entry ? std::span((*entry)->messages) : std::span<const Message>()) {
                if (QString text = message.allText(); m_words.findIn(text)) {
                    m_sayings.push_back({session, std::move(text), key, newer});
                    m_found.insert(session);
                    return;
                }
            }
        }
    }

    redis::Connection& m_connection;
    const Source& m_source;
    Words m_words;
    Sieve m_sieve;
    std::deque<KeyWalk> m_walks;
    std::unordered_set<SessionIndex> m_found;
    std::vector<Saying> m_sayings;
};

} // namespace

std::vector<Saying> findSayings(redis::Connection& connection, const Source& source,
                                std::span<const SessionIndex> sessions, const QString& words)
{
    return WordSearch(connection, source, words).run(sessions);
}

} // namespace models
