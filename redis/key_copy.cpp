#include "redis/key_copy.h"

#include <charconv>

namespace redis {

namespace {

/// How many elements to ask for next, so that a page comes to about `chunkBytes`.
class Stride {
public:
    int64_t count() const { return m_count; }

    void adapt(const Chunk& last)
    {
        size_t bytes = 1;
        for (const Command& command : last) {
            for (const std::string& word : command)
                bytes += word.size();
        }
        m_count = std::clamp<int64_t>(m_count * int64_t(chunkBytes) / int64_t(bytes), 1, std::min(m_count * 4, most));
    }

private:
    static constexpr int64_t most = 1000;
    int64_t m_count = 4;
};

Command commandOf(std::string name, Reply words)
{
    Command command{std::move(name)};
    for (Reply& word : words.items)
        command.push_back(std::move(word.string));
    return command;
}

void copyString(Connection& connection, const std::string& key, int64_t length, const ChunkSink& take)
{
    for (int64_t at = 0; at < std::max<int64_t>(length, 1); at += chunkBytes)
        take({{"APPEND", connection.call("GETRANGE", key, at, at + int64_t(chunkBytes) - 1).checked().string}});
}

void copyRanked(Connection& connection, const std::string& key, Term type, int64_t length, const ChunkSink& take)
{
    Stride stride;
    for (int64_t at = 0; at < length;) {
        const int64_t last = at + stride.count() - 1;
        Chunk chunk{type == types::list
                        ? commandOf("RPUSH", connection.call("LRANGE", key, at, last).checked())
                        : commandOf("ZADD", connection.call("ZRANGE", key, at, last, "WITHSCORES").checked())};
        Command& words = chunk.front();
        if (words.size() == 1)
            return;
        for (size_t i = 1; type == types::zset && i + 1 < words.size(); i += 2)
            std::swap(words[i], words[i + 1]);
        take(chunk);
        stride.adapt(chunk);
        at = last + 1;
    }
}

/// Adds the deadlines of the fields that `chunk` sets. Returns how many have one, or nothing if the server has none.
std::optional<int64_t> addFieldDeadlines(Connection& connection, const std::string& key, Chunk& chunk)
{
    constexpr size_t firstField = 4;
    Command ask{"HPEXPIRETIME", key, "FIELDS", std::to_string(chunk.front().size() / 2)};
    for (size_t i = 1; i < chunk.front().size(); i += 2)
        ask.push_back(chunk.front()[i]);
    const Reply deadlines = connection.call(ask);
    if (deadlines.isError("ERR unknown"))
        return std::nullopt;
    for (size_t i = 0; i < deadlines.checked().items.size(); ++i) {
        if (deadlines[i].integer > 0)
            chunk.push_back(
                {"HPEXPIREAT", std::to_string(deadlines[i].integer), "FIELDS", "1", ask.at(firstField + i)});
    }
    return std::ssize(chunk) - 1;
}

/// Returns how many fields expire.
int64_t copyScanned(Connection& connection, const std::string& key, Term type, const ChunkSink& take)
{
    const bool isHash = type == types::hash;
    bool mayExpire = isHash;
    int64_t expiring = 0;
    Stride stride;
    std::string cursor = "0";
    do {
        Reply page = connection.call(isHash ? "HSCAN" : "SSCAN", key, cursor, "COUNT", stride.count()).checked();
        cursor = page[0].string;
        if (page[1].items.empty())
            continue;
        Chunk chunk{commandOf(isHash ? "HSET" : "SADD", std::move(page.items[1]))};
        stride.adapt(chunk);
        if (mayExpire) {
            const std::optional<int64_t> found = addFieldDeadlines(connection, key, chunk);
            mayExpire = found.has_value();
            expiring += found.value_or(0);
        }
        take(chunk);
    } while (cursor != "0" && !cursor.empty());
    return expiring;
}

using EntryIds = std::map<std::pair<uint64_t, uint64_t>, std::string>;

/// The commands that make a stream's groups, consumers and pending entries. The ids of those go into `pending`.
Chunk groupCommands(Connection& connection, const std::string& key, EntryIds& pending)
{
    const ServerClock clock(connection);
    Chunk commands;
    for (const Reply& group : connection.call("XINFO", "GROUPS", key).checked().items) {
        const std::string& name = group.field("name").string;
        commands.push_back({"XGROUP", "CREATE", name, group.field("last-delivered-id").string, "MKSTREAM"});
        if (const std::optional<int64_t> read = group.field("entries-read").number())
            commands.back().insert(commands.back().end(), {"ENTRIESREAD", std::to_string(*read)});
        for (const Reply& consumer : connection.call("XINFO", "CONSUMERS", key, name).checked().items)
            commands.push_back({"XGROUP", "CREATECONSUMER", name, consumer.field("name").string});
        for (std::string from = "-";;) {
            const Replies page = connection.call("XPENDING", key, name, from, "+", 1000).checked().items;
            if (page.empty())
                break;
            for (const Reply& entry : page) {
                pending.emplace(entryOrder(entry[0].string), entry[0].string);
                commands.push_back({"XCLAIM", name, entry[1].string, "0", entry[0].string, "TIME",
                                    std::to_string(clock.now() - entry[2].integer), "RETRYCOUNT",
                                    std::to_string(entry[3].integer), "FORCE", "JUSTID"});
            }
            from = '(' + page.back()[0].string;
        }
    }
    return commands;
}

void copyStream(Connection& connection, const std::string& key, const ChunkSink& take)
{
    const Reply info = connection.call("XINFO", "STREAM", key).checked();
    EntryIds pending;
    Chunk closing = groupCommands(connection, key, pending);

    // An entry can be pending though deleted. It can only be claimed while it exists, so a stand-in holds its place.
    const auto standIn = [&](Chunk& chunk) {
        const std::string id = pending.extract(pending.begin()).mapped();
        chunk.push_back({"XADD", id, "", ""});
        closing.push_back({"XDEL", id});
    };
    copyEntries(connection, key, [&](const Chunk& entries) {
        Chunk chunk;
        for (const Command& entry : entries) {
            const auto order = entryOrder(entry[1]);
            while (!pending.empty() && pending.begin()->first < order)
                standIn(chunk);
            pending.erase(order);
            chunk.push_back(entry);
        }
        take(chunk);
    });
    Chunk rest;
    while (!pending.empty())
        standIn(rest);

    closing.push_back({"XSETID", info.field("last-generated-id").string});
    if (const std::optional<int64_t> added = info.field("entries-added").number())
        closing.back().insert(closing.back().end(), {"ENTRIESADDED", std::to_string(*added), "MAXDELETEDID",
                                                     info.field("max-deleted-entry-id").string});
    for (Command& command : closing) {
        if (rest.size() >= 1000)
            take(std::exchange(rest, {}));
        rest.push_back(std::move(command));
    }
    take(rest);
}

} // namespace

bool canCopy(Term type)
{
    return !lengthCommand(type).empty();
}

int64_t copyKey(Connection& connection, const std::string& key, Term type, const ChunkSink& take)
{
    int64_t length = connection.call(lengthCommand(type), key).checked().integer;
    if (type == types::string)
        copyString(connection, key, length, take);
    else if (type == types::list || type == types::zset)
        copyRanked(connection, key, type, length, take);
    else if (type == types::stream)
        copyStream(connection, key, take);
    else
        length -= copyScanned(connection, key, type, take);
    return length;
}

void copyEntries(Connection& connection, const std::string& key, const ChunkSink& take)
{
    const std::string last = connection.call("XREVRANGE", key, "+", "-", "COUNT", 1).checked()[0][0].string;
    Stride stride;
    for (std::string from = "-"; !last.empty();) {
        const Chunk chunk =
            entriesChunk(connection.call("XRANGE", key, from, last, "COUNT", stride.count()).checked().items);
        if (chunk.empty())
            return;
        take(chunk);
        if (chunk.back()[1] == last)
            return;
        stride.adapt(chunk);
        from = '(' + chunk.back()[1];
    }
}

Chunk entriesChunk(std::span<const Reply> entries)
{
    Chunk chunk;
    for (const Reply& entry : entries) {
        chunk.push_back(commandOf("XADD", entry[1]));
        chunk.back().insert(chunk.back().begin() + 1, entry[0].string);
    }
    return chunk;
}

std::pair<uint64_t, uint64_t> entryOrder(std::string_view id)
{
    std::pair<uint64_t, uint64_t> order;
    const char* end = id.data() + id.size();
    if (const char* dash = std::from_chars(id.data(), end, order.first).ptr; dash != end)
        std::from_chars(dash + 1, end, order.second);
    return order;
}

Draft::Draft(Connection& connection, std::string name, std::stop_token stopOfRemoval)
    : m_connection(connection), m_name(std::move(name)), m_stopOfRemoval(std::move(stopOfRemoval))
{
    m_connection.call("UNLINK", m_name).checked();
}

Draft::~Draft()
{
    const std::stop_token stop = m_connection.stop();
    m_connection.setStop(m_stopOfRemoval);
    attempt([this] { m_connection.call("UNLINK", m_name); });
    m_connection.setStop(stop);
}

void Draft::add(const Chunk& chunk)
{
    constexpr int lifeSeconds = 3600;
    Pipeline pipeline;
    for (Command command : chunk) {
        command.insert(command.begin() + (command.front() == "XGROUP" ? 2 : 1), m_name);
        pipeline.add(command);
    }
    for (const Reply& reply : m_connection.run(pipeline.add("PEXPIRE", m_name, lifeSeconds * 1000)))
        guarded::answerOf(reply);
}

} // namespace redis
