#include "models/layouts/layout_file.h"

#include "models/common/files.h"
#include "redis/phrases.h"

#include <QDir>

#include <cmath>

namespace models {

namespace {

constexpr std::array<std::string_view, 13> keyRoleWords{"state",  "dialogue", "ranking", "memory-text", "cache",
                                                        "shard",  "lock",     "quota",   "index",       "other",
                                                        "memory", "part",     "secret"};

constexpr std::array<std::string_view, 5> shapeWords{"list", "document", "key-per-message", "id-list", "checkpoints"};

redis::Failure badLayout(const QString& cause)
{
    return {redis::Cause::BadInput, cause};
}

/// Reads the fields of one object, and refuses those that nobody asked for: they are typing mistakes.
class LayoutFields {
public:
    explicit LayoutFields(const Value& object) : m_object(object) {}

    const Value& operator[](std::string_view name)
    {
        m_asked.push_back(name);
        return m_object[name];
    }

    bool flag(std::string_view name, bool usually)
    {
        const Value& value = (*this)[name];
        if (!value.isNull() && value.kind() != Value::Kind::Boolean)
            throw badLayout(Tr::tr("\"%1\" must be true or false.").arg(toText(name)));
        return value.isNull() ? usually : value.isTrue();
    }

    std::optional<int64_t> positiveNumber(std::string_view name)
    {
        if ((*this)[name].isNull())
            return std::nullopt;
        const double number = m_object[name].toDouble().value_or(0);
        if (!(number >= 1 && number <= 1e10) || number != std::floor(number))
            throw badLayout(Tr::tr("\"%1\" must be a whole number above zero.").arg(toText(name)));
        return int64_t(number);
    }

    std::vector<std::string> texts(std::string_view name)
    {
        std::vector<std::string> all;
        for (const Value& item : (*this)[name].items())
            all.push_back(item.scalar());
        return all;
    }

    /// `words` go in the order of the enumeration. The first is the default, if there `isDefault`.
    template <class Choice, size_t count>
    Choice choice(std::string_view name, const std::array<std::string_view, count>& words, bool isDefault = true)
    {
        if ((*this)[name].isNull() && isDefault)
            return {};
        if (const auto word = std::ranges::find(words, m_object[name].scalar()); word != words.end())
            return Choice(word - words.begin());
        QStringList all;
        std::ranges::transform(words, std::back_inserter(all), toText);
        throw badLayout(Tr::tr("\"%1\" must be one of: %2.").arg(toText(name), commaList(all)));
    }

    void finish() const
    {
        for (const std::string& name : m_object.names()) {
            if (std::ranges::find(m_asked, name) == m_asked.end())
                throw badLayout(Tr::tr("\"%1\" is not a known field.").arg(toText(name)));
        }
    }

private:
    const Value& m_object;
    std::vector<std::string_view> m_asked{"format", "note"};
};

/// The titles in the language in use, by the titles as they are written.
const Value& titlesIn(const Value& translations)
{
    const auto isSound = [](const Value& titles) {
        return titles.isObject() && std::ranges::all_of(titles.items(), &Value::isText);
    };
    if (!translations.isNull() && !(translations.isObject() && std::ranges::all_of(translations.items(), isSound)))
        throw badLayout(Tr::tr("Write \"translations\" like this: %1").arg(uR"({"zh_CN": {"Locks": "锁"}})"));
    return translations[languageInUse().toStdString()];
}

QString translatedTitle(const std::string& title, const Value& titles)
{
    return toText(titles[title].scalar().empty() ? title : titles[title].scalar());
}

void checkDialogue(const KeyRule& rule)
{
    namespace types = redis::types;
    const bool isRounds = rule.roundFields.size() == 2 && (rule.type == types::stream || rule.type == types::hash);
    const bool isList = rule.roundFields.empty() && (rule.type == types::stream || rule.type == types::list);
    if (!rule.sessionPosition)
        throw badLayout(Tr::tr("A dialogue's pattern needs {session}."));
    if (rule.shape == Shape::List && !isRounds && !isList)
        throw badLayout(Tr::tr("The shape \"list\" is a list, a stream, or a hash whose \"round\" names two fields."));
    if (rule.shape == Shape::IdList && (rule.type != types::list || !rule.target || !rule.target->position("{member}")))
        throw badLayout(Tr::tr("The shape \"id-list\" is a list with a \"target\" that has {member}."));
    if (!rule.isPaged() && rule.type != types::string && rule.type != types::json && rule.type != types::hash)
        throw badLayout(Tr::tr("This shape needs the type string, json or hash."));
}

KeyRule readRule(const Value& entry, const Value& titles)
{
    using Words3 = std::array<std::string_view, 3>;
    constexpr std::array<std::string_view, 7> typeWords{"string", "list", "hash", "set", "zset", "stream", "json"};
    LayoutFields fields(entry);
    KeyRule rule{.pattern = KeyPattern(fields["pattern"].scalar())};
    const std::string_view type = typeWords[fields.choice<size_t>("type", typeWords, false)];
    rule.type = type == "json" ? redis::types::json : redis::Term(type);
    rule.role = fields.choice<KeyRole>("role", keyRoleWords, false);
    rule.title = translatedTitle(fields["title"].scalar(), titles);
    rule.sessionPosition = rule.pattern.position("{session}");

    rule.mayExpire = fields["ttl"].scalar() == "optional";
    rule.isPermanent = rule.mayExpire || fields["ttl"].scalar() == "permanent";
    if (const auto seconds = rule.isPermanent ? std::nullopt : fields.positiveNumber("ttl"))
        rule.usualTtl = std::chrono::seconds(*seconds);
    rule.isRenewed = fields.flag("renewed", true);

    rule.shape = fields.choice<Shape>("shape", shapeWords);
    rule.order = fields.choice<Order>("order", std::array<std::string_view, 2>{"oldest-first", "newest-first"});
    rule.isOrderGuessed = rule.role == KeyRole::Dialogue && rule.type == redis::types::list && fields["order"].isNull();
    rule.window = fields.positiveNumber("window");
    rule.roundFields = fields.texts("round");
    rule.mayTrim = fields.flag("trim", rule.shape == Shape::List);
    rule.keepsTimes = fields.flag("times", true);

    rule.spelling = fields.choice<Spelling>("ids", Words3{"plain", "escaped-colons", "base64"});
    rule.marks = fields.texts("marks");
    rule.needsProof = fields.flag("prove", false);
    rule.isNameAmbiguous = fields.flag("ambiguous", false);
    rule.isUserInPath = fields.flag("user_in_path", false);
    for (const auto& [name, path] : {std::pair("user_field", &rule.userField),
                                     {"session_field", &rule.sessionField},
                                     {"messages_field", &rule.messagesField},
                                     {"skip_field", &rule.skipField},
                                     {"sort_field", &rule.sortField},
                                     {"state_field", &rule.stateField},
                                     {"versions_field", &rule.versionsField},
                                     {"summary_field", &rule.summaryField},
                                     {"memories_field", &rule.memoriesField},
                                     {"text_field", &rule.textField},
                                     {"answer_field", &rule.answerField},
                                     {"prompt_field", &rule.promptField},
                                     {"model_field", &rule.modelField},
                                     {"ttl_code", &rule.ttlCode},
                                     {"trim_code", &rule.trimCode}})
        *path = fields[name].scalar();
    if (!fields["target"].isNull())
        rule.target.emplace(fields["target"].scalar());
    fields.finish();

    if (rule.isNameAmbiguous && (rule.sessionField.empty() || !rule.sessionPosition))
        throw badLayout(Tr::tr("An \"ambiguous\" pattern needs {session} and a \"session_field\"."));
    if (rule.role == KeyRole::Dialogue)
        checkDialogue(rule);
    return rule;
}

/// The line on which the entry of "keys" with this index opens.
qsizetype lineOfEntry(std::string_view text, size_t index)
{
    // "keys" is the only array in the file's own object.
    std::string open;
    bool isQuoted = false;
    size_t at = 0;
    for (; at < text.size(); ++at) {
        if (text[at] == '\\')
            ++at;
        else if (text[at] == '"')
            isQuoted = !isQuoted;
        else if (!isQuoted && (text[at] == '}' || text[at] == ']') && !open.empty())
            open.pop_back();
        else if (!isQuoted && (text[at] == '{' || text[at] == '[') && (open += text[at]) == "{[{" && index-- == 0)
            break;
    }
    return 1 + std::ranges::count(text.substr(0, at), '\n');
}

} // namespace

std::string_view roleWord(KeyRole role)
{
    return keyRoleWords[size_t(role)];
}

std::string_view shapeWord(Shape shape)
{
    return shapeWords[size_t(shape)];
}

LayoutPtr parseLayout(const Value& file, std::string_view text)
{
    LayoutFields fields(file);
    const auto layout = std::make_shared<Layout>();
    layout->name = fields["name"].scalar();
    const Value& titles = titlesIn(fields["translations"]);
    layout->title = translatedTitle(fields["title"].isText() ? fields["title"].scalar() : layout->name, titles);
    layout->hasEnvironments = fields.flag("environments", false);
    layout->isTemplate = fields.flag("template", false);
    if (fields["prefix"].isText())
        layout->prefix = fields["prefix"].scalar();
    if (layout->name.empty() || fields["keys"].items().empty())
        throw badLayout(Tr::tr("A layout needs a \"name\" and a list of \"keys\"."));
    fields.finish();

    for (const Value& entry : file["keys"].items()) {
        redis::Result<KeyRule> rule = redis::attempt([&] { return readRule(entry, titles); });
        if (!rule && text.empty())
            throw redis::Failure(rule.failure());
        if (!rule)
            throw badLayout(
                Tr::tr("Line %1: %2").arg(lineOfEntry(text, layout->rules.size())).arg(rule.failure().message));
        rule->layout = layout.get();
        if (rule->title.isEmpty())
            rule->title = layout->title;
        layout->rules.push_back(std::move(*rule));
    }
    return layout;
}

LayoutPtr readLayout(const QString& path)
{
    const Value contents = readVersionedFile(path, layoutFormat);
    QFile file(path);
    const std::string text = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    const redis::Result<LayoutPtr> layout = redis::attempt([&] { return parseLayout(contents, text); });
    if (!layout)
        throw badLayout(Tr::tr("%1 cannot be used. %2").arg(QDir::toNativeSeparators(path), layout.failure().message));
    return *layout;
}

} // namespace models
