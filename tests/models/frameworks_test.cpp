#include "agent_server.h"
#include "models/sessions/belongings.h"
#include "models/sessions/chat.h"
#include "models/sessions/search.h"
#include "models/sessions/user.h"
#include "models/values/decode.h"
#include "models/values/json.h"
#include "support/suite.h"

using namespace models;
using namespace tests;

namespace {

struct Capture {
    const char* name;
    const char* layout;
    int sessions = 2;
};

} // namespace

class FrameworksTest : public QObject {
    Q_OBJECT

    static constexpr std::array conversations{
        Capture{"agent-memory-server-working", "agent-memory-server"}, Capture{"agentscope-v1", "agentscope-1"},
        Capture{"agentscope-v2", "agentscope-2"}, Capture{"agno", "agno"}, Capture{"autogen-memory", "autogen", 1},
        Capture{"langchain-py-community", "langchain"}, Capture{"langchain-redis-history", "langchain-redis"},
        Capture{"langgraph-py", "langgraph"}, Capture{"openai-agents", "openai-agents"},
        Capture{"redisvl-history", "redisvl@tutor:"}, Capture{"spring-ai", "spring-ai"},
        Capture{"spring-ai-alibaba", "spring-ai-alibaba"},
        Capture{"java-jackson-class-property", "own@chat:list:{session}", 4}, Capture{"langchain-js", "langchain-js"},
        // From here on, each has names in common with an earlier one.
        Capture{"java-jdk", "own@chat:history:{session}", 4}, Capture{"langchain4j-json", "langchain4j"},
        Capture{"langchain4j-string", "langchain4j"}, Capture{"llamaindex", "llamaindex"},
        Capture{"langgraph-js", "langgraph"}, Capture{"langgraph-py-shallow", "langgraph"}};
    static constexpr size_t mixable = 14;

    static Value expectedOf(const QString& capture)
    {
        return decode(dataFile(u"captures/%1.expected.json"_s.arg(capture))).value;
    }

    static QStringList expectedLines(const Value& messages)
    {
        QStringList lines;
        for (const Value& message : messages.items()) {
            lines += displayText(message["role"]) + u": "_s + displayText(message["text"]);
            for (const Value& call : message["tool_calls"].items())
                lines.last() += u" →"_s + displayText(call);
        }
        return lines;
    }

    static void compare(AgentServer& agents, const QString& capture, const std::string& layout)
    {
        const Value sessions = expectedOf(capture)["sessions"];
        for (size_t i = 0; i < sessions.names().size(); ++i) {
            const std::vector<SessionRef> found = agents.find(sessions.names()[i]);
            const auto own = std::ranges::find_if(
                found, [&](const SessionRef& session) { return layout.empty() || session.layout->name == layout; });
            QVERIFY2(own != found.end(),
                     qPrintable(capture + u' ' +
                                toText(sessions.names()[i] + ' ' + (found.empty() ? "" : found[0].layout->name))));
            const Session session = readSession(agents.connection, agents.source, SessionRequest::whole(*own));
            QCOMPARE(linesOf(session.transcript), expectedLines(sessions.items()[i]));
        }
    }

    static std::string adkSession(const std::string& id)
    {
        return uR"({"id":"%1","app_name":"travel","user_id":"u42","state":{"city":"杭州"},"events":%2})"_s
            .arg(toText(id), toText(adkEvents))
            .toStdString();
    }
    static constexpr const char* adkEvents =
        R"([{"author":"user","content":{"role":"user","parts":[{"text":"hi","function_call":null}]},"timestamp":1798909196.0},)"
        R"({"content":{"role":"model","parts":[{"text":"hm","thought":true},{"text":null,"function_call":{"name":"f","args":{}}}]},)"
        R"("usage_metadata":{"prompt_token_count":9,"candidates_token_count":2}},)"
        R"({"content":{"role":"user","parts":[{"text":null,"function_response":{"name":"f","response":{"t":18}}}]}}])";

private slots:
    void accountsWithARoleAreNotConversations()
    {
        const std::string ann = R"({"role":"user","name":"Ann","text":"Likes tea"})";
        const std::string root = R"({"role":"admin","text":"Runs it"})";
        const std::string asked = R"({"role":"user","text":"Hello?"})";
        AgentServer agents;
        for (const std::string n : {"1", "2", "3"})
            agents.write({{"SET", "users:" + n, ann},
                          {"HSET", "people:" + n, "role", "user", "email", "ann@example.com", "text", "Likes tea"},
                          {"SET", "table:" + n, '[' + ann + ',' + ann + ']'},
                          {"RPUSH", "members:" + n, asked, asked, root},
                          {"RPUSH", "begun:" + n, asked},
                          {"RPUSH", "named:" + n, ann, R"({"role":"assistant","text":"Noted"})"}});
        for (const Family& family : agents.census().families())
            QVERIFY2(bool(family.rule) == (family.pattern.starts_with("begun") || family.pattern.starts_with("named")),
                     family.pattern.c_str());
    }

    void readsAndErasesAGraphThread()
    {
        const std::string id = "0b1c2d3e-0000-4000-8000-123456789abc";
        const auto message = [](const std::string& kind, const std::string& text) {
            return toJson(
                Value::object({{"@class", Value::text("org.springframework.ai.chat.messages." + kind + "Message")},
                               {"text", Value::text(text)}}));
        };
        QByteArray block;
        QDataStream out(&block, QIODevice::WriteOnly);
        out << qint32(2);
        for (const std::string& messages :
             {message("User", "hi") + ',' + message("Assistant", "hello"), message("User", "hi")}) {
            out << quint16(id.size());
            out.writeRawData(id.data(), int(id.size()));
            out << quint8(0) << quint8(1) << quint16(1) << quint8('n')
                << QByteArray::fromStdString(R"({"@class":"java.util.HashMap","messages":["java.util.ArrayList",[)" +
                                             messages + "]]}");
        }
        QByteArray stream;
        QDataStream(&stream, QIODevice::WriteOnly) << quint32(0xACED0005) << quint8(0x7A) << block;

        AgentServer agent;
        agent.write({{"SET", "graph:checkpoint:content:" + id, stream.toBase64().toStdString()},
                     {"HSET", "graph:thread:meta:mine", "\x03thread_i\xE4", "\x03\xA5" + id},
                     {"HSET", "graph:thread:meta:other", "thread_id", "another"}});
        agent.census();
        const Session session = agent.read(id);
        QCOMPARE(session.transcript.entries.size(), 2);
        QCOMPARE(session.transcript.entries[1]->messages.front().role, Role::Assistant);
        QCOMPARE(session.transcript.entries[1]->messages.front().text, u"hello");
        const Belongings owned = belongingsOfSession(agent.connection, agent.source, session.ref);
        QCOMPARE(owned.keys.size(), 2);
        QCOMPARE(owned.keys.back().key.name, "graph:thread:meta:mine");
    }

    void readsAMemoryProvidersHashes()
    {
        AgentServer agent;
        agent.write(
            {{"HSET", "context:01A", "role", "user", "content", "likes tea", "user_id", "u42", "agent_id", "bot"}});
        agent.census();
        SessionColumns columns;
        QCOMPARE(readUser(agent.connection, agent.source, "u42", columns).memories.all.at(0).text, u"likes tea");
    }

    void aCaptureGivesItsTranscript_data()
    {
        QTest::addColumn<int>("index");
        for (size_t i = 0; i < conversations.size(); ++i)
            QTest::newRow(conversations[i].name) << int(i);
    }

    void aCaptureGivesItsTranscript()
    {
        QFETCH(int, index);
        const Capture& capture = conversations[index];
        const QString name = toText(capture.name);
        AgentServer agents;
        agents.load(name);
        compare(agents, name, capture.layout);
        const Keyspace& keyspace = agents.census();
        compare(agents, name, capture.layout);
        QCOMPARE(keyspace.sessionCount(), capture.sessions);
        for (KeyIndex key = 0; key < keyspace.keyCount() && capture.sessions < 4; ++key)
            QVERIFY2(keyspace.rule(key), qPrintable(escaped(keyspace.name(key))));

        SessionColumns columns;
        columns.complete(agents.connection, agents.source, Facet::LastMessage);
        const Value expected = expectedOf(name)["sessions"];
        for (SessionIndex session = 0; session < keyspace.sessionCount(); ++session) {
            const Value& messages = expected[keyspace.sessionId(session)];
            QVERIFY(messages.isArray());
            QCOMPARE(std::string(columns.lastMessage(session)), messages.items().back()["text"].scalar());
        }
        const bool isMemories = capture.sessions == 1;
        const SearchResult found = searchSessions(agents.connection, agents.source,
                                                  {isMemories ? u"乌龙"_s : u"OOLONG 桂花糕"_s, true}, columns);
        QCOMPARE(found.hits.size(), isMemories ? 1 : capture.sessions / 2);
        QCOMPARE(found.hits[0].fromNewest, isMemories ? 1 : 2);
    }

    void capturesMixInOneServer()
    {
        AgentServer agents;
        for (const Capture& capture : std::span(conversations).first(mixable))
            agents.load(toText(capture.name));
        for (const char* other :
             {"encodings", "litellm-cache", "redisvl-caches", "langgraph-py-store", "langchain-js-cache"})
            agents.load(toText(other));
        for (int pass = 0; pass < 2; ++pass) {
            for (const Capture& capture : std::span(conversations).first(mixable))
                compare(agents, toText(capture.name), capture.layout);
            compare(agents, u"encodings"_s, {});
            agents.census();
        }
    }

    void knowsEachCache()
    {
        for (const char* capture : {"langchain-js-cache", "langchain-py-community-cache", "langchain-redis-cache",
                                    "langchain-redis-semantic-cache", "litellm-cache", "redisvl-caches"}) {
            AgentServer agents;
            agents.load(toText(capture));
            for (const Family& family : agents.census().families())
                QVERIFY2(family.rule && family.rule->role == KeyRole::Cache, capture);
            QVERIFY(agents.source.keyspace->keyCount() > 0);
        }
    }

    void findsAUsersLongTermMemories()
    {
        for (const char* capture : {"agent-memory-server-long-term", "agno", "langgraph-py-store"}) {
            AgentServer agents;
            agents.load(toText(capture));
            agents.census();
            SessionColumns columns;
            Value texts = Value::array();
            for (const LongTermMemory& memory : readUser(agents.connection, agents.source, "u42", columns).memories.all)
                texts.append(Value::text(memory.text.toStdString()));
            QCOMPARE(displayText(texts), displayText(expectedOf(toText(capture))["memories"]));
            QVERIFY(readUser(agents.connection, agents.source, "u4", columns).isEmpty());
        }
    }

    void showsWhatALayoutStores()
    {
        AgentServer agents;
        agents.load(u"agno"_s);
        const Session session = agents.read("trip-001");
        QCOMPARE(session.user, u"u42");
        QCOMPARE(session.longTerm.all.at(0).topics, QStringList{u"food"_s});
        const std::vector<ChatItem> items = chatItems(session.transcript, 0, 5);
        QCOMPARE(items.at(2).result->text, uR"({"sky":"小雨","temp_c":18})");
        QCOMPARE(items.at(3).message->usage.value().output, 22);
        QCOMPARE(items.at(3).message->time, 1798909144000);
        QCOMPARE(agents.read("u42:订单-7").transcript.entries.at(0)->messages.at(0).attachments,
                 QStringList{u"image"_s});
    }

    void readsTheLayoutsThatHaveNoCapture()
    {
        AgentServer agents;
        agents.write(
            {{"SET", "session:a:1", adkSession("a:1")},
             {"SET", "adk:session:v2:s2_dHJhdmVs.dTQy." + spelled("b:订单", Spelling::Base64), adkSession("b:订单")},
             {"HSET", "adk:session:session:travel:u42:c:1", "events", adkEvents, "state", R"({"city":"杭州"})"},
             {"RPUSH", "chat_messages:d",
              R"({"type":"message","role":"user","contents":[{"type":"text","text":"hi"}]})",
              R"({"role":"assistant","contents":[{"type":"function_call","call_id":"1","name":"f","arguments":"{}"}]})",
              R"({"role":"tool","contents":[{"type":"function_result","call_id":"1","result":{"t":18}}]})"}});
        const QStringList expected{u"user: hi"_s, u"assistant:  →f"_s, uR"(tool: {"t":18})"_s};
        for (int pass = 0; pass < 2; ++pass) {
            QCOMPARE(linesOf(agents.read("d").transcript), expected);
            for (const char* id : {"a:1", "b:订单", "c:1"}) {
                const Session session = agents.read(id);
                QCOMPARE(linesOf(session.transcript), expected);
                QCOMPARE(session.user, u"u42");
                QCOMPARE(session.state["city"].scalar(), "杭州");
                QCOMPARE(session.transcript.entries[1]->messages[0].reasoning, u"hm");
                QCOMPARE(session.transcript.entries[1]->messages[0].usage.value().input, 9);
            }
            QCOMPARE(agents.census().sessionCount(), 4);
        }
    }

    void aCheckpointFindsItsMessagesInABlobOrAnEarlierStep()
    {
        AgentServer agents;
        agents.load(u"langgraph-js"_s);
        const QStringList expected = linesOf(agents.read("trip-001").transcript);
        agents.write(
            {{"JSON.SET", "checkpoint:trip-001::2a", "$",
              R"({"thread_id":"trip-001","checkpoint":{"channel_values":{"n":1},"channel_versions":{"messages":5}}})"},
             {"JSON.SET", "checkpoint:trip-001::2b", "$", R"({"has_writes":true})"},
             {"JSON.SET", "checkpoint:trip-001:node:9f:2c", "$",
              R"({"thread_id":"trip-001","checkpoint_ns":"node:9f"})"}});
        QCOMPARE(expected.size(), 5);
        QCOMPARE(linesOf(agents.read("trip-001").transcript), expected);
        QCOMPARE(agents.census().sessionCount(), 2);
    }

    void followsEveryShape()
    {
        AgentServer agents;
        const auto say = [&](int number) {
            const std::string n = std::to_string(number);
            agents.write({{"JSON.SET", "chat-memory:s:" + n, "$",
                           R"({"conversation_id":"s","type":"USER","content":")" + n + R"(","timestamp":)" + n + '}'},
                          {"RPUSH", "user_id:u:session:s:messages", n},
                          {"SET", "user_id:u:session:s:msg:" + n, R"({"role":"user","content":")" + n + R"("})"}});
        };
        QStringList expected;
        for (int number = 1; number <= 250; ++number) {
            say(number);
            expected += u"user: %1"_s.arg(number);
        }
        agents.census();
        const std::vector<SessionRef> sessions = agents.find("s");
        QCOMPARE(sessions.size(), 2);
        for (const SessionRef& session : sessions) {
            Transcript transcript = readSession(agents.connection, agents.source, {session}).transcript;
            const int64_t end = transcript.firstSerial + std::ssize(transcript.entries);
            say(int(expected.size()) + 1);
            expected += u"user: %1"_s.arg(expected.size() + 1);
            transcript.groundwork.scanned.goodUntil = 0;
            transcript = readSession(agents.connection, agents.source, {.session = session, .pagesBack = 9}, transcript)
                             .transcript;
            QCOMPARE(linesOf(transcript), expected);
            QCOMPARE(transcript.firstSerial + std::ssize(transcript.entries), end + 1);
        }
    }

    void aBadValueKeepsItsPlace()
    {
        AgentServer agents;
        agents.load(u"agentscope-v1"_s);
        agents.write({{"DEL", "user_id:u42:session:trip-001:msg:WgmimMEmhPFQchsQVqU3Jo"},
                      {"SET", "user_id:u42:session:trip-001:msg:QRAiMrTrDZNhcyP6eUxgCM", "{broken"},
                      {"SET", "agno:sessions:cut", R"({"session_id":"cut","runs":[)"},
                      {"RPUSH", "agents:session:new:messages", R"({"type":"hologram","n":1.50})",
                       R"({"role":"user","content":"hi"})"}});
        const QStringList lines = linesOf(agents.read("trip-001").transcript);
        QCOMPARE(lines.size(), 5);
        QVERIFY(lines[1].contains(u"its key is gone"));
        QCOMPARE(lines[2], u"unknown: {broken");
        QCOMPARE(linesOf(agents.read("cut").transcript), QStringList{uR"(unknown: {"session_id":"cut","runs":[)"_s});
        QCOMPARE(linesOf(agents.read("new").transcript),
                 (QStringList{uR"(unknown: {"type":"hologram","n":1.50})"_s, u"user: hi"_s}));
    }
};

TEST_SUITE(FrameworksTest)
#include "frameworks_test.moc"
