#include "models/keys/key_details.h"

#include "models/common/format.h"
#include "models/privacy/rules.h"
#include "models/values/names.h"

namespace models {

namespace {

QString typeTitle(redis::Term type)
{
    const std::map<redis::Term, QString> titles{
        {redis::types::string, Tr::tr("String")},   {redis::types::hash, Tr::tr("Hash")},
        {redis::types::list, Tr::tr("List")},       {redis::types::set, Tr::tr("Set")},
        {redis::types::zset, Tr::tr("Sorted set")}, {redis::types::stream, Tr::tr("Stream")}};
    return titles.contains(type) ? titles.at(type) : typeWord(type);
}

Value harmlessText()
{
    return Value::text("sample of some length");
}

/// The last part of a name, as in `user:42:password`, does the job of a field's name.
std::string holderOf(const KeyDetails& details)
{
    if (details.rule && details.rule->role == KeyRole::Secret)
        return "secret";
    std::string scratch;
    const std::string_view name = plainName(details.key.name, scratch);
    const std::string_view last = name.substr(name.rfind(':') + 1);
    const std::optional<Sensitive> kind = sensitiveField(last, harmlessText());
    // A collection named like personal data is more often an index or a tally.
    return kind == Sensitive::Secret || (kind && details.key.facts.type == redis::types::string) ? std::string(last)
                                                                                                 : std::string();
}

void placeAmongOthers(KeyDetails& details, const Source& source)
{
    const OpenKey& key = details.key;
    const std::vector<KeyIndex> counted =
        source.keyspace ? keysIn(*source.keyspace, {Scope::Kind::Key, key.name}) : std::vector<KeyIndex>();
    std::string scratch;
    if (!counted.empty()) {
        const Keyspace& keyspace = *source.keyspace;
        details.family = keyspace.families()[keyspace.familyIndex(counted.front())];
        details.rule = details.family->rule;
        if (const SessionIndex session = keyspace.sessionOf(counted.front()); session != noSession)
            details.session = keyspace.session(session);
    } else if (const auto match = source.layouts->match(plainName(key.name, scratch), key.facts.type)) {
        details.rule = match->rule;
        if (match->session() && !match->isAmbiguous())
            details.session = {match->rule->layout, std::string(match->environment), match->sessionId()};
    }
}

} // namespace

void OpenKey::checkIsStillThere(redis::Connection& connection) const
{
    const std::string type = connection.call("TYPE", name).checked().string;
    if (type == "none")
        throw redis::Failure(redis::Cause::NotFound,
                             Tr::tr("The key has expired or been removed since it was opened."));
    if (type != facts.type.name())
        throw redis::Failure(redis::Cause::NotFound, Tr::tr("The key has another type now."), Tr::tr("Refresh it."));
}

Value OpenKey::masked(const Value& value, std::string_view field) const
{
    if (!masking.tree)
        return value;
    if (field.empty() && holder.empty())
        return masking.tree(value);
    std::string scratch;
    Value held = value;
    int depth = 0;
    for (const std::string_view around : {plainName(field, scratch), std::string_view(holder)}) {
        if (!around.empty()) {
            Value outer = Value::object();
            outer.add(std::string(around), std::move(held));
            held = std::move(outer);
            ++depth;
        }
    }
    for (held = masking.tree(held); depth > 0; --depth)
        held = std::exchange(held.mutableItems().front(), {});
    return held;
}

bool OpenKey::masksAllOf(std::string_view field) const
{
    return masked(harmlessText(), field) != harmlessText();
}

QString OpenKey::maskedName(std::string_view bytes) const
{
    std::string scratch;
    const QString shown = format::name(plainName(bytes, scratch));
    return masking.text ? masking.text(shown) : shown;
}

bool OpenKey::hasElements() const
{
    // The server builds the whole text of a JSON value in one go, so a large one is read part by part.
    if (facts.type == redis::types::json)
        return facts.bytes > 4 * readWholeUpTo;
    return facts.type != redis::types::string && !redis::lengthCommand(facts.type).empty();
}

QString KeyDetails::summary() const
{
    QStringList parts{typeTitle(key.facts.type)};
    if (key.length)
        parts += elementCount(key.facts.type, *key.length);
    parts += key.facts.sizing == redis::Sizing::Unavailable ? Tr::tr("size in memory unavailable")
                                                            : Tr::tr("%1 in memory").arg(format::size(key.facts));
    return parts.join(u" · "_s);
}

std::optional<KeyDetails> readKeyDetails(redis::Connection& connection, const Source& source, const std::string& name,
                                         const Masking& masking)
{
    const std::optional<redis::KeyFacts> facts = redis::KeyProbe(*source.server).run(connection, {&name, 1}).front();
    if (!facts)
        return std::nullopt;
    if (!facts->type.isKnown()) {
        connection.call("TYPE", name).checked();
        connection.call("PTTL", name).checked();
    }
    KeyDetails details{.key = {.name = name, .facts = *facts, .masking = masking, .clocks = source.clocks},
                       .lastUse = source.clocks->lastUse(connection, {&name, 1}).front()};
    if (const std::string_view command = redis::lengthCommand(facts->type); !command.empty())
        details.key.length = details.key.read(connection, redis::Pipeline().add(command, name)).front().number();
    // Without a size, a JSON value of any size would be read whole.
    if (facts->type == redis::types::json && facts->sizing == redis::Sizing::Unavailable)
        details.key.facts.bytes =
            uint64_t(details.key.read(connection, redis::Pipeline().add("JSON.DEBUG", "MEMORY", name))
                         .front()
                         .number()
                         .value_or(0));
    placeAmongOthers(details, source);
    details.key.holder = holderOf(details);
    return details;
}

QString typeWord(redis::Term type)
{
    return type == redis::types::json ? u"JSON"_s : escaped(type.name());
}

QString elementCount(redis::Term type, int64_t count)
{
    if (type == redis::types::string)
        return format::counted(count, Tr::tr("%1 byte"), Tr::tr("%1 bytes"));
    if (type == redis::types::hash)
        return format::counted(count, Tr::tr("%1 field"), Tr::tr("%1 fields"));
    if (type == redis::types::stream)
        return format::counted(count, Tr::tr("%1 entry"), Tr::tr("%1 entries"));
    if (type == redis::types::set || type == redis::types::zset)
        return format::counted(count, Tr::tr("%1 member"), Tr::tr("%1 members"));
    return format::counted(count, Tr::tr("%1 item"), Tr::tr("%1 items"));
}

} // namespace models
