#pragma once

#include "models/sessions/long_term.h"
#include "models/sessions/session_query.h"

namespace models {

struct TokenCount {
    SessionKey key;
    std::string environment;
    QString used;
};

/// Nothing where the layout counts no tokens, the user has used none, or the counter may not be read.
std::optional<TokenCount> readTokenCount(redis::Connection& connection, const Source& source, const Layout& layout,
                                         const std::string& environment, const std::string& user);

struct UserSession {
    SessionIndex index = 0; ///< in the source's keyspace
    SessionRef ref;
    std::string dialogueKey; ///< for `SessionRequest`, where other users have the same session id
    Preview preview;
};

/// All that a census has found of one user.
struct User {
    std::string id;
    std::vector<UserSession> sessions; ///< the latest first
    LongTermMemories memories;         ///< of every layout
    std::vector<TokenCount> tokens;    ///< one for each environment that has any

    bool isEmpty() const { return sessions.empty() && memories.all.empty() && tokens.empty(); }
};

/// Reads the user of every session that `columns` lacks, and every long-term memory: before Redis 7.2 that resets their
/// idle clocks. `progress` gets the share done.
User readUser(redis::Connection& connection, const Source& source, const std::string& id, SessionColumns& columns,
              const std::function<void(double)>& progress = {});

} // namespace models
