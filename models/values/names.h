#pragma once

#include <string>
#include <string_view>

// Spring's default RedisTemplate passes key names and hash fields through Java's serializer, like any value.

namespace models {

/// Whether `name` is exactly one serialized Java string.
bool isJavaName(std::string_view name);

/// The text of a serialized Java string, and any other name as it is. A view into `name` or, where Java spells a
/// character differently from UTF-8, into `scratch`.
std::string_view plainName(std::string_view name, std::string& scratch);

/// The bytes that Java's serializer writes for this text.
std::string javaName(std::string_view utf8);

/// Java's "modified UTF-8" as UTF-8. Bytes that are neither, such as half of a surrogate pair, stay as they are.
std::string fromJavaText(std::string_view bytes);

} // namespace models
