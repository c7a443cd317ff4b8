#include "models/values/json.h"

#include "models/values/tree_builder.h"

namespace models {

namespace {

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
    return JsonError{size_t(1 + std::ranges::count(text.substr(0, offset), '\n')), builder.problem, builder.pastLimit};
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
