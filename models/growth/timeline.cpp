#include "models/growth/timeline.h"

#include "models/common/format.h"
#include "models/values/names.h"

namespace models {

namespace {

using FamilyList = std::vector<const FamilySummary*>;

/// Which scopes are one family under different names.
class Kinship {
public:
    size_t lineOf(const Scope& scope)
    {
        const auto [entry, isNew] = m_numbers.emplace(scope, m_parents.size());
        if (isNew)
            m_parents.push_back(entry->second);
        size_t line = entry->second;
        while (m_parents[line] != line)
            line = m_parents[line] = m_parents[m_parents[line]];
        return line;
    }

    /// Joins the families of `own` to those that their keys would have belonged to in `other`.
    void link(const ScanSummary& own, const ScanSummary& other)
    {
        const std::set<Scope> ownScopes = scopesOf(own);
        const std::set<Scope> otherScopes = scopesOf(other);
        std::string scratch;
        for (const FamilySummary& family : own.families) {
            for (const std::string& pattern : family.quickPatterns) {
                const Scope byName{Scope::Kind::Family, pattern, family.scope.detail};
                if (otherScopes.contains(byName) && (other.isQuick || !ownScopes.contains(byName)))
                    join(family.scope, byName);
            }
            if (otherScopes.contains(family.scope) || family.biggest.empty())
                continue;
            const std::string_view key = plainName(family.biggest.front().name, scratch);
            const FamilySummary* closest = nullptr;
            for (const FamilySummary& host : other.families) {
                if (host.scope.detail == family.scope.detail && patternCovers(host.scope.name, key) &&
                    !ownScopes.contains(host.scope) &&
                    (!closest || host.scope.name.size() > closest->scope.name.size()))
                    closest = &host;
            }
            if (closest)
                join(family.scope, closest->scope);
        }
    }

private:
    void join(const Scope& one, const Scope& other)
    {
        const size_t first = lineOf(one);
        const size_t second = lineOf(other);
        m_parents[first] = second;
    }

    static std::set<Scope> scopesOf(const ScanSummary& scan)
    {
        std::set<Scope> scopes;
        for (const FamilySummary& family : scan.families)
            scopes.insert(family.scope);
        return scopes;
    }

    std::map<Scope, size_t> m_numbers;
    std::vector<size_t> m_parents;
};

Amount amountOf(const ScanSummary& scan, const FamilyList& members, bool isInBytes)
{
    if (members.empty()) {
        const int64_t most = isInBytes ? int64_t(scan.mostUnlistedBytes) : scan.mostUnlistedKeys;
        return {.value = most, .isAtMost = most > 0};
    }
    Amount sum;
    for (const FamilySummary* family : members) {
        sum.value += isInBytes ? int64_t(family->bytes) : family->keys;
        sum.isEstimated |= isInBytes && family->isEstimated;
    }
    return sum;
}

std::optional<int64_t> withoutExpiryOf(const ScanSummary& scan, const FamilyList& members)
{
    if (members.empty() && scan.mostUnlistedKeys > 0)
        return std::nullopt;
    int64_t sum = 0;
    for (const FamilySummary* family : members) {
        if (!family->withoutExpiry)
            return std::nullopt;
        sum += *family->withoutExpiry;
    }
    return sum;
}

Amount amountOfKey(const ScanSummary& scan, const FamilyList& members, const std::string& name)
{
    uint64_t most = members.empty() ? scan.mostUnlistedBytes : 0;
    for (const FamilySummary* family : members) {
        if (const auto key = std::ranges::find(family->biggest, name, &KeySummary::name); key != family->biggest.end())
            return {int64_t(key->bytes), key->isEstimated};
        most = std::max(most, family->largestUnlisted);
    }
    return {.value = int64_t(most), .isAtMost = most > 0};
}

std::vector<Shift> keyShifts(const ScanSummary& before, const FamilyList& were, const ScanSummary& after,
                             const FamilyList& are)
{
    std::set<std::string> names;
    for (const FamilyList* members : {&were, &are}) {
        for (const FamilySummary* family : *members) {
            for (const KeySummary& key : family->biggest)
                names.insert(key.name);
        }
    }
    std::vector<Shift> shifts;
    std::string scratch;
    for (const std::string& name : names) {
        Shift shift{.scope = {Scope::Kind::Key, name},
                    .label = format::name(plainName(name, scratch)),
                    .before = amountOfKey(before, were, name),
                    .after = amountOfKey(after, are, name)};
        // Where keys come and go all day, the biggest of one scan are always a little over the bound of the other.
        const int64_t bound = shift.before.isAtMost ? shift.before.value : shift.after.isAtMost ? shift.after.value : 0;
        if (std::abs(shift.change()) > bound)
            shifts.push_back(std::move(shift));
    }
    std::ranges::stable_sort(shifts, std::greater(), [](const Shift& shift) { return std::abs(shift.change()); });
    return shifts;
}

} // namespace

int64_t Shift::change() const
{
    const int64_t difference = after.value - before.value;
    return (difference > 0 ? after.isAtMost : before.isAtMost) ? 0 : difference;
}

Shift::Kind Shift::kind() const
{
    if (change() == 0)
        return Kind::Same;
    if (change() > 0)
        return before.value == 0 && keysBefore.value == 0 ? Kind::Appeared : Kind::Grew;
    return after.value == 0 && keysAfter.value == 0 ? Kind::Went : Kind::Shrank;
}

const Shift* Comparison::chiefFamily() const
{
    const auto chief = std::ranges::find_if(families, [this](const Shift& family) { return family.goesWith(total); });
    return chief == families.end() ? nullptr : &*chief;
}

Timeline::Timeline(std::vector<ScanSummary> scans) : m_scans(std::move(scans))
{
    Kinship kinship;
    for (size_t scan = 1; scan < m_scans.size(); ++scan) {
        kinship.link(m_scans[scan - 1], m_scans[scan]);
        kinship.link(m_scans[scan], m_scans[scan - 1]);
    }
    for (const ScanSummary& scan : m_scans) {
        std::vector<size_t>& lines = m_lines.emplace_back();
        for (const FamilySummary& family : scan.families)
            lines.push_back(kinship.lineOf(family.scope));
    }
}

std::map<size_t, Timeline::Members> Timeline::linesOf(size_t scan) const
{
    std::map<size_t, Members> lines;
    for (size_t family = 0; family < m_lines[scan].size(); ++family)
        lines[m_lines[scan][family]].push_back(&m_scans[scan].families[family]);
    return lines;
}

std::optional<size_t> Timeline::lineOf(const Scope& family) const
{
    for (size_t scan = m_scans.size(); scan-- > 0;) {
        const std::vector<FamilySummary>& families = m_scans[scan].families;
        if (const auto found = std::ranges::find(families, family, &FamilySummary::scope); found != families.end())
            return m_lines[scan][found - families.begin()];
    }
    return std::nullopt;
}

std::vector<std::optional<int64_t>> Timeline::series(size_t line, bool isInBytes) const
{
    std::vector<std::optional<int64_t>> values;
    for (size_t scan = 0; scan < m_scans.size(); ++scan) {
        Members members;
        for (size_t family = 0; family < m_lines[scan].size(); ++family) {
            if (m_lines[scan][family] == line)
                members.push_back(&m_scans[scan].families[family]);
        }
        const Amount amount = amountOf(m_scans[scan], members, isInBytes);
        const bool isKnown = !amount.isAtMost && (!isInBytes || m_scans[scan].hasSizes);
        values.push_back(isKnown ? std::optional(amount.value) : std::nullopt);
    }
    return values;
}

Comparison Timeline::compare(size_t before, size_t after) const
{
    const ScanSummary& first = m_scans[before];
    const ScanSummary& second = m_scans[after];
    const bool isInBytes = first.hasSizes && second.hasSizes;
    const auto totalOf = [&](const ScanSummary& scan) {
        return isInBytes ? Amount{int64_t(scan.bytes), scan.isEstimated} : Amount{scan.keys};
    };
    Comparison comparison{
        isInBytes,
        {.before = totalOf(first), .after = totalOf(second), .keysBefore = {first.keys}, .keysAfter = {second.keys}}};

    std::map<size_t, Members> earlier = linesOf(before);
    std::map<size_t, Members> later = linesOf(after);
    // A link must use the name that the family has now.
    std::map<size_t, Members> latest = linesOf(m_scans.size() - 1);
    for (const auto& entry : earlier)
        later.try_emplace(entry.first);
    for (const auto& [line, are] : later) {
        const Members& were = earlier[line];
        const Members& named = are.empty() ? were : are;
        Shift shift{.scope = named.front()->scope,
                    .label = format::name(named.front()->scope.name),
                    .title = named.front()->title,
                    .before = amountOf(first, were, isInBytes),
                    .after = amountOf(second, are, isInBytes),
                    .keysBefore = amountOf(first, were, false),
                    .keysAfter = amountOf(second, are, false),
                    .line = line};
        if (const auto was = withoutExpiryOf(first, were), is = withoutExpiryOf(second, are); was && is)
            shift.moreWithoutExpiry = *is - *was;
        if (latest.contains(line))
            shift.scope = latest[line].front()->scope;
        if (named.size() > 1)
            shift.label = Tr::tr("%1 and %2 like it").arg(shift.label, format::count(std::ssize(named) - 1));
        if (isInBytes)
            shift.keys = keyShifts(first, were, second, are);
        comparison.families.push_back(std::move(shift));
    }
    std::ranges::stable_sort(comparison.families, std::greater(),
                             [](const Shift& shift) { return std::pair(std::abs(shift.change()), shift.after.value); });
    return comparison;
}

size_t Timeline::nearest(size_t after, std::chrono::milliseconds earlier) const
{
    const redis::Instant wanted = m_scans[after].taken - earlier.count();
    const std::span candidates = std::span(m_scans).first(after);
    return size_t(std::ranges::min_element(candidates, {},
                                           [&](const ScanSummary& scan) { return std::abs(scan.taken - wanted); }) -
                  candidates.begin());
}

} // namespace models
