#include "models/sessions/source.h"

#include "models/values/names.h"

namespace models {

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
        keys.push_back({std::string(keyspace.name(key)), keyspace.rule(key), keyspace.facts(key)});
    std::ranges::sort(keys, {}, &SessionKey::rule);
    return keys;
}

} // namespace models
