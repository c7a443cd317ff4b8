#pragma once

#include "models/layouts/layout.h"

namespace models {

class Layouts;
using LayoutsPtr = std::shared_ptr<const Layouts>;

/// The layouts in force. Immutable, so threads share it; whatever points at a rule must keep it alive.
class Layouts {
public:
    explicit Layouts(std::vector<LayoutPtr> layouts, std::vector<redis::Failure> problems = {});

    static LayoutsPtr builtIn();

    /// Where a user's own layout files go.
    static QString userFolder();

    /// The files in `folder`, and then the built-in layouts that none of them replaces by name. Reads the disk.
    static LayoutsPtr load(const QString& folder = userFolder());

    /// Why files were left out, each with its path, line and cause.
    const std::vector<redis::Failure>& problems() const { return m_problems; }

    std::span<const LayoutPtr> all() const { return m_layouts; }

    /// The rule that a name in plain text (see `plainName`) gives away by itself. A type that is not known matches any.
    /// What only values show, a `Keyspace` knows.
    std::optional<KeyMatch> match(std::string_view name, redis::Term type) const;

private:
    std::vector<LayoutPtr> m_layouts;
    std::vector<redis::Failure> m_problems;
    std::vector<const KeyRule*> m_headless; // those that start with a placeholder
    std::array<std::vector<const KeyRule*>, 256> m_byFirstByte;
};

} // namespace models
