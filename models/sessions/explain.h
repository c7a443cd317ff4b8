#pragma once

#include "models/sessions/session.h"

namespace models {

/// Something that the stored data shows about a session, in plain words.
struct Explanation {
    enum class Kind : uint8_t {
        WindowFull,
        Summarised,
        StateGone,
        DialogueGone,
        ToolFailed,
        ToolUnanswered,
        MemoryGone,
        OrderGuessed,
        OtherSessions,
        NothingAmiss
    };

    Kind kind = Kind::WindowFull;
    QString text;
};

/// From evidence alone, and of the part of the dialogue that has been read. Nothing for a session with nothing amiss.
std::vector<Explanation> explain(const Session& session);

QStringList textsOf(std::span<const Explanation> notes);

/// For a user of whom no session was found: why that may be, in words that need no knowledge of Redis.
QString explainNoSession(const Source& source);

/// For an id that names no session: what was looked for, and how long such sessions usually last.
QString explainMissing(const Source& source, const std::string& id);

} // namespace models
