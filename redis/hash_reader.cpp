#include "redis/hash_reader.h"

#include <unordered_set>

namespace redis {

HashFields readHash(Connection& connection, std::string_view key, const KeyFacts& facts, uint64_t maxBytes)
{
    constexpr uint64_t pageBytes = 1 << 20;
    constexpr uint64_t fieldOverhead = 64;
    const uint64_t length = facts.bytes > pageBytes ? connection.call("HLEN", key).number().value_or(0) : UINT32_MAX;
    const uint64_t count = std::clamp<uint64_t>(pageBytes * length / std::max(facts.bytes, pageBytes), 1, 500);

    HashFields read;
    std::unordered_set<std::string> seen;
    std::string cursor = "0";
    for (uint64_t bytes = 0; !read.isWhole && bytes < maxBytes;) {
        const Reply page = connection.call("HSCAN", key, cursor, "COUNT", count).checked();
        for (size_t i = 0; i + 1 < page[1].items.size(); i += 2) {
            if (seen.insert(page[1][i].string).second)
                read.fields.emplace_back(page[1][i].string, page[1][i + 1].string);
            bytes += page[1][i].string.size() + page[1][i + 1].string.size() + fieldOverhead;
        }
        cursor = page[0].string;
        read.isWhole = cursor == "0" || cursor.empty();
    }
    return read;
}

} // namespace redis
