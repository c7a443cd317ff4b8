#pragma once

#include "models/values/value.h"

namespace models {

/// The shortest digits that read back the same, as Python's `repr` writes them: `1.0`, `1e-05`, `inf`, `nan`.
std::string floatDigits(double number);
std::string floatDigits(float number);

/// Takes a magnitude's bytes, highest first. A magnitude of over 128 bytes is slow to convert, and stays binary.
Value bigInteger(std::string_view magnitude, bool negative);

/// A point in time as ISO 8601 text in UTC, or as its number where no calendar reaches it.
Value epochTime(int64_t milliseconds);

} // namespace models
