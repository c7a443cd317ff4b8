#pragma once

#include "models/values/value.h"

#include <functional>

// How a layout file points into a value: `runs[].messages[]`. A dot leads to a field and `[]` to each item; of
// `a|b`, the first that is there counts. Text on the way is decoded, since fields often hold JSON.

namespace models {

/// Whether the path is there at all. An empty path leads nowhere.
bool visitPath(const Value& value, std::string_view path, const std::function<void(const Value&)>& visit);

/// The first value at `path`, or null.
Value valueAt(const Value& value, std::string_view path);

/// A mark is a path that must be there, `path=text`, any of `a|b`, or `/expression` for the name of some field.
bool hasMark(const Value& value, std::string_view mark);

} // namespace models
