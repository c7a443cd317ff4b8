#pragma once

#include "redis/key_facts.h"

namespace redis {

struct HashFields {
    std::vector<std::pair<std::string, std::string>> fields;
    bool isWhole = false;
};

/// Reads a hash a page at a time, until about `maxBytes` have come. `facts` says how large the pages may be.
HashFields readHash(Connection& connection, std::string_view key, const KeyFacts& facts, uint64_t maxBytes);

} // namespace redis
