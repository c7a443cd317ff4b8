#pragma once

#include "models/sessions/export.h"

namespace models {

/// A cache's entry as it is now. Its texts are masked, and cut to what a panel can show.
struct CacheEntry {
    std::optional<redis::KeyFacts> facts; ///< nothing if it is gone
    QString answer;
    QString prompt; ///< empty where only its hash is kept
    QString model;
    bool isNull = false; ///< the marker for "the back end had nothing"
    bool isStructured = false;
    bool isCut = false;
};

/// One for each key. A key may lack a rule.
std::vector<CacheEntry> readEntries(redis::Connection& connection, const Source& source,
                                    std::span<const SessionKey> keys, const Masking& masking);

/// Hands over the first bytes of string keys that are still there.
void readShortValues(redis::Connection& connection, const Source& source, std::span<const KeyIndex> keys,
                     const std::function<void(size_t index, const redis::Reply& start)>& take);

/// Also where it was serialized.
bool isNullMarker(std::string_view stored);

/// Those of `entries` that are small enough to be markers, the likeliest first.
std::vector<KeyIndex> possibleNullMarkers(const Keyspace& keyspace, std::span<const KeyIndex> entries);

} // namespace models
