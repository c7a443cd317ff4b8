#include "redis/pipeline.h"

#include "redis/own_traffic.h"

#include <charconv>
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
        {"CLUSTER", "INFO"}, {"CLUSTER", "NODES"}, {"CLUSTER", "SLOTS"}, {"CLUSTER", "MYID"}, {"MEMORY", "STATS"},
        {"LATENCY", "LATEST"}, {"MODULE", "LIST"},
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
    constexpr size_t longestHeader = 24;
    size_t most = longestHeader;
    for (const std::string_view bytes : words)
        most += longestHeader + bytes.size() + 2;
    const size_t start = m_bytes.size();
    m_bytes.resize(start + most);
    char* out = m_bytes.data() + start;
    const auto endLine = [&out] {
        *out++ = '\r';
        *out++ = '\n';
    };
    const auto header = [&](char kind, size_t number) {
        *out++ = kind;
        out = std::to_chars(out, out + longestHeader - 3, number).ptr;
        endLine();
    };
    header('*', words.size());
    for (const std::string_view bytes : words) {
        header('$', bytes.size());
        out = std::copy(bytes.begin(), bytes.end(), out);
        endLine();
    }
    m_bytes.resize(size_t(out - m_bytes.data()));
    ++m_count;
    m_looksUpKeys = m_looksUpKeys || mayLookUpKeys(words);
    if (m_firstWrite.empty() && !isKnownRead(words))
        m_firstWrite = words.empty() || words.front().empty() ? "?" : words.front();
    return *this;
}

void Pipeline::forEach(const std::function<void(std::string_view, std::span<const std::string_view>)>& visit) const
{
    const char* at = m_bytes.data();
    const char* const end = at + m_bytes.size();
    const auto header = [&] {
        size_t number = 0;
        at = std::from_chars(at + 1, end, number).ptr + 2;
        return number;
    };
    std::vector<std::string_view> words;
    while (at != end) {
        const char* const start = at;
        words.resize(header());
        for (std::string_view& bytes : words) {
            const size_t length = header();
            bytes = {at, length};
            at += length + 2;
        }
        visit({start, at}, words);
    }
}

} // namespace redis
