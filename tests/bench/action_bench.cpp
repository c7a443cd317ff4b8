#include "bench.h"

#include "models/actions/apply.h"
#include "models/actions/planner.h"
#include "models/actions/undo.h"

#include <QRandomGenerator>
#include <QThread>

namespace {

using namespace bench;
using namespace models;

constexpr int benchedKeys = 100'000;

/// Words from a small vocabulary, which compress about as well as a conversation.
std::string chatText(size_t bytes)
{
    static QRandomGenerator random(1);
    std::string text;
    while (text.size() < bytes)
        text += QByteArray::number(random.bounded(2000) * 7919, 36).toStdString() + ' ';
    return text.substr(0, bytes);
}

/// The slow log misses a stall that many short commands make together; another client does not.
double longestPing(const redis::Endpoint& endpoint, const std::function<void()>& work)
{
    double longest = 0;
    const std::unique_ptr<QThread> other(QThread::create([&] {
        redis::Connection connection(endpoint);
        for (connection.open(); !QThread::currentThread()->isInterruptionRequested(); QThread::msleep(1))
            longest = std::max(longest, seconds([&] { connection.call("PING"); }));
    }));
    other->start();
    work();
    other->requestInterruption();
    other->wait();
    return longest;
}

class ActionBench {
public:
    ActionBench() : m_journal(m_folder.filePath(u"journal.sqlite"_s)), m_plain(m_server.endpoint, redis::Access::Write)
    {
        for (int i = 0; i < benchedKeys; ++i)
            m_keys.push_back("agent:dialogue:" + std::to_string(i));
    }

    void bulk()
    {
        const std::string message = chatText(100);
        const auto fill = [&] {
            m_server.admin("FLUSHALL");
            redis::Pipeline pipeline;
            for (const std::string& key : m_keys)
                pipeline.add("RPUSH", key, chatText(100), chatText(100), chatText(100), chatText(100));
            m_server.admin.run(pipeline);
        };
        fill();
        compare(
            u"Expire"_s, [&](Planner& planner) { return planner.setExpiry(m_keys, 1h); }, u"TTL and EXPIRE"_s,
            [&](const std::string& key) {
                if (m_plain.call("TTL", key).integer == -1)
                    m_plain.call("EXPIRE", key, 3600);
            });

        std::vector<KeyTrim> trims;
        std::vector<KeyValue> entries;
        for (const std::string& key : m_keys) {
            trims.push_back({key, 2, redis::ListEnd::Head});
            entries.push_back({key, message, 1h});
        }
        fill();
        compare(
            u"Trim"_s, [&](Planner& planner) { return planner.trim(trims); }, u"LTRIM"_s,
            [&](const std::string& key) { m_plain.call("LTRIM", key, 0, 1); });
        fill();
        compare(
            u"Unlink"_s, [&](Planner& planner) { return planner.unlink(m_keys); }, u"UNLINK"_s,
            [&](const std::string& key) { m_plain.call("UNLINK", key); });
        compare(
            u"Warm up"_s, [&](Planner& planner) { return planner.warmUp(entries); }, u"SETEX"_s,
            [&](const std::string& key) { m_plain.call("SETEX", key, 3600, message); });
    }

    void bigKey(const std::string& type)
    {
        m_server.admin("FLUSHALL");
        for (int part = 0; part < 50; ++part) {
            redis::Pipeline pipeline;
            for (int i = 0; i < 1024; ++i) {
                const std::string value = chatText(1024);
                if (type == "hash" || type == "zset")
                    pipeline.add(type == "hash" ? "HSET" : "ZADD", "big", part * 1024 + i, value);
                else if (type == "stream")
                    pipeline.add("XADD", "big", "*", "text", value);
                else
                    pipeline.add(type == "list" ? "RPUSH" : type == "set" ? "SADD" : "APPEND", "big", value);
            }
            m_server.admin.run(pipeline);
        }
        m_server.admin("CONFIG", "SET", "slowlog-log-slower-than", 100);
        m_server.admin("CONFIG", "SET", "slowlog-max-len", 100'000);
        m_server.admin("SLOWLOG", "RESET");

        Timings took;
        const double wait = longestPing(m_server.endpoint, [&] {
            took = measure([](Planner& planner) { return planner.unlink(std::vector<std::string>{"big"}); });
        });
        int64_t longest = 0;
        for (const redis::Reply& entry : m_server.admin("SLOWLOG", "GET", 100'000).items)
            longest = std::max(longest, entry[2].integer);
        row(u"50 MB %1, unlink and undo: longest command"_s.arg(toText(type)), timeText(double(longest) / 1e6),
            u"longest PING %1; unlink %2, undo %3"_s.arg(timeText(wait), timeText(took.apply), timeText(took.undo)));
    }

private:
    using MakePlan = std::function<Plan(Planner&)>;

    struct Timings {
        double plan = 0;
        double apply = 0;
        double undo = 0;
    };

    Timings measure(const MakePlan& makePlan)
    {
        redis::Connection reader(m_server.endpoint);
        Planner planner(reader);
        const Permit permit = *Permit::ask({.endpoint = m_server.endpoint});
        Plan plan;
        ActionReport applied;
        UndoReport undone;
        const Timings took{seconds([&] { plan = makePlan(planner); }),
                           seconds([&] { applied = models::apply(permit, plan, m_journal); }),
                           seconds([&] { undone = undo(permit, m_journal, applied.action.value()); })};
        if (applied.counts().changed != std::ssize(plan.rows) || undone.counts() != applied.counts())
            throw redis::Failure(redis::Cause::Server, u"%1 did not change and restore every key."_s.arg(plan.title));
        m_journal.purge(*applied.action);
        return took;
    }

    void compare(const QString& what, const MakePlan& makePlan, const QString& peer,
                 const std::function<void(const std::string&)>& peerStep)
    {
        const Timings took = measure(makePlan);
        const double plain = seconds([&] { std::ranges::for_each(m_keys, peerStep); });
        row(what + u" 100,000 keys, with backup and verify"_s, timeText(took.apply),
            u"plan %1, undo %2"_s.arg(timeText(took.plan), timeText(took.undo)));
        row(u"  %1, key by key"_s.arg(peer), timeText(plain), u"%1× as long"_s.arg(plain / took.apply, 0, 'f', 1));
    }

    Server m_server;
    QTemporaryDir m_folder;
    Journal m_journal;
    redis::Connection m_plain;
    std::vector<std::string> m_keys;
};

void benchActions()
{
    ActionBench actions;
    actions.bulk();
    for (const char* type : {"list", "hash", "set", "zset", "stream", "string"})
        actions.bigKey(type);
}

const bool actionsAdded = bench::add("actions", benchActions);

} // namespace
