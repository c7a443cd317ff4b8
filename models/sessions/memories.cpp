#include "models/sessions/memories.h"

#include "models/sessions/message.h"
#include "models/values/names.h"

#include <charconv>
#include <cmath>

namespace models {

namespace {

/// A ranking's members and a hash's fields go through different serializers, so each spelling is tried.
void readTexts(redis::Connection& connection, const SessionKey& texts, const redis::Reply& ranked,
               std::span<Memory> memories)
{
    constexpr size_t spellings = 3;
    redis::Command command{"HMGET", texts.name};
    for (size_t i = 0; i < memories.size(); ++i) {
        const std::string& member = ranked[2 * i].string;
        const std::string id = memories[i].id.toStdString();
        const std::string java = javaName(id);
        command.insert(command.end(), {member, id == member ? java : id, java});
    }
    const redis::Reply found = connection.call(command).checked();
    for (size_t i = 0; i < found.items.size(); ++i) {
        if (Memory& memory = memories[i / spellings]; found[i].isString() && !memory.text)
            memory.text = storedText(found[i].string);
    }
}

} // namespace

Ranking readRanking(redis::Connection& connection, std::span<const SessionKey> keys, int64_t limit)
{
    constexpr int64_t page = 200;
    const auto keyFor = [&](KeyRole role) {
        return std::ranges::find(keys, role, [](const SessionKey& key) { return key.rule->role; });
    };
    const auto scores = keyFor(KeyRole::Ranking);
    const auto texts = keyFor(KeyRole::MemoryText);
    Ranking ranking;
    if (scores == keys.end())
        return ranking;

    ranking.total = connection.call("ZCARD", scores->name).checked().integer;
    for (int64_t first = 0; first < std::min(limit, ranking.total); first += page) {
        const redis::Reply ranked =
            connection.call("ZREVRANGE", scores->name, first, std::min(first + page, limit) - 1, "WITHSCORES")
                .checked();
        for (size_t i = 0; i + 1 < ranked.items.size(); i += 2)
            ranking.best.push_back(
                {storedText(ranked[i].string), Value::text(ranked[i + 1].string).toDouble().value_or(0)});
        if (texts != keys.end() && !ranked.items.empty())
            readTexts(connection, *texts, ranked, std::span(ranking.best).last(ranked.items.size() / 2));
    }
    return ranking;
}

std::string scoreDigits(double score)
{
    const bool writtenOut = score == 0 || (std::abs(score) >= 1e-7 && std::abs(score) < 1e21);
    std::array<char, 64> digits{};
    const auto style = writtenOut ? std::chars_format::fixed : std::chars_format::general;
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), score, style).ptr};
}

} // namespace models
