#include "models/sessions/search.h"

#include "models/sessions/session.h"
#include "models/sessions/words.h"

#include <deque>

namespace models {

namespace {

using HitMatch = SearchHit::Match;

/// One key of a paged dialogue, read from its newest end.
struct KeyWalk {
    SessionIndex session = 0;
    SessionKey key;
    int64_t length = 0;
    int64_t read = 0;
    std::string oldestId; ///< of a stream
};

class SessionSearch {
public:
    SessionSearch(redis::Connection& connection, const Source& source, const SearchOptions& options)
        : m_connection(connection), m_source(source), m_keyspace(*source.keyspace), m_options(options),
          m_text(unescaped(options.text.trimmed())), m_words(options.text), m_isHit(m_keyspace.sessionCount()),
          m_sieve([this](std::string_view stored) { return m_words.mayBeIn(stored); })
    {
    }

    SearchResult run(SessionColumns& columns)
    {
        // Users take about this much of the time.
        const double usersShare = m_options.wordsOnly ? 0 : 0.15;
        m_result.readContent = m_options.mayReadContent;
        if (m_text.empty())
            return m_result;
        if (!m_options.wordsOnly) {
            findNames();
            publish(0);
            columns.follow(m_keyspace);
            if (m_options.mayReadContent && !isFull())
                columns.complete(m_connection, m_source, Facet::User,
                                 [&](double share) { publish(share * usersShare); });
            findUsers(columns);
            publish(usersShare);
        }
        constexpr SessionIndex sessionsAtOnce = 500;
        const SessionIndex count = m_options.mayReadContent ? m_keyspace.sessionCount() : 0;
        for (SessionIndex first = 0; first < count && !isFull(); first += sessionsAtOnce) {
            const SessionIndex end = std::min(first + sessionsAtOnce, count);
            findWords(first, end);
            publish(usersShare + (1 - usersShare) * end / count);
        }
        publish(isFull() ? std::min(m_result.share, 0.999) : 1);
        return std::move(m_result);
    }

private:
    bool isFull() const { return m_result.hits.size() >= m_options.mostHits; }

    void publish(double share)
    {
        redis::throwIfStopped(m_connection.stop());
        m_result.share = share;
        if (m_options.publish)
            m_options.publish(std::span(m_result.hits).subspan(m_published), share);
        m_published = m_result.hits.size();
    }

    SearchHit& add(SessionRef session, HitMatch match, const QString& stored)
    {
        constexpr qsizetype before = 40;
        constexpr qsizetype after = 100;
        const QString text = (m_options.mask ? m_options.mask(stored) : stored).simplified();
        const Words::Place place = m_words.findIn(text).value_or(Words::Place());
        qsizetype start = std::max<qsizetype>(place.start - before, 0);
        qsizetype end = std::min(place.start + place.length + after, text.size());
        start -= start > 0 && text[start].isLowSurrogate() ? 1 : 0;
        end += end < text.size() && text[end].isLowSurrogate() ? 1 : 0;
        const QString lead = start > 0 ? u"…"_s : QString();
        m_result.hits.push_back({std::move(session), match,
                                 lead + text.mid(start, end - start) + (end < text.size() ? u"…"_s : QString()),
                                 place.start - start + lead.size(), place.length});
        return m_result.hits.back();
    }

    bool isOpen(SessionIndex session) const { return !m_isHit[session] && !isFull(); }

    SearchHit& add(SessionIndex session, HitMatch match, const QString& text)
    {
        m_isHit[session] = true;
        return add(m_keyspace.session(session), match, text);
    }

    void findNames()
    {
        for (SessionRef& session : findSessions(m_connection, m_source, m_text, Lookup::Direct)) {
            if (const std::optional<SessionIndex> index = m_keyspace.find(session))
                m_isHit[*index] = true;
            const bool isInId = session.id.find(m_text) != std::string::npos;
            const HitMatch match = session.id == m_text ? HitMatch::Id : isInId ? HitMatch::PartOfId : HitMatch::Key;
            const QString shown = escaped(isInId ? session.id : m_text);
            add(std::move(session), match, shown);
        }
        for (SessionIndex session = 0; session < m_keyspace.sessionCount(); ++session) {
            if (isOpen(session) && containsAnyCase(m_keyspace.sessionId(session), m_text))
                add(session, HitMatch::PartOfId, escaped(m_keyspace.sessionId(session)));
        }
    }

    void findUsers(const SessionColumns& columns)
    {
        for (SessionIndex session = 0; session < m_keyspace.sessionCount(); ++session) {
            if (isOpen(session) && columns[session].hasUser(m_text))
                add(session, HitMatch::User, toText(m_text));
        }
        for (SessionIndex session = 0; session < m_keyspace.sessionCount(); ++session) {
            if (isOpen(session) && containsAnyCase(columns[session].user, m_text))
                add(session, HitMatch::PartOfUser, toText(columns[session].user));
        }
    }

    void lookInto(SessionIndex session, const std::string& key, const Entries& entries, int64_t newer)
    {
        for (auto entry = entries.rbegin(); entry != entries.rend() && isOpen(session); ++entry, ++newer) {
            for (const Message& message : *entry ? std::span((*entry)->messages) : std::span<const Message>()) {
                if (const QString text = message.allText(); isOpen(session) && m_words.findIn(text)) {
                    SearchHit& hit = add(session, HitMatch::Words, text);
                    hit.dialogueKey = key;
                    hit.fromNewest = newer;
                }
            }
        }
    }

    void findWords(SessionIndex first, SessionIndex end)
    {
        std::deque<KeyWalk> walks;
        std::vector<Dialogue> unpaged;
        std::vector<SessionIndex> owners;
        std::vector<std::string> names;
        redis::Pipeline lengths;
        for (SessionIndex session = first; session < end; ++session) {
            if (m_isHit[session])
                continue;
            for (Dialogue& dialogue : dialoguesAmong(likelyKeys(m_keyspace, session))) {
                if (!dialogue.front().rule->isPaged()) {
                    unpaged.push_back(std::move(dialogue));
                    owners.push_back(session);
                    continue;
                }
                for (SessionKey& key : dialogue) {
                    lengths.add(DialogueKey(key).askLength());
                    names.push_back(key.name);
                    walks.push_back({session, std::move(key)});
                }
            }
        }
        const redis::Replies replies = m_source.clocks->read(m_connection, names, lengths);
        for (size_t i = 0; i < walks.size(); ++i)
            walks[i].length = DialogueKey(walks[i].key).length(replies[i]);
        while (!walks.empty())
            step(walks);
        readUnpaged(
            m_connection, *m_source.clocks, unpaged,
            [&](size_t i, const Entries& entries, const Value& /*record*/) {
                lookInto(owners[i], unpaged[i].front().name, entries, 0);
            },
            m_sieve);
    }

    /// Reads the next page of as many keys as make a batch, and puts back those that have more.
    void step(std::deque<KeyWalk>& walks)
    {
        constexpr uint64_t batchBytes = 2 << 20;
        constexpr uint64_t assumedEntryBytes = 1024;
        constexpr int64_t longestPage = 1000;
        std::vector<KeyWalk> batch;
        redis::Pipeline pipeline;
        for (uint64_t bytes = 0; !walks.empty() && bytes < batchBytes; walks.pop_front()) {
            KeyWalk& walk = walks.front();
            const int64_t older = walk.length - walk.read;
            if (older <= 0 || !isOpen(walk.session))
                continue;
            const DialogueKey stored(walk.key);
            const int64_t count = std::min(pageLength(walk.key, walk.length, longestPage), older);
            pipeline.add(walk.read == 0 ? stored.askNewest(walk.length, count)
                                        : stored.askBefore({walk.oldestId}, older, count));
            bytes += count * (walk.key.facts.bytes == 0 ? assumedEntryBytes : walk.key.facts.bytes / walk.length);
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
            if (pages[i].empty() || walk.read >= walk.length)
                continue;
            walk.oldestId = replies[i].items.back()[0].string;
            walks.push_back(std::move(walk));
        }
    }

    redis::Connection& m_connection;
    const Source& m_source;
    const Keyspace& m_keyspace;
    const SearchOptions& m_options;
    std::string m_text;
    Words m_words;
    std::vector<bool> m_isHit;
    Sieve m_sieve;
    SearchResult m_result;
    size_t m_published = 0;
};

} // namespace

SearchResult searchSessions(redis::Connection& connection, const Source& source, const SearchOptions& options,
                            SessionColumns& columns)
{
    return SessionSearch(connection, source, options).run(columns);
}

} // namespace models
