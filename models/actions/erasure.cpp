#include "models/actions/erasure.h"

#include "models/common/format.h"
#include "models/sessions/message.h"
#include "models/values/names.h"

#include <set>

namespace models {

namespace {

bool hasLinks(const Layout& layout)
{
    return std::ranges::any_of(layout.rules, [](const KeyRule& rule) { return rule.target.has_value(); });
}

} // namespace

Plan planEntryRemoval(Planner& planner, redis::Connection& connection, std::span<const IndexMembers> entries)
{
    const std::string blank(1, '\0');
    std::vector<KeyPointer> pointers;
    std::map<std::string, KeyElements> byIndex;
    for (const IndexMembers& entry : entries) {
        const std::optional<KeyPattern>& target = entry.index.rule->target;
        const bool isNamedInValue = entry.members.empty() && target && target->position("{member}") &&
                                    entry.index.rule->type == redis::types::string;
        const std::string member =
            isNamedInValue ? storedText(connection.call("GETRANGE", entry.index.name, 0, 4095).string).toStdString()
                           : blank;
        const std::string name = target ? entry.index.sibling(*target, {{"{member}", member}}).value_or(blank) : blank;
        if (entry.members.empty()) {
            pointers.push_back({entry.index.name, name});
            continue;
        }
        KeyElements& elements = byIndex[entry.index.name];
        elements.key = entry.index.name;
        elements.names.insert(elements.names.end(), entry.members.begin(), entry.members.end());
        if (const size_t at = name.rfind(blank); name != blank && at != std::string::npos)
            elements.counterpart = {redis::Counterpart::Kind::Key, name.substr(0, at), name.substr(at + 1)};
    }
    std::vector<KeyElements> elements;
    elements.reserve(byIndex.size());
    for (auto& entry : byIndex)
        elements.push_back(std::move(entry.second));
    Plan plan = planner.unlinkDangling(pointers);
    plan.append(planner.removeElements(elements));
    return plan;
}

std::vector<KeyOutcome> spareWokenSessions(redis::Connection& connection, const Source& source,
                                           std::chrono::seconds idleFor, Plan& plan)
{
    const Keyspace& keyspace = *source.keyspace;
    std::vector<std::string> planned;
    std::ranges::transform(plan.rows, std::back_inserter(planned), &PlanRow::key);
    const std::vector<std::optional<KeyIndex>> places = locate(keyspace, planned);
    const auto sessionOfRow = [&](size_t row) { return places[row] ? keyspace.sessionOf(*places[row]) : noSession; };
    std::set<SessionIndex> sessions;
    for (size_t row = 0; row < planned.size(); ++row)
        sessions.insert(sessionOfRow(row));
    sessions.erase(noSession);

    // Also the keys that it has made since the census, as far as its id gives their names.
    std::vector<std::string> names;
    std::vector<SessionIndex> owners;
    for (const SessionIndex session : sessions) {
        for (const auto& keys : {countedKeys(keyspace, session), possibleKeys(keyspace.session(session))})
            std::ranges::transform(keys, std::back_inserter(names), &SessionKey::name);
        owners.resize(names.size(), session);
    }
    std::set<SessionIndex> woken;
    const auto seen = sight(connection, *source.server, names, IdleTimes::Read);
    for (size_t i = 0; i < seen.size(); ++i) {
        if (seen[i] && seen[i]->idle < idleFor)
            woken.insert(owners[i]);
    }

    std::vector<KeyOutcome> spared;
    for (size_t i = 0; i < planned.size(); ++i) {
        if (PlanRow& row = plan.rows[i]; row.isChosen() && woken.contains(sessionOfRow(i))) {
            row.ruleOut(Tr::tr("Its session is in use again."));
            spared.push_back({row.key, Verdict::Skipped, row.note});
        }
    }
    return spared;
}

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

Plan planErasure(Planner& planner, redis::Connection& connection, const Belongings& belongings)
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
    plan.append(planEntryRemoval(planner, connection, belongings.entries));
    plan.title = Tr::tr("Erase");
    return plan;
}

bool mayHaveLinks(const Layouts& layouts, const Plan& plan)
{
    std::string scratch;
    return std::ranges::any_of(layouts.all(), [&](const LayoutPtr& layout) {
        return hasLinks(*layout) && std::ranges::any_of(plan.rows, [&](const PlanRow& row) {
                   return layout->match(plainName(row.key, scratch), row.seen.facts.type).has_value();
               });
    });
}

void keepLinksSound(Planner& planner, redis::Connection& connection, const Source& source, Proposal& proposal)
{
    constexpr size_t mostSessionsTraced = 200;
    const Keyspace& keyspace = *source.keyspace;
    if (std::ranges::none_of(keyspace.families(),
                             [](const Family& family) { return family.rule && hasLinks(*family.rule->layout); }))
        return;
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
        if (own.size() < keyspace.sessionKeys(session).size() || !keyspace.coverage().isWhole()) {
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
    if (entries.empty())
        return;
    const std::set<std::string_view> planned(names.begin(), names.end());
    std::erase_if(entries, [&](const IndexMembers& entry) { return planned.contains(entry.index.name); });
    if (!entries.empty())
        proposal.plan.append(planEntryRemoval(planner, connection, entries));
}

} // namespace models
