#include "models/sessions/message.h"

#include "models/values/decode.h"

// Libraries agree on what a message holds and differ in what they call it, so each thing is looked up by its names.

namespace models {

namespace {

using FieldNames = std::initializer_list<std::string_view>;

const Value& firstOf(const Value& object, FieldNames names)
{
    const auto* const name = std::ranges::find_if(names, [&](std::string_view one) { return !object[one].isNull(); });
    return object[name == names.end() ? *names.begin() : *name];
}

QString textOf(const Value& object, FieldNames names)
{
    return displayText(firstOf(object, names));
}

/// In lower case and without separators, so that `tool_call`, `tool-call` and `toolCall` are one word.
std::string plainWord(std::string_view word)
{
    std::string plain;
    for (const char byte : word.substr(0, 48)) {
        if (byte != '_' && byte != '-')
            plain += byte >= 'A' && byte <= 'Z' ? char(byte | 0x20) : byte;
    }
    return plain;
}

bool isAmong(std::string_view word, FieldNames words)
{
    return std::ranges::find(words, word) != words.end();
}

/// From a word, or from a class such as `langchain.AIMessageChunk`.
Role roleOf(const Value& stored)
{
    static const std::map<std::string, Role, std::less<>> roles{
        {"system", Role::System},     {"developer", Role::System},
        {"user", Role::User},         {"human", Role::User},
        {"ai", Role::Assistant},      {"assistant", Role::Assistant},
        {"llm", Role::Assistant},     {"model", Role::Assistant},
        {"bot", Role::Assistant},     {"chatbot", Role::Assistant},
        {"tool", Role::Tool},         {"function", Role::Tool},
        {"toolresponse", Role::Tool}, {"toolexecutionresult", Role::Tool}};
    const std::string word = plainWord(std::string_view(stored.scalar()).substr(stored.scalar().rfind('.') + 1));
    const auto role = roles.find(std::string_view(word).substr(0, word.find("message")));
    return role == roles.end() ? Role::Unknown : role->second;
}

enum class PartKind : uint8_t { Unknown, Text, Reasoning, Call, Result, Attachment };

struct ContentPart {
    PartKind kind = PartKind::Unknown;
    const Value* body = nullptr;
};

ContentPart classifyPart(const Value& part)
{
    const std::string type = plainWord(firstOf(part, {"type", "block_type"}).scalar());
    const auto mentions = [&](FieldNames words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return type.find(word) != std::string::npos; });
    };
    if (mentions({"reasoning", "thinking"}) || part["thought"].isTrue())
        return {PartKind::Reasoning, &part};
    if (isAmong(type, {"toolcall", "tooluse", "functioncall", "customtoolcall"}))
        return {PartKind::Call, &part};
    if (isAmong(type, {"toolresult", "functionresult", "functioncalloutput", "customtoolcalloutput"}))
        return {PartKind::Result, &part};
    if (const Value& call = firstOf(part, {"function_call", "functionCall"}); call.isObject())
        return {PartKind::Call, &call};
    if (const Value& result = firstOf(part, {"function_response", "functionResponse"}); result.isObject())
        return {PartKind::Result, &result};
    if (const Value& file = firstOf(part, {"file_data", "inline_data", "fileData", "inlineData"}); file.isObject())
        return {PartKind::Attachment, &file};
    if (firstOf(part, {"text", "refusal"}).isText() && (type.empty() || mentions({"text", "refusal"})))
        return {PartKind::Text, &part};
    if (mentions({"image", "audio", "video"}) || isAmong(type, {"file", "inputfile", "document", "pdf", "uri", "data"}))
        return {PartKind::Attachment, &part};
    return {PartKind::Unknown, &part};
}

/// Whether this is a list of parts, and not data that happens to be an array.
bool hasParts(const Value& content)
{
    return content.isArray() && std::ranges::any_of(content.items(), [](const Value& part) {
               return classifyPart(part).kind != PartKind::Unknown;
           });
}

QString attachmentName(const Value& part)
{
    const FieldNames types{"media_type", "mime_type", "mimeType", "type", "block_type"};
    const QString type = (textOf(part["source"], types) + textOf(part, types)).toLower();
    if (type.contains(u"image"))
        return Tr::tr("image");
    if (type.contains(u"audio"))
        return Tr::tr("audio");
    return type.contains(u"video") ? Tr::tr("video") : Tr::tr("file");
}

void appendLine(QString& text, const QString& line)
{
    if (!text.isEmpty() && !line.isEmpty())
        text += u'\n';
    text += line;
}

bool reportsError(const Value& item, const QString& text)
{
    if (firstOf(item, {"is_error", "isError", "tool_call_error"}).isTrue() || item["exception"].isText() ||
        isAmong(firstOf(item, {"status", "state"}).scalar(), {"error", "failed"}) ||
        text.startsWith(u"error:", Qt::CaseInsensitive))
        return true;
    if (!text.startsWith(u'{') || !text.contains(u"\"error\""))
        return false;
    const Value error = decode(text.toStdString()).value["error"];
    return error.isTrue() || !error.items().empty() || (error.isText() && !error.scalar().empty());
}

std::optional<TokenUsage> usageOf(const Value& body)
{
    for (const Value* usage : {&firstOf(body, {"usage_metadata", "usageMetadata", "usage", "metrics"}),
                               &firstOf(body["response_metadata"], {"token_usage", "usage"})}) {
        const auto count = [usage](FieldNames names) { return textOf(*usage, names).toLongLong(); };
        const TokenUsage counted{
            count({"input_tokens", "prompt_tokens", "prompt_token_count", "promptTokenCount"}),
            count({"output_tokens", "completion_tokens", "candidates_token_count", "candidatesTokenCount"})};
        if (counted.input > 0 || counted.output > 0)
            return counted;
    }
    return std::nullopt;
}

/// Gathers the messages of one item: a whole turn can be one item, and each result in it is a message of its own.
class TurnBuilder {
public:
    explicit TurnBuilder(Role role) : m_role(role) {}

    Message& current()
    {
        if (!m_isOpen)
            m_messages.push_back({.role = m_role});
        m_isOpen = true;
        return m_messages.back();
    }

    void addContent(const Value& content)
    {
        if (hasParts(content)) {
            for (const Value& part : content.items())
                addPart(classifyPart(part));
        } else if (const QString text = displayText(content);
                   !text.isEmpty() && (m_role == Role::Tool || !content.isArray() || !content.items().empty())) {
            appendLine(current().text, text);
        }
    }

    void addPart(const ContentPart& part)
    {
        const Value& body = *part.body;
        switch (part.kind) {
        case PartKind::Unknown:
            return appendLine(current().text, displayText(body));
        case PartKind::Text:
            return appendLine(current().text, textOf(body, {"text", "refusal"}));
        case PartKind::Reasoning:
            return addReasoning(body);
        case PartKind::Call:
            return addCall(body);
        case PartKind::Result:
            return addResult(body);
        case PartKind::Attachment:
            current().attachments += attachmentName(body);
        }
    }

    void addCall(const Value& stored)
    {
        const Value& function = stored["function"].isObject() ? stored["function"] : stored;
        ToolCall call{textOf(stored, {"call_id", "tool_call_id", "toolCallId", "id"}),
                      stored.isText() ? displayText(stored) : textOf(function, {"name", "tool_name", "toolName"}),
                      textOf(function, {"args", "arguments", "input", "tool_kwargs"})};
        // Some keep a call both among the parts and beside them.
        if (call.id.isEmpty() || std::ranges::count(current().calls, call.id, &ToolCall::id) == 0)
            current().calls.push_back(std::move(call));
    }

    void addResult(const Value& stored)
    {
        TurnBuilder result(Role::Tool);
        result.addContent(firstOf(stored, {"output", "result", "response", "responseData", "content", "items"}));
        result.describeResult(stored, {"call_id", "tool_call_id", "tool_use_id", "toolCallId", "id"});
        std::ranges::move(result.m_messages, std::back_inserter(m_messages));
        m_isOpen = false;
    }

    void describeResult(const Value& stored, FieldNames ids)
    {
        Message& result = current();
        appendLine(result.callId, textOf(stored, ids));
        appendLine(result.toolName, textOf(stored, {"tool_name", "toolName", "name"}));
        result.isError |= reportsError(stored, result.text);
    }

    bool isOpenOrEmpty() const { return m_isOpen || m_messages.empty(); }

    std::vector<Message> finish(const Value& item, const Value& body)
    {
        if (m_messages.empty())
            current();
        const FieldNames times{"timestamp", "created_at", "createdAt", "createTime", "create_time", "time", "ts"};
        const auto time = readTime(firstOf(firstOf(item, times).isNull() ? body : item, times));
        for (Message& message : m_messages)
            message.time = time;
        m_messages.back().usage = usageOf(body) ? usageOf(body) : usageOf(item);
        return std::move(m_messages);
    }

private:
    void addReasoning(const Value& stored)
    {
        QString text;
        for (const std::string_view name : {"thinking", "reasoning", "text", "summary", "content"}) {
            appendLine(text, toText(stored[name].scalar()));
            for (const Value& part : stored[name].items())
                appendLine(text, textOf(part, {"text"}));
        }
        appendLine(current().reasoning, text.isEmpty() ? Tr::tr("(not stored in readable form)") : text);
    }

    Role m_role;
    std::vector<Message> m_messages;
    bool m_isOpen = false;
};

/// An item with no role can still be a call, a result or reasoning, or a round of two messages.
std::vector<Message> readRoleless(const Value& item)
{
    const Value& asked = firstOf(item, {"user", "human"});
    const Value& answered = firstOf(item, {"ai", "assistant", "bot"});
    if (asked.isText() && answered.isText())
        return {{.role = Role::User, .text = displayText(asked)},
                {.role = Role::Assistant, .text = displayText(answered)}};
    const ContentPart part = classifyPart(item);
    if (part.kind != PartKind::Call && part.kind != PartKind::Result && part.kind != PartKind::Reasoning)
        return {{.text = displayText(item)}};
    TurnBuilder turn(Role::Assistant);
    turn.addPart(part);
    return turn.finish(item, item);
}

void addAttachments(TurnBuilder& turn, const Value& body)
{
    for (const Value& medium : body["media"].items())
        turn.current().attachments += attachmentName(medium);
    for (const char* name : {"images", "audio", "videos", "files"}) {
        for (size_t left = body[name].isArray() ? body[name].items().size() : 0; left > 0; --left)
            turn.current().attachments += attachmentName(Value::object({{"type", Value::text(name)}}));
    }
}

} // namespace

std::vector<Message> readMessages(const Value& item)
{
    const bool isEvent = item["content"]["parts"].isArray();
    const Value& wrapped = isEvent ? item["content"] : firstOf(item, {"kwargs", "data"});
    const Value& body = wrapped.isObject() && (isEvent || item["role"].isNull()) ? wrapped : item;
    const Value& className = item["id"].items().empty() ? item[classField] : item["id"].items().back();

    Role role = roleOf(body["role"]);
    for (const Value* word : {&item["messageType"], &item["type"], &item["sender"], &className}) {
        if (role == Role::Unknown && body["role"].isNull())
            role = roleOf(*word);
    }
    const FieldNames contents{"content", "contents", "blocks", "parts", "text", "textContent", "message"};
    const Value& extras = body["additional_kwargs"];
    const FieldNames callLists{"tool_calls", "toolCalls", "toolExecutionRequests"};
    const Value& calls = firstOf(firstOf(body, callLists).items().empty() ? extras : body, callLists);
    const Value& results = firstOf(body, {"toolResponses", "responses"});
    const bool hasBody =
        !calls.items().empty() || !results.items().empty() || body["function_call"].isObject() ||
        std::ranges::any_of(body.names(), [&](const std::string& name) { return isAmong(name, contents); });
    if (role == Role::Unknown || !hasBody)
        return readRoleless(item);

    TurnBuilder turn(role);
    for (const Value* holder : {&body, &extras}) {
        if (const Value& thought = firstOf(*holder, {"reasoning_content", "thinking", "reasoning"});
            thought.isText() && !thought.scalar().empty())
            appendLine(turn.current().reasoning, displayText(thought));
    }
    turn.addContent(firstOf(body, contents));
    for (const Value& call : calls.items())
        turn.addCall(call);
    if (body["function_call"].isObject())
        turn.addCall(body["function_call"]);
    addAttachments(turn, body);
    for (const Value& result : results.items())
        turn.addResult(result);
    if (role == Role::Tool && turn.isOpenOrEmpty()) {
        // Beside a tool's name, a bare "id" is the call's; elsewhere it is the message's own.
        turn.describeResult(body, {"tool_call_id", "toolCallId", body["toolName"].isText() ? "id" : "call_id"});
        if (turn.current().callId.isEmpty())
            turn.current().callId = textOf(extras, {"tool_call_id"});
    }
    return turn.finish(item, body);
}

} // namespace models
