#include "models/findings/audit.h"

#include "models/common/format.h"
#include "models/health/observations.h"
#include "models/keyspace/recognition.h"

#include <QRegularExpression>

namespace models {

Audit::Audit(redis::Connection& reader, const Source& from, const Marks& chosen, Depth depth,
             const ScanSummary* earlierScan)
    : connection(reader), source(from), keyspace(*from.keyspace), marks(chosen),
      earlier(earlierScan), m_findings{from.keyspace}
{
    if (depth == Depth::Gentle && !connection.keepsIdleClocks())
        m_budget = int64_t(mostKeysTouched) - int64_t(keyspace.coverage().clocksReset);
    static const QRegularExpression someExpire(u"(subexpiry|keys_with_volatile_items)=[1-9]"_s);
    m_hasFieldExpiries =
        toText(source.server->info.text("db" + std::to_string(connection.endpoint().database))).contains(someExpire);
    regroup();
}

void Audit::regroup()
{
    m_groups.clear();
    std::vector<size_t> groupOfFamily;
    std::map<const KeyRule*, size_t> groupOfRule;
    for (const Family& family : keyspace.families()) {
        groupOfFamily.push_back(family.rule ? groupOfRule.emplace(family.rule, m_groups.size()).first->second
                                            : m_groups.size());
        const bool hasTitle = family.rule && !family.rule->title.isEmpty();
        if (groupOfFamily.back() == m_groups.size())
            m_groups.push_back(
                {family.rule, family.type, hasTitle ? family.rule->title : format::name(family.pattern)});
    }
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        if (keyspace.facts(key).type.isKnown() && !m_dismissed.contains(keyspace.familyIndex(key)))
            m_groups[groupOfFamily[keyspace.familyIndex(key)]].keys.push_back(key);
    }
    std::erase_if(m_groups, [](const KeyGroup& group) { return group.keys.empty(); });
    std::ranges::stable_sort(m_groups, {}, [](const KeyGroup& group) { return group.keys.size(); });
}

void Audit::run(const Rule& rule, int64_t contentRulesLeft)
{
    std::set<uint32_t> dismissed;
    for (uint32_t family = 0; family < keyspace.families().size() && !marks.dismissed.empty(); ++family) {
        if (marks.dismissed.contains({rule.id, escaped(keyspace.families()[family].pattern).toStdString()}))
            dismissed.insert(family);
    }
    if (std::exchange(m_dismissed, dismissed) != dismissed)
        regroup();
    m_rule = &rule;
    // A rule may take twice its even share of what is left.
    m_reserved = m_budget.value_or(0) * std::max<int64_t>(contentRulesLeft - 1, contentRulesLeft > 0 ? 1 : 0) /
                 (contentRulesLeft + 1);
    m_isRulePartial = false;
    const size_t before = m_findings.all.size();
    const auto checked = redis::attempt([&] { rule.check(*this); });
    if (!checked && checked.failure().cause != redis::Cause::Denied && checked.failure().cause != redis::Cause::Server)
        throw redis::Failure(checked.failure());
    if (!checked)
        cannotCheck(Tr::tr("\"%1\" was not checked in full. %2").arg(rule.title, checked.failure().message));
    for (Finding& finding : std::span(m_findings.all).subspan(before))
        finding.isPartial = m_isRulePartial || !checked || !keyspace.coverage().isComplete();
    m_findings.isPartial |= m_isRulePartial;
}

std::vector<std::string> Audit::names(std::span<const KeyIndex> keys) const
{
    std::vector<std::string> listed;
    listed.reserve(keys.size());
    for (const KeyIndex key : keys)
        listed.emplace_back(keyspace.name(key));
    return listed;
}

uint64_t Audit::bytes(std::span<const KeyIndex> keys) const
{
    uint64_t sum = 0;
    for (const KeyIndex key : keys)
        sum += keyspace.facts(key).bytes;
    return sum;
}

void Audit::sortBiggestFirst(std::vector<KeyIndex>& keys) const
{
    std::ranges::stable_sort(keys, std::greater(), [this](KeyIndex key) { return keyspace.facts(key).bytes; });
}

std::vector<KeyIndex> Audit::affordable(std::vector<KeyIndex> keys, int64_t keysEach)
{
    if (!m_budget)
        return keys;
    const size_t refused = std::erase_if(keys, [&](KeyIndex key) {
        if (m_touched.contains(key) && keysEach == 1)
            return false;
        if (*m_budget - keysEach < m_reserved || m_spared.contains(key))
            return true;
        *m_budget -= keysEach;
        m_touched.insert(key);
        return false;
    });
    m_isRulePartial |= refused > 0;
    return keys;
}

void Audit::shareAmong(const std::vector<std::vector<KeyIndex>>& lists)
{
    std::vector<KeyIndex> inTurn;
    for (size_t place = 0; m_budget && place < mostKeysTouched; ++place) {
        for (const std::vector<KeyIndex>& list : lists) {
            if (place < list.size())
                inTurn.push_back(list[place]);
        }
    }
    affordable(inTurn);
}

void Audit::read(std::span<const KeyIndex> keys, const std::function<redis::Command(std::string)>& ask,
                 const std::function<void(KeyIndex, const redis::Reply&)>& take)
{
    constexpr size_t mostKeys = 500;
    constexpr uint64_t mostBytes = 4 << 20;
    while (!keys.empty()) {
        size_t count = 0;
        for (uint64_t weight = 0; count < std::min(keys.size(), mostKeys) && weight < mostBytes; ++count)
            weight += keyspace.facts(keys[count]).bytes;
        const std::vector<std::string> batch = names(keys.first(count));
        redis::Pipeline pipeline;
        for (const std::string& name : batch)
            pipeline.add(ask(name));
        const redis::Replies replies = source.clocks->read(connection, batch, pipeline);
        for (size_t i = 0; i < count; ++i) {
            if (!replies[i].isError("WRONGTYPE"))
                take(keys[i], replies[i].checked());
        }
        keys = keys.subspan(count);
    }
}

std::unordered_map<KeyIndex, int64_t> Audit::lengths(std::span<const KeyIndex> keys)
{
    std::unordered_map<KeyIndex, int64_t> found;
    if (keys.empty())
        return found;
    const std::string command(redis::lengthCommand(keyspace.facts(keys.front()).type));
    read(
        keys,
        [&](std::string name) {
            return redis::Command{command, std::move(name)};
        },
        [&](KeyIndex key, const redis::Reply& length) { found[key] = length.integer; });
    return found;
}

bool Audit::hasExpiringFields(KeyIndex key)
{
    const redis::KeyFacts& facts = keyspace.facts(key);
    if (facts.encoding.name() == "listpackex")
        return true;
    if (!m_hasFieldExpiries || facts.type != redis::types::hash || facts.encoding.name() == "listpack")
        return false;
    // Servers with field expiries all have NO-TOUCH and NOVALUES.
    const redis::Reply page = connection.call("HSCAN", keyspace.name(key), 0, "COUNT", 200, "NOVALUES");
    redis::Command ask{"HPTTL", std::string(keyspace.name(key)), "FIELDS", std::to_string(page[1].items.size())};
    std::ranges::transform(page[1].items, std::back_inserter(ask), &redis::Reply::string);
    return std::ranges::any_of(connection.call(ask).items, [](const redis::Reply& left) { return left.integer > 0; });
}

void Audit::report(const KeyGroup& group, Finding finding)
{
    if (finding.keys.empty())
        return;
    finding.rule = m_rule;
    finding.subject = group.title;
    sortBiggestFirst(finding.keys);
    for (const KeyIndex key : finding.keys)
        finding.families.insert(keyspace.familyIndex(key));
    if (finding.action) {
        finding.action->subject =
            finding.keys.size() == 1 ? format::name(keyspace.name(finding.keys.front())) : group.title;
        if (!finding.action->keys)
            finding.action->keys = listOf(source.keyspace, finding.keys);
        finding.action->withDefaultsOf(group.rule);
    }
    m_findings.all.push_back(std::move(finding));
}

Findings Audit::finish()
{
    std::ranges::stable_sort(m_findings.all, std::greater(), rankOf);
    for (uint32_t index = 0; index < m_findings.all.size(); ++index) {
        for (const KeyIndex key : m_findings.all[index].keys) {
            if (keyspace.sessionOf(key) != noSession && m_findings.all[index].severity != Severity::Note)
                m_findings.worstOfSession.emplace(keyspace.sessionOf(key), index);
        }
    }
    return std::move(m_findings);
}

} // namespace models
