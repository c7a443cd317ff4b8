#pragma once

#include "redis/key_facts.h"

namespace models {

/// One of a server's settings that decide an encoding.
struct EncodingLimit {
    std::string setting; ///< as this server spells it; empty where the server has no such encoding
    int64_t value = 0;
    bool isAssumed = false;

    bool exists() const { return !setting.empty(); }

    /// "hash-max-listpack-value 64", as in redis.conf.
    QString line() const { return u"%1 %2"_s.arg(toText(setting)).arg(value); }
    bool operator==(const EncodingLimit&) const = default;
};

/// What the encoding of a hash, set or sorted set depends on.
struct CollectionShape {
    int64_t count = 0;
    int64_t longest = 0; ///< of its names, values and members, in bytes
    bool areIntegers = false;
};

/// Up to where a server keeps one type of collection compact.
struct CompactLimits {
    EncodingLimit entries;
    EncodingLimit valueBytes;
    EncodingLimit integers; ///< for a set of nothing else

    bool admit(const CollectionShape& shape) const;
    int64_t mostElements() const { return std::max(entries.value, integers.value); }
    bool areAssumed() const { return entries.isAssumed || valueBytes.isAssumed || integers.isAssumed; }

    /// Those that the server has.
    std::vector<EncodingLimit> all() const;
};

struct EncodingLimits {
    CompactLimits hash;
    CompactLimits set;
    CompactLimits zset;
    EncodingLimit listNode; ///< a number of items or, from -1 to -5, a size from 4 to 64 KB
    EncodingLimit streamNodeBytes;
    EncodingLimit streamNodeEntries;
    EncodingLimit sparseCounterBytes;
    bool hasSingleBlockLists = false;

    const CompactLimits& of(redis::Term type) const;
};

/// A setting that the server will not show is assumed to be at its default.
EncodingLimits readEncodingLimits(redis::Connection& connection, const redis::ServerInfo& server);

/// The longest value that is stored in one piece with its header (`embstr`). No setting changes this, and no command
/// shows it, so it is known only for the versions on which it was measured. Below 0 where the name takes all the room.
struct EmbeddingLimit {
    int64_t valueBytes = 0;
    bool countsName = false;
};
std::optional<EmbeddingLimit> embeddingLimit(const redis::ServerInfo& server, size_t nameBytes, bool expires);

/// Whether this is the form that a hash, set or sorted set takes past its limits.
bool isLargeEncoding(redis::Term encoding);

/// "Compact list", "Hash table". Empty for an encoding that is not known here.
QString plainEncoding(redis::Term encoding);

} // namespace models
