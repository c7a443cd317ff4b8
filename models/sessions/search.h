#pragma once

#include "models/sessions/session_query.h"

namespace models {

struct SearchHit {
    /// In the order in which they are looked for.
    enum class Match : uint8_t { Id, Key, PartOfId, User, PartOfUser, Words };

    SessionRef session;
    Match match = Match::Id;
    QString snippet; ///< on one line: the id, the key, the user, or the words with some of their message
    qsizetype matchStart = 0;
    qsizetype matchLength = 0; ///< 0 where masking has hidden the match

    // Of words: the newest entry that has them.
    std::string dialogueKey; ///< for `SessionRequest`
    int64_t fromNewest = 0;  ///< how many entries come after it

    SessionIndex index = noSession; ///< in the source's keyspace, unless the server was asked for it by name
};

struct SearchOptions {
    QString text;

    /// Whether users and dialogues may be read, which before Redis 7.2 resets idle clocks.
    bool mayReadContent = false;
    bool wordsOnly = false;
    size_t mostHits = 1000;

    /// Applied to a whole message before its snippet is cut, since half a card number would not be recognised.
    std::function<QString(const QString&)> mask;

    /// Gets the hits since the last call, often none, and the share of the work that is done.
    std::function<void(std::span<const SearchHit> hits, double share)> publish;
};

struct SearchResult {
    std::vector<SearchHit> hits; ///< one for each session
    double share = 1;            ///< less where it ended at `mostHits`
    bool readContent = false;
};

/// Looks through the sessions of the source's keyspace; a whole id or key is also found if the census has not met it.
/// Words match where one message has them all. `columns` keeps the sessions' users for the next search.
SearchResult searchSessions(redis::Connection& connection, const Source& source, const SearchOptions& options,
                            SessionColumns& columns);

} // namespace models
