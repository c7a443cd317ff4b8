#include "models/sessions/source.h"

#include "models/values/names.h"

namespace models {

std::string SessionKey::user() const
{
    std::string scratch;
    const auto match = rule->pattern.position("{user}") ? rule->match(plainName(name, scratch)) : std::nullopt;
    return match ? match->userId() : std::string();
}

std::optional<std::string> SessionKey::sibling(const KeyPattern& pattern, KeyPattern::Named others) const
{
    std::string scratch;
    const std::optional<KeyMatch> match = rule->match(plainName(name, scratch));
    if (!match)
        return std::nullopt;
    others.merge(rule->pattern.named(match->captures));
    std::optional<std::string> filled = pattern.fillNamed(others);
    // A member that is a whole name has its environment already.
    if (filled && !match->environment.empty() && !pattern.head().empty())
        filled = std::string(match->environment) + ':' + *filled;
    return filled && isJavaName(name) ? javaName(*filled) : filled;
}

std::vector<std::string> namesOf(std::span<const SessionKey> keys)
{
    std::vector<std::string> names;
    std::ranges::transform(keys, std::back_inserter(names), &SessionKey::name);
    return names;
}

void sortKeys(std::vector<SessionKey>& keys)
{
    const auto identity = [](const SessionKey& key) { return std::tie(key.rule, key.name); };
    std::ranges::sort(keys, {}, identity);
    const auto isSame = [&](const SessionKey& a, const SessionKey& b) { return identity(a) == identity(b); };
    keys.erase(std::unique(keys.begin(), keys.end(), isSame), keys.end());
}

SessionKey countedKey(const Keyspace& keyspace, KeyIndex key)
{
    return {std::string(keyspace.name(key)), keyspace.rule(key), keyspace.facts(key)};
}

std::vector<SessionKey> possibleKeys(const SessionRef& session)
{
    std::vector<SessionKey> keys;
    for (const KeyRule& rule : session.layout->rules) {
        if (!rule.sessionPosition || rule.pattern.placeholderCount() != 1)
            continue;
        const std::string name = rule.keyFor(session.environment, session.id);
        keys.push_back({name, &rule});
        keys.push_back({javaName(name), &rule});
    }
    return keys;
}

std::vector<SessionKey> countedKeys(const Keyspace& keyspace, SessionIndex session)
{
    std::vector<SessionKey> keys;
    for (const KeyIndex key : keyspace.sessionKeys(session))
        keys.push_back(countedKey(keyspace, key));
    sortKeys(keys);
    return keys;
}

} // namespace models
