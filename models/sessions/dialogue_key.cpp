#include "models/sessions/dialogue_key.h"

#include "models/values/decode.h"
#include "models/values/names.h"

namespace models {

namespace {

using Sides = std::array<std::optional<std::string>, 2>;

std::shared_ptr<const Entry> roundEntry(std::string id, const Sides& sides, std::optional<redis::Instant> time = {})
{
    Entry entry{std::move(id)};
    for (size_t side = 0; side < sides.size(); ++side) {
        if (!sides[side])
            continue;
        entry.messages.push_back(
            {.role = side == 0 ? Role::User : Role::Assistant, .text = storedText(*sides[side]), .time = time});
        entry.fingerprint = qHash(entry.messages.back().text, entry.fingerprint + side);
    }
    return std::make_shared<const Entry>(std::move(entry));
}

std::shared_ptr<const Entry> rawEntry(std::string id, const Value& stored)
{
    const QString text = displayText(stored);
    return std::make_shared<const Entry>(Entry{std::move(id), qHash(text), {{.text = text}}});
}

} // namespace

Entry entryOf(const Value& item, std::string id)
{
    Entry entry{std::move(id), 0, readMessages(item)};
    for (const Message& message : entry.messages)
        entry.fingerprint = qHashMulti(entry.fingerprint, int(message.role), message.allText(), message.callId,
                                       qint64(message.time.value_or(0)));
    return entry;
}

redis::Command DialogueKey::askLength() const
{
    return {std::string(redis::lengthCommand(m_rule->type)), m_name};
}

int64_t DialogueKey::length(const redis::Reply& reply) const
{
    const int64_t elements = reply.number().value_or(0);
    return m_rule->type == redis::types::hash ? (elements + 1) / 2 : elements;
}

redis::Command DialogueKey::askNewest(int64_t length, int64_t count) const
{
    if (m_rule->type == redis::types::stream)
        return {"XREVRANGE", m_name, "+", "-", "COUNT", std::to_string(count)};
    if (m_rule->type == redis::types::hash)
        return askRounds(std::max<int64_t>(length - count, 0), std::clamp<int64_t>(length, 1, count));
    if (m_isNewestFirst)
        return {"LRANGE", m_name, "0", std::to_string(count - 1)};
    return {"LRANGE", m_name, std::to_string(-count), "-1"};
}

redis::Command DialogueKey::askBefore(const Entry& first, int64_t older, int64_t count) const
{
    if (m_rule->type == redis::types::stream)
        return {"XREVRANGE", m_name, '(' + first.id, "-", "COUNT", std::to_string(count)};
    if (m_rule->type == redis::types::hash)
        return askRounds(older - count, count);
    // Counted from the old end, where new messages move nothing.
    if (m_isNewestFirst)
        return {"LRANGE", m_name, std::to_string(-older), std::to_string(count - older - 1)};
    return {"LRANGE", m_name, std::to_string(older - count), std::to_string(older - 1)};
}

/// Each field is asked for twice: as text, and as Java would have serialized its name.
redis::Command DialogueKey::askRounds(int64_t first, int64_t count) const
{
    redis::Command command{"HMGET", m_name};
    for (int64_t number = first + 1; number <= first + count; ++number) {
        for (const std::string& side : m_rule->roundFields) {
            command.push_back(side + ':' + std::to_string(number));
            command.push_back(javaName(command.back()));
        }
    }
    return command;
}

Entries DialogueKey::entries(const redis::Reply& reply, const Sieve& sieve) const
{
    const auto passes = [&](std::span<const redis::Reply> stored) {
        return !sieve || std::ranges::any_of(stored, [&](const redis::Reply& one) { return sieve(one.string); });
    };
    Entries read;
    if (m_rule->type == redis::types::hash) {
        for (size_t round = 0; round + 3 < reply.items.size(); round += 4) {
            Sides sides;
            for (size_t i = 0; i < 4; ++i) {
                if (reply[round + i].isString())
                    sides[i / 2] = reply[round + i].string;
            }
            read.push_back(passes(std::span(reply.items).subspan(round, 4)) ? roundEntry({}, sides) : nullptr);
        }
        return read;
    }
    for (const redis::Reply& item : reply.items) {
        if (m_rule->type == redis::types::stream)
            read.push_back(passes(item[1].items) ? streamEntry(item) : nullptr);
        else if (m_rule->shape == Shape::IdList)
            read.push_back(std::make_shared<const Entry>(Entry{item.string}));
        else
            read.push_back(passes({&item, 1}) ? std::make_shared<const Entry>(entryOf(decode(item.string).value))
                                              : nullptr);
    }
    if (m_rule->type == redis::types::stream || m_isNewestFirst)
        std::ranges::reverse(read);
    return read;
}

std::shared_ptr<const Entry> DialogueKey::streamEntry(const redis::Reply& reply) const
{
    Sides sides;
    Value all = Value::object();
    std::string scratch;
    for (size_t i = 0; i + 1 < reply[1].items.size(); i += 2) {
        const std::string_view field = plainName(reply[1][i].string, scratch);
        if (const auto side = std::ranges::find(m_rule->roundFields, field); side != m_rule->roundFields.end())
            sides[side - m_rule->roundFields.begin()] = reply[1][i + 1].string;
        else
            all.add(std::string(field), decode(reply[1][i + 1].string).value);
    }
    // An id that the server chose starts with the time; one that the application chose may be anything.
    constexpr redis::Instant earliestPlausible = 1'000'000'000'000;
    const redis::Instant start = toText(reply[0].string).section(u'-', 0, 0).toLongLong();
    const auto time = start > earliestPlausible && start < 10 * earliestPlausible ? std::optional(start) : std::nullopt;
    if (sides[0] || sides[1])
        return roundEntry(reply[0].string, sides, time);
    Entry entry = entryOf(streamItem(reply), reply[0].string);
    if (entry.messages.empty() || entry.messages.front().role == Role::Unknown)
        return rawEntry(reply[0].string, all);
    for (Message& message : entry.messages)
        message.time = message.time ? message.time : time;
    return std::make_shared<const Entry>(std::move(entry));
}

Entries DialogueKey::rounds(std::span<const std::pair<std::string, std::string>> fields) const
{
    std::map<int64_t, Sides> numbered;
    Value others = Value::object();
    std::string scratch;
    for (const auto& [name, value] : fields) {
        const std::string_view field = plainName(name, scratch);
        const size_t colon = std::min(field.rfind(':'), field.size());
        const auto side = std::ranges::find(m_rule->roundFields, field.substr(0, colon));
        bool isNumber = false;
        const int64_t number = toText(field.substr(colon)).mid(1).toLongLong(&isNumber);
        if (side != m_rule->roundFields.end() && isNumber)
            numbered[number][side - m_rule->roundFields.begin()] = value;
        else
            others.add(std::string(field), decode(value).value);
    }
    Entries read;
    if (!others.items().empty())
        read.push_back(rawEntry({}, others));
    for (const auto& [number, sides] : numbered)
        read.push_back(roundEntry(std::to_string(number), sides));
    return read;
}

} // namespace models
