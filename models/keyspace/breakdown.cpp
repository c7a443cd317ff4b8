#include "models/keyspace/breakdown.h"

#include "models/common/format.h"
#include "models/keyspace/segments.h"
#include "models/values/names.h"

#include <deque>
#include <numeric>

namespace models {

namespace {

using ScopeKind = Scope::Kind;

/// What a family's pattern starts with: its environment and first word.
std::string groupOf(const FamilyName& family)
{
    const size_t ownColons = family.rule ? size_t(std::ranges::count(family.rule->pattern.text(), ':')) : 0;
    const size_t colons = std::ranges::count(family.pattern, ':');
    size_t end = 0;
    for (size_t left = family.rule ? colons - ownColons + 1 : 1; left > 0 && end < family.pattern.size(); --left)
        end = std::min(family.pattern.find(':', end), family.pattern.size() - 1) + 1;
    return family.pattern.substr(0, end);
}

bool holdsFamily(const Scope& scope, const Family& family)
{
    return scope.kind == ScopeKind::Families || (scope.kind == ScopeKind::Group && groupOf(family) == scope.name) ||
           (scope.kind == ScopeKind::Family && Scope::of(family) == scope);
}

Slice keySlice(const Keyspace& keyspace, KeyIndex key, size_t skippedBytes = 0)
{
    std::string scratch;
    const std::string_view name = plainName(keyspace.name(key), scratch);
    Slice slice{.scope = {ScopeKind::Key, std::string(keyspace.name(key))},
                .label = format::name(skippedBytes < name.size() ? name.substr(skippedBytes) : name),
                .type = keyspace.facts(key).type,
                .family = keyspace.familyIndex(key),
                .key = key};
    slice.totals.add(keyspace.facts(key));
    if (keyspace.sessionOf(key) != noSession)
        slice.session = keyspace.session(keyspace.sessionOf(key));
    return slice;
}

Slice familySlice(const Keyspace& keyspace, uint32_t index)
{
    const Family& family = keyspace.families()[index];
    return {Scope::of(family), format::name(family.pattern),
            family.title,      family.seen.projected(keyspace.coverage()),
            family.type,       index};
}

/// The slices of the heaviest of `count` parts. Only those are ever made, since there can be a million.
template <class TotalsOf, class SliceOf>
std::vector<Slice> heaviest(const Keyspace& keyspace, const Scope& scope, size_t count, size_t limit, TotalsOf totalsOf,
                            SliceOf sliceOf)
{
    using Ranked = std::pair<uint64_t, size_t>;
    const auto isHeavier = [](const Ranked& a, const Ranked& b) {
        return a.first != b.first ? a.first > b.first : a.second < b.second;
    };
    std::vector<Ranked> kept; // a heap with the lightest on top
    Totals rest;
    for (size_t part = 0; part < count; ++part) {
        const Totals totals = totalsOf(part);
        const Ranked ranked(totals.weight(), part);
        if (kept.size() == limit && !isHeavier(ranked, kept.front())) {
            rest.add(totals);
            continue;
        }
        if (kept.size() == limit) {
            std::ranges::pop_heap(kept, isHeavier);
            rest.add(totalsOf(kept.back().second));
            kept.pop_back();
        }
        kept.push_back(ranked);
        std::ranges::push_heap(kept, isHeavier);
    }
    std::ranges::sort_heap(kept, isHeavier);

    std::vector<Slice> slices;
    slices.reserve(kept.size() + 1);
    for (const Ranked& ranked : kept)
        slices.push_back(sliceOf(ranked.second));
    if (count > limit) {
        const bool isProjected = scope.kind == ScopeKind::Families || scope.kind == ScopeKind::Group;
        slices.push_back({.scope = {ScopeKind::Rest, scope.name},
                          .label = Tr::tr("%1 more").arg(format::count(int64_t(count - limit))),
                          .totals = isProjected ? rest : rest.projected(keyspace.coverage())});
    }
    return slices;
}

Totals totalsOfKey(const Keyspace& keyspace, KeyIndex key)
{
    Totals totals;
    totals.add(keyspace.facts(key));
    return totals;
}

std::vector<Slice> familySlices(const Keyspace& keyspace, const Scope& scope, bool grouped)
{
    std::vector<Slice> slices;
    std::map<std::string, size_t> groups;
    for (uint32_t index = 0; index < keyspace.families().size(); ++index) {
        if (!holdsFamily(scope, keyspace.families()[index]))
            continue;
        Slice family = familySlice(keyspace, index);
        const std::string name = groupOf(keyspace.families()[index]);
        const auto [place, isNew] = groups.emplace(name, slices.size());
        if (isNew || !grouped) {
            slices.push_back(std::move(family));
            continue;
        }
        // A group gets a row of its own only with its second family.
        Slice& group = slices[place->second];
        group = {.scope = {ScopeKind::Group, name}, .label = format::name(name), .totals = group.totals};
        group.totals.add(family.totals);
    }
    return slices;
}

std::vector<Slice> heaviestOf(const Keyspace& keyspace, const Scope& scope, std::vector<Slice> slices, size_t limit)
{
    return heaviest(
        keyspace, scope, slices.size(), limit, [&](size_t part) { return slices[part].totals; },
        [&](size_t part) { return std::move(slices[part]); });
}

std::vector<Slice> prefixSlices(const Keyspace& keyspace, const Scope& scope, size_t limit)
{
    struct Folder {
        KeyIndex firstKey = 0;
        std::optional<uint32_t> family;
        Totals totals;
    };
    std::vector<KeyIndex> leaves;
    std::deque<Folder> folders;
    RowIndex index;
    const auto segmentOf = [&](KeyIndex key, std::string& scratch) {
        const std::string_view rest = plainName(keyspace.name(key), scratch).substr(scope.name.size());
        const size_t end = endOfSegment(rest, scope.detail);
        return end == std::string_view::npos ? std::string_view() : rest.substr(0, end);
    };

    std::string scratch;
    std::string otherScratch;
    for (const KeyIndex key : keysIn(keyspace, scope)) {
        const std::string_view segment = segmentOf(key, scratch);
        if (segment.empty()) {
            leaves.push_back(key);
            continue;
        }
        const uint32_t place =
            index.findOrAdd(std::hash<std::string_view>()(segment), uint32_t(folders.size()), [&](uint32_t other) {
                const std::string_view name = plainName(keyspace.name(folders[other].firstKey), otherScratch);
                return name.substr(scope.name.size()).starts_with(segment);
            });
        if (place == folders.size())
            folders.push_back({key, keyspace.familyIndex(key)});
        folders[place].totals.add(keyspace.facts(key));
        if (folders[place].family != keyspace.familyIndex(key))
            folders[place].family.reset();
    }

    const auto totalsOf = [&](size_t part) {
        return part < folders.size() ? folders[part].totals : totalsOfKey(keyspace, leaves[part - folders.size()]);
    };
    return heaviest(keyspace, scope, folders.size() + leaves.size(), limit, totalsOf, [&](size_t part) {
        if (part >= folders.size())
            return keySlice(keyspace, leaves[part - folders.size()], scope.name.size());
        const Folder& folder = folders[part];
        if (folder.totals.keys == 1)
            return keySlice(keyspace, folder.firstKey, scope.name.size());
        const std::string segment(segmentOf(folder.firstKey, scratch));
        return Slice{.scope = {ScopeKind::Prefix, scope.name + segment, scope.detail},
                     .label = format::name(segment),
                     .totals = folder.totals.projected(keyspace.coverage()),
                     .type = folder.family ? keyspace.families()[*folder.family].type : redis::Term(),
                     .family = folder.family};
    });
}

std::vector<Slice> sessionSlices(const Keyspace& keyspace, const Scope& scope, size_t limit)
{
    const auto totalsOf = [&](size_t session) { return keyspace.sessionTotals(SessionIndex(session)); };
    return heaviest(keyspace, scope, keyspace.sessionCount(), limit, totalsOf, [&](size_t index) {
        const SessionRef session = keyspace.session(SessionIndex(index));
        return Slice{
            .scope = Scope::of(session), .label = session.displayName(), .totals = totalsOf(index), .session = session};
    });
}

template <class Limit, size_t count>
void addToBucket(std::vector<Bucket>& buckets, const std::array<Limit, count>& limits, Limit figure, uint64_t bytes)
{
    Bucket& bucket = buckets[std::ranges::lower_bound(limits, figure) - limits.begin()];
    ++bucket.keys;
    bucket.bytes += bytes;
}

} // namespace

Scope Scope::of(const SessionRef& session)
{
    return {Kind::Session, session.id, session.layout->name + ':' + session.environment};
}

std::vector<KeyIndex> keysIn(const Keyspace& keyspace, const Scope& scope)
{
    std::vector<KeyIndex> keys;
    const auto collect = [&](auto isWanted) {
        for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
            if (isWanted(key))
                keys.push_back(key);
        }
    };
    std::string scratch;
    std::vector<char> families;
    switch (scope.kind) {
    case ScopeKind::Families:
    case ScopeKind::BiggestKeys:
        keys.resize(keyspace.keyCount());
        std::iota(keys.begin(), keys.end(), 0);
        break;
    case ScopeKind::Group:
    case ScopeKind::Family:
        for (const Family& family : keyspace.families())
            families.push_back(char(holdsFamily(scope, family)));
        collect([&](KeyIndex key) { return families[keyspace.familyIndex(key)] != 0; });
        break;
    case ScopeKind::Prefix:
        collect(
            [&](KeyIndex key) { return isInFolder(plainName(keyspace.name(key), scratch), scope.name, scope.detail); });
        break;
    case ScopeKind::BiggestSessions:
        collect([&](KeyIndex key) { return keyspace.sessionOf(key) != noSession; });
        break;
    case ScopeKind::Session:
        for (SessionIndex session = 0; session < keyspace.sessionCount(); ++session) {
            if (keyspace.sessionId(session) == scope.name && Scope::of(keyspace.session(session)) == scope)
                keys.assign(keyspace.sessionKeys(session).begin(), keyspace.sessionKeys(session).end());
        }
        break;
    case ScopeKind::Key:
        collect([&](KeyIndex key) { return keyspace.name(key) == scope.name; });
        break;
    case ScopeKind::Rest:
        break;
    }
    return keys;
}

std::vector<Slice> breakDown(const Keyspace& keyspace, const Scope& scope, size_t limit)
{
    if (scope.kind == ScopeKind::Families || scope.kind == ScopeKind::Group)
        return heaviestOf(keyspace, scope, familySlices(keyspace, scope, scope.kind == ScopeKind::Families), limit);
    if (scope.kind == ScopeKind::Prefix)
        return prefixSlices(keyspace, scope, limit);
    if (scope.kind == ScopeKind::BiggestSessions)
        return sessionSlices(keyspace, scope, limit);
    const std::vector<KeyIndex> keys = keysIn(keyspace, scope);
    return heaviest(
        keyspace, scope, keys.size(), limit, [&](size_t part) { return totalsOfKey(keyspace, keys[part]); },
        [&](size_t part) { return keySlice(keyspace, keys[part]); });
}

std::vector<Slice> tilesOf(const Keyspace& keyspace, const Scope& scope)
{
    constexpr size_t mostTiles = 150;
    if (scope.kind != ScopeKind::Families && scope.kind != ScopeKind::Group)
        return breakDown(keyspace, scope, mostTiles);

    std::vector<Slice> tiles;
    for (Slice& family : heaviestOf(keyspace, scope, familySlices(keyspace, scope, false), mostTiles)) {
        tiles.push_back(std::move(family));
        Totals& totals = tiles.back().totals;
        if (!tiles.back().family || totals.keys < 2 || totals.outlierBytes == 0)
            continue;
        Slice biggest = keySlice(keyspace, keyspace.families()[*tiles.back().family].biggest);
        if (biggest.totals.bytes * 10 >= totals.bytes) {
            totals.bytes -= biggest.totals.bytes;
            --totals.keys;
            tiles.push_back(std::move(biggest));
        }
    }
    return tiles;
}

std::vector<Slice> pathTo(const Keyspace& keyspace, const Scope& scope)
{
    const bool isNamed = scope.kind == ScopeKind::Key || scope.kind == ScopeKind::Family || !scope.name.empty();
    if (!isNamed || scope.kind == ScopeKind::Rest)
        return {};
    const std::vector<KeyIndex> found = keysIn(keyspace, scope);
    Slice own{.scope = scope, .label = format::name(scope.name)};
    if (found.empty()) {
        own.title = keyspace.coverage().isWhole() ? Tr::tr("Not in the last scan") : Tr::tr("Not scanned yet");
        return {own};
    }
    const Slice family = familySlice(keyspace, keyspace.familyIndex(found.front()));
    if (scope.kind == ScopeKind::Key)
        return {family, keySlice(keyspace, found.front())};
    if (scope.kind == ScopeKind::Family)
        return {family};
    if (scope.kind == ScopeKind::Session)
        own.session = keyspace.session(keyspace.sessionOf(found.front()));
    // A family that is alone in its group stands in the group's place.
    if (scope.kind == ScopeKind::Group && familySlices(keyspace, scope, false).size() == 1)
        return {family};

    std::vector<Slice> path;
    for (size_t end = 0; scope.kind == ScopeKind::Prefix;) {
        const std::string_view rest = std::string_view(scope.name).substr(end);
        const size_t length = endOfSegment(rest, scope.detail);
        if (length >= rest.size())
            break;
        end += length;
        path.push_back(
            {{ScopeKind::Prefix, scope.name.substr(0, end), scope.detail}, format::name(rest.substr(0, length))});
    }
    path.push_back(own);
    return path;
}

Distribution distributionOf(const Keyspace& keyspace, const Scope& scope)
{
    constexpr std::array<uint64_t, 5> sizeLimits{100, 1 << 10, 10 << 10, 100 << 10, 1 << 20};
    constexpr std::array<int64_t, 5> timeLimits{60'000, 600'000, 3'600'000, 86'400'000, redis::never - 1};
    Distribution spread{
        .sizes = {{u"100 B"_s}, {u"1 KB"_s}, {u"10 KB"_s}, {u"100 KB"_s}, {u"1 MB"_s}, {Tr::tr("more")}},
        .expiries = {{Tr::tr("1 min")},
                     {Tr::tr("10 min")},
                     {Tr::tr("1 h")},
                     {Tr::tr("1 d")},
                     {Tr::tr("later")},
                     {Tr::tr("never")}}};
    std::array<Bucket, 256> encodings;
    for (const KeyIndex key : keysIn(keyspace, scope)) {
        const redis::KeyFacts& facts = keyspace.facts(key);
        spread.totals.add(facts);
        if (scope.kind == ScopeKind::Key)
            spread.onlyKey = key;
        if (facts.sizing != redis::Sizing::Unavailable)
            addToBucket(spread.sizes, sizeLimits, facts.bytes, facts.bytes);
        if (facts.type.isKnown()) {
            const int64_t left = facts.lacksExpiry() ? redis::never : facts.deadline - keyspace.coverage().taken;
            addToBucket(spread.expiries, timeLimits, left, facts.bytes);
        }
        if (Bucket& encoding = encodings[facts.encoding.code()]; facts.encoding.isKnown()) {
            if (encoding.keys++ == 0)
                encoding.label = escaped(facts.encoding.name());
            encoding.bytes += facts.bytes;
        }
    }
    std::ranges::copy_if(encodings, std::back_inserter(spread.encodings), &Bucket::keys);
    std::ranges::stable_sort(spread.encodings, std::greater(), &Bucket::keys);
    if (scope.kind != ScopeKind::Key)
        spread.totals = spread.totals.projected(keyspace.coverage());
    return spread;
}

} // namespace models
