#include "models/sessions/long_term.h"

#include "models/layouts/value_path.h"
#include "models/sessions/message.h"
#include "models/sessions/records.h"
#include "models/sessions/session_keys.h"
#include "models/sessions/words.h"
#include "models/values/decode.h"
#include "models/values/names.h"
#include "redis/scan.h"

namespace models {

namespace {

bool isMemoryOf(const SessionKey& key, const Value& record, const std::string& user)
{
    const std::string named = key.rule->userField.empty() ? key.user() : valueAt(record, key.rule->userField).scalar();
    if (!key.rule->isUserInPath)
        return named == user;
    return toText(named).remove(u'\\').split(u'.').contains(toText(user));
}

std::vector<SessionKey> memoryKeys(redis::Connection& connection, const Source& source, const MemoryQuery& query)
{
    const auto isWanted = [&](const KeyMatch& match) {
        return match.rule->role == KeyRole::Memory &&
               (!query.session || (match.rule->layout->name == query.session->layout->name &&
                                   match.environment == query.session->environment));
    };
    std::vector<SessionKey> keys;
    if (query.session && !(source.keyspace && source.keyspace->coverage().isWhole())) {
        for (const KeyRule& rule : query.session->layout->rules) {
            if (rule.role == KeyRole::Memory)
                std::ranges::move(scanLayout(connection, source, *rule.layout,
                                             '*' + redis::globEscaped(rule.pattern.head()) + '*', isWanted),
                                  std::back_inserter(keys));
        }
        sortKeys(keys);
        return keys;
    }
    std::string scratch;
    for (KeyIndex key = 0; key < source.keyspace->keyCount() && keys.size() <= query.mostKeys; ++key) {
        const KeyRule* rule = source.keyspace->rule(key);
        const auto match = rule && rule->role == KeyRole::Memory
                               ? rule->match(plainName(source.keyspace->name(key), scratch))
                               : std::nullopt;
        if (match && isWanted(*match))
            keys.push_back(countedKey(*source.keyspace, key));
    }
    return keys;
}

} // namespace

LongTermMemory readMemory(const SessionKey& key, const Value& record)
{
    const Value text = valueAt(record, key.rule->textField.empty() ? "text|memory|content" : key.rule->textField);
    const Value id = valueAt(record, "memory_id|id_|id|key");
    LongTermMemory memory{id.isNull() ? escaped(key.name) : displayText(id), displayText(text.isNull() ? record : text),
                          toText(record["topics"].scalar()).split(u',', Qt::SkipEmptyParts),
                          readTime(valueAt(record, "created_at|timestamp")), key};
    std::ranges::transform(record["topics"].items(), std::back_inserter(memory.topics), displayText);
    return memory;
}

LongTermMemories findMemories(redis::Connection& connection, const Source& source, const MemoryQuery& query)
{
    if (query.user.empty() ||
        (query.session && std::ranges::count(query.session->layout->rules, KeyRole::Memory, &KeyRule::role) == 0))
        return {};
    std::vector<SessionKey> keys = memoryKeys(connection, source, query);
    LongTermMemories found{.isWhole = keys.size() <= query.mostKeys};
    keys.resize(std::min(keys.size(), query.mostKeys));
    const bool namesUsers =
        std::ranges::any_of(keys, [](const SessionKey& key) { return key.rule->userField.empty(); });
    const Words user(toText(query.user));
    readRecords(
        connection, *source.clocks, keys,
        [&](size_t i, const Value& record) {
            if (isMemoryOf(keys[i], record, query.user))
                found.all.push_back(readMemory(keys[i], record));
        },
        namesUsers ? Sieve() : [&](std::string_view stored) { return user.mayBeIn(stored); });
    std::ranges::sort(found.all, {}, [](const LongTermMemory& memory) { return std::tie(memory.time, memory.id); });
    return found;
}

} // namespace models
