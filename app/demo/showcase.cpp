#include "app/demo/showcase.h"

#include "app/demo/script.h"
#include "models/caches/cache_key.h"
#include "models/values/json.h"
#include "redis/key_facts.h"

#include <cmath>
#include <numeric>

namespace app {

namespace {

constexpr int showcaseTtl = 24 * 3600;

std::string unitVector(Script& script)
{
    std::array<float, 384> numbers{};
    std::ranges::generate(numbers, [&] { return float(script.between(-500, 500) + script.between(-500, 500)); });
    const float length = std::sqrt(std::inner_product(numbers.begin(), numbers.end(), numbers.begin(), 0.0F));
    for (float& number : numbers)
        number /= length;
    return {reinterpret_cast<const char*>(numbers.data()), sizeof numbers};
}

void addLibraryCaches(redis::Pipeline& pipeline, Script& script)
{
    using models::Value;
    for (int i = 0; i < 40; ++i) {
        const auto [prompt, answer] = script.converse(1).rounds.front();
        const std::string id = script.hex(64);
        pipeline
            .add("HSET", "llmcache:" + id, "entry_id", id, "prompt", prompt, "response", answer, "prompt_vector",
                 unitVector(script), "inserted_at", redis::now() / 1000, "metadata", R"({"model": "gpt-4o-mini"})")
            .add("EXPIRE", "llmcache:" + id, script.between(3600, showcaseTtl));

        Value choices = Value::array();
        choices.append(Value::object(
            {{"message", Value::object({{"role", Value::text("assistant")}, {"content", Value::text(answer)}})}}));
        const Value response = Value::object({{"model", Value::text("gpt-4o")}, {"choices", choices}});
        pipeline.add("SET", "litellm:" + script.hex(64),
                     toJson(Value::object({{"timestamp", Value::integer(redis::now() / 1000)},
                                           {"response", Value::text(toJson(response))}})),
                     "EX", script.between(1800, 4 * 3600));
        pipeline.add("SET", "staging:agent:llm:v2:" + script.hex(64), answer, "EX", script.between(600, 1800));
    }
}

/// What "Is this cached?" suggests asking, and a key whose copies are as they should be.
void addKnownAnswers(redis::Pipeline& pipeline)
{
    const models::Value parameters = models::Value::object({{"temperature", models::Value::number("0.2")}});
    const auto keyFor = [&](const char* prompt, const char* prefix) {
        return models::cacheKey(prompt, "gpt-4o", parameters, {prefix, {}});
    };
    pipeline
        .add("SET", keyFor("What is your returns policy?", "agent:llm:v2"),
             "You can return anything within 30 days, in its original packaging. We pay the postage if it arrived "
             "damaged, and refund you within five working days.",
             "EX", 2 * 3600)
        .add("SET", keyFor("Do you ship to Norway?", "agent:lock"), "worker-2", "EX", 2 * 3600)
        .add("HSET", renewedLock, "8743c9c0-0795-4907-87fd-6c719a6b4586:57", 2)
        .add("EXPIRE", renewedLock, 30);
    for (int copy = 0; copy < 10; ++copy)
        pipeline.add("SET", "agent:tool:opening_hours:all:shard:" + std::to_string(copy),
                     R"({"weekdays": "08:00-20:00", "weekends": "10:00-16:00"})", "EX", showcaseTtl);
}

void addEncodedValues(redis::Pipeline& pipeline)
{
    // An order with a nested line item, and a pickled dictionary inside gzip.
    const QByteArray protobuf = QByteArray::fromHex("08f2511207752d32303933311a120a0e547261696c206261636b7061636b1002"
                                                    "219a999999997956402801");
    const QByteArray pickle = QByteArray::fromBase64(
        "H4sIAAAAAAACA2tgmZrEAAG1UzR6WEqLU4um9LCX6hoZWBobTulhK07OL0otngKS5ExJLc5WyEnMLZjibv+2YPF1LtvCHu7c/LzMkvwihcSi"
        "XKDwy9etcjsC35T2sObmp6TmTOnhKErMy04t0jWeUqoHAGJx4zttAAAA");
    pipeline.add("SET", "event:order:10482", protobuf.toStdString(), "EX", showcaseTtl)
        .add("SET", "recommendations:u-20931", pickle.toStdString(), "EX", showcaseTtl);
}

void addCountingStructures(redis::Pipeline& pipeline, Script& script)
{
    redis::Command visitors{"PFADD", "uv:home:2026-12-31"};
    std::generate_n(std::back_inserter(visitors), 8000, [&] { return script.hex(8); });
    pipeline.add(visitors);
    for (int dayOfYear = 0; dayOfYear < 365; ++dayOfYear) {
        if ((dayOfYear >= 243 && dayOfYear < 265) || script.chance(52))
            pipeline.add("SETBIT", "signin:u-20931:2026", dayOfYear, 1);
    }
    for (int i = 0; i < 700; ++i)
        pipeline.add("SETBIT", "flags:beta_users", script.between(0, 4095), 1);
    pipeline.add("XREADGROUP", "GROUP", "reviewers", "worker-2", "COUNT", 12, "STREAMS", "queue:tickets", ">");
}

} // namespace

void writeShowcase(redis::Connection& connection)
{
    Script script(11);
    redis::Pipeline pipeline;
    addLibraryCaches(pipeline, script);
    addKnownAnswers(pipeline);
    addEncodedValues(pipeline);
    addCountingStructures(pipeline, script);
    for (const redis::Reply& reply : connection.run(pipeline))
        reply.checked();
}

} // namespace app
