#include "models/values/value.h"

#include "redis/text.h"

#include <charconv>

namespace models {

Value Value::bytes(std::string bytes)
{
    const Kind kind = isUtf8(bytes) ? Kind::Text : Kind::Binary;
    return {kind, std::move(bytes)};
}

Value Value::object(std::initializer_list<std::pair<std::string_view, Value>> fields)
{
    Value made = object();
    for (const auto& [name, value] : fields)
        made.add(std::string(name), value);
    return made;
}

std::optional<double> Value::toDouble() const
{
    double number = 0;
    const char* end = m_scalar.data() + m_scalar.size();
    const auto [stop, error] = std::from_chars(m_scalar.data(), end, number);
    return (isNumber() || isText()) && error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

const Value& Value::operator[](std::string_view name) const
{
    static const Value null;
    for (size_t i = m_names.size(); i-- > 0;) {
        if (m_names[i] == name)
            return m_items[i];
    }
    return null;
}

Value& Value::append(Value item)
{
    m_items.push_back(std::move(item));
    return *this;
}

Value& Value::add(std::string name, Value value)
{
    m_names.push_back(std::move(name));
    return append(std::move(value));
}

} // namespace models
