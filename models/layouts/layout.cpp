#include "models/layouts/layout.h"

#include "models/common/files.h"

#include <cmath>

namespace models {

namespace {

constexpr int layoutFormat = 1;

redis::Failure badLayout(const QString& cause)
{
    return {redis::Cause::BadInput, cause};
}

template <class Choice>
Choice chosen(const Value& entry, const char* field, const std::map<std::string, Choice>& choices)
{
    if (const auto choice = choices.find(entry[field].scalar()); choice != choices.end())
        return choice->second;
    QStringList words;
    for (const auto& choice : choices) {
        if (!choice.first.empty())
            words += toText(choice.first);
    }
    throw badLayout(Tr::tr("\"%1\" must be one of: %2.").arg(toText(field), words.join(u", "_s)));
}

std::optional<int64_t> positiveNumber(const Value& entry, const char* field)
{
    if (entry[field].isNull())
        return std::nullopt;
    const double number = entry[field].toDouble().value_or(0);
    if (!(number >= 1 && number <= 1e10) || number != std::floor(number))
        throw badLayout(Tr::tr("\"%1\" must be a whole number above zero.").arg(toText(field)));
    return int64_t(number);
}

void readDialogueFields(const Value& entry, KeyRule& rule)
{
    rule.shape = chosen<Shape>(entry, "shape", {{"list", Shape::List}});
    rule.order = chosen<Order>(
        entry, "order",
        {{"", Order::OldestFirst}, {"oldest-first", Order::OldestFirst}, {"newest-first", Order::NewestFirst}});
    rule.window = positiveNumber(entry, "window");
    rule.mayTrim = entry["trim"].isNull() || entry["trim"].isTrue();
    for (const Value& field : entry["round"].items())
        rule.roundFields.push_back(field.scalar());

    const bool holdsRounds = rule.type == redis::types::stream || rule.type == redis::types::hash;
    if (holdsRounds ? rule.roundFields.size() != 2 : rule.type != redis::types::list)
        throw badLayout(Tr::tr("A dialogue is a list, or a stream or hash whose \"round\" names two fields."));
    if (!rule.sessionPosition)
        throw badLayout(Tr::tr("A dialogue's pattern needs {session}."));
}

KeyRule readRule(const Value& entry)
{
    KeyRule rule{.pattern = KeyPattern(entry["pattern"].scalar()), .type = redis::Term(entry["type"].scalar())};
    if (!rule.type.isKnown())
        throw badLayout(Tr::tr("\"type\" is missing."));
    rule.role = chosen<KeyRole>(entry, "role",
                                {{"state", KeyRole::State},
                                 {"dialogue", KeyRole::Dialogue},
                                 {"ranking", KeyRole::Ranking},
                                 {"memory-text", KeyRole::MemoryText},
                                 {"cache", KeyRole::Cache},
                                 {"shard", KeyRole::Shard},
                                 {"lock", KeyRole::Lock},
                                 {"quota", KeyRole::Quota},
                                 {"index", KeyRole::Index},
                                 {"other", KeyRole::Other}});
    rule.title = toText(entry["title"].scalar());
    rule.sessionPosition = rule.pattern.position("{session}");
    rule.isPermanent = entry["ttl"].scalar() == "permanent";
    if (const auto seconds = rule.isPermanent ? std::nullopt : positiveNumber(entry, "ttl"))
        rule.usualTtl = std::chrono::seconds(*seconds);
    rule.isRenewed = entry["renewed"].isNull() || entry["renewed"].isTrue();
    rule.userField = entry["user_field"].scalar();
    if (rule.role == KeyRole::Dialogue)
        readDialogueFields(entry, rule);
    return rule;
}

} // namespace

std::string KeyRule::keyFor(std::string_view environment, std::string_view id) const
{
    return std::string(environment) + (environment.empty() ? "" : ":") + pattern.fill({id});
}

std::unique_ptr<Layout> readLayout(const QString& path)
{
    const Value file = readVersionedFile(path, layoutFormat);
    auto layout = std::make_unique<Layout>();
    layout->name = file["name"].scalar();
    layout->title = toText(file["title"].isText() ? file["title"].scalar() : layout->name);
    layout->hasEnvironments = file["environments"].isTrue();
    if (layout->name.empty() || file["keys"].items().empty())
        throw badLayout(Tr::tr("The layout %1 needs a \"name\" and a list of \"keys\".").arg(path));

    for (const Value& entry : file["keys"].items()) {
        redis::Result<KeyRule> rule = redis::attempt([&] { return readRule(entry); });
        if (!rule)
            throw badLayout(Tr::tr("In the layout %1, key %2: %3")
                                .arg(path, QString::number(layout->rules.size() + 1), rule.failure().message));
        rule->layout = layout.get();
        layout->rules.push_back(std::move(*rule));
    }
    return layout;
}

} // namespace models
