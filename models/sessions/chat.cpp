#include "models/sessions/chat.h"

namespace models {

namespace {

bool awaits(const ChatItem& item, const Message& result)
{
    if (!item.call || item.result)
        return false;
    if (!item.call->id.isEmpty() && !result.callId.isEmpty())
        return item.call->id == result.callId;
    return result.toolName.isEmpty() || result.toolName == item.call->name;
}

bool saysSomething(const Message& message)
{
    return !message.text.isEmpty() || !message.reasoning.isEmpty() || !message.attachments.isEmpty();
}

} // namespace

std::vector<ChatItem> chatItems(const Transcript& transcript, int64_t from, int64_t to)
{
    // A call near the end of the range may be answered just past it.
    constexpr int64_t lookAhead = 20;
    const int64_t first = transcript.firstSerial;
    std::vector<ChatItem> items;
    size_t turnStart = 0;
    for (int64_t serial = std::max(from, first);
         serial < std::min(to + lookAhead, first + std::ssize(transcript.entries)); ++serial) {
        int part = 0;
        const auto add = [&](const Message& message, const ToolCall* call, const Message* result) {
            if (serial < to)
                items.push_back({{serial, part++}, &message, call, result, serial - first < transcript.dropped()});
        };
        for (const Message& message : transcript.entries[serial - first]->messages) {
            if (message.role == Role::Tool) {
                // Ids such as "call_1" come again in later turns.
                const auto caller = std::find_if(items.begin() + ptrdiff_t(turnStart), items.end(),
                                                 [&](const ChatItem& item) { return awaits(item, message); });
                if (caller != items.end())
                    caller->result = &message;
                else
                    add(message, nullptr, &message);
                continue;
            }
            if (message.role == Role::User)
                turnStart = items.size();
            if (saysSomething(message) || message.calls.empty())
                add(message, nullptr, nullptr);
            for (const ToolCall& call : message.calls)
                add(message, &call, nullptr);
        }
    }
    return items;
}

} // namespace models
