#pragma once

#include "models/keyspace/breakdown.h"

namespace models {

/// Whether `name` matches a pattern, as `SCAN MATCH` would have it.
bool matchesGlob(std::string_view glob, std::string_view name);

/// Which keys to list. A key must pass every part.
struct KeyFilter {
    enum class Expiry : uint8_t { Any, Never, Expires };

    QString text; ///< a glob if it has `*` or `?`, and else a part of the name, in any case
    redis::Term type;
    redis::Term encoding;
    uint64_t leastBytes = 0;
    std::optional<uint64_t> mostBytes;
    Expiry expiry = Expiry::Any;
    std::chrono::seconds leastLeft{}; ///< these two narrow `Expires`
    std::optional<std::chrono::seconds> mostLeft;
    Scope scope;

    bool isGlob() const { return text.contains(u'*') || text.contains(u'?'); }
    bool operator==(const KeyFilter&) const = default;
};

/// A flag for each key of the snapshot.
std::vector<bool> matchingKeys(const Keyspace& keyspace, const KeyFilter& filter, const std::stop_token& stop = {});

} // namespace models
