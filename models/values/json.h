#pragma once

#include "models/values/limits.h"
#include "models/values/value.h"
#include "redis/failure.h"

namespace models {

struct JsonError {
    size_t line = 1;
    QString cause; ///< a phrase, such as "a lone surrogate"
    bool pastLimit = false;
};

std::variant<Value, JsonError> readJson(std::string_view text);

/// A failure names the line and the cause.
redis::Result<Value> parseJson(std::string_view text);

enum class JsonStyle { Compact, Indented };

/// Always valid JSON, with text in any script left unescaped. Bytes that are not text show as `escaped` does.
std::string toJson(const Value& value, JsonStyle style = JsonStyle::Compact);

} // namespace models
