#include "models/caches/cache_lookup.h"

#include "models/caches/cache_key.h"
#include "models/values/json.h"
#include "models/values/names.h"

namespace models {

namespace {

Value parametersOf(const CacheQuestion& question)
{
    if (question.parameters.trimmed().isEmpty())
        return Value::object();
    const redis::Result<Value> parsed = parseJson(question.parameters.toStdString());
    if (!parsed || !parsed->isObject())
        throw redis::Failure(redis::Cause::BadInput,
                             parsed ? Tr::tr("The parameters are not a JSON object.")
                                    : Tr::tr("The parameters cannot be read. %1").arg(parsed.failure().message),
                             Tr::tr("Write them like {\"temperature\": 0.2}."));
    return *parsed;
}

/// The spelling of `name` that exists, plain or as Java serializes it.
std::optional<std::string> storedName(redis::Connection& connection, const std::string& name)
{
    const redis::Replies found = connection.run(redis::Pipeline().add("EXISTS", name).add("EXISTS", javaName(name)));
    if (found[0].checked().integer > 0)
        return name;
    return found[1].integer > 0 ? std::optional(javaName(name)) : std::nullopt;
}

/// The same parameters with 1 for 1.0, or the other way round for one of them: Python hashes these differently.
std::vector<Value> respelledNumbers(const Value& parameters)
{
    constexpr size_t mostTried = 8;
    std::vector<Value> variants;
    for (size_t i = 0; i < parameters.items().size() && variants.size() < mostTried; ++i) {
        const std::string& digits = parameters.items()[i].scalar();
        const bool isWhole = digits.find_first_of(".eE") == std::string::npos;
        if (parameters.items()[i].isNumber() && (isWhole || digits.ends_with(".0")))
            variants.emplace_back(parameters).mutableItems()[i] =
                Value::number(isWhole ? digits + ".0" : digits.substr(0, digits.size() - 2));
    }
    return variants;
}

QString findNearMiss(redis::Connection& connection, const CacheQuestion& question, const Value& parameters)
{
    const auto isCached = [&](const QString& prompt, const Value& tried) {
        const std::string name =
            cacheKey(prompt.toStdString(), question.model.toStdString(), tried, {question.prefix.text, {}});
        return storedName(connection, name).has_value();
    };
    if (question.prompt != question.prompt.trimmed() && isCached(question.prompt.trimmed(), parameters))
        return Tr::tr("It is cached without the white space around the prompt.");
    for (const Value& variant : respelledNumbers(parameters)) {
        if (isCached(question.prompt, variant))
            return Tr::tr("It is cached with the parameters %1: 1 and 1.0 give different keys.")
                .arg(toText(pythonJson(variant)));
    }
    return {};
}

} // namespace

std::string usualCachePrefix()
{
    const CacheKeyOptions usual;
    return usual.prefix + ':' + usual.version;
}

std::optional<CachePrefix> cachePrefixOf(const Keyspace& keyspace, const Family& family)
{
    const KeyRule* rule = family.rule;
    if (!rule || rule->role != KeyRole::Cache || rule->type != redis::types::string ||
        rule->pattern.position("{tool}") || !family.pattern.ends_with(":{hash}"))
        return {};
    // The family's own pattern may have an id folded away.
    std::string scratch;
    const std::string_view name = keyspace.name(family.biggest);
    const std::string_view plain = plainName(name, scratch);
    return CachePrefix{std::string(plain.substr(0, plain.rfind(':'))), isJavaName(name)};
}

std::string prefixToWarm(const Keyspace& keyspace)
{
    for (const Family& family : keyspace.families()) {
        if (const std::optional<CachePrefix> prefix = cachePrefixOf(keyspace, family); prefix && !prefix->isJava)
            return prefix->text;
    }
    return {};
}

std::vector<CachePrefix> cachePrefixes(const Inventory& inventory)
{
    std::vector<CachePrefix> prefixes;
    for (const Family& family : inventory.keyspace->families()) {
        if (std::optional<CachePrefix> prefix = cachePrefixOf(*inventory.keyspace, family))
            prefixes.push_back(std::move(*prefix));
    }
    return prefixes;
}

CacheAnswer lookUpEntry(redis::Connection& connection, const Source& source, const CacheQuestion& question,
                        const Masking& masking)
{
    constexpr size_t mostOthers = 20;
    const Value parameters = parametersOf(question);
    const auto nameUnder = [&](const std::string& prefix) {
        return cacheKey(question.prompt.toStdString(), question.model.toStdString(), parameters, {prefix, {}});
    };
    const std::string name = nameUnder(question.prefix.text);
    const std::optional<KeyMatch> match = source.layouts->match(name, redis::types::string);
    const KeyRule* rule = match && match->rule->role == KeyRole::Cache ? match->rule : nullptr;

    CacheAnswer answer{storedName(connection, name).value_or(question.prefix.isJava ? javaName(name) : name)};
    const SessionKey entry{answer.key, rule};
    answer.entry = readEntries(connection, source, {&entry, 1}, masking).front();
    if (rule) {
        answer.usualTtl = rule->usualTtl;
        const std::vector<KeyRule>& rules = rule->layout->rules;
        const auto guard = std::ranges::find(rules, KeyRole::Lock, &KeyRule::role);
        if (guard != rules.end() && guard->pattern.placeholderCount() == 1) {
            const std::string lockName = guard->keyFor(match->environment, nameUnder({}));
            const SessionKey lock{storedName(connection, lockName).value_or(lockName)};
            answer.lockKey = lock.name;
            answer.lock = readLocks(connection, source, {&lock, 1}).front();
        }
    }
    for (size_t i = 0; i < std::min(question.others.size(), mostOthers); ++i) {
        const std::string& other = question.others[i].text;
        // This user may not be allowed into another environment.
        const auto found = redis::attempt([&] { return storedName(connection, nameUnder(other)); });
        if (nameUnder(other) != name && found && *found)
            answer.alsoUnder += escaped(other);
    }
    if (!answer.entry.facts)
        answer.nearMiss = findNearMiss(connection, question, parameters);
    return answer;
}

} // namespace models
