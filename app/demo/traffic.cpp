#include "app/demo/traffic.h"

#include "app/demo/showcase.h"
#include "redis/server_info.h"

namespace app {

Traffic::Traffic(const redis::Endpoint& endpoint, const std::stop_token& stop)
    : m_connection(endpoint, redis::Access::Write)
{
    m_connection.poseAs("answer-worker");
    m_connection.setStop(stop);
    m_popular.emplace_back("agent:tool:exchange_rates:latest", R"({"base": "GBP", "EUR": 1.17, "USD": 1.27})");
    redis::Pipeline pipeline;
    for (int i = 0; i < 120; ++i)
        m_popular.emplace_back("agent:llm:v2:" + m_script.hex(64), m_script.converse(1).lastReply);
    for (const auto& [key, answer] : m_popular)
        pipeline.add("SET", key, answer, "EX", m_script.between(300, 1800));
    m_connection.run(pipeline);
    strainServer();
}

void Traffic::strainServer()
{
    const int64_t used = redis::Info(m_connection.call("INFO", "memory")).number("used_memory").value_or(0);
    const std::string usualMark = m_connection.call("CONFIG", "GET", "slowlog-log-slower-than")[1].string;
    // The data is too small for these two mistakes to be slow on every machine, so the log's mark is lowered for them.
    m_connection.run(redis::Pipeline()
                         .add("SLOWLOG", "RESET")
                         .add("CONFIG", "SET", "slowlog-log-slower-than", 100)
                         .add("KEYS", "agent:session:*")
                         .add("SMEMBERS", "visitors:all")
                         .add("CONFIG", "SET", "slowlog-log-slower-than", usualMark));
    // Far enough away that nothing is really evicted.
    m_connection.run(redis::Pipeline()
                         .add("CONFIG", "SET", "maxmemory", used * 2)
                         .add("CONFIG", "SET", "maxmemory-policy", "volatile-lru"));
}

void Traffic::send()
{
    redis::Pipeline pipeline;
    std::vector<size_t> asked(size_t(m_script.between(30, 50)));
    for (size_t& entry : asked) {
        entry = m_script.chance(45) ? 0 : size_t(m_script.between(1, int(m_popular.size()) - 1));
        pipeline.add("GET", m_popular[entry].first);
    }
    for (int misses = m_script.between(3, 7); misses > 0; --misses)
        pipeline.add("GET", "agent:llm:v2:" + m_script.hex(64));
    pipeline.add("SET", "typing:" + m_script.hex(12), "yes", "EX", 5);
    if (++m_quarters % 40 == 0)
        pipeline.add("EXPIRE", renewedLock, 30);
    const redis::Replies replies = m_connection.run(pipeline);

    redis::Pipeline rebuilds;
    for (size_t i = 0; i < asked.size(); ++i) {
        if (replies[i].isNil())
            rebuilds.add("SET", m_popular[asked[i]].first, m_popular[asked[i]].second, "EX",
                         m_script.between(1620, 1800));
    }
    m_connection.run(rebuilds);
}

} // namespace app
