#include "models/growth/summary.h"

#include "models/values/names.h"

namespace models {

namespace {

constexpr size_t mostSummarisedFamilies = 300;
constexpr size_t longestSummarisedName = 512;

/// A family's own biggest keys are listed, so that a giant elsewhere does not hide them.
size_t keysListedFor(size_t familyRank)
{
    return familyRank < 10 ? 20 : familyRank < 40 ? 5 : 1;
}

void offerKey(FamilySummary& family, size_t mostListed, std::string_view name, const redis::KeyFacts& facts)
{
    std::vector<KeySummary>& listed = family.biggest;
    if (name.size() > longestSummarisedName || (listed.size() == mostListed && facts.bytes <= listed.back().bytes)) {
        family.largestUnlisted = std::max(family.largestUnlisted, facts.bytes);
        return;
    }
    listed.insert(std::ranges::upper_bound(listed, facts.bytes, std::greater(), &KeySummary::bytes),
                  {std::string(name), facts.bytes, facts.sizing == redis::Sizing::Estimated});
    if (listed.size() > mostListed) {
        family.largestUnlisted = std::max(family.largestUnlisted, listed.back().bytes);
        listed.pop_back();
    }
}

/// Up to ten years: an expiry can be set further ahead than a summary's figures go.
std::chrono::seconds lifeLeftAt(redis::Instant time, const redis::KeyFacts& facts)
{
    return std::min<std::chrono::seconds>(std::chrono::seconds((facts.deadline - time) / 1000), std::chrono::years(10));
}

/// For each family that was recognised by its values, the patterns that its keys have by their names alone.
std::map<uint32_t, std::set<std::string>> quickPatternsOf(const Keyspace& keyspace)
{
    const auto isRecognised = [](const Family& family) {
        return family.rule && (family.rule->needsProof || family.rule->layout->isRecognised);
    };
    if (std::ranges::none_of(keyspace.families(), isRecognised))
        return {};
    FamilyFinder finder;
    std::set<std::pair<uint32_t, FamilyFinder::Form>> forms;
    std::string scratch;
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        const Family& family = keyspace.families()[keyspace.familyIndex(key)];
        if (family.rule && !isRecognised(family))
            continue;
        const FamilyFinder::Form form = finder.formOf(plainName(keyspace.name(key), scratch), family.type);
        if (family.rule)
            forms.emplace(keyspace.familyIndex(key), form);
    }
    const FamilyFinder::Families byName = finder.families();
    std::map<uint32_t, std::set<std::string>> patterns;
    for (const auto& [family, form] : forms)
        patterns[family].insert(byName.names[byName.ofForm[form]].pattern);
    return patterns;
}

Value summaryName(std::string_view bytes)
{
    return Value::text(escaped(bytes).toStdString());
}

Value summaryFigure(uint64_t figure)
{
    return Value::integer(int64_t(figure));
}

} // namespace

ScanSummary summarise(const Keyspace& keyspace, bool isQuick)
{
    const Totals& seen = keyspace.seen();
    ScanSummary summary{.taken = keyspace.coverage().taken,
                        .keys = seen.keys,
                        .bytes = seen.bytes,
                        .hasSizes = keyspace.coverage().hasSizes(),
                        .isEstimated = seen.bytesAreEstimated,
                        .isQuick = isQuick};
    // Two layouts can share a pattern, and which of them a key follows is no matter here.
    std::map<Scope, size_t> places;
    std::vector<size_t> placeOfFamily;
    std::vector<FamilySummary>& families = summary.families;
    for (const Family& family : keyspace.families()) {
        const auto [place, isNew] = places.emplace(Scope::of(family), families.size());
        if (isNew)
            families.push_back({.scope = place->first, .title = family.title});
        FamilySummary& merged = families[place->second];
        merged.keys += family.seen.keys;
        merged.bytes += family.seen.bytes;
        merged.isEstimated |= family.seen.bytesAreEstimated;
        merged.withoutExpiry = merged.withoutExpiry.value_or(0) + family.seen.withoutExpiry;
        summary.hiddenKeys += family.type.isKnown() ? 0 : family.seen.keys;
        placeOfFamily.push_back(place->second);
    }
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        const size_t place = placeOfFamily[keyspace.familyIndex(key)];
        if (place >= mostSummarisedFamilies)
            continue;
        const redis::KeyFacts& facts = keyspace.facts(key);
        offerKey(families[place], keysListedFor(place), keyspace.name(key), facts);
        if (facts.type.isKnown() && facts.deadline != redis::never)
            families[place].longestTtl = std::max(families[place].longestTtl, lifeLeftAt(summary.taken, facts));
    }

    size_t patternsLeft = mostSummarisedFamilies;
    for (const auto& [family, patterns] : quickPatternsOf(keyspace)) {
        for (const std::string& pattern : patterns) {
            if (patternsLeft > 0 && pattern.size() <= longestSummarisedName)
                patternsLeft -= size_t(families[placeOfFamily[family]].quickPatterns.insert(pattern).second);
        }
    }

    std::vector<FamilySummary> all = std::exchange(families, {});
    for (size_t place = 0; place < all.size(); ++place) {
        if (place < mostSummarisedFamilies && all[place].scope.name.size() <= longestSummarisedName) {
            families.push_back(std::move(all[place]));
            continue;
        }
        summary.mostUnlistedKeys = std::max(summary.mostUnlistedKeys, all[place].keys);
        summary.mostUnlistedBytes = std::max(summary.mostUnlistedBytes, all[place].bytes);
    }
    return summary;
}

void forgetNames(ScanSummary& summary, const std::function<bool(const std::string&)>& mayStay,
                 std::span<const std::string> erased)
{
    const auto coversErased = [&](const std::string& pattern) {
        std::string scratch;
        return std::ranges::any_of(
            erased, [&](const std::string& key) { return patternCovers(pattern, plainName(key, scratch)); });
    };
    // A layout's pattern holds no id. One that was folded from names may: `chat:alice:{id}`.
    std::erase_if(summary.families, [&](const FamilySummary& family) {
        const bool goes = family.title.isEmpty() && coversErased(family.scope.name);
        summary.mostUnlistedKeys = std::max(summary.mostUnlistedKeys, goes ? family.keys : 0);
        summary.mostUnlistedBytes = std::max(summary.mostUnlistedBytes, goes ? family.bytes : 0);
        return goes;
    });
    for (FamilySummary& family : summary.families) {
        std::erase_if(family.quickPatterns, coversErased);
        std::erase_if(family.biggest, [&](const KeySummary& key) {
            const bool goes = !mayStay(key.name);
            family.largestUnlisted = std::max(family.largestUnlisted, goes ? key.bytes : 0);
            return goes;
        });
    }
}

bool patternCovers(std::string_view pattern, std::string_view key)
{
    // One that starts with a placeholder would claim keys that have nothing to do with it.
    const size_t head = std::min(pattern.find('{'), pattern.size());
    if (head == 0 || !key.starts_with(pattern.substr(0, head)))
        return false;
    // For each length of the key's beginning, whether the pattern so far can match just that.
    std::vector<char> matches(key.size() + 1);
    matches[head] = 1;
    for (size_t at = head; at < pattern.size();) {
        const size_t close = pattern[at] == '{' ? pattern.find('}', at) : std::string_view::npos;
        const bool isPlaceholder = close != std::string_view::npos;
        // A layout's ids can hold colons, while a folded part is one segment.
        const bool spansColons = isPlaceholder && pattern.substr(at, close + 1 - at) != "{id}";
        std::vector<char> next(key.size() + 1);
        for (size_t length = 1; length <= key.size(); ++length)
            next[length] = char(isPlaceholder ? (matches[length - 1] || next[length - 1]) &&
                                                    (spansColons || key[length - 1] != ':')
                                              : matches[length - 1] && key[length - 1] == pattern[at]);
        matches = std::move(next);
        at = isPlaceholder ? close + 1 : at + 1;
    }
    return matches.back() != 0;
}

Value summaryJson(const ScanSummary& summary)
{
    Value families = Value::array();
    for (const FamilySummary& family : summary.families) {
        Value quickPatterns = Value::array();
        for (const std::string& pattern : family.quickPatterns)
            quickPatterns.append(summaryName(pattern));
        Value biggest = Value::array();
        for (const KeySummary& key : family.biggest)
            biggest.append(Value::object({{"key", summaryName(key.name)},
                                          {"bytes", summaryFigure(key.bytes)},
                                          {"estimated", Value::boolean(key.isEstimated)}}));
        families.append(
            Value::object({{"pattern", summaryName(family.scope.name)},
                           {"type", summaryName(family.scope.detail)},
                           {"title", Value::text(family.title.toStdString())},
                           {"keys", Value::integer(family.keys)},
                           {"bytes", summaryFigure(family.bytes)},
                           {"estimated", Value::boolean(family.isEstimated)},
                           {"no_expiry", family.withoutExpiry ? Value::integer(*family.withoutExpiry) : Value()},
                           {"longest_ttl", Value::integer(family.longestTtl.count())},
                           {"quick_patterns", quickPatterns},
                           {"biggest", biggest},
                           {"largest_unlisted", summaryFigure(family.largestUnlisted)}}));
    }
    return Value::object({{"format", Value::integer(summaryFormat)},
                          {"taken", Value::integer(summary.taken)},
                          {"keys", Value::integer(summary.keys)},
                          {"bytes", summary.hasSizes ? summaryFigure(summary.bytes) : Value()},
                          {"hidden_keys", Value::integer(summary.hiddenKeys)},
                          {"estimated", Value::boolean(summary.isEstimated)},
                          {"quick", Value::boolean(summary.isQuick)},
                          {"made_up", Value::boolean(summary.isMadeUp)},
                          {"most_unlisted_keys", Value::integer(summary.mostUnlistedKeys)},
                          {"most_unlisted_bytes", summaryFigure(summary.mostUnlistedBytes)},
                          {"families", families}});
}

std::optional<ScanSummary> summaryFromJson(const Value& json)
{
    bool isSound = json["families"].isArray() && json["families"].items().size() <= mostSummarisedFamilies;
    const auto figure = [&](const Value& value) {
        const double number = value.toDouble().value_or(-1);
        isSound = isSound && number >= 0 && number < 1e15;
        return isSound ? int64_t(number) : 0;
    };
    const auto name = [&](const Value& value) {
        isSound = isSound && value.isText();
        return unescaped(toText(value.scalar()));
    };
    ScanSummary summary{.taken = figure(json["taken"]),
                        .keys = figure(json["keys"]),
                        .bytes = uint64_t(json["bytes"].isNull() ? 0 : figure(json["bytes"])),
                        .hiddenKeys = figure(json["hidden_keys"]),
                        .hasSizes = !json["bytes"].isNull(),
                        .isEstimated = json["estimated"].isTrue(),
                        .isQuick = json["quick"].isTrue(),
                        .isMadeUp = json["made_up"].isTrue(),
                        .mostUnlistedKeys = figure(json["most_unlisted_keys"]),
                        .mostUnlistedBytes = uint64_t(figure(json["most_unlisted_bytes"]))};
    for (const Value& entry : json["families"].items()) {
        FamilySummary family{.scope = {Scope::Kind::Family, name(entry["pattern"]), name(entry["type"])},
                             .title = toText(entry["title"].scalar()),
                             .keys = figure(entry["keys"]),
                             .bytes = uint64_t(figure(entry["bytes"])),
                             .isEstimated = entry["estimated"].isTrue(),
                             .largestUnlisted = uint64_t(figure(entry["largest_unlisted"]))};
        if (!entry["no_expiry"].isNull()) {
            family.withoutExpiry = figure(entry["no_expiry"]);
            family.longestTtl = std::chrono::seconds(figure(entry["longest_ttl"]));
        }
        for (const Value& pattern : entry["quick_patterns"].items())
            family.quickPatterns.insert(name(pattern));
        for (const Value& key : entry["biggest"].items())
            family.biggest.push_back({name(key["key"]), uint64_t(figure(key["bytes"])), key["estimated"].isTrue()});
        summary.families.push_back(std::move(family));
    }
    return isSound ? std::optional(std::move(summary)) : std::nullopt;
}

} // namespace models
