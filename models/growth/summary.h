#pragma once

#include "models/keyspace/breakdown.h"

#include <set>

namespace models {

struct KeySummary {
    std::string name;
    uint64_t bytes = 0;
    bool isEstimated = false;

    bool operator==(const KeySummary&) const = default;
};

struct FamilySummary {
    Scope scope;
    QString title;
    int64_t keys = 0;
    uint64_t bytes = 0;
    bool isEstimated = false;
    std::set<std::string> quickPatterns;  ///< of one recognised by its values: where a quick scan puts its keys
    std::vector<KeySummary> biggest;      ///< largest first
    uint64_t largestUnlisted = 0;         ///< no other key of the family is larger
    std::optional<int64_t> withoutExpiry; ///< nothing in a file from before this was kept
    std::chrono::seconds longestTtl{};

    bool operator==(const FamilySummary&) const = default;
};

/// What is kept of one complete scan: names and figures, and never a value.
struct ScanSummary {
    redis::Instant taken = 0;
    int64_t keys = 0;
    uint64_t bytes = 0;
    int64_t hiddenKeys = 0; ///< that the user who scanned may not look at
    bool hasSizes = true;
    bool isEstimated = false;
    bool isQuick = false;                ///< no layout was recognised by its values
    bool isMadeUp = false;               ///< for the demo
    std::vector<FamilySummary> families; ///< the largest, largest first

    /// No family that is not listed has more keys, or more bytes. Both are 0 where all are listed.
    int64_t mostUnlistedKeys = 0;
    uint64_t mostUnlistedBytes = 0;

    bool operator==(const ScanSummary&) const = default;
};

ScanSummary summarise(const Keyspace& keyspace, bool isQuick = false);

/// Takes out the names of keys that `mayStay` refuses, and the patterns that were made of the `erased` names. Their
/// figures go into the upper bounds.
void forgetNames(ScanSummary& summary, const std::function<bool(const std::string&)>& mayStay,
                 std::span<const std::string> erased);

/// Whether a key could be of the family with this pattern.
bool patternCovers(std::string_view pattern, std::string_view key);

/// The format of `summaryJson`.
constexpr int summaryFormat = 1;
Value summaryJson(const ScanSummary& summary);

/// Nothing if a figure is missing or impossible.
std::optional<ScanSummary> summaryFromJson(const Value& json);

} // namespace models
