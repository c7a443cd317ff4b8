#include "agent_server.h"
#include "models/sessions/belongings.h"
#include "models/sessions/explain.h"
#include "models/sessions/search.h"
#include "models/sessions/ticket.h"
#include "models/sessions/user.h"
#include "models/sessions/words.h"
#include "models/values/decode.h"
#include "models/values/json.h"
#include "support/agent_data.h"
#include "support/suite.h"

#include <random>

using namespace models;
using namespace tests;

class SupportJobTest : public QObject {
    Q_OBJECT

    using Match = SearchHit::Match;

    static SearchResult search(AgentServer& agents, const SearchOptions& options)
    {
        SessionColumns columns;
        return searchSessions(agents.connection, agents.source, options, columns);
    }

    static void erase(AgentServer& agents, const Belongings& belongings)
    {
        for (const OwnedKey& owned : belongings.keys) {
            if (owned.doubt.isEmpty())
                QCOMPARE(agents.server("DEL", owned.key.name).integer, 1);
        }
        for (const IndexMembers& entries : belongings.entries) {
            for (const std::string& member : entries.members)
                QCOMPARE(agents
                             .server(entries.index.rule->type == redis::types::set ? "SREM" : "ZREM",
                                     entries.index.name, member)
                             .integer,
                         1);
        }
    }

    static QStringList keysOf(AgentServer& agents)
    {
        QStringList names;
        const redis::Reply all = agents.server("KEYS", "*");
        for (const redis::Reply& name : all.items)
            names += escaped(name.string);
        names.sort();
        return names;
    }

    static Value randomValue(std::mt19937& random, int depth)
    {
        constexpr std::array words{"role",       "user",          "tool",        "content", "type",
                                   "data",       "kwargs",        "id",          "parts",   "text",
                                   "tool_calls", "function_call", "tool_result", "output",  "reasoning",
                                   "responses",  "timestamp",     "usage",       "ai"};
        const size_t kind = random() % (depth == 0 ? 3 : 6);
        if (kind < 3)
            return std::array{Value(), Value::integer(int64_t(random())),
                              Value::text(words[random() % words.size()])}[kind];
        Value made = kind == 3 ? Value::array() : Value::object({{"role", Value::text(words[random() % 3])}});
        for (size_t left = random() % 5; left > 0; --left) {
            if (made.isArray())
                made.append(randomValue(random, depth - 1));
            else
                made.add(words[random() % words.size()], randomValue(random, depth - 1));
        }
        return made;
    }

private slots:
    void anErasureListsTheKeysThatItMayNotTouch()
    {
        AgentServer agents;
        addSession(agents.server, "a", "u-1", 2);
        redis::Connection limited(agents.server.addUser("limited", u"~agent:session:* +@all"_s));
        const SessionRef session = findSessions(limited, agents.source, "a", Lookup::Direct).at(0);
        const Belongings belongings = belongingsOfSession(limited, agents.source, session);
        QCOMPARE(belongings.keys.size(), 2);
        QCOMPARE(belongings.keys.back().key.name, "agent:dialogue:a");
    }

    void searchesIdsUsersKeysAndWords()
    {
        AgentServer agents;
        addSession(agents.server, "ab-12", "u-1", 2);
        addSession(agents.server, "ab-123", "u-12", 2);
        agents.server("LPUSH", "agent:dialogue:ab-12",
                      said("user", std::string(99, 'x') + R"( \u6211\u7684\u8ba2\u5355 \u00c9t\u00e9)"),
                      said("assistant", "ok"));
        agents.census();
        const auto matches = [&](const QString& text) {
            std::vector<std::pair<std::string, Match>> found;
            for (const SearchHit& hit : search(agents, {text, true}).hits)
                found.emplace_back(hit.session.id, hit.match);
            return found;
        };
        using Found = decltype(matches({}));
        QVERIFY(search(agents, {u"订单"_s}).hits.empty());
        QCOMPARE(agents.server.calls("lrange") + agents.server.calls("hmget"), 0);
        QCOMPARE(matches(u"ab-12"_s), (Found{{"ab-12", Match::Id}, {"ab-123", Match::PartOfId}}));
        QCOMPARE(matches(u"u-1"_s), (Found{{"ab-12", Match::User}, {"ab-123", Match::PartOfUser}}));
        QCOMPARE(matches(u"agent:session:ab-123"_s), (Found{{"ab-123", Match::Key}}));
        QCOMPARE(matches(u"订单 nothing"_s), Found());
        QCOMPARE(matches(u"content"_s), Found());
        const SearchHit hit = search(agents, {u"订单 éTÉ"_s, true}).hits.at(0);
        QCOMPARE(hit.snippet.mid(hit.matchStart, hit.matchLength), u"订单 Été");
        QCOMPARE(hit.fromNewest, 1);
    }

    void searchesToTheOldestEndOfEveryDialogue()
    {
        AgentServer agents;
        addSession(agents.server, "list", "u", 5000);
        redis::Pipeline pipeline;
        for (int i = 1; i <= 2500; ++i) {
            const std::string n = std::to_string(i);
            const char* text = i == 2 ? "needle" : "hay";
            pipeline.add("XADD", "chat:history:stream", "*", "user", text, "ai", "a")
                .add("HSET", "chat:summary:hash", "user:" + n, "q", "ai:" + n, text);
            pipeline.add("LPUSH", "agent:dialogue:short" + n, said("user", "hay"));
        }
        agents.server.run(pipeline.add("LSET", "agent:dialogue:list", -2, said("user", "needle")));
        agents.server("LPUSH", "agent:dialogue:grown", said("user", "needle"));
        agents.census();
        redis::Command growth{"LPUSH", "agent:dialogue:grown"};
        growth.resize(2 + 1500, said("user", "hay"));
        agents.server.run(redis::Pipeline().add(growth));
        size_t handed = 0;
        std::vector<double> shares;
        const auto note = [&](std::span<const SearchHit> hits, double share) {
            handed += hits.size();
            shares.push_back(share);
        };
        std::map<std::string, int64_t> distances;
        for (const SearchHit& hit : search(agents, {.text = u"needle"_s, .mayReadContent = true, .publish = note}).hits)
            distances[hit.session.id] = hit.fromNewest;
        QCOMPARE(distances,
                 (std::map<std::string, int64_t>{{"grown", 1500}, {"hash", 2498}, {"list", 4998}, {"stream", 2498}}));
        QCOMPARE(handed, 4);
        QVERIFY(shares.size() > 5 && std::ranges::is_sorted(shares) && shares.back() == 1);
        const SearchResult cut = search(agents, {.text = u"hay"_s, .mayReadContent = true, .mostHits = 10});
        QVERIFY(cut.hits.size() == 10 && cut.share < 1);
    }

    void theSieveNeverRulesOutAMatch()
    {
        std::mt19937 random(2);
        const QStringList pieces = u"a|B|u|x|0041|É|ß|Σ|订|😀| |\\|\"|/|\n|\u212A"_s.split(u'|');
        int ruledOut = 0;
        for (int i = 0; i < 5000; ++i) {
            QStringList parts(8);
            std::ranges::generate(parts, [&] { return pieces[random() % pieces.size()]; });
            const QString text = parts.join(QString());
            std::string escapedJson = "\"";
            for (const QChar unit : text)
                escapedJson += u"\\u%1"_s.arg(int(unit.unicode()), 4, 16, QChar(u'0')).toStdString();
            const Words words(parts.mid(random() % 6, 3).join(QString()).toCaseFolded());
            for (const std::string& once : {toJson(Value::text(text.toStdString())), escapedJson + '"'}) {
                QVERIFY2(words.mayBeIn("{" + once) && words.mayBeIn("{" + toJson(Value::text(once))), qPrintable(text));
                ruledOut += Words(u"zebra"_s).mayBeIn("{" + once) ? 0 : 1;
            }
        }
        QVERIFY(ruledOut > 8000);
    }

    void anyValueGivesAMessageOrStaysRaw()
    {
        std::mt19937 random(3);
        int understood = 0;
        for (int i = 0; i < 5000; ++i) {
            const Value item = randomValue(random, 4);
            const std::vector<Message> messages = readMessages(item);
            QVERIFY(!messages.empty());
            if (messages.front().role == Role::Unknown)
                QCOMPARE(messages.front().text, displayText(item));
            understood += messages.front().role == Role::Unknown ? 0 : 1;
        }
        QVERIFY(understood > 100);
    }

    void aSessionExplainsItself()
    {
        using Kind = Explanation::Kind;
        AgentServer agents;
        const auto kinds = [&](const std::string& id) {
            std::vector<Kind> found;
            std::ranges::transform(explain(agents.read(id)), std::back_inserter(found), &Explanation::kind);
            return found;
        };
        addSession(agents.server, "s", "u", 18);
        agents.server("XADD", "chat:history:stateless", "*", "user", "q", "ai", "a");
        QVERIFY(kinds("s").empty() && kinds("stateless").empty());
        agents.write({{"LPUSH", "agent:dialogue:s",
                       R"({"role":"assistant","tool_calls":[{"id":"1","name":"a"},{"id":"2","name":"b"}]})",
                       R"({"role":"tool","tool_call_id":"1","content":"Error: timed out"})"},
                      {"DEL", "agent:session:s"}});
        QCOMPARE(kinds("s"), (std::vector{Kind::WindowFull, Kind::StateGone, Kind::ToolUnanswered, Kind::ToolFailed}));
        // The first of these answers the call to b.
        for (int i = 0; i < 5; ++i)
            agents.server("LPUSH", "agent:dialogue:s",
                          said("tool", "Error: " + u"超时，"_s.repeated(99).toStdString()));
        VERIFY_CONTAINS(textsOf(explain(agents.read("s"))).join(u' '), u"4 times, last with: Error: 超时，");
        addSession(agents.server, "long", "u", 21);
        QCOMPARE(kinds("long"), std::vector{Kind::WindowFull});
        agents.load(u"agentscope-v2"_s);
        agents.server("SET", "agentscope:user:u:session:summed", R"({"state":{"summary":"Wants a refund"}})");
        agents.server("RPUSH", "agentscope:user:u:session:summed:messages", said("user", "and now?"));
        agents.census();
        QCOMPARE(kinds("summed"), std::vector{Kind::Summarised});
        VERIFY_CONTAINS(explainMissing(agents.source, "gone"), u"agent:dialogue:gone (usually lasts 1 h)");
    }

    void exportsEscapeAndMask()
    {
        AgentServer agents;
        addSession(agents.server, "s", "ann@example.com", 1);
        agents.server("LPUSH", "agent:dialogue:s", said("user", "<script> ``` %2 mail ann@example.com"));
        const Session session = agents.read("s");
        for (const TicketFormat format :
             {TicketFormat::Text, TicketFormat::Markdown, TicketFormat::Html, TicketFormat::Json}) {
            VERIFY_CONTAINS(toText(forTicket(session, format, {})), u"%2 mail ann@example.com");
            QVERIFY(!toText(forTicket(session, format, Masking::personal(), {session.user})).contains(u"ann@"));
        }
        VERIFY_CONTAINS(toText(forTicket(session, TicketFormat::Html, {})), u"&lt;script&gt;");
        VERIFY_CONTAINS(toText(forTicket(session, TicketFormat::Markdown, {})), u"````text\n<script>");
        QCOMPARE(decode(forTicket(session, TicketFormat::Json, {})).value["messages"].items().size(), 2);
    }

    void erasingASessionLeavesNothingOfItAndAllOfAnother_data()
    {
        QTest::addColumn<QString>("capture");
        for (const char* capture : {"agent-memory-server-working", "agentscope-v1", "agentscope-v2", "agno",
                                    "langchain-js", "langchain-redis-history", "langgraph-js", "langgraph-py",
                                    "langgraph-py-shallow", "openai-agents", "redisvl-history", "spring-ai"})
            QTest::newRow(capture) << toText(capture);
    }

    void erasingASessionLeavesNothingOfItAndAllOfAnother()
    {
        QFETCH(QString, capture);
        AgentServer agents;
        // This id is the start of the other's.
        agents.load(capture, "trip-001", "u42");
        const Session other = agents.read("u42:订单-7");
        const std::vector<SessionRef> found = agents.find("u42");
        QCOMPARE(found.size(), 1);
        erase(agents, belongingsOfSession(agents.connection, agents.source, found.front()));
        QCOMPARE(agents.census().sessionCount(), 1);
        QCOMPARE(namesOf(agents.read("u42:订单-7").keys), namesOf(other.keys));
        QVERIFY(findDangling(agents.connection, agents.source).found.empty());
    }

    void erasingAUserTakesAllOfTheirsAndNobodyElses()
    {
        AgentServer agents;
        const auto populate = [&](const QByteArray& user) {
            const std::string id = user.toStdString();
            for (const char* capture : {"agentscope-v1", "agentscope-v2"})
                agents.load(toText(capture), "u42:session", user + ":session");
            addSession(agents.server, "s-" + id, id, 2, "prod:");
            agents.write({{"SET", "prod:token_limit:" + id, "5"},
                          {"SET", "agentscope:user:" + id + ":credential:1", "{}"},
                          {"SET", "session:a" + id,
                           R"({"id":"a)" + id + R"(","app_name":"a","events":[],"user_id":")" + id + R"("})"},
                          {"SADD", "app::a:" + id, "a" + id},
                          {"HSET", "user:a:" + id, "name", "x"},
                          {"SET", "agno:sessions:g" + id, R"({"session_id":"g","runs":[],"user_id":")" + id + R"("})"},
                          {"SADD", "agno:sessions:index:agent_id:helper", "g" + id}});
        };
        populate("u421");
        agents.server("DEL", "agentscope:user:u42:agent:helper:sessions");
        const QStringList others = keysOf(agents);
        populate("u42");
        for (const char* capture : {"agno", "langgraph-py-store", "agent-memory-server-long-term"})
            agents.load(toText(capture));
        erase(agents, belongingsOfUser(agents.connection, agents.source, "u42"));
        QCOMPARE(keysOf(agents), others);
        QCOMPARE(agents.server("SCARD", "agno:sessions:index:agent_id:helper").integer, 1);
    }

    void aKeyThatCouldBelongToTwoIsInDoubt()
    {
        AgentServer agents;
        addSession(agents.server, "t", "u", 1);
        agents.server("HSET", "agent:session:t:context", "a", 1);
        const auto doubts = [&] {
            const Belongings found = belongingsOfSession(agents.connection, agents.source, agents.find("t").at(0));
            return std::ranges::count_if(found.keys, [](const OwnedKey& owned) { return !owned.doubt.isEmpty(); });
        };
        QCOMPARE(doubts(), 0);
        agents.server("LPUSH", "agent:dialogue:t:context", said("user", "q"));
        QCOMPARE(doubts(), 1);
    }

    void listsWhatDangles()
    {
        AgentServer agents;
        for (const char* capture : {"agno", "langgraph-py", "langgraph-py-store", "agentscope-v1"})
            agents.load(toText(capture));
        agents.census();
        QVERIFY(findDangling(agents.connection, agents.source).found.empty());
        QVERIFY(!findDangling(agents.connection, agents.source, 3).isWhole);
        agents.server("DEL", "agno:memories:8d279b82-cf53-4fce-83ce-7ce3273853b1", "store:01MBBNB5HFVHSF5HEMS4PHKHDY",
                      "checkpoint:trip-001:__empty__:1f206cdc-bbb4-6e5a-8003-d7ffb7847067");
        std::map<std::string, size_t> found;
        for (const IndexMembers& entries : findDangling(agents.connection, agents.source).found)
            found[entries.index.name] = entries.members.size();
        QCOMPARE(found, (std::map<std::string, size_t>{{"agno:memories:index:user_id:u42", 1},
                                                       {"checkpoint_latest:trip-001:__empty__", 0},
                                                       {"store_vectors:01MBBNB5HFVHSF5HEMS4PHKHDY", 0}}));
    }
};

TEST_SUITE(SupportJobTest)
#include "support_job_test.moc"
