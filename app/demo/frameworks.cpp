#include "app/demo/frameworks.h"

#include "app/demo/script.h"
#include "models/sessions/message.h"
#include "models/values/decode.h"
#include "models/values/json.h"

namespace app {

namespace {

using models::Message;
using models::Role;
using models::Value;

Value textOf(const QString& text)
{
    return Value::text(text.toStdString());
}

Value usageOf(const Message& message)
{
    return message.usage ? Value::object({{"input_tokens", Value::integer(message.usage->input)},
                                          {"output_tokens", Value::integer(message.usage->output)}})
                         : Value();
}

Value roleOf(const Message& message)
{
    return Value::text(std::string(models::roleName(message.role)));
}

Value callsOf(const Message& message, const char* arguments)
{
    Value calls = Value::array();
    for (const models::ToolCall& call : message.calls) {
        const bool isObject = std::string_view(arguments) == "args";
        calls.append(Value::object(
            {{"id", textOf(call.id)},
             {"name", textOf(call.name)},
             {arguments, isObject ? models::decode(call.arguments.toStdString()).value : textOf(call.arguments)}}));
    }
    return calls;
}

Value asLangChain(const Message& message)
{
    const Value type = Value::text(std::array{"system", "human", "ai", "tool"}[size_t(message.role)]);
    Value data =
        Value::object({{"content", textOf(message.text)}, {"additional_kwargs", Value::object()}, {"type", type}});
    if (message.role == Role::Assistant)
        data.add("tool_calls", callsOf(message, "args")).add("usage_metadata", usageOf(message));
    if (message.role == Role::Tool)
        data.add("tool_call_id", textOf(message.callId));
    return Value::object({{"type", type}, {"data", data}});
}

Value asResponseItem(const Message& message)
{
    if (message.role == Role::Tool)
        return Value::object({{"type", Value::text("function_call_output")},
                              {"call_id", textOf(message.callId)},
                              {"output", textOf(message.text)}});
    if (!message.calls.empty()) {
        const models::ToolCall& call = message.calls.front();
        return Value::object({{"type", Value::text("function_call")},
                              {"call_id", textOf(call.id)},
                              {"name", textOf(call.name)},
                              {"arguments", textOf(call.arguments)}});
    }
    const Value part = Value::object({{"type", Value::text("output_text")}, {"text", textOf(message.text)}});
    return Value::object(
        {{"role", roleOf(message)},
         {"content", message.role == Role::Assistant ? Value::array().append(part) : textOf(message.text)}});
}

Value asSpringMessage(const Message& message)
{
    const bool isResult = message.role == Role::Tool;
    Value item = Value::object({{"messageType", textOf(toText(models::roleName(message.role)).toUpper())},
                                {"textContent", textOf(isResult ? QString() : message.text)}});
    if (isResult)
        item.add("responses", Value::array().append(Value::object(
                                  {{"id", textOf(message.callId)}, {"responseData", textOf(message.text)}})));
    if (message.role == Role::Assistant)
        item.add("toolCalls", callsOf(message, "arguments"));
    return item;
}

Value asTimedMessage(const Message& message)
{
    Value item = Value::object({{"role", roleOf(message)},
                                {"content", textOf(message.text)},
                                {"created_at", Value::integer(*message.time / 1000)}});
    if (message.role == Role::Assistant)
        item.add("tool_calls", callsOf(message, "arguments")).add("metrics", usageOf(message));
    if (message.role == Role::Tool)
        item.add("tool_call_id", textOf(message.callId));
    return item;
}

struct FrameworkSession {
    std::string id;
    std::string user;
    std::vector<Message> messages;
    std::vector<std::string> memories;
};

FrameworkSession makeUp(Script& script)
{
    const Conversation talk = script.converse(script.between(1, 3), true);
    FrameworkSession session{script.hex(12), "u-" + std::to_string(script.between(30'000, 30'004)), {}, talk.memories};
    redis::Instant time = redis::now() - (script.between(10, 120) + 25 * std::ssize(talk.messages)) * 1000;
    int64_t context = 0;
    for (const std::string& stored : talk.messages) {
        Message& message = session.messages.emplace_back(models::readMessages(models::decode(stored).value).front());
        message.time = time += script.between(20, 25) * 1000;
        if (message.role == Role::Assistant)
            message.usage = {context, estimateTokens(message)};
        context += estimateTokens(message);
    }
    return session;
}

/// Gives a key the idle time of one that was last written with the session's last message.
void addAge(redis::Pipeline& pipeline, const std::string& key, const FrameworkSession& session)
{
    constexpr std::string_view script =
        "return redis.call('RESTORE', KEYS[1], 0, redis.call('DUMP', KEYS[1]), 'REPLACE', 'IDLETIME', ARGV[1])";
    pipeline.add("EVAL", script, 1, key, (redis::now() - *session.messages.back().time) / 1000);
}

void addAgnoSession(redis::Pipeline& pipeline, const FrameworkSession& session)
{
    Value messages = Value::array();
    for (const Message& message : session.messages)
        messages.append(asTimedMessage(message));
    const Value user = Value::text(session.user);
    const Value runs = Value::array().append(Value::object({{"run_id", Value::text("run-1")}, {"messages", messages}}));
    pipeline.add("SET", "agno:sessions:" + session.id,
                 toJson(Value::object({{"session_id", Value::text(session.id)},
                                       {"session_type", Value::text("agent")},
                                       {"agent_id", Value::text("concierge")},
                                       {"user_id", user},
                                       {"runs", runs}})));
    for (const std::string& index :
         {"user_id:" + session.user, std::string("agent_id:concierge"), std::string("session_type:agent")})
        pipeline.add("SADD", "agno:sessions:index:" + index, session.id);
    addAge(pipeline, "agno:sessions:" + session.id, session);
    const std::string memory = "m-" + session.id;
    pipeline
        .add("SET", "agno:memories:" + memory,
             toJson(Value::object({{"memory_id", Value::text(memory)},
                                   {"user_id", user},
                                   {"memory", Value::text(session.memories.front())},
                                   {"created_at", Value::integer(*session.messages.back().time / 1000)}})))
        .add("SADD", "agno:memories:index:user_id:" + session.user, memory);
}

} // namespace

void writeFrameworkSessions(redis::Connection& connection, int sessionsEach)
{
    Script script(7);
    redis::Pipeline pipeline;
    const auto addList = [&](const char* push, const std::string& prefix, const std::string& suffix,
                             Value (*shape)(const Message&)) {
        FrameworkSession session = makeUp(script);
        const std::string key = prefix + session.id + suffix;
        for (const Message& message : session.messages)
            pipeline.add(push, key, toJson(shape(message)));
        addAge(pipeline, key, session);
        return session;
    };
    for (int i = 0; i < sessionsEach; ++i) {
        addList("LPUSH", "message_store:", "", asLangChain);
        addList("RPUSH", "spring_ai_alibaba_chat_memory:", "", asSpringMessage);
        const FrameworkSession session = addList("RPUSH", "agents:session:", ":messages", asResponseItem);
        pipeline.add("HSET", "agents:session:" + session.id, "session_id", session.id, "created_at",
                     *session.messages.front().time / 1000, "updated_at", *session.messages.back().time / 1000);
        addAge(pipeline, "agents:session:" + session.id, session);
        addAgnoSession(pipeline, makeUp(script));
        // No library writes these, so only their values show what they are.
        addList("RPUSH", "kiosk:talk:", "", asTimedMessage);
    }
    for (const redis::Reply& reply : connection.run(pipeline))
        reply.checked();
}

} // namespace app
