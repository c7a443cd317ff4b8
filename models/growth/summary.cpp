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

        summary.hiddenKeys += family.type.isKnown() ? 0 : family.seen.keys;
        placeOfFamily.push_back(place->second);
    }
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        if (const size_t place = placeOfFamily[keyspace.familyIndex(key)]; place < mostSummarisedFamilies)
            offerKey(families[place], keysListedFor(place), keyspace.name(key), keyspace.facts(key));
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
        families.append(Value::object({{"pattern", summaryName(family.scope.name)},
                                       {"type", summaryName(family.scope.detail)},
                                       {"title", Value::text(family.title.toStdString())},
                                       {"keys", Value::integer(family.keys)},
                                       {"bytes", summaryFigure(family.bytes)},
                                       {"estimated", Value::boolean(family.isEstimated)},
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
        for (const Value& pattern : entry["quick_patterns"].items())
            family.quickPatterns.insert(name(pattern));
        for (const Value& key : entry["biggest"].items())
            family.biggest.push_back({name(key["key"]), uint64_t(figure(key["bytes"])), key["estimated"].isTrue()});
        summary.families.push_back(std::move(family));
    }
    return isSound ? std::optional(std::move(summary)) : std::nullopt;
}

} // namespace models
