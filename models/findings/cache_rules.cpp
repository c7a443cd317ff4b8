#include "models/findings/audit.h"

#include "models/caches/cache_requests.h"
#include "models/caches/inventory.h"
#include "models/common/format.h"
#include "models/values/names.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace models {

namespace {

constexpr redis::Instant oneMinute = 60'000;

/// Null for what is no version, such as a model's name in that place.
QVersionNumber versionNumberOf(std::string_view label)
{
    static const QRegularExpression numbered(u"^(?:v|ver|version|r|rev)?[-_.]?(\\d+(?:[-_.]\\d+)*)$"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    return QVersionNumber::fromString(
        numbered.match(toText(label)).captured(1).replace(u'-', u'.').replace(u'_', u'.'));
}

struct CacheVersion {
    std::string label;
    QVersionNumber number;
    std::vector<KeyIndex> keys;
};

/// By the rest of their names: the environment, and any other label.
std::map<std::string, std::map<std::string, CacheVersion>> versionsIn(const Keyspace& keyspace, const KeyGroup& group)
{
    const KeyPattern& pattern = group.rule->pattern;
    const size_t position = *pattern.position("{version}");
    std::map<std::string, std::map<std::string, CacheVersion>> versions;
    std::string scratch;
    for (const KeyIndex key : group.keys) {
        const std::optional<KeyMatch> match = group.rule->match(plainName(keyspace.name(key), scratch));
        if (!match)
            continue;
        std::string rest(match->environment);
        for (size_t i = 0; i < pattern.placeholderCount(); ++i) {
            if (i != position && pattern.isLabel(i))
                rest.append(1, '\0').append(match->captures[i]);
        }
        const std::string label(match->captures[position]);
        CacheVersion& version = versions[rest][label];
        if (version.keys.empty())
            version = {label, versionNumberOf(label)};
        version.keys.push_back(key);
    }
    return versions;
}

struct VersionUse {
    redis::Instant last = 0;
    redis::Instant usualPause = 0; ///< between its latest uses
};

/// Under an LFU policy there are no idle clocks. But a count starts at 5 and loses one in each idle minute.
std::optional<redis::Instant> lastUseByFrequency(Audit& audit, std::span<const std::string> keys)
{
    redis::Pipeline pipeline;
    for (const std::string& key : keys)
        pipeline.add("OBJECT", "FREQ", key);
    std::optional<int64_t> highest;
    for (const redis::Reply& count : audit.connection.run(pipeline))
        highest = std::max(highest, count.number());
    return highest ? std::optional(redis::now() - (*highest == 0 ? 6 * oneMinute : 0)) : std::nullopt;
}

/// Looks at the entries that expire last, which were written last, and stops at one that was used a moment ago.
std::optional<VersionUse> useOf(Audit& audit, std::vector<KeyIndex> keys)
{
    constexpr size_t batchSize = 1000;
    constexpr size_t usesForAPace = 20;
    sortByDeadline(audit.keyspace, keys);
    std::vector<redis::Instant> uses;
    for (std::span<const KeyIndex> rest = keys; !rest.empty() && (uses.empty() || uses[0] < redis::now() - 10'000);) {
        const std::vector<std::string> names = audit.names(rest.last(std::min(batchSize, rest.size())));
        rest = rest.first(rest.size() - names.size());
        const auto clocks = audit.source.clocks->lastUse(audit.connection, names);
        for (const std::optional<redis::Instant>& use : clocks) {
            if (use)
                uses.push_back(*use);
        }
        if (std::ranges::none_of(clocks, &std::optional<redis::Instant>::has_value)) {
            if (const std::optional<redis::Instant> use = lastUseByFrequency(audit, names))
                uses.push_back(*use);
        }
        std::ranges::sort(uses, std::greater());
        uses.resize(std::min(uses.size(), usesForAPace));
    }
    if (uses.empty())
        return std::nullopt;
    const bool hasClocks = audit.source.server->info.text("maxmemory_policy").find("lfu") == std::string::npos;
    return VersionUse{uses.front(), hasClocks ? (uses.front() - uses.back()) / std::ssize(uses) : 0};
}

void reportStaleVersion(Audit& audit, const KeyGroup& group, const CacheVersion& stale, const CacheVersion& newer,
                        redis::Instant lastUse)
{
    const Keyspace& keyspace = audit.keyspace;
    const bool goesSoon = std::ranges::all_of(stale.keys, [&](KeyIndex key) {
        return keyspace.facts(key).deadline < keyspace.coverage().taken + 60 * oneMinute;
    });
    audit.report({group.rule, group.type, keyspace.families()[keyspace.familyIndex(stale.keys.front())].title},
                 {.severity = goesSoon ? Severity::Note : Severity::Warning,
                  .seen = format::counted(std::ssize(stale.keys),
                                          Tr::tr("%1 entry of %2, unused for at least %3 while %4 is in use"),
                                          Tr::tr("%1 entries of %2, unused for at least %3 while %4 is in use"))
                              .arg(escaped(stale.label),
                                   format::roughDuration(std::chrono::milliseconds(redis::now() - lastUse)),
                                   escaped(newer.label)),
                  .keys = stale.keys,
                  .bytesFreed = audit.bytes(stale.keys),
                  .action = removeStaleEntriesRequest(listOf(audit.source.keyspace, stale.keys), lastUse)});
}

/// Returns false if the server does not show when they were used.
bool compareVersions(Audit& audit, const KeyGroup& group, const std::map<std::string, CacheVersion>& versions)
{
    std::vector<const CacheVersion*> newestFirst;
    for (const auto& labelled : versions) {
        if (!labelled.second.number.isNull())
            newestFirst.push_back(&labelled.second);
    }
    if (newestFirst.size() < 2)
        return true;
    std::ranges::sort(newestFirst, [](const CacheVersion* a, const CacheVersion* b) { return a->number > b->number; });
    const CacheVersion* busiest = nullptr; // of the newer ones
    redis::Instant latest = 0;
    for (const CacheVersion* version : newestFirst) {
        const std::optional<VersionUse> use = useOf(audit, version->keys);
        if (!use)
            continue;
        // A version that gets a small share of the traffic has long pauses, and is not stale.
        if (busiest && latest - use->last >= std::clamp(8 * use->usualPause, 5 * oneMinute, 60 * oneMinute))
            reportStaleVersion(audit, group, *version, *busiest, use->last);
        if (use->last > latest) {
            latest = use->last;
            busiest = version;
        }
    }
    return busiest != nullptr;
}

void checkStaleVersions(Audit& audit)
{
    bool isChecked = true;
    for (const KeyGroup& group : audit.groups()) {
        if (!group.is(KeyRole::Cache) || !group.rule->pattern.position("{version}") ||
            std::ranges::count(audit.keyspace.families(), group.rule, &Family::rule) < 2)
            continue;
        for (const auto& ofEnvironment : versionsIn(audit.keyspace, group))
            isChecked &= compareVersions(audit, group, ofEnvironment.second);
    }
    if (!isChecked)
        audit.cannotCheck(
            Tr::tr("Old cache versions were not checked: this server does not show when keys were used."));
}

/// The most of `keys`, which are sorted by deadline, that expire within `width` of each other.
std::span<const KeyIndex> densestExpiries(const Keyspace& keyspace, std::span<const KeyIndex> keys,
                                          redis::Instant width)
{
    std::span<const KeyIndex> densest;
    for (size_t first = 0, last = 0; last < keys.size() && keyspace.facts(keys[last]).deadline != redis::never;
         ++last) {
        while (keyspace.facts(keys[last]).deadline - keyspace.facts(keys[first]).deadline > width)
            ++first;
        if (last - first >= densest.size())
            densest = keys.subspan(first, last - first + 1);
    }
    return densest;
}

void checkWaveIn(Audit& audit, const KeyGroup& cache)
{
    const Keyspace& keyspace = audit.keyspace;
    const auto isWave = [&](std::span<const KeyIndex> keys) {
        return std::ssize(keys) >= audit.marks.waveKeys && keys.size() * 2 >= cache.keys.size();
    };
    const std::span<const KeyIndex> wave = densestExpiries(keyspace, cache.keys, oneMinute);
    if (!isWave(wave))
        return;
    // Entries that live for two minutes or less always expire within one, however evenly they were written.
    const redis::Instant ahead = keyspace.facts(wave.back()).deadline - keyspace.coverage().started;
    if (ahead < 3 * oneMinute && !isWave(densestExpiries(keyspace, wave, std::max<redis::Instant>(ahead / 4, 0))))
        return;
    const std::vector<KeyIndex> keys(wave.begin(), wave.end());
    audit.report(cache, {.seen = Tr::tr("%1 entries, %2 of this cache, expire within a minute of %3")
                                     .arg(format::count(std::ssize(keys)),
                                          format::percent(double(keys.size()) / double(cache.keys.size())),
                                          format::dateTime(keyspace.facts(wave.front()).deadline)),
                         .keys = keys,
                         .action = spreadExpiryRequest(cache.title, listOf(audit.source.keyspace, keys))});
}

void checkExpiryWaves(Audit& audit)
{
    for (const KeyGroup& group : audit.groups()) {
        if (!group.is(KeyRole::Cache) || std::ssize(group.keys) < audit.marks.waveKeys)
            continue;
        std::map<uint32_t, KeyGroup> caches;
        for (const KeyIndex key : group.keys)
            caches[audit.keyspace.familyIndex(key)].keys.push_back(key);
        for (auto& [family, cache] : caches) {
            cache.rule = group.rule;
            cache.title = audit.keyspace.families()[family].title;
            sortByDeadline(audit.keyspace, cache.keys);
            checkWaveIn(audit, cache);
        }
    }
}

void checkShards(Audit& audit)
{
    constexpr size_t mostHotKeys = 500;
    for (const KeyGroup& group : audit.groups()) {
        if (!group.is(KeyRole::Shard))
            continue;
        std::vector<HotKey> hotKeys = hotKeysAmong(audit.keyspace, group.keys);
        if (hotKeys.size() > mostHotKeys) {
            hotKeys.resize(mostHotKeys);
            audit.cannotCheck(Tr::tr("The copies of only %1 hot keys were compared.").arg(mostHotKeys));
        }
        const auto agrees = [&](const HotKey& hotKey) {
            return audit.affordable(hotKey.keys).size() < hotKey.keys.size() ||
                   !compareCopies(audit.connection, audit.source, hotKey).isMismatch();
        };
        std::erase_if(hotKeys, agrees);
        // The application may have been in the middle of writing them.
        if (!hotKeys.empty())
            redis::pause(150ms, audit.connection.stop());
        for (const HotKey& hotKey : hotKeys) {
            const Agreement agreement = compareCopies(audit.connection, audit.source, hotKey);
            if (agreement.isMismatch())
                audit.report({group.rule, group.type, format::name(hotKey.name)},
                             {.seen = Tr::tr("Of %1 copies: %2")
                                          .arg(format::count(std::ssize(hotKey.expectedNumbers())), agreement.text()),
                              .keys = hotKey.keys,
                              .action = rewriteCopiesRequest(hotKey),
                              .nameInSubject = hotKey.name});
        }
    }
}

} // namespace

Rule staleCacheVersionRule()
{
    return {"stale-cache-version",
            Tr::tr("Stale cache version"),
            Tr::tr("The application has moved on to a newer version, so nothing asks for these entries. They take "
                   "memory until they expire."),
            Tr::tr("Keep cache TTLs short, or delete the old version's keys as the last step of a release."),
            false,
            checkStaleVersions};
}

Rule expiryWaveRule()
{
    return {"expiry-wave",
            Tr::tr("Expiry wave"),
            Tr::tr("When they all expire, every request misses the cache at once and goes to the model: a stampede."),
            Tr::tr("Add a random 0–10% to each TTL, above all when warming the cache."),
            false,
            checkExpiryWaves};
}

Rule shardMismatchRule()
{
    return {"shard-mismatch",
            Tr::tr("Hot key copies disagree"),
            Tr::tr("Each request reads a copy at random, so the same question gets different answers, or none."),
            Tr::tr("Write every copy on each update, with the same value and TTL, and retry those that fail."),
            true,
            checkShards};
}

} // namespace models
