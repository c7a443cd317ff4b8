#pragma once

#include "models/layouts/layout.h"

namespace models {

constexpr int layoutFormat = 1;

/// Throws a `Failure` that names the file, the line and the cause.
LayoutPtr readLayout(const QString& path);

/// From a file's contents. Throws a `Failure` that names the cause, and the line if it has the file's `text`.
LayoutPtr parseLayout(const Value& file, std::string_view text = {});

/// As a file spells them.
std::string_view roleWord(KeyRole role);
std::string_view shapeWord(Shape shape);

} // namespace models
