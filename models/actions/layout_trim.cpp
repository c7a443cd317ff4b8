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

std::optional<std::string> memoryKeyBeside(const Source& source, std::string_view key, Term type, KeyRole role)
{
    std::string scratch;
    const std::string_view plain = plainName(key, scratch);
    std::optional<KeyMatch> match = source.layouts->match(plain, type);
    // A census may have found the layout under another prefix.
    for (const LayoutPtr& layout : source.keyspace ? source.keyspace->layouts()->all() : std::span<const LayoutPtr>()) {
        if (!match && layout->isRecognised)
            match = layout->match(plain, type);
    }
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
            KeyTrim{key, keep, newest, memoryKeyBeside(source, key, types::zset, KeyRole::MemoryText)});
        if (const KeyRule* list = ruleOf(key, types::list);
            list && list->role == KeyRole::Dialogue && !list->isOrderGuessed)
            trim.newest = list->order == Order::NewestFirst ? ListEnd::Head : ListEnd::Tail;
    }
    Plan plan = planner.trim(trims);
    for (PlanRow& row : plan.rows) {
        auto& trim = std::get<change::Trim>(row.change);
        if (const KeyRule* rule = ruleOf(row.key, row.seen.facts.type); rule && (!rule->mayTrim || rule->target)) {
            row.ruleOut(mustStayWhole());
            trim.lacksOrder = false;
        }
        if (row.possible && row.seen.facts.type == types::list && newest && trim.newest != *newest)
            row.ruleOut(Tr::tr("Its layout says that the other end is the newest."));
    }
    return plan;
}

bool lacksOrder(const PlanRow& row)
{
    const auto* trim = std::get_if<change::Trim>(&row.change);
    return trim && trim->lacksOrder && !row.possible;
}

} // namespace models
