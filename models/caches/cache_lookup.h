#pragma once

#include "models/caches/entries.h"
#include "models/caches/inventory.h"
#include "models/caches/locks.h"

namespace models {

/// What stands before the digest in one model cache's names.
struct CachePrefix {
    std::string text;    ///< `prod:agent:llm:v2`
    bool isJava = false; ///< its names and values are serialized Java strings
};

/// Of the core layout's model cache, for where no scan has found one.
std::string usualCachePrefix();

/// Nothing unless the family is a cache whose keys are a prefix and the hash of a prompt.
std::optional<CachePrefix> cachePrefixOf(const Keyspace& keyspace, const Family& family);

/// Of the largest cache that a warm-up can fill; empty if there is none.
std::string prefixToWarm(const Keyspace& keyspace);

/// Of the caches whose keys are a prefix and a hash, the largest first.
std::vector<CachePrefix> cachePrefixes(const Inventory& inventory);

struct CacheQuestion {
    QString prompt;
    QString model;
    QString parameters; ///< JSON; empty for none
    CachePrefix prefix;
    std::vector<CachePrefix> others; ///< where else to look
};

struct CacheAnswer {
    std::string key;
    CacheEntry entry;
    std::optional<std::chrono::seconds> usualTtl;
    std::string lockKey; ///< empty where no layout says what guards the entry
    LockState lock;
    QStringList alsoUnder; ///< the other prefixes that have it
    QString nearMiss;      ///< a sentence, where an entry is there for almost the same question
};

/// Asks for the keys by name, so it needs no census.
CacheAnswer lookUpEntry(redis::Connection& connection, const Source& source, const CacheQuestion& question,
                        const Masking& masking);

} // namespace models
