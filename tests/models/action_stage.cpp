#include "action_stage.h"

#include <cstring>
#include <set>

namespace tests {

using namespace models;
using namespace redis;

namespace {

/// Leaves out what a rebuilt stream need not share with the original: its tree's shape, and consumers' idle times.
void flatten(const Reply& reply, std::string& text)
{
    static const std::set<std::string> incidental{"radix-tree-keys", "radix-tree-nodes", "seen-time", "active-time"};
    text += reply.number() ? std::to_string(reply.integer) : std::to_string(reply.string.size()) + ':' + reply.string;
    for (size_t i = 0; i < reply.items.size(); ++i) {
        const bool isDeliveryTime = reply[i].integer > 1'000'000'000'000;
        if (incidental.contains(reply[i].string))
            ++i;
        else if (!isDeliveryTime)
            flatten(reply[i], text);
    }
    text += ';';
}

std::string unorderedContents(TestServer& server, const std::string& key, bool isHash)
{
    const Reply all = server(isHash ? "HGETALL" : "SMEMBERS", key);
    std::map<std::string, std::string> sorted;
    Command deadlines{"HPEXPIRETIME", key, "FIELDS", std::to_string(all.items.size() / 2)};
    for (size_t i = 0; i < all.items.size(); i += isHash ? 2 : 1)
        sorted[all[i].string] = isHash ? all[i + 1].string : std::string();
    std::string text;
    for (const auto& [name, value] : sorted) {
        text.append(name).append("=").append(value).append(";");
        deadlines.push_back(name);
    }
    for (const Reply& deadline : isHash ? server.admin().call(deadlines).items : Replies())
        text += std::to_string(deadline.integer);
    return text;
}

} // namespace

QString firstDifference(const Contents& actual, const Contents& expected)
{
    for (const auto& [key, text] : expected) {
        if (!actual.contains(key))
            return u"missing: "_s + escaped(key);
        const std::string& other = actual.at(key);
        const auto same = size_t(std::ranges::mismatch(text, other).in1 - text.begin());
        const size_t from = same - std::min<size_t>(same, 30);
        if (other != text)
            return u"%1 has %2 for %3"_s.arg(escaped(key), escaped(other.substr(from, 60)),
                                             escaped(text.substr(from, 60)));
    }
    for (const auto& entry : actual) {
        if (!expected.contains(entry.first))
            return u"left over: "_s + escaped(entry.first);
    }
    return {};
}

Permit permitFor(const Endpoint& endpoint)
{
    return *Permit::ask({.endpoint = endpoint});
}

Plan planOfEveryAction(Connection& connection)
{
    Planner planner(connection);
    Plan plan = planner.unlink(planner.keysMatching("gone:*"));
    plan.append(planner.trim(std::vector<KeyTrim>{
        {"chat", 20, ListEnd::Head}, {"log", 20, ListEnd::Tail}, {"ranks", 10, {}, "texts"}, {"rounds", 10}}));
    plan.append(planner.setExpiry(Names{"chat", "lasting", "lasting:big"}, 1h));
    plan.append(planner.removeElements(std::vector<KeyElements>{{"index", {"a", "b"}}}));
    plan.append(planner.warmUp({{"cached", "new", 1h}, {"fresh", "new", 1h}}, {.replaceLive = true}));
    using enum Edit::Kind;
    for (const Edit& edit :
         {Edit{.kind = Remove, .key = "zeros", .type = types::list, .value = {"0"}, .position = 2, .length = 3},
          Edit{.kind = Add, .key = "zeros", .type = types::list, .newValue = "0"},
          Edit{.key = "profile", .type = types::hash, .name = {"a"}, .value = {"1"}, .newName = "b"},
          Edit{.key = "essay", .type = types::string, .value = {"", 300'000}, .newValue = "short"},
          Edit{.kind = Rename, .key = "misnamed", .type = types::string, .newName = "renamed"}})
        plan.append(planner.edit(edit));
    return plan;
}

ActionStage::ActionStage(const QStringList& options)
    : server(options), journal(folder.filePath(u"journal.sqlite"_s)), reader(server.endpoint()), random(1)
{
}

ActionReport ActionStage::apply(const Plan& plan, const ApplyOptions& options)
{
    return models::apply(permitFor(plan.endpoint), plan, journal, options);
}

UndoReport ActionStage::undo(const ActionReport& report, const UndoOptions& options)
{
    return models::undo(permitFor(server.endpoint()), journal, report.action.value(), options);
}

void ActionStage::copyTo(Connection& other)
{
    for (const Reply& name : server("KEYS", "*").items)
        other
            .call("RESTORE", name.string, std::max<int64_t>(server("PTTL", name.string).integer, 0),
                  server("DUMP", name.string).string)
            .checked();
}

Contents contentsOf(TestServer& server)
{
    constexpr std::string_view readDeadline = R"(
if redis.REDIS_VERSION_NUM then return redis.call('PEXPIRETIME', KEYS[1]) end
while true do
  local before, left, after = redis.call('TIME'), redis.call('PTTL', KEYS[1]), redis.call('TIME')
  if left < 0 then return left end
  local ms = math.floor(before[2] / 1000)
  if before[1] == after[1] and ms == math.floor(after[2] / 1000) then return before[1] * 1000 + ms + left end
end)";
    Contents all;
    for (const Reply& name : server("KEYS", "*").items) {
        const std::string& key = name.string;
        const std::string type = server("TYPE", key).string;
        std::string text = type + std::to_string(server("EVAL", readDeadline, 1, key).integer) + ' ';
        if (type == "hash" || type == "set")
            text += unorderedContents(server, key, type == "hash");
        else if (type == "stream")
            flatten(server("XINFO", "STREAM", key, "FULL", "COUNT", 0), text);
        else if (type == "zset")
            flatten(server("ZRANGE", key, 0, -1, "WITHSCORES"), text);
        else
            flatten(type == "list" ? server("LRANGE", key, 0, -1) : server("GET", key), text);
        all[key] = std::move(text);
    }
    return all;
}

Names ActionStage::items(const std::string& list)
{
    Names found;
    for (const Reply& item : server("LRANGE", list, 0, -1).items)
        found.push_back(item.string);
    return found;
}

std::string ActionStage::randomBytes(size_t count)
{
    std::string bytes(count, '\0');
    for (size_t at = 0; at < count; at += 8) {
        const uint64_t bits = random();
        std::memcpy(&bytes[at], &bits, std::min<size_t>(8, count - at));
    }
    return bytes;
}

void ActionStage::fill(const std::string& key, std::string_view type, int elements, size_t elementBytes)
{
    Pipeline pipeline;
    for (int i = 0; i < elements; ++i) {
        const std::string value = randomBytes(elementBytes);
        if (type == "hash")
            pipeline.add("HSET", key, i, value);
        else if (type == "zset")
            pipeline.add("ZADD", key, QString::number(double(random() % 1000) / 7, 'g', 17).toStdString(), value);
        else if (type == "stream")
            pipeline.add("XADD", key, std::to_string(i + 1) + "-7", "text", value, "n", i);
        else
            pipeline.add(type == "list" ? "RPUSH" : type == "set" ? "SADD" : "APPEND", key, value);
    }
    if (type == "stream") {
        pipeline.add("XGROUP", "CREATE", key, "workers", 0).add("XGROUP", "CREATE", key, "late\xff", "$");
        pipeline.add("XREADGROUP", "GROUP", "workers", "ann", "COUNT", 4, "STREAMS", key, ">");
        pipeline.add("XGROUP", "CREATECONSUMER", key, "workers", "idler");
        pipeline.add("XACK", key, "workers", "1-7").add("XDEL", key, "3-7");
    }
    server.run(pipeline);
    if (type == "hash")
        server.admin().call("HEXPIRE", key, 9000, "FIELDS", 1, 0);
}

void ActionStage::fillForEveryAction()
{
    for (const char* type : {"string", "list", "hash", "set", "zset", "stream"})
        fill(std::string("gone:") + type, type, 10, 10);
    fill("gone:big", "list", 40, 8000);
    fill("lasting", "hash", 5, 10);
    fill("lasting:big", "string", 1, 200'000);
    fill("essay", "string", 1, 300'000);
    server.run(Pipeline().add("RPUSH", "zeros", 0, 0, 0).add("HSET", "profile", "a", 1).add("SET", "misnamed", "x"));
    fill("log", "list", 600, 4);
    Pipeline pipeline;
    for (int i = 0; i < 1100; ++i)
        pipeline.add("LPUSH", "chat", "the same"); // so that only a receipt can tell what has been trimmed
    for (int i = 1; i <= 520; ++i)
        pipeline.add("ZADD", "ranks", i, i).add("HSET", "texts", i, "text").add("XADD", "rounds", i, "n", i);
    server.run(pipeline.add("RPUSH", "index", "a", "x", "b", "a").add("SET", "cached", "old", "EX", 5000));
    server("EXPIRE", "gone:hash", 5000);
}

} // namespace tests
