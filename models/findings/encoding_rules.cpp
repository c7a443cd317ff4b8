#include "models/findings/audit.h"

#include "models/common/format.h"
#include "models/values/decode.h"
#include "models/values/json.h"
#include "models/values/names.h"

#include <charconv>

namespace models {

namespace {

/// Up to where a server keeps one type of collection compact.
struct CompactLimits {
    int64_t entries = 0;
    size_t valueBytes = 0;
    int64_t integers = 0; ///< for a set of nothing else
    bool areAssumed = false;
};

CompactLimits limitsFor(Audit& audit, redis::Term type)
{
    CompactLimits limits;
    const auto setting = [&](const std::string& name, int64_t usual) {
        const redis::Reply reply = audit.connection.call("CONFIG", "GET", name);
        limits.areAssumed |= reply.isError();
        return reply.isError() ? usual : toText(reply[1].string).toLongLong();
    };
    if (type == redis::types::set) {
        // Sets of text have had a compact form since the version that brought NO-TOUCH.
        limits.entries = setting("set-max-listpack-entries", audit.source.server->keepsIdleClocks ? 128 : 0);
        limits.valueBytes = setting("set-max-listpack-value", 64);
        limits.integers = setting("set-max-intset-entries", 512);
    } else {
        // Every version still answers to the old names.
        limits.entries =
            setting(std::string(type.name()) + "-max-ziplist-entries", type == redis::types::hash ? 512 : 128);
        limits.valueBytes = setting(std::string(type.name()) + "-max-ziplist-value", 64);
    }
    return limits;
}

bool isCanonicalInteger(const std::string& text)
{
    int64_t number = 0;
    return std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc() &&
           std::to_string(number) == text;
}

/// What one key's elements say about its encoding.
struct Fit {
    bool isCompactable = false;
    std::optional<std::string> onlyLongField;
    uint64_t saving = 0;
};

Fit fitOf(const Audit& audit, KeyIndex key, const CompactLimits& limits, const redis::Replies& words)
{
    constexpr uint64_t keyOverhead = 64;
    const redis::KeyFacts& facts = audit.keyspace.facts(key);
    const size_t stride = facts.type == redis::types::set ? 1 : 2;
    const auto count = int64_t(words.size() / stride);
    uint64_t compactBytes = keyOverhead + audit.keyspace.name(key).size();
    std::vector<size_t> tooLong;
    for (size_t i = 0; i < words.size(); ++i) {
        const bool isScore = facts.type == redis::types::zset && i % 2 == 1;
        compactBytes += words[i].string.size() + 3;
        if (!isScore && words[i].string.size() > limits.valueBytes)
            tooLong.push_back(i);
    }
    const bool isIntegers =
        count <= limits.integers && std::ranges::all_of(words, isCanonicalInteger, &redis::Reply::string);
    Fit fit{.isCompactable = count > 0 && (isIntegers || (tooLong.empty() && count <= limits.entries)),
            .saving = facts.bytes - std::min(facts.bytes, compactBytes * 9 / 8)};
    if (facts.type == redis::types::hash && tooLong.size() == 1 && tooLong.front() % 2 == 1)
        fit.onlyLongField = words[tooLong.front() - 1].string;
    return fit;
}

void checkEncodingsOf(Audit& audit, const KeyGroup& group, const std::vector<KeyIndex>& large,
                      const CompactLimits& limits)
{
    constexpr size_t fewestForAPattern = 20;
    const int64_t most = std::max(limits.entries, limits.integers);
    const std::vector<KeyIndex> checked = audit.affordable(large);
    const auto lengths = audit.lengths(checked);
    const std::string scan = group.type == redis::types::hash  ? "HSCAN"
                             : group.type == redis::types::set ? "SSCAN"
                                                               : "ZSCAN";
    Finding shrunk{.severity = Severity::Note, .action = ActionRequest{ActionRequest::Kind::Compact}};
    std::map<std::string, Finding> byLongField;
    audit.read(
        audit.select(checked, [&](KeyIndex key) { return lengths.contains(key) && lengths.at(key) <= most; }),
        [&](std::string key) {
            return redis::Command{scan, std::move(key), "0", "COUNT", std::to_string(most * 8)};
        },
        [&](KeyIndex key, const redis::Reply& page) {
            const Fit fit = page[0].string == "0" ? fitOf(audit, key, limits, page[1].items) : Fit();
            if ((fit.isCompactable && !audit.hasExpiringFields(key)) || fit.onlyLongField) {
                Finding& finding = fit.isCompactable ? shrunk : byLongField[*fit.onlyLongField];
                finding.keys.push_back(key);
                finding.bytesFreed += fit.saving;
            }
        });

    const QString assumed = limits.areAssumed ? Tr::tr(" (default limits assumed)") : QString();
    shrunk.seen = format::counted(std::ssize(shrunk.keys), Tr::tr("%1 key has shrunk, but keeps its large encoding"),
                                  Tr::tr("%1 keys have shrunk, but keep their large encoding")) +
                  assumed;
    audit.report(group, std::move(shrunk));
    std::string scratch;
    for (auto& [field, finding] : byLongField) {
        const double share =
            double(finding.keys.size()) / double(checked.size()) * double(large.size()) / double(group.keys.size());
        if (finding.keys.size() < fewestForAPattern || share < 0.25)
            continue;
        finding.severity = Severity::Note;
        finding.seen =
            Tr::tr("The field %1 is over %2 bytes in %3 of these hashes, which costs about %4")
                .arg(format::name(plainName(field, scratch)), QString::number(limits.valueBytes),
                     format::percent(share), format::bytes(finding.bytesFreed * large.size() / checked.size())) +
            assumed;
        finding.bytesFreed = 0;
        audit.report(group, std::move(finding));
    }
}

void checkWastefulEncodings(Audit& audit)
{
    // A key that would fit the compact form is not larger than this, even with the table of its former self.
    constexpr uint64_t largestCandidate = 1 << 20;
    std::map<redis::Term, CompactLimits> limits;
    for (const KeyGroup& group : audit.groups()) {
        const std::vector<KeyIndex> large = audit.select(group.keys, [&](KeyIndex key) {
            const redis::KeyFacts& facts = audit.keyspace.facts(key);
            return (facts.encoding.name() == "hashtable" || facts.encoding.name() == "skiplist") &&
                   facts.bytes <= largestCandidate;
        });
        if (large.empty())
            continue;
        if (!limits.contains(group.type))
            limits[group.type] = limitsFor(audit, group.type);
        checkEncodingsOf(audit, group, large, limits[group.type]);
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
