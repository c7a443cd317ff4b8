#pragma once

#include "models/sessions/transcript.h"

namespace models {

/// Where an item stands in a transcript; it stays the same as the transcript grows.
struct ChatPlace {
    int64_t serial = 0;
    int part = 0;

    auto operator<=>(const ChatPlace&) const = default;
};

/// One bubble of a chat: what someone said, or a tool call together with its result.
/// It points into the transcript's entries.
struct ChatItem {
    ChatPlace place;
    const Message* message = nullptr; ///< the one that it comes from
    const ToolCall* call = nullptr;
    const Message* result = nullptr; ///< a tool's answer; alone where its call is not there
    bool isDropped = false;          ///< the server no longer has it

    bool isTool() const { return call || result; }
};

/// The bubbles for the entries whose serial numbers are in [`from`, `to`).
std::vector<ChatItem> chatItems(const Transcript& transcript, int64_t from, int64_t to);

} // namespace models
