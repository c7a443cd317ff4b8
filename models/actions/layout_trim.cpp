#include "models/actions/layout_trim.h"

#include "models/values/names.h"

namespace models {

using namespace redis;

namespace {

std::optional<std::string> memoryTextKey(const KeyMatch& ranking, bool isJava)
{
    const std::vector<KeyRule>& rules = ranking.rule->layout->rules;
    const auto texts = std::ranges::find(rules, KeyRole::MemoryText, &KeyRule::role);
    if (ranking.rule->role != KeyRole::Ranking || !ranking.session() || texts == rules.end())
        return std::nullopt;
    const std::string name = texts->keyFor(ranking.environment, *ranking.session());
    return isJava ? javaName(name) : name;
}

QString mustStayWhole()
{
    return Tr::tr("Its application needs all of it, so it is never trimmed.");
}

} // namespace

Plan planLayoutTrim(Planner& planner, const Layouts& layouts, std::span<const std::string> keys, int64_t keep,
                    std::optional<ListEnd> newest)
{
    std::string scratch;
    std::vector<KeyTrim> trims;
    for (const std::string& key : keys) {
        KeyTrim& trim = trims.emplace_back(KeyTrim{key, keep, newest});
        const std::string_view name = plainName(key, scratch);
        if (const auto list = layouts.match(name, types::list); list && list->rule->role == KeyRole::Dialogue)
            trim.newest = list->rule->order == Order::NewestFirst ? ListEnd::Head : ListEnd::Tail;
        if (const auto ranking = layouts.match(name, types::zset))
            trim.companion = memoryTextKey(*ranking, isJavaName(key));
    }
    Plan plan = planner.trim(trims);
    for (PlanRow& row : plan.rows) {
        if (const auto match = layouts.match(plainName(row.key, scratch), row.seen.facts.type);
            match && !match->rule->mayTrim)
            row.ruleOut(mustStayWhole());
    }
    return plan;
}

bool lacksOrder(const PlanRow& row)
{
    return !row.possible && row.seen.facts.type == types::list && row.note != mustStayWhole();
}

} // namespace models
