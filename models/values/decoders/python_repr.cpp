#include "models/values/decoders/decoder.h"

#include "models/values/json.h"

namespace models::decoders {

namespace {

constexpr std::string_view reprWordBytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.+-";

/// Reads what `repr` and `str` write for literals, and for objects that show as calls. Nothing is evaluated.
class ReprParser {
public:
    explicit ReprParser(std::string_view text) : m_rest(text) {}

    Value read()
    {
        Value whole = value(0);
        expect(m_rest.empty());
        return whole;
    }

private:
    static void expect(bool met)
    {
        if (!met)
            reject(Tr::tr("it is not a Python literal"));
    }

    char peek()
    {
        m_rest = trimmed(m_rest);
        expect(!m_rest.empty());
        return m_rest.front();
    }

    std::string_view take(size_t count)
    {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    bool skip(char wanted) { return peek() == wanted && !take(1).empty(); }
    std::string_view word() { return take(m_rest.find_first_not_of(reprWordBytes)); }

    /// Calls `item` for each of the items that are separated by commas, up to `closer`.
    template <class Item>
    void until(char closer, Item item)
    {
        while (!skip(closer)) {
            item();
            expect(skip(',') || peek() == closer);
        }
    }

    Value value(size_t depth)
    {
        if (depth > maxValueDepth)
            refuse(tooDeep());
        if (++m_count > maxValueItems)
            refuse(tooManyItems());
        if (skip('['))
            return sequence(']', depth + 1);
        if (skip('('))
            return sequence(')', depth + 1);
        if (skip('{'))
            return dictOrSet(depth + 1);
        if (skip('<'))
            return angled(depth + 1);
        const std::string_view name = word();
        if (m_rest.starts_with('\'') || m_rest.starts_with('"')) {
            expect(name.empty() || name == "u" || name == "b");
            const QString text = quoted();
            return name == "b" ? Value::binary(text.toLatin1().toStdString()) : Value::text(text.toStdString());
        }
        expect(!name.empty());
        return m_rest.starts_with('(') && skip('(') ? call(name, depth + 1) : constant(name);
    }

    /// JSON's words count too: `json.dumps` writes NaN, which no JSON parser takes.
    static Value constant(std::string_view name)
    {
        if (name == "None" || name == "null")
            return {};
        if (name == "True" || name == "true" || name == "False" || name == "false")
            return Value::boolean(name.size() == 4);
        if (name == "nan" || name == "NaN")
            return Value::number("nan");
        if (name == "inf" || name == "Infinity" || name == "-inf" || name == "-Infinity")
            return Value::number(name.starts_with('-') ? "-inf" : "inf");
        if (name == "..." || name == "datetime.timezone.utc")
            return Value::text(std::string(name));
        auto number = readJson(name);
        expect(std::holds_alternative<Value>(number));
        return std::get<Value>(std::move(number));
    }

    QString quoted()
    {
        const char quote = take(1).front();
        size_t end = 0;
        while (end < m_rest.size() && m_rest[end] != quote)
            end += m_rest[end] == '\\' ? 2 : 1;
        expect(end < m_rest.size());
        return unescapePython(toText(take(end + 1).substr(0, end)));
    }

    Value sequence(char closer, size_t depth)
    {
        Value items = Value::array();
        until(closer, [&] { items.append(value(depth)); });
        return items;
    }

    Value dictOrSet(size_t depth)
    {
        Value dict = Value::object();
        Value set = Value::array();
        until('}', [&] {
            Value first = value(depth);
            if (!skip(':')) {
                set.append(std::move(first));
                return;
            }
            std::string name = keyText(first);
            // Quoting doubles a key each time that it is part of another key.
            m_keyBytes += name.size();
            if (m_keyBytes > maxValueBytes)
                refuse(tooManyBytes());
            dict.add(std::move(name), value(depth));
        });
        expect(dict.items().empty() || set.items().empty());
        return set.items().empty() ? std::move(dict) : std::move(set);
    }

    /// An enum, `<Role.USER: 'user'>`, is its value. Anything else, such as `<Lock object at 0x7f>`, is text.
    Value angled(size_t depth)
    {
        const std::string_view name = word();
        if (skip(':')) {
            Value member = value(depth);
            expect(skip('>'));
            return member;
        }
        const std::string_view rest = take(m_rest.find('>'));
        expect(skip('>'));
        return Value::text(std::string("<").append(name).append(rest.empty() ? "" : " ").append(rest).append(">"));
    }

    /// As in a pickle, a call with one argument stands for that argument.
    Value call(std::string_view name, size_t depth)
    {
        Value object = Value::object({{classField, Value::text(std::string(name))}});
        Value arguments = Value::array();
        until(')', [&] {
            const std::string_view before = m_rest;
            if (const std::string_view keyword = word(); !keyword.empty() && skip('=')) {
                object.add(std::string(keyword), value(depth));
            } else {
                m_rest = before;
                arguments.append(value(depth + 1));
            }
        });
        if (object.items().size() == 1 && arguments.items().size() == 1)
            return std::move(arguments.mutableItems().front());
        if (!arguments.items().empty())
            object.add("@args", std::move(arguments));
        return object;
    }

    std::string_view m_rest;
    size_t m_count = 0;
    size_t m_keyBytes = 0;
};

/// A container or a call such as `Message(role='user')`. Only one that quotes something is told from prose.
bool mayBeRepr(std::string_view text)
{
    if (text.empty())
        return false;
    const size_t closer = std::string_view("}])").find(text.back());
    if (closer == std::string_view::npos)
        return false;
    if (text.front() == "{[("[closer])
        return text.find_first_of("'\"") != std::string_view::npos &&
               (closer < 2 || text.find(',') != std::string_view::npos);
    return text.find_first_not_of(reprWordBytes) == text.find('(') && text.find("='") != std::string_view::npos;
}

} // namespace

QString unescapePython(QStringView literal)
{
    constexpr QStringView letters = u"\\'\"/nrtbfav";
    constexpr QStringView meanings = u"\\'\"/\n\r\t\b\f\a\v";
    QString text;
    for (qsizetype at = literal.indexOf(u'\\'); at >= 0 && at + 1 < literal.size(); at = literal.indexOf(u'\\')) {
        const QChar letter = literal[at + 1];
        const qsizetype digits = letter == u'x' ? 2 : letter == u'u' ? 4 : letter == u'U' ? 8 : 0;
        text += literal.first(at);
        if (digits > 0) {
            bool isHex = false;
            const char32_t point = literal.mid(at + 2, digits).toUInt(&isHex, 16);
            if (!isHex || at + 2 + digits > literal.size() || point > QChar::LastValidCodePoint)
                reject(Tr::tr("a broken escape"));
            text += QStringView(QChar::fromUcs4(point));
        } else {
            const qsizetype known = letters.indexOf(letter);
            text += known < 0 ? literal.sliced(at, 2) : meanings.sliced(known, 1);
        }
        literal = literal.sliced(at + 2 + digits);
    }
    return text += literal;
}

std::optional<Value> pythonRepr(std::string_view bytes)
{
    const std::string_view text = trimmed(bytes);
    if (!mayBeRepr(text) || !isUtf8(text))
        return std::nullopt;
    return tentatively([&] { return ReprParser(text).read(); });
}

} // namespace models::decoders
