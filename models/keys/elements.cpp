#include "models/keys/elements.h"

#include "models/common/format.h"
#include "models/keys/element_pages.h"
#include "models/sessions/memories.h"
#include "models/sessions/words.h"
#include "models/values/decode.h"
#include "models/values/embedding.h"
#include "models/values/json.h"
#include "models/values/names.h"

#include <QRegularExpression>

#include <cmath>

namespace models {

namespace {

constexpr size_t elementBytesKept = 64 << 10;
constexpr int64_t elementPageBytes = 1 << 20;

/// The first `room` parts of a tree.
Value startOfTree(const Value& value, int& room)
{
    if (value.items().empty())
        return value;
    Value start = value.isArray() ? Value::array() : Value::object();
    for (size_t i = 0; i < value.items().size() && room-- > 0; ++i) {
        if (value.isArray())
            start.append(startOfTree(value.items()[i], room));
        else
            start.add(value.names()[i], startOfTree(value.items()[i], room));
    }
    return start;
}

/// For a cell, only the start of a long text or tree is masked.
Value previewOf(std::string_view bytes)
{
    constexpr size_t longestText = 4096;
    const bool isDecoded = bytes.size() <= readWholeUpTo;
    // The start of a record would show what only the names of its fields give away.
    if (!isDecoded && (uint8_t(bytes.front()) >= 0x80 || bytes.find_first_of("{[") == 0 || bytes.front() < ' '))
        return Value::text(Tr::tr("Large. Choose it to see it.").toStdString());
    Value value = isDecoded ? decode(bytes).value : Value();
    if (const std::optional<Embedding> embedding = value.isObject() ? std::nullopt : embeddingIn(value))
        return Value::text(embedding->summary().toStdString());
    if (int room = 150; !value.items().empty()) // more than a cell shows
        return startOfTree(value, room);
    const std::string_view text = isDecoded ? value.scalar() : bytes;
    if (text.size() <= longestText)
        return value;
    size_t cut = longestText;
    while (cut > longestText - 3 && (uint8_t(text[cut]) & 0xC0) == 0x80)
        --cut;
    return Value::bytes(std::string(text.substr(0, cut)));
}

QString cellOf(const OpenKey& key, const Value& preview, std::string_view field = {})
{
    return format::oneLine(displayText(key.masked(preview, field)));
}

template <class Read>
Value entryFields(std::span<const redis::Reply> words, Read read)
{
    Value fields = Value::object();
    std::string scratch;
    for (size_t i = 0; i + 1 < words.size(); i += 2)
        fields.add(std::string(plainName(words[i].string, scratch)), read(words[i + 1].string));
    return fields;
}

QString entryCell(const OpenKey& key, std::span<const redis::Reply> words)
{
    constexpr size_t mostWords = 40;
    const Value fields = key.masked(entryFields(words.first(std::min(words.size(), mostWords)), previewOf));
    QStringList parts;
    for (size_t i = 0; i < fields.items().size(); ++i)
        parts += format::name(fields.names()[i]) + u": "_s + displayText(fields.items()[i]);
    return format::oneLine(parts.join(u" · "_s));
}

QString entryTime(const std::string& id)
{
    // An application may choose ids that are no times.
    const redis::Instant instant = toText(id).section(u'-', 0, 0).toLongLong();
    return instant > 1'000'000'000'000 && instant < 10'000'000'000'000 ? format::dateTime(instant) : QString();
}

QStringList cellsOf(const OpenKey& key, const ElementQuery& query, const RawElement& raw, bool isNamedPart)
{
    const redis::Term type = key.facts.type;
    const auto fact = [&](size_t index) { return index < raw.fields.size() ? raw.fields[index] : redis::Reply(); };
    if (query.group)
        return {escaped(raw.name), key.maskedName(fact(1).string),
                format::roughDuration(std::chrono::milliseconds(fact(2).integer)), format::count(fact(3).integer)};
    if (type == redis::types::stream)
        return {escaped(raw.name), entryTime(raw.name), entryCell(key, raw.fields)};
    if (type == redis::types::set)
        return {cellOf(key, previewOf(raw.name))};
    if (type == redis::types::zset)
        return {format::count(raw.position + 1), cellOf(key, previewOf(raw.name)),
                toText(scoreDigits(toText(raw.value).toDouble()))};
    const QString name =
        type == redis::types::hash || isNamedPart ? key.maskedName(raw.name) : format::count(raw.position);
    if (raw.unreadBytes > 0)
        return {name,
                !raw.hasParts              ? Tr::tr("A long text")
                : key.masksAllOf(raw.name) ? Tr::tr("Masked. It opens once it is revealed.")
                                           : Tr::tr("Too large to show here. Press Enter to open it."),
                format::marked(format::bytes(raw.unreadBytes), true)};
    return {name, cellOf(key, previewOf(raw.value), raw.name), format::bytes(raw.value.size())};
}

class ElementSearch {
public:
    explicit ElementSearch(const QString& text) : m_bytes(unescaped(text)), m_words(text) {}

    bool finds(const RawElement& raw) const
    {
        return m_bytes.empty() || isIn(raw.name) || isIn(raw.value) ||
               std::ranges::any_of(raw.fields, [this](const redis::Reply& word) { return isIn(word.string); });
    }

private:
    bool isIn(std::string_view stored) const
    {
        return containsAnyCase(stored, m_bytes) ||
               (!stored.empty() && m_words.mayBeIn(stored) && m_words.findIn(displayText(decode(stored).value)));
    }

    std::string m_bytes;
    Words m_words;
};

/// Servers before Redis 7.4 do not know the command, and have no such expiries.
void addFieldExpiries(redis::Connection& connection, const OpenKey& key, std::vector<Element>& fields)
{
    redis::Command command{"HPTTL", key.name, "FIELDS", std::to_string(fields.size())};
    std::ranges::transform(fields, std::back_inserter(command), &Element::name);
    const redis::Replies replies = key.read(connection, redis::Pipeline().add(command));
    for (size_t i = 0; i < fields.size(); ++i) {
        if (const int64_t left = replies[0][i].number().value_or(-1); left >= 0) {
            fields[i].cells += format::timeLeft(redis::now() + left);
            fields[i].note = Tr::tr("This field %1.").arg(format::expiry(redis::now() + left));
        }
    }
}

int64_t firstPageSize(const OpenKey& key, int64_t largest)
{
    if (!key.length || key.facts.sizing == redis::Sizing::Unavailable)
        return 10;
    return std::clamp<int64_t>(elementPageBytes * *key.length / std::max<int64_t>(int64_t(key.facts.bytes), 1), 1,
                               largest);
}

} // namespace

QStringList elementColumns(const OpenKey& key, const ElementQuery& query, bool withExpiry)
{
    const redis::Term type = key.facts.type;
    if (query.group)
        return {Tr::tr("Pending entry"), Tr::tr("Consumer"), Tr::tr("Waiting for"), Tr::tr("Deliveries")};
    if (type == redis::types::stream)
        return {Tr::tr("Id"), Tr::tr("Added"), Tr::tr("Fields")};
    if (type == redis::types::set)
        return {Tr::tr("Member")};
    if (type == redis::types::zset)
        return {Tr::tr("Rank"), Tr::tr("Member"), Tr::tr("Score")};
    QStringList columns{type == redis::types::list   ? Tr::tr("Index")
                        : type == redis::types::hash ? Tr::tr("Field")
                                                     : Tr::tr("Part"),
                        Tr::tr("Value"), Tr::tr("Size")};
    return withExpiry ? columns << Tr::tr("Expiry") : columns;
}

std::vector<Element> readElements(redis::Connection& connection, const OpenKey& key, const ElementQuery& query,
                                  ElementCursor& cursor)
{
    const int64_t largestPage = query.text.isEmpty() || key.facts.type == redis::types::json ? 200 : 1000;
    if (!cursor.isStarted)
        cursor.pageSize = firstPageSize(key, largestPage);
    const std::vector<RawElement> page = readRawPage(connection, key, query, cursor);

    const ElementSearch search(query.text);
    const bool isNamedPart = cursor.names != nullptr;
    std::vector<Element> found;
    int64_t bytes = 1;
    for (const RawElement& raw : page) {
        redis::throwIfStopped(connection.stop());
        bytes += std::ssize(raw.name) + std::ssize(raw.value);
        for (const redis::Reply& word : raw.fields)
            bytes += std::ssize(word.string);
        // A part that was not read may well hold the words, so it stays in sight.
        if (raw.unreadBytes > 0 || search.finds(raw))
            found.push_back(
                {.name = raw.name,
                 .path = key.facts.type == redis::types::json ? jsonPathOf(query.path, raw, isNamedPart) : "",
                 .value = {raw.value.substr(0, elementBytesKept),
                           std::max<uint64_t>(raw.value.size(), raw.unreadBytes)},
                 .position = raw.position,
                 .hasParts = raw.hasParts,
                 .cells = cellsOf(key, query, raw, isNamedPart)});
    }
    if (!page.empty())
        cursor.pageSize = std::clamp<int64_t>(std::ssize(page) * elementPageBytes / bytes, 1,
                                              std::min(cursor.pageSize * 4, largestPage));
    const std::string_view encoding = key.facts.encoding.name();
    if (key.facts.type == redis::types::hash && !found.empty() && encoding != "listpack" && encoding != "ziplist")
        addFieldExpiries(connection, key, found);
    return found;
}

ElementContent readContent(redis::Connection& connection, const OpenKey& key, const Element& element)
{
    const redis::Term type = key.facts.type;
    if (type == redis::types::set || type == redis::types::zset)
        return element.name;
    if (type == redis::types::stream) {
        const redis::Reply entry = key.call(connection, "XRANGE", element.name, element.name);
        if (entry.items.empty())
            throw redis::Failure(redis::Cause::NotFound, Tr::tr("This entry is no longer in the stream."));
        return entryFields(entry[0][1].items, [](std::string_view bytes) { return decode(bytes).value; });
    }
    if (element.value.isWhole())
        return element.value.start;
    if (type == redis::types::json)
        return jsonTextIn(key.call(connection, "JSON.GET", element.path));
    redis::Reply whole = type == redis::types::hash ? key.call(connection, "HGET", element.name)
                                                    : key.call(connection, "LINDEX", element.position);
    if (!element.value.matches(whole.string))
        throw redis::Failure(redis::Cause::NotFound, Tr::tr("This has changed or moved since it was listed."),
                             Tr::tr("Refresh the key."));
    return std::move(whole.string);
}

redis::Result<std::string> parseLimit(redis::Term type, const QString& text)
{
    const QString typed = text.trimmed();
    if (typed.isEmpty())
        return std::string();
    if (type == redis::types::zset) {
        const bool isExclusive = typed.startsWith(u'(');
        bool isNumber = false;
        const double score = typed.mid(isExclusive ? 1 : 0).toDouble(&isNumber);
        if (isNumber && !std::isnan(score))
            return (isExclusive ? "(" : "") + scoreDigits(score);
        return redis::Failure(redis::Cause::BadInput, Tr::tr("“%1” is not a score.").arg(format::oneLine(typed, 40)));
    }
    static const QRegularExpression id(uR"(^[0-9]{1,19}(-[0-9]{1,19})?$)"_s);
    if (id.match(typed).hasMatch())
        return typed.toStdString();
    if (const QDateTime time = QDateTime::fromString(typed, Qt::ISODate);
        time.isValid() && time.toMSecsSinceEpoch() >= 0)
        return std::to_string(time.toMSecsSinceEpoch());
    return redis::Failure(
        redis::Cause::BadInput,
        Tr::tr("“%1” is neither an entry's id nor a time such as 2026-12-31 18:30.").arg(format::oneLine(typed, 40)));
}

} // namespace models
