#include "app/demo/support_bot.h"

#include "models/values/names.h"
#include "redis/key_facts.h"

namespace app {

namespace {

constexpr int minute = 60;
constexpr int hour = 60 * minute;
constexpr int day = 24 * hour;
constexpr int dialogueWindow = 20;
constexpr size_t commandsPerBatch = 4000;
constexpr std::string_view hotKey = "agent:tool:search_catalogue:bestsellers";

// RESTORE is the only command that can set an idle time.
constexpr std::string_view settleScript =
    "return redis.call('RESTORE', KEYS[1], ARGV[1], redis.call('DUMP', KEYS[1]), 'REPLACE', 'IDLETIME', ARGV[2])";

} // namespace

SupportBot::SupportBot(redis::Connection& connection, Size size)
    : m_connection(connection), m_size(size),
      m_settleScript(connection.call("SCRIPT", "LOAD", settleScript).checked().string)
{
}

void SupportBot::flush(size_t atLeast)
{
    if (m_pending.size() < atLeast)
        return;
    for (const redis::Reply& reply : m_connection.run(std::exchange(m_pending, {})))
        reply.checked();
}

void SupportBot::settle(const std::string& key, int ttl, int age)
{
    const int64_t left = ttl == 0 ? 0 : int64_t(ttl) * m_size.lifetimes - age;
    if (ttl > 0 && left < minute)
        m_pending.add("DEL", key);
    else
        m_pending.add("EVALSHA", m_settleScript, 1, key, left * 1000, age);
}

SupportBot::Visit SupportBot::newVisit()
{
    return {m_script.chance(3) ? "staging:" : "", m_script.hex(12),
            "u-" + std::to_string(20'000 + m_script.between(0, m_size.sessions / 2))};
}

void SupportBot::fill()
{
    for (int session = 0; session < m_size.sessions; ++session) {
        const Visit visit = newVisit();
        const bool neverExpires = m_script.chance(6);
        const int age = neverExpires ? m_script.between(2 * hour, 40 * day) : m_script.between(20, 25 * minute);
        if (m_script.chance(90)) {
            writeAgentSession(visit, m_script.converse(m_script.between(1, 4), m_script.chance(40)), age,
                              !neverExpires);
        } else {
            const bool isTidy = !neverExpires && m_script.chance(85);
            writeChatSession(visit, m_script.converse(isTidy ? m_script.between(1, 4) : m_script.between(3, 12)),
                             isTidy ? age : std::max(age, 12 * minute + age / 3), isTidy);
        }
        if (!neverExpires)
            m_pending.add("SET", visit.prefix + "token_limit:" + visit.user, m_script.between(10'000, 95'000), "EX",
                          m_script.between(hour, day) * m_size.lifetimes);
        flush(commandsPerBatch);
    }
    writeCaches();
    writeNeighbours();
    plantFaults();
    flush();
}

void SupportBot::writeAgentSession(const Visit& visit, const Conversation& talk, int age, bool expires)
{
    const std::string state = visit.prefix + "agent:session:" + visit.id;
    m_pending.add("HSET", state, "user_id", visit.user, "intent", talk.intent, "slots", talk.slotsJson, "last_reply",
                  talk.lastReply);
    settle(state, expires ? 30 * minute : 0, age);

    redis::Command push{"LPUSH", visit.prefix + "agent:dialogue:" + visit.id};
    push.insert(push.end(), talk.messages.begin(), talk.messages.end());
    m_pending.add(push).add("LTRIM", push[1], 0, dialogueWindow - 1);
    settle(push[1], expires ? hour : 0, age);
    if (expires)
        writeMemories(visit, talk.memories);
}

void SupportBot::writeMemories(const Visit& visit, const std::vector<std::string>& memories)
{
    redis::Command ranks{"ZADD", visit.prefix + "agent:memory:" + visit.id};
    redis::Command texts{"HSET", visit.prefix + "agent:memory:content:" + visit.id};
    for (const std::string& memory : memories) {
        const std::string id = "m-" + std::to_string(texts.size() / 2);
        const int64_t score = (redis::now() / 1000 - m_script.between(0, day)) * m_script.between(20, 100) / 100;
        ranks.insert(ranks.end(), {std::to_string(score), id});
        texts.insert(texts.end(), {id, memory});
    }
    if (m_script.chance(2))
        ranks.insert(ranks.end(), {std::to_string(redis::now() / 7000), "m-88"});
    const int ttl = m_script.between(23 * hour, day) * m_size.lifetimes;
    m_pending.add(ranks).add(texts).add("EXPIRE", ranks[1], ttl).add("EXPIRE", texts[1], ttl);
}

void SupportBot::writeChatSession(const Visit& visit, const Conversation& talk, int age, bool isTidy)
{
    const std::string history = visit.prefix + "chat:history:" + visit.id;
    const std::string summary = visit.prefix + "chat:summary:" + visit.id;
    redis::Instant time = redis::now() - (age + std::ssize(talk.rounds) * 40) * 1000;
    int round = 0;
    for (const auto& [question, answer] : talk.rounds) {
        const std::string number = std::to_string(++round);
        m_pending.add("XADD", history, time += 40'000, "sessionId", visit.id, "user", question, "ai", answer)
            .add("HSET", summary, "user:" + number, question, "ai:" + number, answer);
    }
    // The usual code gives only the summary a TTL.
    settle(history, isTidy ? 30 * minute : 0, age);
    settle(summary, 30 * minute, age);
}

void SupportBot::writeCaches()
{
    const std::array<std::string, 3> tools{"lookup_order", "track_parcel", "search_catalogue"};
    std::vector<Conversation> talks(200);
    std::ranges::generate(talks, [this] { return m_script.converse(2); });
    for (int entry = 0; entry < m_size.cacheEntries; ++entry) {
        const Conversation& talk = talks[entry % talks.size()];
        const int ttl = m_script.between(2 * minute, 30 * minute) * m_size.lifetimes;
        if (entry % 8 == 0)
            m_pending.add("SET", "agent:tool:" + tools[entry % tools.size()] + ':' + m_script.hex(32), talk.slotsJson,
                          "EX", ttl / 2);
        else
            m_pending.add("SET", "agent:llm:v2:" + m_script.hex(64), talk.lastReply, "EX", ttl);
        flush(commandsPerBatch);
    }
    m_pending.add("SET", hotKey, talks.front().slotsJson, "EX", hour * m_size.lifetimes);
}

/// What such a service keeps beside its sessions.
void SupportBot::writeNeighbours()
{
    for (int i = 0; i < 300; ++i) {
        const std::string user = "u-" + std::to_string(20'000 + i);
        for (int visit = 0; visit < 6; ++visit) {
            m_pending.add("SETBIT", "signin:" + user + ":2026", m_script.between(0, 364), 1)
                .add("PFADD", "uv:help:2026-12-" + std::to_string(25 + visit), m_script.hex(8));
        }
        m_pending.add("ZADD", "leaderboard:helpful_answers", m_script.between(1, 900), "faq-" + std::to_string(i % 100))
            .add("SADD", "tools_used:" + m_script.hex(12), "lookup_order", "track_parcel")
            .add("HSET", "product:" + std::to_string(7000 + i), "stock", m_script.between(0, 90), "sku",
                 m_script.hex(8))
            .add("XADD", "queue:tickets", redis::now() - (300 - i) * 30'000, "user", user, "kind", "refund_review");
    }
    m_pending.add("XGROUP", "CREATE", "queue:tickets", "reviewers", 0)
        .add("XREADGROUP", "GROUP", "reviewers", "worker-1", "COUNT", 40, "STREAMS", "queue:tickets", ">");
}

void SupportBot::plantFaults()
{
    // A dialogue that was never trimmed, and a ranking that never stopped growing.
    const Visit endless{"", "c21a5b3f9e70", "u-20931"};
    const Conversation talk = m_script.converse(250);
    writeAgentSession(endless, talk, 3 * hour, false);
    redis::Command push{"LPUSH", "agent:dialogue:" + endless.id};
    push.insert(push.end(), talk.messages.begin(), talk.messages.end());
    for (size_t length = 0; length < 50'000; length += talk.messages.size())
        m_pending.add(push);
    m_pending.add("LTRIM", push[1], 0, 49'999);
    settle(push[1], 0, 3 * hour);
    const Visit hoarder{"", "77b0e2c903dd", "u-20931"};
    writeAgentSession(hoarder, m_script.converse(2), 10 * minute, true);
    std::vector<std::string> memories;
    while (memories.size() < 12'000)
        memories.push_back(talk.memories[memories.size() % talk.memories.size()]);
    writeMemories(hoarder, memories);

    // An older cache version, warmed all at once, and what is left of one older still.
    for (int i = 0; i < 1200; ++i) {
        const std::string key = "agent:llm:v1:" + m_script.hex(64);
        m_pending.add("SET", key, talk.rounds[i % talk.rounds.size()].second);
        settle(key, i < 1100 ? 6 * hour : 60 * day, i < 1100 ? 2 * hour : 12 * day);
    }
    for (int i = 0; i < 25; ++i) {
        m_pending.add("SET", "agent:tool:lookup_order:" + m_script.hex(32), "__NULL__", "EX", day)
            .add("SET", "agent:tool:send_invoice:" + m_script.hex(32), models::javaName(talk.slotsJson), "EX", hour);
    }
    for (int i = 0; i < 9; ++i)
        m_pending.add("SET", u"%1:shard:%2"_s.arg(toText(hotKey)).arg(i).toStdString(), i == 4 ? "[]" : talk.slotsJson,
                      "EX", hour);
    for (int i = 0; i < 4; ++i)
        m_pending.add("SET", "token_limit:u-" + std::to_string(19'990 + i), 100'000);
    const std::string stuckLock = "agent:lock:" + m_script.hex(64);
    m_pending.add("SET", stuckLock, "worker-3");
    settle(stuckLock, 0, 2 * day);

    // Visitors counted in a set, where a HyperLogLog would do.
    for (int first = 0; first < 101'000; first += 1000) {
        redis::Command add{"SADD", "visitors:all"};
        for (int i = first; i < first + 1000; ++i)
            add.push_back(std::to_string(i));
        m_pending.add(add);
    }

    // A hash that was once large keeps its large encoding.
    for (int i = 0; i < 2000; ++i)
        m_pending.add("HSET", "feature_flags", "flag-" + std::to_string(i), "on");
    for (int i = 20; i < 2000; ++i)
        m_pending.add("HDEL", "feature_flags", "flag-" + std::to_string(i));
}

void SupportBot::trickle()
{
    constexpr size_t conversationsAtOnce = 6;
    std::erase_if(m_talking, [](const Visit& visit) { return visit.unsaid.empty(); });
    if (m_talking.size() < conversationsAtOnce) {
        Visit visit = newVisit();
        Conversation talk = m_script.converse(12, true);
        visit.unsaid.assign(talk.messages.rbegin(), talk.messages.rend() - 14);
        talk.messages.resize(14);
        writeAgentSession(visit, talk, 0, true);
        m_pending.add("SET", visit.prefix + "token_limit:" + visit.user, 41'200, "EX", day, "NX");
        m_talking.push_back(std::move(visit));
    }
    for (Visit& visit : m_talking) {
        if (!m_script.chance(25))
            continue;
        const std::string dialogue = visit.prefix + "agent:dialogue:" + visit.id;
        const std::string answer = m_script.hex(64);
        m_pending.add("LPUSH", dialogue, visit.unsaid.back())
            .add("LTRIM", dialogue, 0, dialogueWindow - 1)
            .add("EXPIRE", dialogue, hour)
            .add("EXPIRE", visit.prefix + "agent:session:" + visit.id, 30 * minute)
            .add("GET", "agent:llm:v2:" + answer)
            .add("SET", "agent:lock:" + answer, "worker-1", "EX", 5)
            .add("SET", "agent:llm:v2:" + answer, m_script.converse(1).lastReply, "EX", 30 * minute);
        visit.unsaid.pop_back();
    }
    for (int i = 0; i < 5; ++i)
        m_pending.add("GET", hotKey);
    // The user may have removed or changed any of these keys, so errors are expected.
    m_connection.run(std::exchange(m_pending, {}));
}

} // namespace app
