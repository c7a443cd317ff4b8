#include "models/keys/element_pages.h"

#include "models/common/format.h"
#include "models/values/json.h"

namespace models {

namespace {

struct RawPager {
    redis::Connection& connection;
    const OpenKey& key;
    const ElementQuery& query;
    ElementCursor& cursor;

    std::vector<RawElement> scanned() const
    {
        const bool isHash = key.facts.type == redis::types::hash;
        redis::Reply reply = key.call(connection, isHash ? "HSCAN" : "SSCAN", cursor.isStarted ? cursor.next : "0",
                                      "COUNT", cursor.pageSize);
        cursor.next = reply[0].string;
        cursor.isDone = cursor.next == "0" || cursor.next.empty();
        cursor.total = key.length;
        std::vector<RawElement> page;
        for (size_t i = 0; i + size_t(isHash) < reply[1].items.size(); i += isHash ? 2 : 1) {
            redis::Replies& words = reply.items[1].items;
            page.push_back({std::move(words[i].string), isHash ? std::move(words[i + 1].string) : std::string()});
        }
        // What comes in one page can be put in order.
        if (!cursor.isStarted && cursor.isDone && !isHash)
            std::ranges::sort(page, {}, &RawElement::name);
        return page;
    }

    /// The places of the next page, in the order shown. Both are included.
    std::pair<int64_t, int64_t> nextPlaces() const
    {
        const int64_t count = std::min(cursor.pageSize, *cursor.total - cursor.read);
        cursor.isDone = cursor.read + count >= *cursor.total;
        return {cursor.first + cursor.read, cursor.first + cursor.read + count - 1};
    }

    std::vector<RawElement> items() const
    {
        const int64_t length = key.length ? *key.length : key.call(connection, "LLEN").integer;
        cursor.first = std::min(query.skipped, length);
        cursor.total = length - cursor.first;
        auto [from, to] = nextPlaces();
        if (to < from)
            return {};
        if (query.isReversed)
            std::tie(from, to) = std::pair(length - 1 - to, length - 1 - from);
        std::vector<RawElement> page;
        redis::Reply reply = key.call(connection, "LRANGE", from, to);
        for (redis::Reply& item : reply.items)
            page.push_back({.value = std::move(item.string), .position = from++});
        if (query.isReversed)
            std::ranges::reverse(page);
        return page;
    }

    /// A range of scores becomes one of ranks, since `LIMIT` would walk past every member that it skips.
    void findRanks() const
    {
        const std::string& edge = query.isReversed ? query.highest : query.lowest;
        const std::string beyond = edge.starts_with('(') ? edge.substr(1) : '(' + edge;
        redis::Pipeline counts;
        counts.add("ZCOUNT", key.name, query.lowest.empty() ? "-inf" : query.lowest,
                   query.highest.empty() ? "+inf" : query.highest);
        if (!edge.empty())
            counts.add("ZCOUNT", key.name, query.isReversed ? beyond : "-inf", query.isReversed ? "+inf" : beyond);
        const redis::Replies replies = key.read(connection, counts);
        const int64_t before = edge.empty() ? 0 : replies[1].checked().integer;
        cursor.first = std::max(before, query.skipped);
        cursor.total = std::max<int64_t>(before + replies[0].checked().integer - cursor.first, 0);
    }

    std::vector<RawElement> members() const
    {
        if (!cursor.isStarted)
            findRanks();
        auto [from, to] = nextPlaces();
        if (to < from)
            return {};
        std::vector<RawElement> page;
        redis::Reply reply = key.call(connection, query.isReversed ? "ZREVRANGE" : "ZRANGE", from, to, "WITHSCORES");
        for (size_t i = 0; i + 1 < reply.items.size(); i += 2)
            page.push_back({std::move(reply.items[i].string), std::move(reply.items[i + 1].string), from++});
        return page;
    }

    std::vector<RawElement> entries() const
    {
        const bool isBackwards = query.isReversed && !query.group;
        std::string from = query.lowest.empty() ? "-" : query.lowest;
        std::string to = query.highest.empty() ? "+" : query.highest;
        if (isBackwards)
            from.swap(to);
        if (cursor.isStarted)
            from = '(' + cursor.next;
        redis::Reply reply = query.group ? key.call(connection, "XPENDING", *query.group, from, to, cursor.pageSize)
                                         : key.call(connection, isBackwards ? "XREVRANGE" : "XRANGE", from, to, "COUNT",
                                                    cursor.pageSize);
        if (!query.group && query.lowest.empty() && query.highest.empty())
            cursor.total = key.length;
        cursor.isDone = std::ssize(reply.items) < cursor.pageSize;
        std::vector<RawElement> page;
        for (redis::Reply& entry : reply.items) {
            if (entry.items.size() < 2)
                continue;
            cursor.next = entry[0].string;
            page.push_back(
                {.name = cursor.next, .fields = std::move(query.group ? entry.items : entry.items[1].items)});
        }
        return page;
    }

    void countJsonParts() const
    {
        constexpr int64_t mostNames = 200'000; // which the server can give only all at once
        const std::string type = key.call(connection, "JSON.TYPE", query.path)[0].string;
        if (type != "object" && type != "array")
            throw redis::Failure(redis::Cause::NotFound, Tr::tr("There is no object or array here to list."));
        cursor.total = key.call(connection, type == "object" ? "JSON.OBJLEN" : "JSON.ARRLEN", query.path)[0].integer;
        if (type == "array")
            return;
        if (*cursor.total > mostNames)
            throw redis::Failure(redis::Cause::Denied,
                                 Tr::tr("This object has %1 fields. Listing them would hold up the server.")
                                     .arg(format::count(*cursor.total)));
        cursor.names =
            std::make_shared<const redis::Replies>(key.call(connection, "JSON.OBJKEYS", query.path)[0].items);
        cursor.total = std::ssize(*cursor.names);
    }

    std::vector<RawElement> jsonParts() const
    {
        constexpr int64_t largestListed = 256 << 10;
        if (!cursor.isStarted)
            countJsonParts();
        const auto [from, to] = nextPlaces();
        std::vector<RawElement> page;
        redis::Pipeline sizes;
        for (int64_t place = from; place <= to; ++place) {
            page.push_back({.name = cursor.names ? (*cursor.names)[place].string : "", .position = place});
            const std::string path = jsonPathOf(query.path, page.back(), cursor.names != nullptr);
            sizes.add("JSON.DEBUG", "MEMORY", key.name, path).add("JSON.TYPE", key.name, path);
        }
        const redis::Replies facts = key.read(connection, sizes);
        redis::Pipeline texts;
        for (size_t i = 0; i < page.size(); ++i) {
            if (const int64_t bytes = facts[2 * i].checked()[0].integer; bytes > largestListed)
                page[i].unreadBytes = uint64_t(bytes);
            else
                texts.add("JSON.GET", key.name, jsonPathOf(query.path, page[i], cursor.names != nullptr));
            page[i].hasParts = page[i].unreadBytes > 0 && facts[2 * i + 1][0].string != "string";
        }
        const redis::Replies read = key.read(connection, texts);
        auto text = read.begin();
        for (RawElement& part : page)
            part.value = part.unreadBytes > 0 ? "" : jsonTextIn((text++)->checked());
        return page;
    }
};

} // namespace

std::vector<RawElement> readRawPage(redis::Connection& connection, const OpenKey& key, const ElementQuery& query,
                                    ElementCursor& cursor)
{
    const RawPager pager{connection, key, query, cursor};
    const redis::Term type = key.facts.type;
    std::vector<RawElement> page = type == redis::types::list     ? pager.items()
                                   : type == redis::types::zset   ? pager.members()
                                   : type == redis::types::stream ? pager.entries()
                                   : type == redis::types::json   ? pager.jsonParts()
                                                                  : pager.scanned();
    if (page.empty())
        key.checkIsStillThere(connection);
    // A list or a sorted set can shrink while it is read.
    const bool isByPlace = type == redis::types::list || type == redis::types::zset;
    cursor.read += isByPlace && !cursor.isDone ? cursor.pageSize : std::ssize(page);
    cursor.isStarted = true;
    return page;
}

std::string jsonPathOf(const std::string& path, const RawElement& part, bool isNamed)
{
    return path + '[' + (isNamed ? toJson(Value::text(part.name)) : std::to_string(part.position)) + ']';
}

std::string jsonTextIn(const redis::Reply& matches)
{
    return matches.string.size() < 2 ? "" : matches.string.substr(1, matches.string.size() - 2);
}

} // namespace models
