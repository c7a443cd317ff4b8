#include "models/values/decoders/decoder.h"

#include "models/values/numbers.h"

namespace models::decoders {

namespace {

/// Such as `com.example.Chat$Status`, or `[Ljava.lang.String;` and `[B` for arrays.
bool isJavaClassName(std::string_view name)
{
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    if (name.starts_with('['))
        return name.ends_with(';') || (name.size() == 2 && isUpper(name[1]));
    const auto belongs = [&](char letter) {
        return isUpper(letter) || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
               letter == '.' || letter == '_' || letter == '$';
    };
    if (name.empty() || isUpper(name.front()) || !std::ranges::all_of(name, belongs))
        return false;
    const size_t dot = name.rfind('.');
    return dot != std::string_view::npos && dot + 1 < name.size() && isUpper(name[dot + 1]);
}

/// The object with `name` as its class. As in a Java stream, the platform's own maps go without one.
Value withJacksonClass(Value& object, const std::string& name)
{
    Value named = Value::object();
    if (!name.starts_with("java.util."))
        named.add(std::string(classField), Value::text(name));
    for (size_t i = 0; i < object.names().size(); ++i) {
        if (object.names()[i] != classField)
            named.add(object.names()[i], std::move(object.mutableItems()[i]));
    }
    return named;
}

/// `typed` is set inside a value that named its type. Only there is `["a.b.C", 1]` sure to be more than two items.
bool unwrapJacksonTypes(Value& value, bool typed)
{
    bool found = false;
    if (value.isArray() && value.items().size() == 2 && isJavaClassName(value.items()[0].scalar())) {
        const std::string name = value.items()[0].scalar();
        Value& payload = value.mutableItems()[1];
        found = typed || name.starts_with("java.") || name.starts_with("[L") ||
                (payload.isObject() && std::ranges::count(name, '.') >= 2);
        bool isMilliseconds = false;
        const int64_t milliseconds = QByteArrayView(payload.scalar()).toLongLong(&isMilliseconds);
        if (isMilliseconds && (name == "java.util.Date" || name == "java.sql.Timestamp"))
            value = epochTime(milliseconds);
        else if (found)
            value = payload.isObject() ? withJacksonClass(payload, name) : Value(std::move(payload));
    } else if (value.isObject() && isJavaClassName(value[classField].scalar())) {
        found = true;
        value = withJacksonClass(value, std::string(value[classField].scalar()));
    }
    typed = typed || found;
    for (Value& item : value.mutableItems())
        found = (!item.items().empty() && unwrapJacksonTypes(item, typed)) || found;
    return found;
}

} // namespace

bool unwrapJackson(Value& value)
{
    return unwrapJacksonTypes(value, false);
}

} // namespace models::decoders
