#include "models/actions/layout_trim.h"

#include "models/actions/erasure.h"
#include "models/values/names.h"

namespace models {

using namespace redis;

namespace {

QString mustStayWhole()
{
    return Tr::tr("Its application needs all of it, so it is never trimmed.");
}

} // namespace

std::optional<std::string> memoryKeyBeside(const Layouts& layouts, std::string_view key, Term type, KeyRole role)
{
    std::string scratch;
    const std::optional<KeyMatch> match = layouts.match(plainName(key, scratch), type);
    if (!match || !match->session() ||
        (match->rule->role != KeyRole::Ranking && match->rule->role != KeyRole::MemoryText))
        return std::nullopt;
    const std::vector<KeyRule>& rules = match->rule->layout->rules;
    const auto beside = std::ranges::find(rules, role, &KeyRule::role);
    if (beside == rules.end())
        return std::nullopt;
    const std::string name = beside->keyFor(match->environment, *match->session());
    return isJavaName(key) ? javaName(name) : name;
}

Plan planLayoutTrim(Planner& planner, const Source& source, std::span<const std::string> keys, int64_t keep,
                    std::optional<ListEnd> newest)
{
    // A census knows the layouts that only values give away.
    std::unordered_map<std::string_view, const KeyRule*> counted;
    const auto places = source.keyspace ? locate(*source.keyspace, keys) : std::vector<std::optional<KeyIndex>>();
    for (size_t i = 0; i < places.size(); ++i) {
        if (places[i])
            counted[keys[i]] = source.keyspace->rule(*places[i]);
    }
    std::string scratch;
    const auto ruleOf = [&](const std::string& key, Term type) -> const KeyRule* {
        if (const auto known = counted.find(key); known != counted.end() && known->second->type == type)
            return known->second;
        const std::optional<KeyMatch> match = source.layouts->match(plainName(key, scratch), type);
        return match ? match->rule : nullptr;
    };

    std::vector<KeyTrim> trims;
    for (const std::string& key : keys) {
        KeyTrim& trim = trims.emplace_back(
            KeyTrim{key, keep, newest, memoryKeyBeside(*source.layouts, key, types::zset, KeyRole::MemoryText)});
        if (const KeyRule* list = ruleOf(key, types::list);
            list && list->role == KeyRole::Dialogue && !list->isOrderGuessed)
            trim.newest = list->order == Order::NewestFirst ? ListEnd::Head : ListEnd::Tail;
    }
    Plan plan = planner.trim(trims);
    for (PlanRow& row : plan.rows) {
        if (const KeyRule* rule = ruleOf(row.key, row.seen.facts.type); rule && (!rule->mayTrim || rule->target))
            row.ruleOut(mustStayWhole());
    }
    return plan;
}

bool lacksOrder(const PlanRow& row)
{
    return !row.possible && row.seen.facts.type == types::list && row.note != mustStayWhole();
}

} // namespace models
