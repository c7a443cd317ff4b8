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

    // Each is empty until its facet has been read.
    std::optional<redis::Instant> lastActive(SessionIndex session) const;
    std::string_view lastMessage(SessionIndex session) const;
    std::string_view user(SessionIndex session) const;
    bool hasUser(SessionIndex session, const std::string& id) const;
    bool hasSeveralUsers(SessionIndex session) const { return m_otherUsers.contains(session); }

private:
    size_t countWith(Facet facet) const;
    void append(Facet facet, Preview preview);

    std::pair<redis::Instant, bool> m_census;

    // Each is as long as it has been read, so a facet that nobody asks for takes no memory.
    std::vector<std::string> m_users;
    std::vector<std::optional<redis::Instant>> m_lastActive;
    std::vector<int64_t> m_lengths;
    std::vector<std::string> m_lastMessages;
    std::map<SessionIndex, std::vector<std::string>> m_otherUsers;
};

} // namespace models
