#include "bench.h"

#include "models/actions/apply.h"
#include "models/actions/planner.h"
#include "models/actions/undo.h"

#include <QRandomGenerator>

#include <ctime>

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

double medianOf(std::vector<double> figures)
{
    std::ranges::sort(figures);
    return figures[figures.size() / 2];
}

/// Of one piece of work, in seconds.
struct ActionCost {
    double wall = 0;
    double server = 0;
    double client = 0;
};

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
        std::vector<KeyTrim> trims;
        std::vector<KeyValue> entries;
        for (const std::string& key : m_keys) {
            trims.push_back({key, 2, redis::ListEnd::Head});
            entries.push_back({key, message, 1h});
        }
        compare(
            u"Set expiry"_s, fill, [&](Planner& planner) { return planner.setExpiry(m_keys, 1h); }, u"TTL and EXPIRE"_s,
            [&](const std::string& key) {
                if (m_plain.call("TTL", key).integer == -1)
                    m_plain.call("EXPIRE", key, 3600);
            });
        compare(
            u"Unlink"_s, fill, [&](Planner& planner) { return planner.unlink(m_keys); }, u"UNLINK"_s,
            [&](const std::string& key) { m_plain.call("UNLINK", key); });
        compare(
            u"Warm up"_s, [&] { m_server.admin("FLUSHALL"); },
            [&](Planner& planner) { return planner.warmUp(entries); }, u"SETEX"_s,
            [&](const std::string& key) { m_plain.call("SETEX", key, 3600, message); });
        compare(
            u"Trim"_s, fill, [&](Planner& planner) { return planner.trim(trims); }, u"LTRIM"_s,
            [&](const std::string& key) { m_plain.call("LTRIM", key, 0, 1); });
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

        PingProbe other(m_server.endpoint);
        const Timings took = measure([](Planner& planner) { return planner.unlink(std::vector<std::string>{"big"}); });
        const double wait = other.finish().longest;
        int64_t longest = 0;
        for (const redis::Reply& entry : m_server.admin("SLOWLOG", "GET", 100'000).items)
            longest = std::max(longest, entry[2].integer);
        row(u"50 MB %1, unlink and undo: longest command"_s.arg(toText(type)), timeText(double(longest) / 1e6),
            u"longest PING %1; unlink %2, undo %3"_s.arg(timeText(wait), timeText(took.action.wall),
                                                         timeText(took.undo)));
    }

private:
    using MakePlan = std::function<Plan(Planner&)>;

    struct Timings {
        ActionCost action; ///< from planning to verifying
        double undo = 0;
        double p99 = 0;
    };

    ActionCost costOf(const std::function<void()>& work)
    {
        const auto serverSeconds = [this] {
            const redis::Info cpu(m_server.admin("INFO", "cpu"));
            return toText(cpu.text("used_cpu_sys")).toDouble() + toText(cpu.text("used_cpu_user")).toDouble();
        };
        const double serverBefore = serverSeconds();
        const std::clock_t clientBefore = std::clock();
        const double wall = seconds(work);
        return {wall, serverSeconds() - serverBefore, double(std::clock() - clientBefore) / CLOCKS_PER_SEC};
    }

    Timings measure(const MakePlan& makePlan)
    {
        redis::Connection reader(m_server.endpoint);
        Planner planner(reader);
        const Permit permit = *Permit::ask({.endpoint = m_server.endpoint});
        Plan plan;
        ActionReport applied;
        UndoReport undone;
        PingProbe other(m_server.endpoint);
        Timings took{costOf([&] {
            plan = makePlan(planner);
            applied = models::apply(permit, plan, m_journal);
        })};
        took.p99 = other.finish().p99;
        took.undo = seconds([&] { undone = undo(permit, m_journal, applied.action.value()); });
        if (applied.counts().changed != std::ssize(plan.rows) || undone.counts() != applied.counts())
            throw redis::Failure(redis::Cause::Server, u"%1 did not change and restore every key."_s.arg(plan.title));
        m_journal.purge(*applied.action);
        return took;
    }

    void compare(const QString& what, const std::function<void()>& setUp, const MakePlan& makePlan, const QString& peer,
                 const std::function<void(const std::string&)>& peerStep)
    {
        constexpr int runs = 3;
        std::vector<ActionCost> ours;
        std::vector<ActionCost> theirs;
        std::vector<double> ratios;
        std::vector<double> undos;
        std::vector<double> waits;
        for (int run = 0; run < runs; ++run) {
            setUp();
            const Timings took = measure(makePlan);
            ours.push_back(took.action);
            theirs.push_back(costOf([&] { std::ranges::for_each(m_keys, peerStep); }));
            ratios.push_back(theirs.back().wall / took.action.wall);
            undos.push_back(took.undo);
            waits.push_back(took.p99);
        }
        const auto median = [](const std::vector<ActionCost>& costs, double ActionCost::*part) {
            std::vector<double> figures(costs.size());
            std::ranges::transform(costs, figures.begin(), part);
            return timeText(medianOf(figures));
        };
        const auto cpuOf = [&](const std::vector<ActionCost>& costs) {
            return u"CPU: server %1, client %2"_s.arg(median(costs, &ActionCost::server),
                                                      median(costs, &ActionCost::client));
        };
        row(what + u", 100,000 keys: plan, backup, change, verify"_s, median(ours, &ActionCost::wall),
            u"%1; p99 PING %2; undo %3"_s.arg(cpuOf(ours), timeText(medianOf(waits)), timeText(medianOf(undos))));
        row(u"  %1, key by key"_s.arg(peer), median(theirs, &ActionCost::wall),
            u"%1× as long; %2"_s.arg(QString::number(medianOf(ratios), 'f', 1), cpuOf(theirs)));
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
