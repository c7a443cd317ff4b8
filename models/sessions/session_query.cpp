#include "models/sessions/session_query.h"

#include "models/sessions/words.h"
#include "redis/batches.h"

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
        *this = {};
        m_census = keyspace.coverage().edition();
    }
}

std::optional<redis::Instant> SessionColumns::lastActive(SessionIndex session) const
{
    return session < m_lastActive.size() ? m_lastActive[session] : std::nullopt;
}

std::string_view SessionColumns::lastMessage(SessionIndex session) const
{
    return session < m_lastMessages.size() ? m_lastMessages[session] : std::string_view();
}

std::string_view SessionColumns::user(SessionIndex session) const
{
    return session < m_users.size() ? m_users[session] : std::string_view();
}

bool SessionColumns::hasUser(SessionIndex session, const std::string& id) const
{
    const auto others = m_otherUsers.find(session);
    return unlessEmpty(user(session)) == id ||
           (others != m_otherUsers.end() && std::ranges::count(others->second, id) > 0);
}

size_t SessionColumns::countWith(Facet facet) const
{
    return facet == Facet::User         ? m_users.size()
           : facet == Facet::LastActive ? m_lastActive.size()
           : facet == Facet::Length     ? m_lengths.size()
                                        : m_lastMessages.size();
}

void SessionColumns::append(Facet facet, Preview preview)
{
    switch (facet) {
    case Facet::User:
        if (!preview.otherUsers.empty())
            m_otherUsers[SessionIndex(m_users.size())] = std::move(preview.otherUsers);
        return m_users.push_back(std::move(preview.user));
    case Facet::LastActive:
        return m_lastActive.push_back(preview.lastActive);
    case Facet::Length:
        return m_lengths.push_back(preview.messages);
    case Facet::LastMessage:
        return m_lastMessages.push_back(std::move(preview.lastMessage));
    }
}

void SessionColumns::complete(redis::Connection& connection, const Source& source, Facet facet,
                              const std::function<void(double)>& progress)
{
    const size_t batchSize = facet == Facet::LastMessage ? 250 : 500;
    const size_t count = source.keyspace->sessionCount();
    follow(*source.keyspace);
    std::vector<SessionIndex> unread(count - std::min(countWith(facet), count));
    std::iota(unread.begin(), unread.end(), countWith(facet));
    std::vector<std::vector<Preview>> previews(redis::batchCount(unread.size(), batchSize));
    const auto read = [&](redis::Connection& own, size_t batch) {
        const std::span sessions = redis::batchOf(std::span(unread), batch, batchSize);
        previews[batch].resize(sessions.size());
        readPreviews(own, source, facet, sessions, previews[batch]);
    };
    redis::readInTandem(connection, previews.size(), read, [&](size_t batch) {
        for (Preview& preview : std::exchange(previews[batch], {}))
            append(facet, std::move(preview));
        if (progress)
            progress(double(countWith(facet)) / double(count));
        return true;
    });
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
            containsAnyCase(user(session), wanted) || hasUser(session, wanted))
            found.push_back(session);
    }

    const bool reversed = query.isReversed;
    switch (query.sort) {
    case SessionSort::LastActive:
        sortSessions(found, !reversed, [&](SessionIndex at) { return lastActive(at); });
        break;
    case SessionSort::Id:
        sortSessions(found, reversed, [&](SessionIndex at) { return std::optional(keyspace.sessionId(at)); });
        break;
    case SessionSort::User:
        sortSessions(found, reversed, [&](SessionIndex at) { return unlessEmpty(user(at)); });
        break;
    case SessionSort::LastMessage:
        sortSessions(found, reversed, [&](SessionIndex at) { return unlessEmpty(lastMessage(at)); });
        break;
    case SessionSort::Length:
        sortSessions(found, !reversed,
                     [&](SessionIndex at) { return std::optional(at < m_lengths.size() ? m_lengths[at] : 0); });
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
        std::stable_partition(found.begin(), found.end(),
                              [&](SessionIndex at) { return keyspace.sessionId(at) == wanted || hasUser(at, wanted); });
    }
    return found;
}

} // namespace models
