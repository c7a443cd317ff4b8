#include "models/layouts/description.h"

#include "models/common/files.h"
#include "models/layouts/layout_file.h"
#include "models/layouts/name_guess.h"
#include "models/values/json.h"
#include "models/values/names.h"

#include <QDir>
#include <QRegularExpression>

namespace models {

namespace {

QString describedName(const Description& description)
{
    static const QRegularExpression notAWord(uR"([^\pL\pN]+)"_s);
    const QString words = description.title.isEmpty() ? toText(description.pattern) : description.title;
    return words.toLower().split(notAWord, Qt::SkipEmptyParts).join(u'-').left(80);
}

Value describedFile(const Description& description)
{
    const auto word = [](std::string_view text) { return Value::text(std::string(text)); };
    Value key =
        Value::object({{"pattern", word(description.pattern)},
                       {"type", word(description.type == redis::types::json ? "json" : description.type.name())},
                       {"role", word(roleWord(description.role))}});
    if (description.role == KeyRole::Dialogue) {
        key.add("shape", word(shapeWord(description.shape)))
            .add("order", word(description.order == Order::OldestFirst ? "oldest-first" : "newest-first"));
        if (description.window)
            key.add("window", Value::integer(*description.window));
    }
    if (description.isPermanent)
        key.add("ttl", word("permanent"));
    else if (description.usualTtl)
        key.add("ttl", Value::integer(description.usualTtl->count()));
    const QString name = describedName(description);
    return Value::object({{"format", Value::integer(layoutFormat)},
                          {"name", word(name.toStdString())},
                          {"title", word((description.title.isEmpty() ? name : description.title).toStdString())},
                          {"keys", Value::array().append(key)}});
}

/// The longest time left is close to what the application sets, so it is rounded up to a time that people choose.
std::optional<std::chrono::seconds> likelyTtl(const Keyspace& keyspace, uint32_t family)
{
    const Totals& seen = keyspace.families()[family].seen;
    if (seen.withoutExpiry * 2 > seen.keys)
        return std::nullopt;
    redis::Instant last = 0;
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        if (keyspace.familyIndex(key) == family && keyspace.facts(key).deadline != redis::never)
            last = std::max(last, keyspace.facts(key).deadline);
    }
    const int64_t left = std::max<int64_t>((last - keyspace.coverage().taken) / 1000, 1);
    const int64_t unit = left > 43'200 ? 86'400 : left > 2700 ? 3600 : left > 240 ? 300 : 60;
    return std::chrono::seconds((left + unit - 1) / unit * unit);
}

} // namespace

Description suggestDescription(const Keyspace& keyspace, uint32_t family)
{
    const Family& named = keyspace.families()[family];
    const bool isSeveral = named.type == redis::types::list || named.type == redis::types::stream;
    Description description{.title = named.title,
                            .pattern = named.pattern,
                            .type = named.type,
                            .shape = isSeveral ? Shape::List : Shape::Document,
                            .usualTtl = likelyTtl(keyspace, family)};
    if (const KeyRule* rule = named.rule) {
        description.role = rule->role;
        description.shape = rule->role == KeyRole::Dialogue ? rule->shape : description.shape;
        description.order = rule->order;
        description.window = rule->window;
        description.usualTtl = rule->usualTtl ? rule->usualTtl : description.usualTtl;
        description.isPermanent = rule->isPermanent && !description.usualTtl;
        return description;
    }
    const Affixes affixes = guessAffixes({&named.pattern, 1}).front();
    description.pattern = affixes.prefix + "{session}" + affixes.suffix;
    description.title = toText(affixes.prefix + affixes.suffix).split(u':', Qt::SkipEmptyParts).join(u' ');
    description.role = isSeveral                          ? KeyRole::Dialogue
                       : named.type == redis::types::hash ? KeyRole::State
                                                          : KeyRole::Other;
    return description;
}

LayoutPtr layoutOf(const Description& description)
{
    return parseLayout(describedFile(description));
}

DescribedKeys describedKeys(const Keyspace& keyspace, const Layout& layout, size_t mostSessions)
{
    DescribedKeys found;
    std::string scratch;
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        const std::optional<KeyMatch> match =
            layout.match(plainName(keyspace.name(key), scratch), keyspace.facts(key).type);
        found.count += match ? 1 : 0;
        if (!match || !match->session() || found.sessions.size() >= mostSessions)
            continue;
        const SessionRef session{&layout, std::string(match->environment), match->sessionId()};
        if (std::ranges::count(found.sessions, session) == 0)
            found.sessions.push_back(session);
    }
    return found;
}

QString saveLayout(const Description& description, const QString& folder)
{
    layoutOf(description);
    QString path = QDir(folder).filePath(describedName(description) + u".json"_s);
    withFileLocked(path, [&] {
        const Value described = describedFile(description);
        const Value before = QFile::exists(path) ? readVersionedFile(path, layoutFormat) : described;
        Value keys = described["keys"];
        for (const Value& key : before["keys"].items()) {
            if (key["pattern"] != keys.items().front()["pattern"] || key["type"] != keys.items().front()["type"])
                keys.append(key);
        }
        Value joined = Value::object();
        for (const std::string& field : before.names())
            joined.add(field, field == "keys" ? keys : before[field]);
        writeFile(path, toJson(joined, JsonStyle::Indented) + '\n');
    });
    return path;
}

} // namespace models
