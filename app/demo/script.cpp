#include "app/demo/script.h"

#include "models/common/files.h"
#include "models/values/json.h"

namespace app {

using models::Value;

namespace {

std::string filled(const Value& text, std::span<const std::pair<std::string_view, std::string>> blanks)
{
    std::string result = text.scalar();
    for (const auto& [blank, word] : blanks) {
        for (size_t at = result.find(blank); at != std::string::npos; at = result.find(blank, at + word.size()))
            result.replace(at, blank.size(), word);
    }
    return result;
}

Value said(const std::string& role, const std::string& content)
{
    return Value::object({{"role", Value::text(role)}, {"content", Value::text(content)}});
}

} // namespace

Script::Script(unsigned seed) : m_book(models::readVersionedFile(u":/demo/support_bot.json"_s, 1)), m_random(seed) {}

std::string Script::hex(size_t digits)
{
    std::string text(digits, '0');
    std::ranges::generate(text, [this] { return "0123456789abcdef"[m_random() % 16]; });
    return text;
}

const Value& Script::pick(const Value& choices)
{
    return choices.items()[m_random() % choices.items().size()];
}

void Script::play(const Value& topic, const Blanks& blanks, Conversation& conversation)
{
    conversation.intent = topic["intent"].scalar();
    std::string question;
    for (const Value& turn : topic["turns"].items()) {
        const std::string& role = turn.items()[0].scalar();
        const std::string text = filled(turn.items()[1], blanks);
        if (role == "tool") {
            const Value id = Value::text("call_" + hex(6));
            const Value function = Value::object(
                {{"name", Value::text(text)}, {"arguments", Value::text(filled(turn.items()[2], blanks))}});
            const Value call = Value::object({{"id", id}, {"type", Value::text("function")}, {"function", function}});
            conversation.messages.push_back(
                toJson(said("assistant", {}).add("tool_calls", Value::array().append(call))));
            conversation.messages.push_back(
                toJson(said(role, filled(turn.items()[3], blanks)).add("tool_call_id", id)));
            continue;
        }
        conversation.messages.push_back(toJson(said(role, text)));
        if (role == "user")
            question = text;
        else
            conversation.rounds.emplace_back(question, conversation.lastReply = text);
    }
}

Conversation Script::converse(int topics, bool withSystemPrompt)
{
    const auto languages = m_book["languages"].items();
    const Value& language =
        chance(int(languages.front()["share"].toDouble().value_or(0))) ? languages.front() : languages.back();
    const std::string place = pick(language["places"]).scalar();
    Conversation conversation;
    if (withSystemPrompt)
        conversation.messages.push_back(toJson(said("system", m_book["system"].scalar())));

    Blanks blanks;
    const auto all = language["topics"].items();
    for (size_t topic = m_random(); topics-- > 0; topic += 1 + m_random() % (all.size() - 1)) {
        blanks = {{"$item", pick(language["items"]).scalar()},
                  {"$order", "2484800102" + std::to_string(between(10'000'000, 99'999'999))},
                  {"$place", place},
                  {"$small", std::to_string(between(2, 6))},
                  {"$price", std::to_string(between(12, 190)) + ".50"}};
        play(all[topic % all.size()], blanks, conversation);
    }
    conversation.slotsJson = filled(Value::text(R"({"item":"$item","order_id":$order,"city":"$place"})"), blanks);

    const auto memories = language["memories"].items();
    const size_t first = m_random();
    for (size_t count = between(2, 7); count > 0; --count)
        conversation.memories.push_back(filled(memories[(first + count) % memories.size()], blanks));
    return conversation;
}

} // namespace app
