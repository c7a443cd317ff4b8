#include "models/sessions/message.h"

#include "models/values/decode.h"

namespace models {

namespace {

Role roleOf(const Value& word)
{
    static const std::map<QString, Role> roles{{u"system"_s, Role::System},       {u"developer"_s, Role::System},
                                               {u"user"_s, Role::User},           {u"human"_s, Role::User},
                                               {u"ai"_s, Role::Assistant},        {u"tool"_s, Role::Tool},
                                               {u"assistant"_s, Role::Assistant}, {u"function"_s, Role::Tool}};
    const auto role = roles.find(toText(word.scalar()).toLower());
    return role == roles.end() ? Role::Unknown : role->second;
}

void readContent(const Value& content, Message& message)
{
    const auto isPart = [](const Value& part) { return part["type"].isText(); };
    if (!content.isArray() || content.items().empty() || !std::ranges::all_of(content.items(), isPart)) {
        message.text = displayText(content);
        return;
    }
    QStringList texts;
    for (const Value& part : content.items()) {
        if (part["text"].isText())
            texts += toText(part["text"].scalar());
        else if (part["type"].scalar().find("image") != std::string::npos)
            message.attachments += Tr::tr("image");
        else
            texts += displayText(part);
    }
    message.text = texts.join(u'\n');
}

bool reportsError(const Value& item, const QString& text)
{
    if (item["is_error"].isTrue() || item["status"].scalar() == "error" ||
        text.startsWith(u"error:", Qt::CaseInsensitive))
        return true;
    if (!text.startsWith(u'{') || !text.contains(u"\"error\""))
        return false;
    const Value error = decode(text.toStdString()).value["error"];
    return error.isTrue() || !error.items().empty() || (error.isText() && !error.scalar().empty());
}

} // namespace

std::string_view roleName(Role role)
{
    return std::array{"system", "user", "assistant", "tool", "unknown"}[size_t(role)];
}

QString roleTitle(Role role)
{
    return std::array{Tr::tr("System"), Tr::tr("User"), Tr::tr("Assistant"), Tr::tr("Tool"),
                      Tr::tr("Not a known message, shown as stored")}[size_t(role)];
}

std::vector<Message> readMessages(const Value& item)
{
    Message message{.role = roleOf(item["role"])};
    if (message.role == Role::Unknown)
        return {{.text = displayText(item)}};

    readContent(item["content"], message);
    for (const Value& call : item["tool_calls"].items()) {
        const Value& function = call["function"].isObject() ? call["function"] : call;
        message.calls.push_back({displayText(call["id"]), displayText(function["name"]),
                                 displayText(function[function["args"].isNull() ? "arguments" : "args"])});
    }
    if (message.role == Role::Tool) {
        message.callId = displayText(item["tool_call_id"]);
        message.toolName = displayText(item["name"]);
        message.isError = reportsError(item, message.text);
    }
    return {message};
}

QString storedText(std::string_view bytes)
{
    const Value value = decode(bytes).value;
    return value.isText() || !isUtf8(bytes) ? displayText(value) : toText(bytes);
}

int64_t estimateTokens(const Message& message)
{
    int64_t quarters = 16;
    const auto count = [&](const QString& text) {
        for (const QChar unit : text)
            quarters += unit.unicode() < 0x800 ? 1 : 4;
    };
    count(message.text);
    for (const ToolCall& call : message.calls) {
        count(call.name);
        count(call.arguments);
    }
    return quarters / 4;
}

} // namespace models
