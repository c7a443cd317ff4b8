// The census and its findings on data of other shapes than the support bot's.
#include "bench.h"
#include "race.h"

#include "app/demo/frameworks.h"
#include "models/common/format.h"

#include <random>

namespace bench {

namespace {

std::string randomLetters(size_t length)
{
    static std::mt19937 random(11);
    std::string letters(length, ' ');
    std::ranges::generate(letters, [] { return char('a' + random() % 26); });
    return letters;
}

void fillInSteps(Server& server, int steps, const std::function<void(redis::Pipeline&, int)>& add)
{
    for (int step = 0; step < steps;) {
        redis::Pipeline pipeline;
        while (step < steps && pipeline.size() < 10'000)
            add(pipeline, step++);
        server.admin.run(pipeline);
    }
}

void addOfAnyType(redis::Pipeline& pipeline, const std::string& key, int number)
{
    const std::string value = randomLetters(10 + size_t(number) % 190);
    pipeline.add(std::array<redis::Command, 5>{{{"SET", key, value},
                                                {"SET", key, std::to_string(number)},
                                                {"HSET", key, "field", value},
                                                {"RPUSH", key, value},
                                                {"ZADD", key, "1", value}}}[size_t(number) % 5]);
}

void raceOn(const QString& what, const std::function<void(Server&)>& fill)
{
    Server server;
    fill(server);
    const redis::Endpoint& at = server.endpoint;
    const Runner peer = keyStats(at, {u"--count"_s, u"1000"_s});
    const std::vector<Lap> laps =
        race(at, {agentLens(u"report"_s, at, {u"--quick"_s}), peer, agentLens(u"report"_s, at)}, 3);
    row(u"%1, %2"_s.arg(what, models::format::keys(server.admin("DBSIZE").integer)), timeText(laps[0].seconds),
        u"%1 as fast as tuned %2 (%3); %4; with findings %5"_s.arg(timesText(laps[1].seconds / laps[0].seconds),
                                                                   peer.arguments.front(), timeText(laps[1].seconds),
                                                                   laps[0].serverShare(), timeText(laps[2].seconds)));
}

void benchUntuned()
{
    raceOn(u"Tiny"_s, [](Server& server) {
        fillInSteps(server, 100,
                    [](redis::Pipeline& pipeline, int i) { addOfAnyType(pipeline, "app:" + std::to_string(i), i); });
    });
    raceOn(u"Names of 400 bytes"_s, [](Server& server) {
        const std::string start = "com.shop.cache:" + randomLetters(300) + ':';
        fillInSteps(server, 200'000,
                    [&](redis::Pipeline& pipeline, int i) { addOfAnyType(pipeline, start + randomLetters(84), i); });
    });
    raceOn(u"Few huge keys"_s, [](Server& server) {
        fillInSteps(server, 4'000'000, [](redis::Pipeline& pipeline, int i) {
            const std::string key = "huge:" + std::to_string(i % 16);
            if (i % 4 < 2)
                pipeline.add(i % 4 == 0 ? "HSET" : "ZADD", key, i, randomLetters(20));
            else
                pipeline.add(i % 4 == 2 ? "SADD" : "RPUSH", key, randomLetters(20));
        });
    });
    raceOn(u"No common prefixes"_s, [](Server& server) {
        fillInSteps(server, 500'000,
                    [](redis::Pipeline& pipeline, int i) { addOfAnyType(pipeline, randomLetters(9 + i % 23), i); });
    });
    raceOn(u"Frameworks' layouts"_s, [](Server& server) { app::writeFrameworkSessions(server.admin.admin(), 20'000); });
}

const bool untunedAdded = add("untuned", benchUntuned);

} // namespace

} // namespace bench
