#include "models/values/decode.h"

#include "models/values/json.h"

namespace models {

Decoded decode(std::string_view bytes)
{
    const size_t start = bytes.find_first_not_of(" \t\r\n");
    if (start != std::string_view::npos && std::string_view("{[\"").find(bytes[start]) != std::string_view::npos) {
        if (redis::Result<Value> parsed = parseJson(bytes))
            return {std::move(*parsed), {u"JSON"_s}};
    }
    return {isUtf8(bytes) ? Value::text(std::string(bytes)) : Value::binary(std::string(bytes)), {}};
}

QString displayText(const Value& value)
{
    if (value.isArray() || value.isObject())
        return toText(toJson(value));
    return value.kind() == Value::Kind::Binary ? escaped(value.scalar()) : toText(value.scalar());
}

} // namespace models
