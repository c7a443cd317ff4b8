#pragma once

#include "models/sessions/memories.h"
#include "models/sessions/transcript.h"

namespace models {

/// How much of a session to read.
struct SessionRequest {
    SessionRef session;
    std::string dialogueKey; ///< which dialogue, where it has several; else the first
    int64_t pagesBack = 0;
    int64_t memories = 50;
    uint64_t stateBytes = 1 << 20;
    bool isFlipped = false; ///< read the dialogue the other way round; start from an empty transcript when this changes
    bool readsEveryMemory = false; ///< look through all long-term memories for its user's, however many there are

    static SessionRequest whole(SessionRef session)
    {
        return {std::move(session), {}, INT32_MAX, INT64_MAX, UINT64_MAX, false, true};
    }
};

/// All that is stored of one session, as it was at one moment.
struct Session {
    SessionRef ref;
    std::vector<SessionKey> keys; ///< none if the session is not there
    std::vector<Dialogue> dialogues;
    size_t shownDialogue = 0;
    Transcript transcript;
    Ranking ranking;
    Value state = Value::object();
    bool isStateWhole = true;
    QString user;
    std::optional<SessionKey> quota; ///< the user's token counter
    QString tokensUsed;
    QString summary;           ///< of earlier messages, where the layout keeps one
    LongTermMemories longTerm; ///< those kept in the session, then its user's in the same layout

    std::vector<KeyRole> denied; ///< the roles of keys that it may have, but that this user may not look at

    bool mayHide(KeyRole role) const { return std::ranges::count(denied, role) > 0; }

    /// The key that the transcript is read from, or null.
    const SessionKey* dialogueKey() const { return dialogues.empty() ? nullptr : &dialogues[shownDialogue].front(); }

    /// When the dialogue goes or, without one, the last of its keys.
    redis::Instant deadline() const;
};

/// With the transcript of an earlier reading, this one goes on from it.
Session readSession(redis::Connection& connection, const Source& source, const SessionRequest& request,
                    Transcript previous = {});

enum class Lookup {
    Direct,   ///< try the names that the id would have, which takes one round trip
    Thorough, ///< failing that, or where it is quick anyway, also scan for the id
};

/// The sessions that have exactly this id, those without an environment first. Failing any, the session that has a key
/// of this name.
std::vector<SessionRef> findSessions(redis::Connection& connection, const Source& source, const std::string& id,
                                     Lookup lookup, std::span<const std::string> environments = {});

} // namespace models
