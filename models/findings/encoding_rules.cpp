#include "models/findings/audit.h"

#include "models/common/format.h"
#include "models/encodings/workshop.h"
#include "models/values/decode.h"
#include "models/values/json.h"
#include "models/values/names.h"

#include <deque>

namespace models {

namespace {

/// Hands over those of `keys` that are small enough to be compact.
void readCandidates(Audit& audit, std::span<const KeyIndex> keys, const CompactLimits& limits,
                    const std::function<void(KeyIndex, const Collection&)>& take)
{
    constexpr size_t keysAtOnce = 10'000;
    for (; !keys.empty(); keys = keys.subspan(std::min(keys.size(), keysAtOnce))) {
        std::vector<Collection> wanted;
        for (const KeyIndex key : keys.first(std::min(keys.size(), keysAtOnce)))
            wanted.push_back({std::string(audit.keyspace.name(key)), audit.keyspace.facts(key)});
        readCollections(audit.connection, *audit.source.clocks, std::move(wanted), limits.mostElements(),
                        [&](size_t place, const Collection& read) { take(keys[place], read); });
    }
}

/// What these keys, which have been read already, would save; `scale` times as much for those not checked.
Saving savingOfKeys(Audit& audit, Workshop& workshop, std::span<const KeyIndex> keys, double scale)
{
    if (!audit.keyspace.coverage().hasSizes())
        return {};
    std::deque<Collection> read;
    std::vector<const Collection*> sample;
    readCollections(audit.connection, *audit.source.clocks, sampleToRebuild(audit.keyspace, keys), mostElementsRead,
                    [&](size_t, Collection key) { sample.push_back(&read.emplace_back(std::move(key))); });
    return workshop.savingOf(sample, uint64_t(double(audit.bytes(keys)) * scale));
}

QString withSaving(const QString& seen, const Saving& saving, const CompactLimits& limits)
{
    const QString figure = format::bytes(saving.bytes);
    const QString said =
        saving.bytes == 0 ? seen
        : saving.measuredBy.isEmpty()
            ? Tr::tr("%1, which costs about %2 (computed, not measured)").arg(seen, figure)
            : Tr::tr("%1, which costs about %2 (measured with %3)").arg(seen, figure, saving.measuredBy);
    return limits.areAssumed() ? Tr::tr("%1 (default limits assumed)").arg(said) : said;
}

void checkEncodingsOf(Audit& audit, Workshop& workshop, const KeyGroup& group, const std::vector<KeyIndex>& large,
                      const CompactLimits& limits)
{
    constexpr size_t fewestForAPattern = 20;
    const std::vector<KeyIndex> checked = audit.affordable(large);
    Finding shrunk{.severity = Severity::Note, .action = ActionRequest{ActionRequest::Kind::Compact}};
    std::map<std::string, std::pair<std::vector<KeyIndex>, int64_t>> byLongField; // with its greatest length
    readCandidates(audit, checked, limits, [&](KeyIndex key, const Collection& read) {
        const auto longFields = read.fieldsOver(limits.valueBytes.value);
        if (read.fits(limits)) {
            shrunk.keys.push_back(key);
        } else if (longFields.size() == 1 && std::ssize(longFields.front().first) <= limits.valueBytes.value) {
            auto& [keys, longest] = byLongField[std::string(longFields.front().first)];
            keys.push_back(key);
            longest = std::max(longest, longFields.front().second);
        }
    });

    const Saving ofCompacting = savingOfKeys(audit, workshop, shrunk.keys, 1);
    shrunk.bytesFreed = ofCompacting.bytes;
    shrunk.seen =
        withSaving(format::counted(std::ssize(shrunk.keys), Tr::tr("%1 key has shrunk, but keeps its large encoding"),
                                   Tr::tr("%1 keys have shrunk, but keep their large encoding")),
                   ofCompacting, limits);
    audit.report(group, std::move(shrunk));
    std::string scratch;
    for (auto& [field, found] : byLongField) {
        auto& [keys, longest] = found;
        const double scale = double(large.size()) / double(checked.size());
        const double share = double(keys.size()) * scale / double(group.keys.size());
        if (keys.size() < fewestForAPattern || share < 0.25)
            continue;
        const Saving saving = savingOfKeys(audit, workshop, keys, scale);
        // Beside a value of kilobytes, the table around it costs next to nothing.
        if (double(saving.bytes) < double(audit.bytes(keys)) * scale / 10)
            continue;
        const QString seen = Tr::tr("The field %1 is over %2 bytes in %3 of these hashes")
                                 .arg(format::name(plainName(field, scratch)), QString::number(limits.valueBytes.value),
                                      format::percent(share));
        const EncodingLimit raised{limits.valueBytes.setting, roundLimit(longest)};
        audit.report(group, {.severity = Severity::Note,
                             .seen = withSaving(seen, saving, limits),
                             .keys = std::move(keys),
                             .setting = raised.value <= highestSuggestedLimit ? raised.line() : QString()});
    }
}

void checkWastefulEncodings(Audit& audit)
{
    std::optional<EncodingLimits> limits;
    Workshop workshop(audit.connection.stop());
    for (const KeyGroup& group : audit.groups()) {
        const std::vector<KeyIndex> large = audit.select(group.keys, [&](KeyIndex key) {
            const redis::KeyFacts& facts = audit.keyspace.facts(key);
            return isLargeEncoding(facts.encoding) && facts.bytes <= largestCollectionRead;
        });
        if (large.empty())
            continue;
        if (!limits)
            limits = readEncodingLimits(audit.connection, *audit.source.server);
        checkEncodingsOf(audit, workshop, group, large, limits->of(group.type));
    }
}

Value withoutClasses(const Value& value)
{
    if (value.items().empty())
        return value;
    Value plain = value.isObject() ? Value::object() : Value::array();
    for (size_t i = 0; i < value.items().size(); ++i) {
        if (value.isArray())
            plain.append(withoutClasses(value.items()[i]));
        else if (value.names()[i] != classField)
            plain.add(value.names()[i], withoutClasses(value.items()[i]));
    }
    return plain;
}

void checkHeavySerialization(Audit& audit)
{
    constexpr size_t sampleSize = 10;
    constexpr uint64_t largestSampled = 256 << 10;
    const std::map<redis::Term, redis::Command> reads{{redis::types::string, {"GET"}},
                                                      {redis::types::list, {"LRANGE", "0", "9"}},
                                                      {redis::types::hash, {"HSCAN", "0", "COUNT", "10"}}};
    const Keyspace& keyspace = audit.keyspace;
    for (const KeyGroup& group : audit.groups()) {
        if (!reads.contains(group.type))
            continue;
        // One group can hold the families of several services.
        std::map<uint32_t, size_t> taken;
        const std::vector<KeyIndex> sample = audit.select(group.keys, [&](KeyIndex key) {
            const redis::KeyFacts& facts = keyspace.facts(key);
            return facts.sizing == redis::Sizing::Exact && facts.bytes <= largestSampled &&
                   facts.encoding.name() != "int" && taken[keyspace.familyIndex(key)]++ < sampleSize;
        });
        std::set<KeyIndex> serialized;
        uint64_t asJava = 0;
        uint64_t asJson = 0;
        const std::function<void(KeyIndex, const redis::Reply&)> weigh = [&](KeyIndex key, const redis::Reply& reply) {
            for (const redis::Reply& item : reply.items)
                weigh(key, item);
            if (const Decoded decoded = reply.string.starts_with("\xAC\xED") ? decode(reply.string) : Decoded();
                !decoded.chain.isEmpty()) {
                serialized.insert(key);
                asJava += reply.string.size();
                asJson += toJson(withoutClasses(decoded.value)).size();
            }
        };
        audit.read(
            audit.affordable(sample),
            [&](std::string key) {
                redis::Command command = reads.at(group.type);
                command.insert(command.begin() + 1, std::move(key));
                return command;
            },
            weigh);
        audit.report(group, {.severity = Severity::Note,
                             .seen = Tr::tr("%1 of %2 sampled keys hold Java objects: %3, which would be %4 as JSON")
                                         .arg(QString::number(serialized.size()), QString::number(sample.size()),
                                              format::bytes(asJava), format::bytes(asJson)),
                             .keys = {serialized.begin(), serialized.end()}});
    }
}

} // namespace

Rule wastefulEncodingRule()
{
    return {"wasteful-encoding",
            Tr::tr("Wasteful encoding"),
            Tr::tr("Redis keeps a small collection in a compact form. One long value or too many elements turn it into "
                   "a form several times as "
                   "large, and it never turns back by itself."),
            Tr::tr("Keep long values in keys of their own, or raise the limit (hash-max-listpack-value) if they are "
                   "only a little over it."),
            true,
            checkWastefulEncodings};
}

Rule heavySerializationRule()
{
    return {"heavy-serialization",
            Tr::tr("Heavy serialization"),
            Tr::tr("Java's own serializer writes class names into every value, and only Java can read them back."),
            Tr::tr("Give RedisTemplate a StringRedisSerializer for keys and fields, and a JSON serializer for values."),
            true,
            checkHeavySerialization};
}

} // namespace models
