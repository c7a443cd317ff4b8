#pragma once

#include "models/health/vitals.h"
#include "models/keyspace/breakdown.h"

namespace models {

/// What a full server may remove to make room.
enum class Evicts : uint8_t { Unknown, Nothing, ExpiringKeys, AnyKey };

/// Without a limit, nothing.
Evicts whatIsEvicted(const MemoryUse& memory);

struct FamilyAtRisk {
    Scope family;
    QString title;
    Totals totals;
    int64_t evictable = 0;  ///< of its keys
    QString consequence;    ///< what the application would see
    bool isHarmful = false; ///< evicting it breaks more than a cache
    bool isUnknown = false; ///< that depends on expiries which this user may not see
};

/// A server's eviction policy in plain words.
struct EvictionOutlook {
    QString headline;
    QString explanation;
    QString advice;
    QString setting;                    ///< the lines that go with the advice
    std::vector<FamilyAtRisk> families; ///< the harmful first, then the evictable, each by size
};

EvictionOutlook explainEviction(const MemoryUse& memory, const Keyspace& keyspace);

/// A `maxmemory` line with room for half as much again.
QString roomierLimit(uint64_t usedBytes);

} // namespace models
