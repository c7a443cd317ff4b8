#include "models/actions/erasure.h"

#include "models/common/format.h"

#include <set>

namespace models {

namespace {

Plan planEntryRemoval(Planner& planner, std::span<const IndexMembers> entries)
{
    std::map<std::string, std::vector<std::string>> members;
    std::vector<std::string> pointers;
    for (const IndexMembers& entry : entries) {
        if (entry.members.empty())
            pointers.push_back(entry.index.name);
        else
            std::ranges::copy(entry.members, std::back_inserter(members[entry.index.name]));
    }
    std::vector<KeyElements> elements;
    elements.reserve(members.size());
    for (auto& [index, names] : members)
        elements.push_back({index, std::move(names)});
    Plan plan = planner.unlink(pointers);
    plan.append(planner.removeElements(elements));
    return plan;
}

bool hasLinks(const Layout& layout)
{
    return std::ranges::any_of(layout.rules, [](const KeyRule& rule) { return rule.target.has_value(); });
}

} // namespace

std::vector<std::optional<KeyIndex>> locate(const Keyspace& keyspace, std::span<const std::string> names)
{
    std::unordered_map<std::string_view, std::optional<KeyIndex>> places;
    for (const std::string& name : names)
        places[name];
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        if (const auto place = keyspace.rule(key) ? places.find(keyspace.name(key)) : places.end();
            place != places.end())
            place->second = key;
    }
    std::vector<std::optional<KeyIndex>> found;
    found.reserve(names.size());
    for (const std::string& name : names)
        found.push_back(places[name]);
    return found;
}

Plan planErasure(Planner& planner, const Belongings& belongings)
{
    std::vector<std::string> names;
    std::map<std::string, QString> doubts;
    for (const OwnedKey& owned : belongings.keys) {
        names.push_back(owned.key.name);
        if (!owned.doubt.isEmpty())
            doubts[owned.key.name] = owned.doubt;
    }
    Plan plan = planner.unlink(names);
    for (PlanRow& row : plan.rows) {
        if (doubts.contains(row.key)) {
            row.ticked = false;
            row.note = doubts[row.key];
        }
    }
    plan.append(planEntryRemoval(planner, belongings.entries));
    plan.title = Tr::tr("Erase");
    return plan;
}

bool mayHaveLinks(const Layouts& layouts, const Plan& plan)
{
    return std::ranges::any_of(layouts.all(), [&](const LayoutPtr& layout) {
        return hasLinks(*layout) && std::ranges::any_of(plan.rows, [&](const PlanRow& row) {
                   return layout->match(row.key, row.seen.facts.type).has_value();
               });
    });
}

void keepLinksSound(Planner& planner, redis::Connection& connection, const Source& source, Proposal& proposal)
{
    constexpr size_t mostSessionsTraced = 200;
    const Keyspace& keyspace = *source.keyspace;
    std::vector<PlanRow>& rows = proposal.plan.rows;
    std::vector<std::string> names;
    std::ranges::transform(rows, std::back_inserter(names), &PlanRow::key);
    const std::vector<std::optional<KeyIndex>> keys = locate(keyspace, names);
    std::map<SessionIndex, std::vector<PlanRow*>> bySession;
    for (size_t i = 0; i < rows.size(); ++i) {
        if (keys[i] && rows[i].isChosen() && keyspace.sessionOf(*keys[i]) != noSession &&
            hasLinks(*keyspace.rule(*keys[i])->layout))
            bySession[keyspace.sessionOf(*keys[i])].push_back(&rows[i]);
    }

    std::vector<IndexMembers> entries;
    size_t whole = 0;
    for (const auto& [session, own] : bySession) {
        if (own.size() < keyspace.sessionKeys(session).size()) {
            for (PlanRow* row : own) {
                row->ticked = false;
                row->note = Tr::tr("Other keys of its session depend on it. Erase the whole session instead.");
            }
        } else if (++whole <= mostSessionsTraced) {
            std::ranges::move(belongingsOfSession(connection, source, keyspace.session(session)).entries,
                              std::back_inserter(entries));
        }
    }
    if (whole > mostSessionsTraced)
        proposal.warnings += Tr::tr("The index entries of %1 stay behind. The next check lists them as orphans.")
                                 .arg(format::sessions(int64_t(whole - mostSessionsTraced)));
    const std::set<std::string> planned(names.begin(), names.end());
    std::erase_if(entries, [&](const IndexMembers& entry) { return planned.contains(entry.index.name); });
    if (!entries.empty())
        proposal.plan.append(planEntryRemoval(planner, entries));
}

} // namespace models
