#pragma once

#include "models/caches/cache_key.h"
#include "redis/failure.h"

#include <QStringList>

namespace models {

constexpr int64_t maxWarmFileBytes = 256 << 20;
constexpr size_t maxWarmRows = 1'000'000;

/// Lines count from 1. A row of several lines goes by its first.
struct WarmRow {
    size_t line = 0;
    std::string key;
    std::string value; ///< a text as it is; any other result as compact JSON
    std::optional<std::chrono::seconds> ttl;

    bool operator==(const WarmRow&) const = default;
};

struct BadWarmRow {
    size_t line = 0;
    QString cause; ///< whole sentences, without the line
};

struct WarmFile {
    std::vector<WarmRow> rows;       ///< in the file's order; no two have the same key
    std::vector<BadWarmRow> badRows; ///< in the file's order
    size_t repeats = 0;              ///< rows left out because an earlier one has the same key and value
    QStringList warnings;            ///< sentences on what was read as written, but may give keys that nobody asks for
};

/// Reads JSON Lines, a JSON array or CSV. Throws a `Failure` where the file as a whole cannot be used.
WarmFile readWarmFile(const QString& path, const CacheKeyOptions& options = {}, const std::stop_token& stop = {});

} // namespace models
