#include "models/caches/entries.h"

#include "models/layouts/value_path.h"
#include "models/sessions/records.h"
#include "models/values/decode.h"
#include "models/values/json.h"

namespace models {

namespace {

constexpr std::string_view nullMarker = "__NULL__";

/// As `valueAt`, but an alternative that is there and empty does not count: a model that calls a tool says nothing.
Value filledValueAt(const Value& record, std::string_view paths)
{
    for (const QByteArray& path : QByteArray(paths.data(), qsizetype(paths.size())).split('|')) {
        Value found = valueAt(record, path.toStdString());
        if (!found.scalar().empty() || !found.items().empty())
            return found;
    }
    return {};
}

void describeEntry(CacheEntry& entry, const KeyRule* rule, const Value& record, const Masking& masking)
{
    constexpr qsizetype longestShown = 20'000;
    const auto shown = [&](const Value& value) {
        const bool isTree = value.isObject() || value.isArray();
        const bool isVector = value.isArray() && std::ranges::all_of(value.items(), &Value::isNumber);
        const Value hidden = masking.tree && !isVector ? masking.tree(value) : value;
        const QString text = isTree && !isVector ? toText(toJson(hidden, JsonStyle::Indented)) : displayText(hidden);
        entry.isCut |= text.size() > longestShown;
        return text.left(longestShown);
    };
    const auto field = [&](const std::string KeyRule::*path) {
        return rule ? filledValueAt(record, rule->*path) : Value();
    };
    Value answer = field(&KeyRule::answerField);
    if (answer.isNull())
        answer = record;
    else if (answer.isText() && (answer.scalar().starts_with('[') || answer.scalar().starts_with('{')))
        answer = decode(answer.scalar()).value;
    entry.isNull = answer.scalar() == nullMarker;
    entry.isStructured = answer.isObject() || answer.isArray();
    entry.answer = shown(answer);
    entry.prompt = shown(field(&KeyRule::promptField));
    entry.model = shown(field(&KeyRule::modelField));
}

} // namespace

std::vector<CacheEntry> readEntries(redis::Connection& connection, const Source& source,
                                    std::span<const SessionKey> keys, const Masking& masking)
{
    constexpr uint64_t largestEntry = 1 << 20;
    const auto facts = redis::KeyProbe(*source.server).run(connection, namesOf(keys));
    std::vector<CacheEntry> entries(keys.size());
    std::vector<SessionKey> present;
    std::vector<size_t> places;
    for (size_t i = 0; i < keys.size(); ++i) {
        entries[i].facts = facts[i];
        if (!facts[i])
            continue;
        // By its type now, which may no longer be its rule's.
        present.push_back({keys[i].name, nullptr, *facts[i]});
        places.push_back(i);
    }
    readRecords(
        connection, *source.clocks, present,
        [&](size_t i, const Value& record) {
            describeEntry(entries[places[i]], keys[places[i]].rule, record, masking);
        },
        {}, largestEntry);
    return entries;
}

void readShortValues(redis::Connection& connection, const Source& source, std::span<const KeyIndex> keys,
                     const std::function<void(size_t, const redis::Reply&)>& take)
{
    constexpr size_t batchSize = 500;
    constexpr int lastByte = 127; // a number as Java serializes it takes 82
    for (size_t first = 0; first < keys.size(); first += batchSize) {
        std::vector<std::string> names;
        redis::Pipeline pipeline;
        for (const KeyIndex key : keys.subspan(first, std::min(batchSize, keys.size() - first)))
            pipeline.add("GETRANGE", names.emplace_back(source.keyspace->name(key)), 0, lastByte);
        const redis::Replies replies = source.clocks->read(connection, names, pipeline);
        for (size_t i = 0; i < replies.size(); ++i) {
            if (!replies[i].string.empty() && !replies[i].isError("WRONGTYPE"))
                take(first + i, replies[i]);
        }
    }
}

bool isNullMarker(std::string_view stored)
{
    return stored.find(nullMarker) != std::string_view::npos && storedText(stored) == toText(nullMarker);
}

std::vector<KeyIndex> possibleNullMarkers(const Keyspace& keyspace, std::span<const KeyIndex> entries)
{
    // What a key costs beyond its name, with a value as short as the marker.
    constexpr int64_t mostOverhead = 112;
    std::vector<std::pair<int64_t, KeyIndex>> small;
    for (const KeyIndex key : entries) {
        const int64_t overhead = int64_t(keyspace.facts(key).bytes) - std::ssize(keyspace.name(key));
        if (keyspace.facts(key).type == redis::types::string && overhead <= mostOverhead)
            small.emplace_back(overhead, key);
    }
    std::ranges::sort(small);
    std::vector<KeyIndex> keys(small.size());
    std::ranges::transform(small, keys.begin(), &decltype(small)::value_type::second);
    return keys;
}

} // namespace models
