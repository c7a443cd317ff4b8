#pragma once

#include "redis/failure.h"

#include <array>
#include <map>
#include <vector>

namespace models {

/// A key's name with placeholders, such as `agent:dialogue:{session}`.
///
/// `{n}` and `{year}` stand for digits, `{digest}` for 32 or more hex digits, `{hash}`, `{part}`, `{date}` and `{time}`
/// for one part without a colon, and any other for any bytes. `{version}` and `{tool}` are labels: each of their values
/// makes a family of its own.
class KeyPattern {
public:
    static constexpr size_t maxPlaceholders = 6;
    using Captures = std::array<std::string_view, maxPlaceholders>;
    using Named = std::map<std::string, std::string>; ///< values by `{placeholder}`

    /// Throws a `Failure` that says what is wrong with the text.
    explicit KeyPattern(std::string text);

    const std::string& text() const { return m_text; }

    /// The literal bytes before the first placeholder.
    const std::string& head() const { return m_literals.front(); }

    /// Where `placeholder` comes among the captures, if the pattern has it.
    std::optional<size_t> position(std::string_view placeholder) const;
    size_t placeholderCount() const { return m_placeholders.size(); }

    /// Where there is a choice, earlier placeholders take as little as they can.
    bool match(std::string_view name, Captures& captures) const;

    /// The name with these values for its placeholders.
    std::string fill(const Captures& values) const;

    Named named(const Captures& captures) const;

    /// Nothing if a placeholder has no value.
    std::optional<std::string> fillNamed(const Named& values) const;

    /// `captures` with each id put back to its `{placeholder}`, so that only labels remain.
    Captures labelsOnly(Captures captures) const;
    bool isLabel(size_t position) const { return m_placeholders[position].kind == Kind::Label; }

private:
    enum class Kind : uint8_t { Any, Label, Part, Digits, Digest };
    struct Placeholder {
        std::string braced;
        Kind kind;
    };

    bool matchFrom(size_t position, std::string_view rest, Captures& captures) const;

    std::string m_text;
    std::vector<std::string> m_literals; // one before, between and after the placeholders
    std::vector<Placeholder> m_placeholders;
};

} // namespace models
