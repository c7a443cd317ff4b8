#pragma once

#include "models/values/value.h"
#include "redis/key_facts.h"

#include <QStringList>

namespace models {

enum class Role : uint8_t { System, User, Assistant, Tool, Unknown };

/// `system`, `user`, `assistant`, `tool` or `unknown`.
std::string_view roleName(Role role);

/// The same for people.
QString roleTitle(Role role);

struct ToolCall {
    QString id;
    QString name;
    QString arguments;
};

struct TokenUsage {
    int64_t input = 0;
    int64_t output = 0;
};

struct Message {
    Role role = Role::Unknown; ///< also for an item that could not be read, whose text is then the item, raw
    QString text;
    std::vector<ToolCall> calls;

    // Of a tool's result.
    QString callId;
    QString toolName;
    bool isError = false;

    QString reasoning;
    QStringList attachments; ///< what each is, such as "image"
    std::optional<redis::Instant> time;
    std::optional<TokenUsage> usage;

    /// The text, the calls and the reasoning.
    QString allText() const;
};

/// The messages in one stored item, whichever library shaped it. An item that is no message keeps its place, raw.
std::vector<Message> readMessages(const Value& item);

/// A number since the epoch in any usual unit, or ISO 8601, which without a zone is taken as local.
std::optional<redis::Instant> readTime(const Value& stored);

/// A stored text as its writer meant it: unwrapped where it was serialized, and otherwise untouched.
QString storedText(std::string_view bytes);

/// A rule of thumb: four Latin letters to a token, one for most other characters, and four for the frame.
int64_t estimateTokens(const Message& message);

} // namespace models
