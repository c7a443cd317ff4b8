#include "models/keyspace/keyspace.h"

#include "models/common/format.h"
#include "models/values/names.h"

#include <cmath>
#include <numeric>

namespace models {

void Totals::add(const redis::KeyFacts& facts)
{
    constexpr uint64_t outlier = 1 << 20;
    ++keys;
    bytes += facts.bytes;
    length += facts.length;
    hidden += facts.type.isKnown() ? 0 : 1;
    withoutExpiry += facts.lacksExpiry() ? 1 : 0;
    unsized += facts.sizing == redis::Sizing::Unavailable ? 1 : 0;
    outlierBytes += facts.bytes >= outlier ? facts.bytes : 0;
    bytesAreEstimated |= facts.sizing != redis::Sizing::Exact;
}

void Totals::add(const Totals& other)
{
    keys += other.keys;
    bytes += other.bytes;
    length += other.length;
    hidden += other.hidden;
    withoutExpiry += other.withoutExpiry;
    unsized += other.unsized;
    outlierBytes += other.outlierBytes;
    bytesAreEstimated |= other.bytesAreEstimated;
    keysAreEstimated |= other.keysAreEstimated;
}

Totals Totals::projected(const Coverage& coverage) const
{
    if (coverage.state == Coverage::State::Finished)
        return *this;
    // A handful of keys says nothing about how many more there are.
    constexpr int64_t fewestToScale = 5;
    const double scale = keys >= fewestToScale && coverage.share > 0 ? 1 / coverage.share : 1;
    const auto scaled = [scale](auto figure) { return decltype(figure)(std::llround(double(figure) * scale)); };
    return {scaled(keys),
            scaled(bytes - outlierBytes) + outlierBytes,
            scaled(withoutExpiry),
            scaled(unsized),
            outlierBytes,
            true,
            true,
            scaled(length),
            scaled(hidden)};
}

QString Totals::keysText() const
{
    return format::marked(format::keys(keys), keysAreEstimated);
}

QString Totals::bytesText() const
{
    if (length > 0)
        return format::marked(format::length(length), keysAreEstimated);
    if (unsized > 0 && unsized < keys)
        return u"≥ "_s + format::bytes(bytes);
    return keys > 0 && unsized == keys ? Tr::tr("unavailable")
                                       : format::marked(format::bytes(bytes), bytesAreEstimated);
}

QString SessionRef::displayName() const
{
    return environment.empty() ? format::name(id) : u"%1 (%2)"_s.arg(format::name(id), format::name(environment));
}

SessionRef Keyspace::session(SessionIndex session) const
{
    const SessionRecord& record = m_sessions[session];
    return {record.layout, std::string(m_sessions.name(session).substr(0, record.environmentSize)),
            std::string(sessionId(session))};
}

std::string_view Keyspace::sessionId(SessionIndex session) const
{
    return m_sessions.name(session).substr(m_sessions[session].environmentSize);
}

std::span<const KeyIndex> Keyspace::sessionKeys(SessionIndex session) const
{
    return std::span(m_keysBySession)
        .subspan(m_sessionStarts[session], m_sessionStarts[session + 1] - m_sessionStarts[session]);
}

Totals Keyspace::sessionTotals(SessionIndex session) const
{
    Totals totals;
    for (const KeyIndex key : sessionKeys(session))
        totals.add(facts(key));
    // More of its keys may lie where the census has not looked.
    totals.bytesAreEstimated |= !m_coverage.isWhole();
    totals.keysAreEstimated = !m_coverage.isWhole();
    return totals;
}

redis::Instant Keyspace::sessionDeadline(SessionIndex session) const
{
    const KeyIndex last = std::ranges::max(sessionKeys(session), {}, [this](KeyIndex key) {
        return std::pair(rule(key)->role == KeyRole::Dialogue, facts(key).deadline);
    });
    return facts(last).deadline;
}

std::optional<SessionIndex> Keyspace::find(const SessionRef& wanted) const
{
    for (SessionIndex index = 0; index < sessionCount(); ++index) {
        if (sessionId(index) == wanted.id && session(index) == wanted)
            return index;
    }
    return std::nullopt;
}

void KeyspaceBuilder::add(std::string_view name, const redis::KeyFacts& facts)
{
    auto& keys = m_growing.m_keys;
    const auto isSame = [&](KeyIndex key) { return keys.name(key) == name; };
    if (m_keyIndex.findOrAdd(std::hash<std::string_view>()(name), keys.size(), isSame) != keys.size())
        return;
    const std::string_view plain = plainName(name, m_plainName);
    const std::optional<KeyMatch> match = m_growing.m_layouts->match(plain, facts.type);
    if (!match)
        return keys.append(name, {facts, m_finder.formOf(plain, facts.type)});
    const bool namesSession = match->session() && !match->isAmbiguous();
    keys.append(name, {facts, m_finder.formOf(*match, facts.type),
                       namesSession ? sessionFor(*match, match->sessionId()) : noSession});
}

void KeyspaceBuilder::revise(const Keyspace& before, const std::function<Revision(KeyIndex)>& revision)
{
    m_growing.m_keys.revise([&](KeyIndex key, Keyspace::KeyRecord& record) {
        const Revision wanted = revision(key);
        const std::optional<KeyMatch> match =
            wanted.rule ? wanted.rule->match(plainName(before.name(key), m_plainName)) : std::nullopt;
        if (!match)
            return false;
        if (match->session() && (wanted.session || !match->isAmbiguous())) {
            record.session = sessionFor(*match, wanted.session.value_or(match->sessionId()), !wanted.onlyJoins);
            if (record.session == noSession)
                return false;
        }
        record.form = wanted.rule->pattern.text() == "{name}"
                          ? m_finder.formOf(before.families()[before.familyIndex(key)], *wanted.rule)
                          : m_finder.formOf(*match, record.facts.type);
        return true;
    });
}

SessionIndex KeyspaceBuilder::sessionFor(const KeyMatch& match, std::string_view id, bool mayAdd)
{
    constexpr size_t mostEnvironments = 32;
    auto& sessions = m_growing.m_sessions;
    const Keyspace::SessionRecord record{match.rule->layout, uint32_t(match.environment.size())};
    m_sessionName.assign(match.environment).append(id);
    const SessionIndex session = m_sessionIndex.findOrAdd(
        std::hash<std::string>()(m_sessionName), mayAdd ? sessions.size() : noSession, [&](SessionIndex other) {
            return sessions.name(other) == m_sessionName && sessions[other].layout == record.layout &&
                   sessions[other].environmentSize == record.environmentSize;
        });
    if (session == sessions.size()) {
        sessions.append(m_sessionName, record);
        std::vector<std::string>& environments = m_growing.m_environments;
        if (environments.size() < mostEnvironments && std::ranges::count(environments, match.environment) == 0)
            environments.emplace_back(match.environment);
    }
    return session;
}

size_t KeyspaceBuilder::heapBytes() const
{
    return m_growing.m_keys.heapBytes() + m_growing.m_sessions.heapBytes() + m_keyIndex.heapBytes() +
           m_sessionIndex.heapBytes();
}

KeyspacePtr KeyspaceBuilder::snapshot(Coverage coverage) const
{
    auto made = std::make_shared<Keyspace>(m_growing);
    made->m_coverage = std::move(coverage);
    const auto& keys = made->m_keys;

    FamilyFinder::Families found = m_finder.families();
    std::vector<Family> families;
    families.reserve(found.names.size());
    for (FamilyName& name : found.names)
        families.push_back({std::move(name)});
    std::vector<uint64_t> biggestBytes(families.size());
    std::vector<uint32_t>& starts = made->m_sessionStarts;
    starts.resize(made->sessionCount() + 2);
    for (KeyIndex key = 0; key < keys.size(); ++key) {
        const Keyspace::KeyRecord& record = keys[key];
        const uint32_t family = found.ofForm[record.form];
        families[family].seen.add(record.facts);
        if (record.facts.bytes >= biggestBytes[family]) {
            biggestBytes[family] = record.facts.bytes;
            families[family].biggest = key;
        }
        if (record.session != noSession)
            ++starts[record.session + 2];
    }

    // A counting sort. Placing a session's keys moves its entry on to where the next session starts.
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    made->m_keysBySession.resize(starts.back());
    for (KeyIndex key = 0; key < keys.size(); ++key) {
        if (const SessionIndex session = keys[key].session; session != noSession)
            made->m_keysBySession[starts[session + 1]++] = key;
    }

    std::vector<uint32_t> order(families.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rank = [&](uint32_t family) { return families[family].seen.projected(made->m_coverage).weight(); };
    std::ranges::sort(order, [&](uint32_t a, uint32_t b) {
        return rank(a) != rank(b) ? rank(a) > rank(b) : families[a].pattern < families[b].pattern;
    });
    std::vector<uint32_t> places(families.size());
    for (const uint32_t family : order) {
        // Its keys were all recognised, and have moved to another.
        if (families[family].seen.keys == 0)
            continue;
        places[family] = uint32_t(made->m_families.size());
        made->m_seen.add(families[family].seen);
        made->m_families.push_back(std::move(families[family]));
    }
    for (const uint32_t family : found.ofForm)
        made->m_familyOfForm.push_back(places[family]);
    return made;
}

} // namespace models
