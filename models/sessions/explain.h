#pragma once

#include "models/sessions/chat.h"
#include "models/sessions/session.h"

namespace models {

/// Something that the stored data shows about a session, in plain words.
struct Explanation {
    enum class Kind : uint8_t {
        WindowFull,
        StateGone,
        DialogueGone,
        ToolFailed,
        ToolUnanswered,
        MemoryGone,
        OrderGuessed
    };

    Kind kind = Kind::WindowFull;
    QString text;
    std::optional<ChatPlace> place; ///< of the newest bubble that it is about
};

/// From evidence alone, and of the part of the dialogue that has been read. Nothing for a session with nothing amiss.
std::vector<Explanation> explain(const Session& session);

/// For an id that names no session: what was looked for, and how long such sessions usually last.
QString explainMissing(const Source& source, const std::string& id);

} // namespace models
