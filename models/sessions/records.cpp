#include "models/sessions/records.h"

#include "models/common/format.h"
#include "models/layouts/value_path.h"
#include "models/sessions/message.h"
#include "models/values/decode.h"
#include "models/values/names.h"
#include "redis/hash_reader.h"

namespace models {

namespace {

constexpr uint64_t recordBatchBytes = 4 << 20;

redis::Term typeOf(const SessionKey& key)
{
    return key.rule ? key.rule->type : key.facts.type;
}

/// Text stays as it was written, JSON or not; what was serialized is decoded.
void addField(Value& object, std::string_view name, std::string_view bytes)
{
    std::string scratch;
    const bool isPlain = isUtf8(bytes) && !bytes.starts_with('"');
    object.add(std::string(plainName(name, scratch)), isPlain ? Value::text(std::string(bytes)) : decode(bytes).value);
}

Value objectOf(const redis::Reply& fields)
{
    Value object = Value::object();
    for (size_t i = 0; i + 1 < fields.items.size(); i += 2)
        addField(object, fields[i].string, fields[i + 1].string);
    return object;
}

/// How one key is asked for, and what the replies mean.
class RecordRead {
public:
    RecordRead(const SessionKey& key, uint64_t maxBytes)
        : m_key(key), m_type(typeOf(key)), m_maxBytes(maxBytes), m_entries(key.facts.bytes > recordBatchBytes ? 2 : 12)
    {
    }

    void ask(redis::Pipeline& pipeline) const
    {
        if (m_type == redis::types::list)
            pipeline.add("LRANGE", m_key.name, 0, m_entries - 1).add("LINDEX", m_key.name, -1);
        else if (m_type == redis::types::stream)
            pipeline.add("XRANGE", m_key.name, "-", "+", "COUNT", m_entries);
        else if (m_key.facts.bytes > m_maxBytes)
            pipeline.add("TYPE", m_key.name);
        else if (m_type == redis::types::hash)
            pipeline.add("HSCAN", m_key.name, 0, "COUNT", 100);
        else if (m_type == redis::types::json)
            pipeline.add("JSON.GET", m_key.name);
        else
            pipeline.add("GETRANGE", m_key.name, 0, m_maxBytes);
    }

    /// Null for a key that is gone, has changed its type or is ruled out.
    Value read(redis::Connection& connection, std::span<const redis::Reply> replies, const Sieve& sieve) const
    {
        const redis::Reply& reply = replies.front();
        if (reply.isError())
            return reply.isError("WRONGTYPE") ? Value()
                                              : Value::text(Tr::tr("%1 cannot be read: %2")
                                                                .arg(format::name(m_key.name), toText(reply.string))
                                                                .toStdString());
        if (m_type == redis::types::list || m_type == redis::types::stream)
            return ends(replies);
        if (m_key.facts.bytes > m_maxBytes || reply.string.size() > m_maxBytes)
            return Value::text(Tr::tr("%1 is larger than %2, so it was not read.")
                                   .arg(format::name(m_key.name), format::bytes(m_maxBytes))
                                   .toStdString());
        if (m_type != redis::types::hash)
            return reply.string.empty() || (sieve && !sieve(reply.string)) ? Value() : decode(reply.string).value;
        if (reply[0].string == "0")
            return reply[1].items.empty() ? Value() : objectOf(reply[1]);
        Value object = Value::object();
        for (const auto& [name, value] :
             redis::readHash(connection, m_key.name, m_key.facts, recordBatchBytes / 4).fields)
            addField(object, name, value);
        return object;
    }

private:
    Value ends(std::span<const redis::Reply> replies) const
    {
        Value items = Value::array();
        for (const redis::Reply& item : replies.front().items)
            items.append(m_type == redis::types::list ? decode(item.string).value : streamItem(item));
        if (replies.size() > 1 && items.items().size() == m_entries &&
            replies[1].string != replies[0].items.back().string)
            items.append(decode(replies[1].string).value);
        return items.items().empty() ? Value() : items;
    }

    const SessionKey& m_key;
    redis::Term m_type;
    uint64_t m_maxBytes;
    size_t m_entries;
};

} // namespace

Value streamItem(const redis::Reply& entry)
{
    return entry[1].items.size() == 2 ? decode(entry[1][1].string).value : objectOf(entry[1]);
}

void readRecords(redis::Connection& connection, redis::IdleClocks& clocks, std::span<const SessionKey> keys,
                 const std::function<void(size_t, const Value&)>& take, const Sieve& sieve, uint64_t maxBytes)
{
    constexpr uint64_t leastBytes = 4 << 10;
    constexpr uint64_t assumedBytes = 32 << 10;
    for (size_t first = 0; first < keys.size();) {
        redis::Pipeline pipeline;
        std::vector<size_t> starts{0};
        size_t end = first;
        for (uint64_t bytes = 0; end < keys.size() && bytes < recordBatchBytes; ++end) {
            RecordRead(keys[end], maxBytes).ask(pipeline);
            starts.push_back(pipeline.size());
            bytes += keys[end].facts.bytes == 0 ? assumedBytes : std::max(keys[end].facts.bytes, leastBytes);
        }
        const redis::Replies replies = clocks.read(connection, namesOf(keys.subspan(first, end - first)), pipeline);
        for (size_t n = 0; first < end; ++first, ++n) {
            const auto own = std::span(replies).subspan(starts[n], starts[n + 1] - starts[n]);
            if (const Value record = RecordRead(keys[first], maxBytes).read(connection, own, sieve); !record.isNull())
                take(first, record);
        }
    }
}

bool hasUserInOneField(const KeyRule& rule)
{
    return rule.type == redis::types::hash && rule.userField.find_first_of(".|") == std::string::npos;
}

std::vector<std::string> readOwners(redis::Connection& connection, redis::IdleClocks& clocks,
                                    std::span<const SessionKey> keys)
{
    std::vector<std::string> users;
    std::array<std::vector<SessionKey>, 2> asked; // hashes, where one field will do, and whole records
    std::array<std::vector<size_t>, 2> places;
    redis::Pipeline fields;
    for (const SessionKey& key : keys) {
        const std::string& field = key.rule->userField;
        if (!users.emplace_back(key.user()).empty() || field.empty())
            continue;
        const bool isOneField = hasUserInOneField(*key.rule);
        if (isOneField)
            fields.add("HMGET", key.name, field, javaName(field));
        asked[isOneField ? 0 : 1].push_back(key);
        places[isOneField ? 0 : 1].push_back(users.size() - 1);
    }
    const redis::Replies replies = clocks.read(connection, namesOf(asked[0]), fields);
    for (size_t i = 0; i < replies.size(); ++i) {
        for (const redis::Reply& user : replies[i].items) {
            if (user.isString())
                users[places[0][i]] = format::oneLine(displayText(decode(user.string).value)).toStdString();
        }
    }
    readRecords(connection, clocks, asked[1], [&](size_t i, const Value& record) {
        users[places[1][i]] = valueAt(record, asked[1][i].rule->userField).scalar();
    });
    return users;
}

} // namespace models
