#include "models/values/json.h"

#include <nlohmann/json.hpp>

namespace models {

namespace {

/// nlohmann's own tree would sort fields and round numbers, so its parser feeds ours.
class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    Value root;
    QString problem;
    size_t problemOffset = 0;

    bool null() override { return put({}); }
    bool boolean(bool truth) override { return put(Value::boolean(truth)); }
    bool number_integer(number_integer_t number) override { return put(Value::integer(number)); }
    bool number_unsigned(number_unsigned_t number) override { return put(Value::number(std::to_string(number))); }
    bool string(string_t& text) override { return put(Value::text(std::move(text))); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(size_t /*size*/) override { return open(Value::object()); }
    bool start_array(size_t /*size*/) override { return open(Value::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool number_float(number_float_t /*number*/, const string_t& digits) override
    {
        // The parser hands the digits over with the locale's decimal mark.
        std::string stored = digits;
        std::ranges::replace(stored, ',', '.');
        return put(Value::number(std::move(stored)));
    }

    bool key(string_t& name) override
    {
        m_open.back().nextName = std::move(name);
        return true;
    }

    bool parse_error(size_t offset, const std::string& /*token*/, const nlohmann::json::exception& error) override
    {
        const QString described = toText(error.what()).section(u"] "_s, 1);
        problem = described.contains(u" - ") ? described.section(u" - "_s, 1).section(u"; last read"_s, 0, 0)
                                             : described.left(80);
        if (problem.startsWith(u"number overflow"))
            problem = Tr::tr("a number that overflows a double");
        else if (problem.startsWith(u"invalid string: surrogate"))
            problem = Tr::tr("a lone surrogate (half of a \\u pair)");
        problemOffset = offset;
        return false;
    }

private:
    struct Container {
        Value value;
        std::string nextName;
    };

    bool put(Value value)
    {
        if (m_open.empty())
            root = std::move(value);
        else if (Container& parent = m_open.back(); parent.value.isObject())
            parent.value.add(std::move(parent.nextName), std::move(value));
        else
            parent.value.append(std::move(value));
        return true;
    }

    bool open(Value container)
    {
        m_open.push_back({std::move(container), {}});
        if (m_open.size() > maxValueDepth)
            problem = Tr::tr("nesting more than %1 deep").arg(maxValueDepth);
        return problem.isEmpty();
    }

    bool close()
    {
        Value container = std::move(m_open.back().value);
        m_open.pop_back();
        return put(std::move(container));
    }

    std::vector<Container> m_open;
};

std::string quoted(const std::string& bytes)
{
    return nlohmann::json(isUtf8(bytes) ? bytes : escaped(bytes).toStdString()).dump();
}

void write(std::string& out, const Value& value, JsonStyle style, size_t depth)
{
    const auto breakLine = [&](size_t indent) {
        if (style == JsonStyle::Indented && !value.items().empty())
            out.append("\n").append(indent * 2, ' ');
    };
    if (value.isArray() || value.isObject()) {
        out += value.isArray() ? '[' : '{';
        for (size_t i = 0; i < value.items().size(); ++i) {
            if (i > 0)
                out += ',';
            breakLine(depth + 1);
            if (value.isObject())
                out.append(quoted(value.names()[i])).append(style == JsonStyle::Indented ? ": " : ":");
            write(out, value.items()[i], style, depth + 1);
        }
        breakLine(depth);
        out += value.isArray() ? ']' : '}';
    } else if (value.isNull()) {
        out += "null";
    } else {
        // JSON has no word for inf and nan, so they go as text.
        const bool bare = value.kind() == Value::Kind::Boolean ||
                          (value.isNumber() && value.scalar().find_first_of("nN") == std::string::npos);
        out += bare ? value.scalar() : quoted(value.scalar());
    }
}

} // namespace

std::variant<Value, JsonError> readJson(std::string_view text)
{
    TreeBuilder builder;
    // The parser takes a NUL for the end of its input, which would hide whatever follows.
    if (const size_t nul = text.find('\0'); nul != std::string_view::npos) {
        builder.problem = Tr::tr("a NUL byte");
        builder.problemOffset = nul + 1;
    } else if (nlohmann::json::sax_parse(text, &builder)) {
        return std::move(builder.root);
    }
    const size_t offset = std::min(std::max<size_t>(builder.problemOffset, 1) - 1, text.size());
    if (text.substr(offset).starts_with("NaN") || text.substr(offset).starts_with("Infinity"))
        builder.problem = Tr::tr("NaN or Infinity, which JSON does not have");
    return JsonError{size_t(1 + std::ranges::count(text.substr(0, offset), '\n')), builder.problem};
}

redis::Result<Value> parseJson(std::string_view text)
{
    auto outcome = readJson(text);
    if (const auto* error = std::get_if<JsonError>(&outcome))
        return redis::Failure(redis::Cause::BadInput,
                              Tr::tr("Line %1 is not JSON: %2.").arg(error->line).arg(error->cause));
    return std::get<Value>(std::move(outcome));
}

std::string toJson(const Value& value, JsonStyle style)
{
    std::string out;
    write(out, value, style, 0);
    return out;
}

} // namespace models
