#include "models/sessions/session_costs.h"

#include "models/keyspace/sighting.h"
#include "models/values/names.h"
#include "redis/batches.h"

#include <set>

namespace models {

namespace {

/// A rule, and whether its keys have the names that Java's serializer writes.
using Naming = std::pair<const KeyRule*, bool>;

/// Those of which a census may have passed over keys. It has counted the first of each.
std::set<Naming> namingsPassedOver(const Keyspace& keyspace, const KeyNeeds& needs)
{
    std::set<Naming> namings;
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        if (const KeyRule* rule = keyspace.rule(key); rule && rule->isNamedById() && needs(*rule) == Need::Nothing)
            namings.emplace(rule, isJavaName(keyspace.name(key)));
    }
    return namings;
}

void addCosts(redis::Connection& connection, const Source& source, const std::set<Naming>& namings,
              std::span<const SessionIndex> sessions, std::span<SessionCost> costs)
{
    const Keyspace& keyspace = *source.keyspace;
    std::vector<std::pair<bool, redis::Instant>> ends(sessions.size());
    const auto count = [&](size_t owner, const KeyRule& rule, const redis::KeyFacts& facts) {
        costs[owner].totals.add(facts);
        costs[owner].totals.bytesAreEstimated |= !keyspace.coverage().isComplete();
        ends[owner] = std::max(ends[owner], {rule.role == KeyRole::Dialogue, facts.deadline});
        costs[owner].deadline = ends[owner].second;
    };
    std::vector<std::string> names;
    std::vector<std::pair<size_t, const KeyRule*>> owners;
    for (size_t i = 0; i < sessions.size(); ++i) {
        const std::span counted = keyspace.sessionKeys(sessions[i]);
        for (const KeyIndex key : counted) {
            if (keyspace.facts(key).sizing != redis::Sizing::Unavailable || !keyspace.facts(key).type.isKnown()) {
                count(i, *keyspace.rule(key), keyspace.facts(key));
            } else {
                names.emplace_back(keyspace.name(key));
                owners.emplace_back(i, keyspace.rule(key));
            }
        }
        const SessionRef session = keyspace.session(sessions[i]);
        for (const auto& [rule, isJava] : namings) {
            if (rule->layout != session.layout)
                continue;
            std::string name = rule->keyFor(session.environment, session.id);
            if (isJava)
                name = javaName(name);
            if (std::ranges::none_of(counted, [&](KeyIndex key) { return keyspace.name(key) == name; })) {
                names.push_back(std::move(name));
                owners.emplace_back(i, rule);
            }
        }
    }
    const auto found = glance(connection, *source.server, names, {.idleTimes = IdleTimes::Skip});
    for (size_t i = 0; i < found.size(); ++i) {
        if (found[i] && found[i]->facts.type == owners[i].second->type)
            count(owners[i].first, *owners[i].second, found[i]->facts);
    }
}

} // namespace

std::vector<SessionCost> costsOf(redis::Connection& connection, const Source& source,
                                 std::span<const SessionIndex> sessions, const KeyNeeds& needs)
{
    constexpr size_t batchSize = 100;
    const std::set<Naming> namings = namingsPassedOver(*source.keyspace, needs);
    std::vector<SessionCost> costs(sessions.size());
    const auto read = [&](redis::Connection& own, size_t batch) {
        addCosts(own, source, namings, redis::batchOf(sessions, batch, batchSize),
                 redis::batchOf(std::span(costs), batch, batchSize));
    };
    redis::readInTandem(connection, redis::batchCount(sessions.size(), batchSize), read, [](size_t) { return true; });
    return costs;
}

} // namespace models
