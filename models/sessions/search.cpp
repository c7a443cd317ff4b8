#include "models/sessions/search.h"

#include "models/sessions/session.h"
#include "models/sessions/word_search.h"
#include "models/sessions/words.h"
#include "redis/batches.h"

namespace models {

namespace {

using HitMatch = SearchHit::Match;

class SessionSearch {
public:
    SessionSearch(redis::Connection& connection, const Source& source, const SearchOptions& options)
        : m_connection(connection), m_source(source), m_keyspace(*source.keyspace), m_options(options),
          m_text(unescaped(options.text.trimmed())), m_words(options.text), m_isHit(m_keyspace.sessionCount())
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
        if (m_options.mayReadContent && !isFull())
            findWords(usersShare);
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
        SearchHit& hit = add(m_keyspace.session(session), match, text);
        hit.index = session;
        return hit;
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
            if (isOpen(session) && columns.hasUser(session, m_text))
                add(session, HitMatch::User, toText(m_text));
        }
        for (SessionIndex session = 0; session < m_keyspace.sessionCount(); ++session) {
            if (isOpen(session) && containsAnyCase(columns.user(session), m_text))
                add(session, HitMatch::PartOfUser, toText(columns.user(session)));
        }
    }

    void findWords(double shareDone)
    {
        // Small enough that two of them keep other clients waiting for about a millisecond.
        constexpr size_t batchSize = 80;
        std::vector<SessionIndex> open;
        for (SessionIndex session = 0; session < m_keyspace.sessionCount(); ++session) {
            if (!m_isHit[session])
                open.push_back(session);
        }
        std::vector<std::vector<Saying>> sayings(redis::batchCount(open.size(), batchSize));
        const auto read = [&](redis::Connection& connection, size_t batch) {
            sayings[batch] =
                findSayings(connection, m_source, redis::batchOf(std::span(open), batch, batchSize), m_options.text);
        };
        redis::readInTandem(m_connection, sayings.size(), read, [&](size_t batch) {
            for (Saying& saying : std::exchange(sayings[batch], {})) {
                if (isFull())
                    break;
                SearchHit& hit = add(saying.session, HitMatch::Words, saying.text);
                hit.dialogueKey = std::move(saying.dialogueKey);
                hit.fromNewest = saying.fromNewest;
            }
            publish(shareDone + (1 - shareDone) * double(batch + 1) / double(sayings.size()));
            return !isFull();
        });
    }

    redis::Connection& m_connection;
    const Source& m_source;
    const Keyspace& m_keyspace;
    const SearchOptions& m_options;
    std::string m_text;
    Words m_words;
    std::vector<bool> m_isHit;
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
