#pragma once

#include "models/sessions/pointers.h"

namespace models {

struct OwnedKey {
    SessionKey key;
    std::string session; ///< the id of the session that it is part of, if any
    QString doubt;       ///< whose else it could be; empty where it is theirs alone
};

/// What an erasure takes, as the server is now.
struct Belongings {
    std::vector<OwnedKey> keys;

    /// Their entries in indexes that others share. None is listed for a key that is in doubt.
    std::vector<IndexMembers> entries;
};

/// Its user's token count and long-term memories are not a session's.
Belongings belongingsOfSession(redis::Connection& connection, const Source& source, const SessionRef& session);

/// Takes a census of its own, since an earlier one would miss new sessions, and throws if that is not whole. It reads
/// every session's user and every long-term memory, which before Redis 7.2 resets their idle clocks.
Belongings belongingsOfUser(redis::Connection& connection, const Source& source, const std::string& user,
                            const std::function<void(double)>& progress = {});

} // namespace models
