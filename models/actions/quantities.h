#pragma once

#include "redis/failure.h"

namespace models {

/// Anything longer is taken for a slip, such as a timestamp typed as a duration.
constexpr std::chrono::seconds longestDuration = std::chrono::days(3653);

/// Reads `30m`, `1h 30m`, `1.5 hours`, `7 days` or plain seconds: from one second to ten years.
redis::Result<std::chrono::seconds> parseDuration(const QString& text);

/// Reads `1MB`, `1.5 GiB`, `512k` or plain bytes. A kilobyte is 1,024 bytes.
redis::Result<uint64_t> parseSize(const QString& text);

/// Reads a whole number from 1 up.
redis::Result<int64_t> parseCount(const QString& text);

// For a field: what the functions above read back exactly. Zero is an empty field.
QString typedDuration(std::chrono::seconds time);
QString typedSize(uint64_t bytes);

} // namespace models
