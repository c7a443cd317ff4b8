#include "models/sessions/export.h"

#include "models/sessions/explain.h"

namespace models {

namespace {

Value textValue(const QString& text)
{
    return Value::text(text.toStdString());
}

Value textOrNull(const QString& text)
{
    return text.isEmpty() ? Value() : textValue(text);
}

template <class Items, class ToValue>
Value arrayOf(const Items& items, ToValue toValue)
{
    Value array = Value::array();
    for (const auto& item : items)
        array.append(toValue(item));
    return array;
}

Value messageJson(const Message& message)
{
    Value json =
        Value::object({{"role", Value::text(std::string(roleName(message.role)))}, {"text", textValue(message.text)}});
    json.add("tool_calls", arrayOf(message.calls, [](const ToolCall& call) {
                 return Value::object({{"id", textValue(call.id)},
                                       {"name", textValue(call.name)},
                                       {"arguments", textValue(call.arguments)}});
             }));
    if (message.role == Role::Tool)
        json.add("tool_call_id", textValue(message.callId))
            .add("tool_name", textOrNull(message.toolName))
            .add("error", Value::boolean(message.isError));
    if (!message.reasoning.isEmpty())
        json.add("reasoning", textValue(message.reasoning));
    if (!message.attachments.isEmpty())
        json.add("attachments", arrayOf(message.attachments, textValue));
    if (message.time)
        json.add("time_ms", Value::integer(*message.time));
    if (message.usage)
        json.add("usage", Value::object({{"input_tokens", Value::integer(message.usage->input)},
                                         {"output_tokens", Value::integer(message.usage->output)}}));
    return json;
}

Value keyJson(const SessionKey& key)
{
    const redis::KeyFacts& facts = key.facts;
    return Value::object(
        {{"key", Value::bytes(key.name)},
         {"type", Value::text(std::string(facts.type.name()))},
         {"encoding", textOrNull(toText(facts.encoding.name()))},
         {"bytes", facts.sizing == redis::Sizing::Unavailable ? Value() : Value::integer(int64_t(facts.bytes))},
         {"ttl_ms",
          facts.lacksExpiry() ? Value() : Value::integer(std::max<int64_t>(facts.deadline - redis::now(), 0))}});
}

} // namespace

Value sessionRefJson(const SessionRef& session)
{
    return Value::object({{"id", Value::bytes(session.id)},
                          {"layout", Value::bytes(session.layout->name)},
                          {"env", Value::bytes(session.environment)}});
}

Value sessionJson(const Session& session)
{
    Value messages = Value::array();
    for (const auto& entry : session.transcript.entries) {
        for (const Message& message : entry->messages)
            messages.append(messageJson(message));
    }
    Value memories = arrayOf(session.ranking.best, [](const Memory& memory) {
        return Value::object({{"id", textValue(memory.id)},
                              {"score", Value::number(scoreDigits(memory.score))},
                              {"text", memory.text ? textValue(*memory.text) : Value()}});
    });
    for (const LongTermMemory& memory : session.longTerm.all)
        memories.append(Value::object({{"id", textValue(memory.id)},
                                       {"score", Value()},
                                       {"text", textValue(memory.text)},
                                       {"topics", arrayOf(memory.topics, textValue)}}));

    Value json = sessionRefJson(session.ref);
    json.add("user", textOrNull(session.user))
        .add("tokens_used", session.quota ? textValue(session.tokensUsed) : Value())
        .add("notes", arrayOf(textsOf(explain(session)), textValue))
        .add("summary", textOrNull(session.summary))
        .add("older_entries", Value::integer(session.transcript.older()))
        .add("messages", std::move(messages))
        .add("memories", std::move(memories))
        .add("state", session.state)
        .add("keys", arrayOf(session.keys, keyJson));
    return json;
}

} // namespace models
