#include "models/encodings/limits.h"

#include <QVersionNumber>

namespace models {

namespace {

QVersionNumber versionIn(const redis::ServerInfo& server, const std::string& field)
{
    return QVersionNumber::fromString(toText(server.info.text(field)));
}

} // namespace

bool CompactLimits::admit(const CollectionShape& shape) const
{
    return (shape.areIntegers && shape.count <= integers.value) ||
           (shape.count <= entries.value && shape.longest <= valueBytes.value);
}

std::vector<EncodingLimit> CompactLimits::all() const
{
    std::vector<EncodingLimit> limits{entries, valueBytes, integers};
    std::erase_if(limits, [](const EncodingLimit& limit) { return !limit.exists(); });
    return limits;
}

const CompactLimits& EncodingLimits::of(redis::Term type) const
{
    return type == redis::types::hash ? hash : type == redis::types::set ? set : zset;
}

EncodingLimits readEncodingLimits(redis::Connection& connection, const redis::ServerInfo& server)
{
    EncodingLimits limits{
        .hash = {{"hash-max-listpack-entries", 512}, {"hash-max-listpack-value", 64}},
        .set = {{"set-max-listpack-entries", 128}, {"set-max-listpack-value", 64}, {"set-max-intset-entries", 512}},
        .zset = {{"zset-max-listpack-entries", 128}, {"zset-max-listpack-value", 64}},
        .listNode = {"list-max-listpack-size", -2},
        .streamNodeBytes = {"stream-node-max-bytes", 4096},
        .streamNodeEntries = {"stream-node-max-entries", 100},
        .sparseCounterBytes = {"hll-sparse-max-bytes", 3000}};
    const std::array each{&limits.hash.entries,      &limits.hash.valueBytes,   &limits.set.entries,
                          &limits.set.valueBytes,    &limits.set.integers,      &limits.zset.entries,
                          &limits.zset.valueBytes,   &limits.listNode,          &limits.streamNodeBytes,
                          &limits.streamNodeEntries, &limits.sparseCounterBytes};
    const auto oldName = [](const EncodingLimit* limit) {
        return QByteArray::fromStdString(limit->setting).replace("listpack", "ziplist").toStdString();
    };
    redis::Pipeline ask;
    for (const EncodingLimit* limit : each)
        ask.add("CONFIG", "GET", limit->setting).add("CONFIG", "GET", oldName(limit));
    const redis::Replies replies = connection.run(ask);

    const QVersionNumber version = versionIn(server, "redis_version");
    for (size_t i = 0; i < each.size(); ++i) {
        const redis::Reply& byNewName = replies[2 * i][1];
        const redis::Reply& byOldName = replies[2 * i + 1][1];
        if (!byNewName.isString() && (byOldName.isString() || (!version.isNull() && version.majorVersion() < 7)))
            each[i]->setting = oldName(each[i]);
        bool isRead = false;
        const int64_t value = toText((byNewName.isString() ? byNewName : byOldName).string).toLongLong(&isRead);
        each[i]->value = isRead ? value : each[i]->value;
        each[i]->isAssumed = !isRead;
    }
    // Compact lists and sets of text came with 7.2, as did NO-TOUCH.
    limits.hasSingleBlockLists =
        !limits.set.entries.isAssumed || version >= QVersionNumber(7, 2) || server.keepsIdleClocks;
    if (!limits.hasSingleBlockLists)
        limits.set.entries = limits.set.valueBytes = {};
    return limits;
}

std::optional<EmbeddingLimit> embeddingLimit(const redis::ServerInfo& server, size_t nameBytes, bool expires)
{
    const auto name = int64_t(nameBytes);
    if (const QVersionNumber valkey = versionIn(server, "valkey_version"); !valkey.isNull()) {
        if (valkey.majorVersion() != 9 || valkey.minorVersion() > 1)
            return std::nullopt;
        const int64_t room = valkey.minorVersion() == 0 ? 41 : 113;
        return EmbeddingLimit{room - (expires ? 8 : 0) - (name >= 32 ? 2 : 0) - name, true};
    }
    const QVersionNumber version = versionIn(server, "redis_version");
    if (!version.isNull() && version.majorVersion() < 8)
        return EmbeddingLimit{44, false};
    if (version >= QVersionNumber(8, 6) && version < QVersionNumber(8, 9))
        return EmbeddingLimit{41 - name, true};
    return std::nullopt;
}

bool isLargeEncoding(redis::Term encoding)
{
    return encoding.name() == "hashtable" || encoding.name() == "skiplist";
}

QString plainEncoding(redis::Term encoding)
{
    const std::map<std::string_view, QString> words{{"int", Tr::tr("Number")},
                                                    {"embstr", Tr::tr("Short string")},
                                                    {"raw", Tr::tr("Separate block")},
                                                    {"listpack", Tr::tr("Compact", "an encoding")},
                                                    {"ziplist", Tr::tr("Compact", "an encoding")},
                                                    {"listpackex", Tr::tr("Compact, with field expiries")},
                                                    {"intset", Tr::tr("Compact integers")},
                                                    {"hashtable", Tr::tr("Hash table")},
                                                    {"skiplist", Tr::tr("Skip list")},
                                                    {"quicklist", Tr::tr("Chain of compact blocks")},
                                                    {"stream", Tr::tr("Tree of compact blocks")}};
    const auto found = words.find(encoding.name());
    return found == words.end() ? QString() : found->second;
}

} // namespace models
