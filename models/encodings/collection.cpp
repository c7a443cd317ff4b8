#include "models/encodings/collection.h"

#include <QRegularExpression>

#include <charconv>

namespace models {

namespace {

std::string_view scanCommandOf(redis::Term type)
{
    return type == redis::types::hash ? "HSCAN" : type == redis::types::set ? "SSCAN" : "ZSCAN";
}

void noteExpiringFields(redis::Connection& connection, std::span<Collection> batch)
{
    redis::Pipeline ask;
    std::vector<Collection*> asked;
    for (Collection& key : batch) {
        if (key.facts.type != redis::types::hash || key.words.empty())
            continue;
        redis::Command command{"HPTTL", key.name, "FIELDS", std::to_string(key.words.size() / 2)};
        for (size_t i = 0; i < key.words.size(); i += 2)
            command.push_back(key.words[i]);
        ask.add(command);
        asked.push_back(&key);
    }
    const redis::Replies replies = connection.run(ask);
    for (size_t i = 0; i < asked.size(); ++i)
        asked[i]->hasExpiringFields =
            std::ranges::any_of(replies[i].items, [](const redis::Reply& left) { return left.integer > 0; });
}

void readWords(redis::Connection& connection, redis::IdleClocks& clocks, std::span<Collection> batch,
               int64_t mostElements)
{
    std::vector<std::string> names;
    redis::Pipeline askLengths;
    for (const Collection& key : batch) {
        names.push_back(key.name);
        askLengths.add(redis::lengthCommand(key.facts.type), key.name);
    }
    const redis::Replies lengths = clocks.read(connection, names, askLengths);

    std::vector<size_t> small;
    redis::Pipeline askWords;
    for (size_t i = 0; i < batch.size(); ++i) {
        if (lengths[i].isError("WRONGTYPE") || lengths[i].checked().integer > mostElements)
            continue;
        small.push_back(i);
        // A scan also gives up after ten empty buckets for each element asked for, and a shrunk table has many.
        askWords.add(scanCommandOf(batch[i].facts.type), batch[i].name, 0, "COUNT", mostElementsRead * 2);
    }
    redis::Replies pages = clocks.read(connection, names, askWords);
    for (size_t i = 0; i < small.size(); ++i) {
        if (pages[i].isError("WRONGTYPE") || pages[i].checked()[0].string != "0" || pages[i].items.size() != 2)
            continue;
        for (redis::Reply& word : pages[i].items[1].items)
            batch[small[i]].words.push_back(std::move(word.string));
    }
}

bool expiresFieldsAnywhere(redis::Connection& connection)
{
    const std::string keyspace = connection.call("INFO", "keyspace").string;
    static const QRegularExpression someExpire(u"(subexpiry|keys_with_volatile_items)=[1-9]"_s);
    // Servers with field expiries all have NO-TOUCH.
    return keyspace.starts_with('#') ? toText(keyspace).contains(someExpire) : connection.keepsIdleClocks();
}

} // namespace

CollectionShape Collection::shape() const
{
    const bool isSet = facts.type == redis::types::set;
    CollectionShape found{.count = std::ssize(words) / (isSet ? 1 : 2), .areIntegers = isSet};
    for (size_t i = 0; i < words.size(); i += facts.type == redis::types::zset ? 2 : 1) {
        found.longest = std::max<int64_t>(found.longest, std::ssize(words[i]));
        found.areIntegers = found.areIntegers && storedInteger(words[i]);
    }
    return found;
}

std::vector<std::pair<std::string_view, int64_t>> Collection::fieldsOver(int64_t bytes) const
{
    std::vector<std::pair<std::string_view, int64_t>> fields;
    for (size_t i = 0; facts.type == redis::types::hash && i + 1 < words.size(); i += 2) {
        if (const int64_t length = std::max(std::ssize(words[i]), std::ssize(words[i + 1])); length > bytes)
            fields.emplace_back(words[i], length);
    }
    return fields;
}

void readCollections(redis::Connection& connection, redis::IdleClocks& clocks, std::vector<Collection> keys,
                     int64_t mostElements, const std::function<void(size_t, Collection)>& take)
{
    constexpr size_t mostKeys = 500;
    constexpr uint64_t mostBytes = 4 << 20;
    const bool asksExpiries = !keys.empty() && expiresFieldsAnywhere(connection);
    for (size_t first = 0, end = 0; first < keys.size(); first = end) {
        for (uint64_t weight = 0; end < std::min(keys.size(), first + mostKeys) && weight < mostBytes; ++end)
            weight += keys[end].facts.bytes;
        const std::span batch = std::span(keys).subspan(first, end - first);
        readWords(connection, clocks, batch, std::min(mostElements, mostElementsRead));
        if (asksExpiries)
            noteExpiringFields(connection, batch);
        for (size_t i = first; i < end; ++i) {
            if (!keys[i].words.empty())
                take(i, std::move(keys[i]));
        }
    }
}

std::optional<int64_t> storedInteger(std::string_view text)
{
    int64_t number = 0;
    const bool isRead = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
    return isRead && std::to_string(number) == text ? std::optional(number) : std::nullopt;
}

int64_t packedBytes(std::string_view element)
{
    if (const std::optional<int64_t> number = storedInteger(element)) {
        const auto fitsBits = [&](int bits) { return *number >> (bits - 1) == 0 || *number >> (bits - 1) == -1; };
        return *number >= 0 && *number < 128 ? 2
               : fitsBits(13)                ? 3
               : fitsBits(16)                ? 4
               : fitsBits(24)                ? 5
               : fitsBits(32)                ? 6
                                             : 10;
    }
    // A header before the bytes, and after them their length again, for walking backwards.
    const int64_t forwards = std::ssize(element) + (element.size() < 64 ? 1 : element.size() < 4096 ? 2 : 5);
    return forwards + (forwards < 128 ? 1 : forwards < 16'383 ? 2 : 3);
}

} // namespace models
