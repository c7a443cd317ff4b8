#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace models {

/// The field that names the class of a Java or Python object.
constexpr std::string_view classField = "@class";

/// What every decoder yields: a tree like JSON's, whose fields keep their order and whose numbers keep their digits.
class Value {
public:
    enum class Kind : uint8_t { Null, Boolean, Number, Text, Binary, Array, Object };

    Value() = default;
    static Value boolean(bool truth) { return {Kind::Boolean, truth ? "true" : "false"}; }
    static Value number(std::string digits) { return {Kind::Number, std::move(digits)}; }
    static Value integer(int64_t number) { return {Kind::Number, std::to_string(number)}; }
    static Value text(std::string utf8) { return {Kind::Text, std::move(utf8)}; }
    static Value binary(std::string bytes) { return {Kind::Binary, std::move(bytes)}; }
    /// Text where the bytes are UTF-8, and binary otherwise.
    static Value bytes(std::string bytes);
    static Value array() { return {Kind::Array, {}}; }
    static Value object() { return {Kind::Object, {}}; }
    static Value object(std::initializer_list<std::pair<std::string_view, Value>> fields);

    Kind kind() const { return m_kind; }
    bool isNull() const { return m_kind == Kind::Null; }
    bool isNumber() const { return m_kind == Kind::Number; }
    bool isText() const { return m_kind == Kind::Text; }
    bool isArray() const { return m_kind == Kind::Array; }
    bool isObject() const { return m_kind == Kind::Object; }
    bool isTrue() const { return m_kind == Kind::Boolean && m_scalar == "true"; }

    /// The text, the bytes, a number's digits, or `true` or `false`. Empty for the other kinds.
    const std::string& scalar() const { return m_scalar; }

    /// A number, or a text that is wholly one.
    std::optional<double> toDouble() const;

    /// An array's items, or an object's values in the order of `names`.
    std::span<const Value> items() const { return m_items; }
    std::span<const std::string> names() const { return m_names; }

    /// The last field of that name. Null where there is none, so lookups chain: `message["data"]["content"]`.
    const Value& operator[](std::string_view name) const;

    std::span<Value> mutableItems() { return m_items; }
    Value& append(Value item);
    Value& add(std::string name, Value value);

    bool operator==(const Value&) const = default;

private:
    Value(Kind kind, std::string scalar) : m_kind(kind), m_scalar(std::move(scalar)) {}

    Kind m_kind = Kind::Null;
    std::string m_scalar;
    std::vector<Value> m_items;
    std::vector<std::string> m_names;
};

} // namespace models
