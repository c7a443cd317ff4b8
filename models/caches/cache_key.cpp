#include "models/caches/cache_key.h"

#include "models/values/numbers.h"

#include <QCryptographicHash>
#include <nlohmann/json.hpp>

#include <cmath>

namespace models {

namespace {

std::string pythonString(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

std::string pythonNumber(const std::string& digits)
{
    if (digits.find_first_not_of("-0123456789") == std::string::npos)
        return digits == "-0" ? "0" : digits;
    // A number too small for a double comes back as zero without its sign.
    const double number = std::copysign(QByteArray::fromStdString(digits).toDouble(), digits[0] == '-' ? -1 : 1);
    if (std::isfinite(number))
        return floatDigits(number);
    return std::isnan(number) ? "NaN" : number < 0 ? "-Infinity" : "Infinity";
}

} // namespace

std::string pythonJson(const Value& value)
{
    std::string inside;
    const auto add = [&](const std::string& item) { inside.append(inside.empty() ? "" : ", ").append(item); };
    switch (value.kind()) {
    case Value::Kind::Null:
        return "null";
    case Value::Kind::Boolean:
        return value.scalar();
    case Value::Kind::Number:
        return pythonNumber(value.scalar());
    case Value::Kind::Text:
    case Value::Kind::Binary:
        return pythonString(value.scalar());
    case Value::Kind::Array:
        for (const Value& item : value.items())
            add(pythonJson(item));
        return '[' + inside + ']';
    case Value::Kind::Object:
        break;
    }
    // UTF-8 bytes sort as code points do. Of two fields with one name, the last counts.
    std::map<std::string_view, const Value*> sorted;
    for (size_t i = 0; i < value.names().size(); ++i)
        sorted[value.names()[i]] = &value.items()[i];
    for (const auto& [name, field] : sorted)
        add(pythonString(name) + ": " + pythonJson(*field));
    return '{' + inside + '}';
}

std::string cacheKey(std::string_view prompt, std::string_view model, const Value& params,
                     const CacheKeyOptions& options)
{
    std::string key;
    for (const std::string& part : {options.prefix, options.version}) {
        if (!part.empty())
            key.append(part).append(part.ends_with(':') ? "" : ":");
    }
    const std::string hashed = std::string(prompt).append("|").append(model).append("|").append(pythonJson(params));
    return key + QCryptographicHash::hash(hashed, QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace models
