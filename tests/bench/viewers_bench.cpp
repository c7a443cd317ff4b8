#include "bench.h"

namespace {

std::string messagesOfSize(size_t bytes)
{
    std::string messages;
    for (int turn = 0; messages.size() < bytes - 300; ++turn)
        messages += (turn == 0 ? "[" : ",") + (R"({"role":"user","turn":)" + std::to_string(turn)) +
                    R"(,"content":"Where is my parcel? It was meant to be here on Monday, and the page that tracks it )"
                    R"(has not changed since it left the warehouse. I need it before the end of the week."})";
    return messages + ']';
}

void benchViewers()
{
    constexpr std::string_view addMembers =
        "for i = ARGV[2], ARGV[3] do local p, m = ARGV[1], 'member-' .. i "
        "redis.call('HSET', p .. 'hash', m, i) redis.call('RPUSH', p .. 'list', m) redis.call('SADD', p .. 'set', m) "
        "redis.call('ZADD', p .. 'zset', i, m) redis.call('XADD', p .. 'stream', '*', 'name', m) "
        "redis.call('PFADD', p .. 'hyperloglog', m) end";
    constexpr size_t huge = 48 << 20;
    bench::Server server;
    tests::TestServer& admin = server.admin;
    admin("EVAL", addMembers, 0, "tiny:", 1, 3);
    for (int first = 0; first < 1'000'000; first += 50'000)
        admin("EVAL", addMembers, 0, "million:", first, first + 49'999);
    for (int field = 0; field < 48; ++field)
        admin("HSET", "1MB-fields:hash", field, std::string(1 << 20, 'x'));
    admin("MSET", "tiny:string", "hello", "tiny:json", messagesOfSize(500), "1MB:json", messagesOfSize(1 << 20));
    admin("MSET", "48MB:string", std::string(huge - 6, 'x') + "needle", "48MB:json", messagesOfSize(huge));
    admin("SET", "tiny:vector", std::string(1536 * sizeof(float), '\xBD'));
    admin("SETBIT", "tiny:bitmap", 100, 1);
    admin("SETBIT", "signin:tiny:2026", 100, 1);
    admin("SETBIT", "48MB:bitmap", huge * 8 - 1, 1);
    bench::printTour(u"viewers"_s, server.endpoint);
}

const bool viewersAdded = bench::add("viewers", benchViewers);

} // namespace
