#include "models/sessions/session_query.h"

#include "models/sessions/words.h"

#include <numeric>

namespace models {

namespace {

std::optional<Facet> facetFor(SessionSort sort)
{
    static const std::map<SessionSort, Facet> facets{{SessionSort::LastActive, Facet::LastActive},
                                                     {SessionSort::User, Facet::User},
                                                     {SessionSort::LastMessage, Facet::LastMessage},
                                                     {SessionSort::Length, Facet::Length}};
    return facets.contains(sort) ? std::optional(facets.at(sort)) : std::nullopt;
}

/// Sorts by a key that is worked out once for each session. Those without a key come last, either way round.
template <class KeyOf>
void sortSessions(std::vector<SessionIndex>& sessions, bool isDescending, KeyOf keyOf)
{
    using Keyed = std::pair<decltype(keyOf(0)), SessionIndex>;
    std::vector<Keyed> keyed;
    keyed.reserve(sessions.size());
    for (const SessionIndex session : sessions)
        keyed.emplace_back(keyOf(session), session);
    std::ranges::stable_sort(keyed, [isDescending](const Keyed& a, const Keyed& b) {
        if (!a.first || !b.first)
            return a.first && !b.first;
        return isDescending ? *b.first < *a.first : *a.first < *b.first;
    });
    std::ranges::transform(keyed, sessions.begin(), &Keyed::second);
}

std::optional<std::string_view> unlessEmpty(std::string_view text)
{
    return text.empty() ? std::nullopt : std::optional(text);
}

} // namespace

bool SessionQuery::sortNeedsContent() const
{
    return facetFor(sort).value_or(Facet::LastActive) != Facet::LastActive;
}

void SessionColumns::follow(const Keyspace& keyspace)
{
    if (m_census != keyspace.coverage().edition()) {
        m_census = keyspace.coverage().edition();
        m_previews.clear();
        m_read.clear();
    }
    m_previews.resize(keyspace.sessionCount());
}

void SessionColumns::complete(redis::Connection& connection, const Source& source, Facet facet,
                              const std::function<void(double)>& progress)
{
    const size_t batchSize = facet == Facet::LastMessage ? 250 : 1000;
    follow(*source.keyspace);
    for (SessionIndex& done = m_read[facet]; done < m_previews.size();) {
        std::vector<SessionIndex> batch(std::min(batchSize, m_previews.size() - done));
        std::iota(batch.begin(), batch.end(), done);
        readPreviews(connection, source, facet, batch, std::span(m_previews).subspan(done, batch.size()));
        done += SessionIndex(batch.size());
        if (progress)
            progress(double(done) / double(m_previews.size()));
    }
}

void SessionColumns::prepare(redis::Connection& connection, const Source& source, const SessionQuery& query,
                             bool mayReadContent, const std::function<void(double)>& progress)
{
    follow(*source.keyspace);
    if (!query.text.isEmpty() && mayReadContent)
        complete(connection, source, Facet::User, progress);
    // Idle times wait for the end of the census: they would slow it, and keep reordering the list under the reader.
    const bool isRunning = source.keyspace->coverage().state == Coverage::State::Running;
    if (const std::optional<Facet> facet = facetFor(query.sort);
        facet && (query.sortNeedsContent() ? mayReadContent : !isRunning))
        complete(connection, source, *facet, progress);
}

std::vector<SessionIndex> SessionColumns::select(const Keyspace& keyspace, const SessionQuery& query) const
{
    const std::string wanted = unescaped(query.text);
    std::vector<SessionIndex> found;
    for (SessionIndex session = 0; session < keyspace.sessionCount(); ++session) {
        if (wanted.empty() || containsAnyCase(keyspace.sessionId(session), wanted) ||
            containsAnyCase(m_previews[session].user, wanted) || m_previews[session].hasUser(wanted))
            found.push_back(session);
    }

    const bool reversed = query.isReversed;
    switch (query.sort) {
    case SessionSort::LastActive:
        sortSessions(found, !reversed, [&](SessionIndex at) { return m_previews[at].lastActive; });
        break;
    case SessionSort::Id:
        sortSessions(found, reversed, [&](SessionIndex at) { return std::optional(keyspace.sessionId(at)); });
        break;
    case SessionSort::User:
        sortSessions(found, reversed, [&](SessionIndex at) { return unlessEmpty(m_previews[at].user); });
        break;
    case SessionSort::LastMessage:
        sortSessions(found, reversed, [&](SessionIndex at) { return unlessEmpty(m_previews[at].lastMessage); });
        break;
    case SessionSort::Length:
        sortSessions(found, !reversed, [&](SessionIndex at) { return std::optional(m_previews[at].messages); });
        break;
    case SessionSort::Size:
        sortSessions(found, !reversed,
                     [&](SessionIndex at) { return std::optional(keyspace.sessionTotals(at).bytes); });
        break;
    case SessionSort::Expiry:
        sortSessions(found, reversed, [&](SessionIndex at) { return std::optional(keyspace.sessionDeadline(at)); });
        break;
    }
    // u-209 is what was meant, and not u-2093.
    if (!wanted.empty()) {
        std::stable_partition(found.begin(), found.end(), [&](SessionIndex at) {
            return keyspace.sessionId(at) == wanted || m_previews[at].hasUser(wanted);
        });
    }
    return found;
}

} // namespace models
