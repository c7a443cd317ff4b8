#include "models/encodings/family_study.h"

#include "models/common/format.h"
#include "models/values/names.h"

#include <cmath>

namespace models {

namespace {

std::vector<KeyIndex> largeKeysIn(const Keyspace& keyspace, const Scope& family)
{
    std::vector<KeyIndex> keys = keysIn(keyspace, family);
    std::erase_if(keys, [&](KeyIndex key) { return !isLargeEncoding(keyspace.facts(key).encoding); });
    return keys;
}

bool isLightEnough(const redis::KeyFacts& facts)
{
    return facts.sizing != redis::Sizing::Unavailable && facts.bytes <= largestCollectionRead;
}

std::vector<EncodingCause> causesIn(std::span<const Collection> sample, const CompactLimits& limits)
{
    constexpr size_t mostFieldsNamed = 3;
    const auto count = [](EncodingCause& cause, const Collection& key) {
        if (cause.keys++ == 0)
            cause.example = key.name;
    };
    const QString mostBytes = format::count(limits.valueBytes.value);
    std::map<QString, EncodingCause> general;
    std::map<std::string_view, std::pair<EncodingCause, int64_t>> fields; // with the greatest length of each
    for (const Collection& key : sample) {
        const CollectionShape shape = key.shape();
        const EncodingLimit& entries = shape.areIntegers ? limits.integers : limits.entries;
        if (key.fits(limits)) {
            count(general[Tr::tr("Shrunk: would fit the compact form now")], key);
        } else if (limits.admit(shape)) {
            count(general[Tr::tr("Fields have expiries of their own")], key);
        } else if (!entries.exists()) {
            count(general[Tr::tr("Members are text, which is compact only from Redis 7.2")], key);
        } else if (shape.count > entries.value) {
            count(general[Tr::tr("Over %1 elements").arg(format::count(entries.value))], key);
        } else if (key.facts.type != redis::types::hash) {
            count(general[Tr::tr("A member is over %1 bytes").arg(mostBytes)], key);
        } else {
            for (const auto& [field, bytes] : key.fieldsOver(limits.valueBytes.value)) {
                count(fields[field].first, key);
                fields[field].second = std::max(fields[field].second, bytes);
            }
        }
    }

    std::vector<EncodingCause> causes;
    std::string scratch;
    for (auto& [field, found] : fields) {
        found.first.what = Tr::tr("The field %1 is over %2 bytes, and up to %3")
                               .arg(format::oneLine(format::name(plainName(field, scratch)), 60), mostBytes,
                                    format::count(found.second));
        causes.push_back(std::move(found.first));
    }
    std::ranges::stable_sort(causes, std::greater(), &EncodingCause::keys);
    causes.resize(std::min(causes.size(), mostFieldsNamed));
    // Where fields are named by ids, none stands out.
    if (fields.size() > mostFieldsNamed) {
        for (const Collection& key : sample) {
            if (key.shape().count <= limits.entries.value && key.shape().longest > limits.valueBytes.value)
                count(general[Tr::tr("Any of %1 fields is over %2 bytes")
                                  .arg(format::count(std::ssize(fields)), mostBytes)],
                      key);
        }
    }
    for (auto& [what, cause] : general)
        causes.insert(causes.begin(), {what, cause.keys, std::move(cause.example)});
    std::ranges::stable_sort(causes, std::greater(), &EncodingCause::keys);
    return causes;
}

/// Each limit doubled again and again, and last both of a pair raised as far as the sample needs.
std::vector<CompactLimits> raisedLimits(const CompactLimits& limits, std::span<const Collection> sample)
{
    std::vector<CompactLimits> raised;
    for (const auto& [member, highest] : {std::pair(&CompactLimits::valueBytes, highestSuggestedLimit),
                                          {&CompactLimits::entries, highestSuggestedLimit},
                                          {&CompactLimits::integers, mostElementsRead}}) {
        CompactLimits next = limits;
        for (EncodingLimit& limit = next.*member; limit.exists() && limit.value < highest; raised.push_back(next))
            limit.value = roundLimit(limit.value + 1);
    }
    CompactLimits both = limits;
    for (const Collection& key : sample) {
        const CollectionShape shape = key.shape();
        if (shape.count > limits.entries.value && shape.count <= highestSuggestedLimit &&
            shape.longest > limits.valueBytes.value && shape.longest <= highestSuggestedLimit) {
            both.entries.value = std::max(both.entries.value, roundLimit(shape.count));
            both.valueBytes.value = std::max(both.valueBytes.value, roundLimit(shape.longest));
        }
    }
    if (both.entries.exists() && both.entries != limits.entries)
        raised.push_back(both);
    return raised;
}

/// `scale` is how many keys each of the sample stands for.
std::vector<Remedy> remediesFor(std::span<const Collection> sample, double scale, const CompactLimits& limits,
                                Workshop& workshop)
{
    std::vector<Remedy> remedies;
    std::vector<std::vector<const Collection*>> helpedSoFar;
    const auto offer = [&](const CompactLimits& tried, bool isAsNow) {
        std::vector<const Collection*> helped;
        uint64_t bytes = 0;
        for (const Collection& key : sample) {
            // A growing set of integers goes straight to a hash table, whatever the limits for text are.
            const bool isPastIntegers = key.shape().areIntegers && key.shape().count > tried.integers.value;
            if (key.fits(tried) && (isAsNow || !(key.fits(limits) || isPastIntegers))) {
                helped.push_back(&key);
                bytes += key.facts.bytes;
            }
        }
        const auto helpsAsMany = [&](const auto& other) { return std::ranges::includes(other, helped); };
        if (helped.empty() || std::ranges::any_of(helpedSoFar, helpsAsMany))
            return;
        helpedSoFar.push_back(helped);
        Remedy remedy{.changes = tried.all(),
                      .keys = std::llround(double(helped.size()) * scale),
                      .saving = workshop.savingOf(helped, uint64_t(double(bytes) * scale))};
        std::erase_if(remedy.changes,
                      [&](const EncodingLimit& limit) { return std::ranges::count(limits.all(), limit) > 0; });
        if (remedy.saving.bytes > 0)
            remedies.push_back(std::move(remedy));
    };
    offer(limits, true);
    for (const CompactLimits& raised : raisedLimits(limits, sample))
        offer(raised, false);
    return remedies;
}

} // namespace

std::vector<FamilyEncodings> encodingsByFamily(const Keyspace& keyspace)
{
    std::vector<FamilyEncodings> families;
    families.reserve(keyspace.families().size());
    for (const Family& family : keyspace.families())
        families.push_back({Scope::of(family), family.title, family.type, family.seen});
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        const redis::KeyFacts& facts = keyspace.facts(key);
        if (isLargeEncoding(facts.encoding) && facts.bytes <= largestCollectionRead)
            families[keyspace.familyIndex(key)].large.add(facts);
        std::vector<EncodingUse>& uses = families[keyspace.familyIndex(key)].uses;
        const auto use = std::ranges::find(uses, facts.encoding, &EncodingUse::encoding);
        if (facts.encoding.isKnown())
            (use != uses.end() ? *use : uses.emplace_back(EncodingUse{facts.encoding})).totals.add(facts);
    }
    for (FamilyEncodings& family : families) {
        family.totals = family.totals.projected(keyspace.coverage());
        for (EncodingUse& use : family.uses)
            use.totals = use.totals.projected(keyspace.coverage());
        std::ranges::stable_sort(family.uses, std::greater(), [](const EncodingUse& use) { return use.totals.keys; });
    }
    std::ranges::stable_sort(families, std::greater(),
                             [](const FamilyEncodings& family) { return family.large.weight(); });
    return families;
}

FamilyStudy studyFamily(redis::Connection& connection, const Source& source, const Scope& family, bool readsKeys)
{
    const Keyspace& keyspace = *source.keyspace;
    const redis::Term type(family.detail);
    const EncodingLimits all = readEncodingLimits(connection, *source.server);
    if (type == redis::types::list)
        return {.limits = {all.listNode}};
    if (type == redis::types::stream)
        return {.limits = {all.streamNodeEntries, all.streamNodeBytes}};
    if (type != redis::types::hash && type != redis::types::set && type != redis::types::zset)
        return {};

    const CompactLimits& limits = all.of(type);
    std::vector<KeyIndex> light = largeKeysIn(keyspace, family);
    FamilyStudy study{.limits = limits.all(), .largeKeys = std::ssize(light)};

    const auto isHeavy = [&](KeyIndex key) { return !isLightEnough(keyspace.facts(key)); };
    EncodingCause tooHeavy{keyspace.coverage().hasSizes() ? Tr::tr("Over 1 MB: too large for any compact form")
                                                          : Tr::tr("Not read, since their size is unavailable")};
    if (const auto heavy = std::ranges::find_if(light, isHeavy); heavy != light.end())
        tooHeavy.example = keyspace.name(*heavy);
    tooHeavy.keys = int64_t(std::erase_if(light, isHeavy));

    const std::vector<Collection> wanted = sampleToRebuild(keyspace, light);
    if (!readsKeys && !wanted.empty()) {
        study.toRead = std::ssize(wanted);
        return study;
    }
    std::vector<Collection> sample;
    std::vector<char> isRead(wanted.size());
    readCollections(connection, *source.clocks, wanted, mostElementsRead, [&](size_t place, Collection key) {
        isRead[place] = 1;
        sample.push_back(std::move(key));
    });
    const double scale = wanted.empty() ? 1 : double(light.size()) / double(wanted.size());
    study.sampled = std::ssize(sample);
    study.isProjected = wanted.size() < light.size() || keyspace.coverage().state != Coverage::State::Finished;
    study.causes = causesIn(sample, limits);
    if (const auto unread = std::ranges::find(isRead, 0); unread != isRead.end())
        study.causes.push_back({Tr::tr("Over %1 elements, or gone since the scan").arg(format::count(mostElementsRead)),
                                std::ranges::count(isRead, 0), wanted[unread - isRead.begin()].name});
    for (EncodingCause& cause : study.causes)
        cause.keys = std::llround(double(cause.keys) * scale);
    if (tooHeavy.keys > 0)
        study.causes.push_back(tooHeavy);

    Workshop workshop(connection.stop());
    study.remedies = remediesFor(sample, scale, limits, workshop);
    study.whyNotMeasured = workshop.whyNotMeasured();
    return study;
}

std::vector<std::string> compactableKeys(redis::Connection& connection, const Source& source, const Scope& family)
{
    const Keyspace& keyspace = *source.keyspace;
    const CompactLimits limits = readEncodingLimits(connection, *source.server).of(redis::Term(family.detail));
    std::vector<Collection> candidates;
    for (const KeyIndex key : largeKeysIn(keyspace, family)) {
        if (isLightEnough(keyspace.facts(key)))
            candidates.push_back({std::string(keyspace.name(key)), keyspace.facts(key)});
    }
    std::vector<std::string> names;
    readCollections(connection, *source.clocks, std::move(candidates), limits.mostElements(),
                    [&](size_t, Collection key) {
                        if (key.fits(limits))
                            names.push_back(std::move(key.name));
                    });
    return names;
}

} // namespace models
