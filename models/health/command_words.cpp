#include "models/health/command_words.h"

#include <QByteArray>

#include <charconv>

namespace models {

namespace {

std::string upperWord(const std::string& word)
{
    return QByteArray::fromStdString(word.substr(0, 40)).toUpper().toStdString();
}

/// `names` has a space at each end.
bool isAmongCommands(const std::string& name, std::string_view names)
{
    return !name.empty() && name.find(' ') == std::string::npos && names.find(' ' + name + ' ') != std::string::npos;
}

constexpr std::string_view keyFirst =
    " APPEND BITCOUNT BITFIELD BITFIELD_RO BITPOS BLMOVE BLPOP BRPOP BRPOPLPUSH BZPOPMAX BZPOPMIN COPY DECR DECRBY"
    " DELEX DELIFEQ DUMP EXPIRE EXPIREAT EXPIRETIME GEOADD GEODIST GEOPOS GEORADIUS GEOSEARCH GET GETBIT GETDEL GETEX"
    " GETRANGE GETSET HDEL HEXISTS HEXPIRE HGET HGETALL HGETDEL HGETEX HINCRBY HINCRBYFLOAT HKEYS HLEN HMGET HMSET"
    " HPEXPIRE HPTTL HRANDFIELD HSCAN HSET HSETEX HSETNX HSTRLEN HTTL HVALS INCR INCRBY INCRBYFLOAT LINDEX LINSERT LLEN"
    " LMOVE LPOP LPOS LPUSH LPUSHX LRANGE LREM LSET LTRIM PERSIST PEXPIRE PEXPIREAT PEXPIRETIME PFADD PSETEX PTTL"
    " RENAME RENAMENX RESTORE RPOP RPOPLPUSH RPUSH RPUSHX SADD SCARD SET SETBIT SETEX SETNX SETRANGE SISMEMBER"
    " SMEMBERS SMISMEMBER SMOVE SORT SORT_RO SPOP SRANDMEMBER SREM SSCAN STRLEN TTL TYPE VADD VSIM XACK XADD XAUTOCLAIM"
    " XCLAIM XDEL XLEN XPENDING XRANGE XREVRANGE XTRIM ZADD ZCARD ZCOUNT ZDIFFSTORE ZINCRBY ZINTERSTORE ZMSCORE"
    " ZPOPMAX ZPOPMIN ZRANDMEMBER ZRANGE ZRANGEBYLEX ZRANGEBYSCORE ZRANGESTORE ZRANK ZREM ZREMRANGEBYLEX"
    " ZREMRANGEBYRANK ZREMRANGEBYSCORE ZREVRANGE ZREVRANGEBYSCORE ZREVRANK ZSCAN ZSCORE ZUNIONSTORE ";
constexpr std::string_view keysAlone =
    " DEL EXISTS MGET PFCOUNT PFMERGE SDIFF SDIFFSTORE SINTER SINTERSTORE SUNION SUNIONSTORE TOUCH UNLINK WATCH ";
constexpr std::string_view keyAfterSubcommand = " JSON.DEBUG MEMORY OBJECT XGROUP XINFO ";

} // namespace

std::string commandName(const redis::Command& words)
{
    if (words.empty())
        return {};
    const std::string name = upperWord(words.front());
    const bool hasSubcommand =
        isAmongCommands(name, keyAfterSubcommand) ||
        isAmongCommands(name, " ACL CLIENT CLUSTER COMMAND CONFIG DEBUG FUNCTION HOTKEYS LATENCY SCRIPT SLOWLOG ");
    return hasSubcommand && words.size() > 1 ? name + ' ' + upperWord(words[1]) : name;
}

std::vector<std::string> commandKeys(const redis::Command& words)
{
    const auto take = [&](size_t first, size_t count, size_t step = 1) {
        std::vector<std::string> keys;
        for (size_t i = first; i < words.size() && keys.size() < count; i += step)
            keys.push_back(words[i]);
        return keys;
    };
    const auto counted = [&](size_t place) {
        return take(place + 1, place < words.size() ? QByteArray::fromStdString(words[place]).toUInt() : 0);
    };
    const std::string name = words.empty() ? std::string() : upperWord(words.front());
    if (isAmongCommands(name, keyAfterSubcommand))
        return take(2, 1);
    if (isAmongCommands(name, keyFirst) || name.starts_with("JSON.") || name.starts_with("BF."))
        return take(1, 1);
    if (isAmongCommands(name, keysAlone))
        return take(1, words.size());
    if (isAmongCommands(name, " MSET MSETNX "))
        return take(1, words.size(), 2);
    if (isAmongCommands(name, " EVAL EVALSHA EVAL_RO EVALSHA_RO FCALL FCALL_RO BLMPOP BZMPOP "))
        return counted(2);
    if (isAmongCommands(name, " LMPOP SINTERCARD ZDIFF ZINTER ZINTERCARD ZMPOP ZUNION "))
        return counted(1);
    if (isAmongCommands(name, " XREAD XREADGROUP ")) {
        for (size_t i = name == "XREAD" ? 1 : 4; i < words.size(); ++i) {
            if (upperWord(words[i]) == "STREAMS")
                return take(i + 1, (words.size() - i - 1) / 2);
        }
    }
    return {};
}

CommandEffort effortOf(const std::string& name)
{
    constexpr std::string_view fixed =
        " AUTH DECR DECRBY EXISTS EXPIRE EXPIREAT GETBIT HDEL HELLO HEXISTS HINCRBY HLEN HMSET HSET HSETNX INCR INCRBY"
        " LLEN LPUSH MULTI PERSIST PEXPIRE PEXPIREAT PFADD PSETEX PTTL RPUSH SADD SCARD SELECT SET SETEX SETNX"
        " SISMEMBER SREM STRLEN TTL TYPE XACK XADD XLEN ZADD ZCARD ZINCRBY ZRANK ZREM ZREVRANK ZSCORE ";
    constexpr std::string_view byItsKey =
        " APPEND GET GETEX HGET HGETALL HKEYS HMGET HVALS LINDEX LPOP LRANGE LTRIM RPOP SETBIT SMEMBERS XRANGE"
        " XREVRANGE XTRIM ZRANGE ZRANGEBYSCORE ZREMRANGEBYRANK ZREVRANGE ZREVRANGEBYSCORE ";
    return isAmongCommands(name, fixed)      ? CommandEffort::Fixed
           : isAmongCommands(name, byItsKey) ? CommandEffort::ByItsKey
                                             : CommandEffort::Unknown;
}

std::optional<MonitoredCommand> parseMonitorLine(std::string_view line, size_t longest)
{
    // 1339518083.107412 [0 127.0.0.1:60866] "set" "a" "\xff"
    const size_t source = line.find(" [");
    const size_t start = line.find("] \"");
    MonitoredCommand command;
    if (start == std::string_view::npos || source > start ||
        std::from_chars(line.data() + source + 2, line.data() + start, command.database).ec != std::errc())
        return {};
    bool isInWord = false;
    for (size_t i = start + 2; i < line.size(); ++i) {
        char byte = line[i];
        if (byte == '"') {
            isInWord = !isInWord;
            if (isInWord)
                command.words.emplace_back();
            continue;
        }
        if (byte == '\\' && i + 1 < line.size()) {
            byte = line[++i];
            if (const size_t known = std::string_view("nrtab").find(byte); known != std::string_view::npos) {
                byte = "\n\r\t\a\b"[known];
            } else if (byte == 'x' && i + 2 < line.size()) {
                uint8_t code = 0;
                std::from_chars(line.data() + i + 1, line.data() + i + 3, code, 16);
                byte = char(code);
                i += 2;
            }
        }
        if (isInWord && command.words.back().size() < longest)
            command.words.back() += byte;
    }
    return isInWord ? std::nullopt : std::optional(std::move(command));
}

} // namespace models
