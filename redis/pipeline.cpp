#include "redis/pipeline.h"

#include <QVarLengthArray>

#include <hiredis.h>

#include <memory>
#include <set>
#include <unordered_set>

namespace redis {

bool isKnownRead(std::span<const std::string_view> words)
{
    // A list of what is allowed, so that a command which nobody thought of (JSON.SET) is refused. Reads that take a
    // whole collection at once (KEYS, HGETALL, SMEMBERS) are left out too.
    // clang-format off
    static const std::unordered_set<std::string_view> reads{
        "PING", "INFO", "TIME", "ROLE", "DBSIZE", "SCAN", "EXISTS", "TYPE", "PTTL", "PEXPIRETIME",
        "GET", "GETRANGE", "STRLEN", "JSON.GET", "DUMP",
        "LLEN", "LINDEX", "LRANGE",
        "HLEN", "HGET", "HMGET", "HEXISTS", "HSTRLEN", "HSCAN", "HPTTL", "HPEXPIRETIME",
        "SCARD", "SISMEMBER", "SSCAN",
        "ZCARD", "ZSCORE", "ZRANGE", "ZREVRANGE", "ZSCAN",
        "XLEN", "XRANGE", "XREVRANGE", "XINFO", "XPENDING",
        "BITCOUNT", "BITPOS", "LPOS", "ZRANK", "ZREVRANK", "ZCOUNT", "ZRANGEBYSCORE", "ZREVRANGEBYSCORE",
        "HRANDFIELD", "SRANDMEMBER", "JSON.TYPE", "JSON.OBJKEYS", "JSON.OBJLEN", "JSON.ARRLEN", "MONITOR"};
    static const std::set<std::pair<std::string_view, std::string_view>> subcommands{
        {"MEMORY", "USAGE"}, {"OBJECT", "ENCODING"}, {"OBJECT", "IDLETIME"}, {"OBJECT", "REFCOUNT"},
        {"OBJECT", "FREQ"}, {"CONFIG", "GET"}, {"SLOWLOG", "GET"}, {"SLOWLOG", "LEN"}, {"CLIENT", "LIST"},
        {"ACL", "WHOAMI"}, {"ACL", "DRYRUN"}, {"COMMAND", "INFO"}, {"JSON.DEBUG", "MEMORY"},
        {"HOTKEYS", "START"}, {"HOTKEYS", "GET"}, {"HOTKEYS", "STOP"}, {"HOTKEYS", "RESET"}};
    // clang-format on
    // With one key, PFCOUNT rewrites its cached count. With several, it changes nothing.
    if (words.size() > 2 && words[0] == "PFCOUNT")
        return true;
    return !words.empty() &&
           (reads.contains(words[0]) || (words.size() > 1 && subcommands.contains({words[0], words[1]})));
}

Pipeline& Pipeline::add(const Command& command)
{
    return append(std::vector<std::string_view>(command.begin(), command.end()));
}

Pipeline& Pipeline::append(std::span<const std::string_view> words)
{
    QVarLengthArray<const char*, 8> starts;
    QVarLengthArray<size_t, 8> lengths;
    for (const std::string_view bytes : words) {
        starts.append(bytes.empty() ? "" : bytes.data());
        lengths.append(bytes.size());
    }
    char* encoded = nullptr;
    const auto length = redisFormatCommandArgv(&encoded, int(words.size()), starts.data(), lengths.data());
    const std::unique_ptr<char, decltype(&redisFreeCommand)> owner(encoded, redisFreeCommand);
    if (length < 0)
        throw std::bad_alloc();
    m_bytes.append(encoded, size_t(length));
    ++m_count;
    if (m_firstWrite.empty() && !isKnownRead(words))
        m_firstWrite = words.empty() || words.front().empty() ? "?" : words.front();
    return *this;
}

} // namespace redis
