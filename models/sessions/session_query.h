#pragma once

#include "models/sessions/preview.h"

#include <map>

namespace models {

enum class SessionSort : uint8_t { LastActive, Id, User, LastMessage, Length, Size, Expiry };

struct SessionQuery {
    QString text; ///< part of a session's id or of its user's, in any case
    SessionSort sort = SessionSort::LastActive;
    bool isReversed = false; ///< the usual way is newest, longest and largest first, soonest to expire, and A to Z

    /// Whether the whole answer takes a look into every session.
    bool needsContent() const { return !text.isEmpty() || sortNeedsContent(); }
    bool sortNeedsContent() const;
};

/// What has been read of every session of one census, kept so that asking again costs nothing. For one thread.
class SessionColumns {
public:
    /// Forgets everything if `keyspace` is of another census than the last.
    void follow(const Keyspace& keyspace);

    /// Reads `facet` of the sessions that still lack it. `progress` gets the share done.
    void complete(redis::Connection& connection, const Source& source, Facet facet,
                  const std::function<void(double)>& progress = {});

    /// Reads all that `query` needs, or with `mayReadContent` off, only what resets no idle clock.
    void prepare(redis::Connection& connection, const Source& source, const SessionQuery& query, bool mayReadContent,
                 const std::function<void(double)>& progress = {});

    /// The sessions that match, in order, by what has been read so far.
    std::vector<SessionIndex> select(const Keyspace& keyspace, const SessionQuery& query) const;

    const Preview& operator[](SessionIndex session) const { return m_previews[session]; }

private:
    std::pair<redis::Instant, bool> m_census;
    std::vector<Preview> m_previews;
    std::map<Facet, SessionIndex> m_read; // how many sessions have each facet
};

} // namespace models
