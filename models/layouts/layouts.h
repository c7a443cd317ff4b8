#pragma once

#include "models/layouts/layout.h"

namespace models {

/// What a layout makes of a key's name. The views point into that name.
struct KeyMatch {
    const KeyRule* rule = nullptr;
    std::string_view environment;
    KeyPattern::Captures captures;

    std::optional<std::string_view> session() const
    {
        return rule->sessionPosition ? std::optional(captures[*rule->sessionPosition]) : std::nullopt;
    }
};

/// The layouts in force. Immutable, so threads share it; whatever points at a rule must keep it alive.
class Layouts {
public:
    explicit Layouts(std::vector<std::unique_ptr<Layout>> layouts);

    static std::shared_ptr<const Layouts> builtIn();

    std::span<const std::unique_ptr<Layout>> all() const { return m_layouts; }

    /// The rule for a name in plain text (see `plainName`). A type that is not known matches any.
    std::optional<KeyMatch> match(std::string_view name, redis::Term type) const;

private:
    std::vector<std::unique_ptr<Layout>> m_layouts;
    std::vector<const KeyRule*> m_headless; // those that start with a placeholder
    std::array<std::vector<const KeyRule*>, 256> m_byFirstByte;
};

using LayoutsPtr = std::shared_ptr<const Layouts>;

} // namespace models
