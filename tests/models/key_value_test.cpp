#include "models/keys/collection_facts.h"
#include "models/keys/value_page.h"
#include "models/values/json.h"
#include "models/values/names.h"
#include "models/values/protobuf.h"
#include "support/proxy.h"
#include "support/scripted_replies.h"
#include "support/suite.h"
#include "support/test_server.h"

#include <random>
#include <set>

using namespace models;

class KeyValueTest : public QObject {
    Q_OBJECT

    struct Reading : tests::TestServer {
        OpenKey open(const std::string& key, const Masking& masking = Masking::secrets())
        {
            return readKeyDetails(connection, source, key, masking).value().key;
        }

        std::vector<models::Element> all(const std::string& key, const ElementQuery& query = {})
        {
            const OpenKey opened = open(key);
            std::vector<models::Element> found;
            for (ElementCursor cursor; !cursor.isDone;)
                std::ranges::move(readElements(connection, opened, query, cursor), std::back_inserter(found));
            return found;
        }

        QString table(const std::string& key, const ElementQuery& query = {})
        {
            QStringList rows;
            for (const models::Element& element : all(key, query))
                rows += element.cells.join(u' ').simplified();
            return rows.join(u" | "_s);
        }

        Presentation present(const std::string& key) { return presentKey(connection, open(key), readWholeUpTo, false); }

        redis::Connection connection{endpoint()};
        Source source{Layouts::builtIn(), std::make_shared<const redis::ServerInfo>(redis::readServerInfo(connection))};
    };

    static std::string apiKey() { return "sk-" + std::string("proj-a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"); }

private slots:
    void pagesThroughEveryTypeAndFindsWhatLiesFarIn()
    {
        Reading server;
        redis::Pipeline writes;
        for (int i = 0; i < 2500; ++i) {
            const std::string word = "word-" + std::to_string(i);
            writes.add("HSET", "hash", i, word)
                .add("RPUSH", "list", word)
                .add("SADD", "set", word)
                .add("ZADD", "zset", i, word);
            writes.add("XADD", "stream", std::to_string(i + 1) + "-0", "field", word);
        }
        server.run(writes);
        for (const std::string key : {"hash", "list", "set", "zset", "stream"}) {
            for (const bool isReversed : {false, true}) {
                std::set<QStringList> rows;
                for (const models::Element& element : server.all(key, {.isReversed = isReversed}))
                    rows.insert(element.cells);
                QCOMPARE(rows.size(), 2500U);
                QCOMPARE(server.all(key, {.text = u"WORD-1777"_s, .isReversed = isReversed}).size(), 1U);
            }
        }
        QCOMPARE(server.table("list", {.isReversed = true, .skipped = 2498}), u"1 word-1 6 B | 0 word-0 6 B");
        QCOMPARE(server.table("zset", {.lowest = "(7", .highest = "9"}), u"9 word-8 8 | 10 word-9 9");
        QCOMPARE(server.table("zset", {.isReversed = true, .lowest = "7", .highest = "(9"}),
                 u"2,492 word-8 8 | 2,493 word-7 7");
        QCOMPARE(server.all("stream", {.isReversed = true, .lowest = "10", .highest = "12"}).front().name, "12-0");
    }

    void searchesWhatIsDecodedAndCutsWhatIsLarge()
    {
        Reading server;
        const std::string large = std::string(1 << 20, 'x') + "the end";
        server("HSET", "hash", "escaped", "{\"b\":\"\\u4f60\"}", "large", large, javaName("java"), javaName("text"));
        QCOMPARE(server.all("hash", {.text = u"你"_s}).at(0).cells[1], u"{\"b\":\"你\"}");
        QCOMPARE(server.all("hash", {.text = u"java"_s}).at(0).cells.mid(0, 2).join(u' '), u"java text");
        const models::Element cut = server.all("hash", {.text = u"the end"_s}).at(0);
        QVERIFY(cut.value.start.size() < 100'000 && cut.cells[1].size() < 300);
        QVERIFY(std::get<std::string>(readContent(server.connection, server.open("hash"), cut)) == large);
        server("HSET", "hash", "large", "changed");
        QVERIFY(tests::failureOf([&] { readContent(server.connection, server.open("hash"), cut); }));
    }

    void showsFieldExpiries()
    {
        Reading server;
        server("HSET", "hash", "stays", 1, "goes", 2);
        if (server.admin().call("HEXPIRE", "hash", 45 * 86'400 + 100, "FIELDS", 1, "goes").isError())
            QSKIP("This server has no field expiries");
        QCOMPARE(server.table("hash", {.text = u"goes"_s}), u"goes 2 1 B 45 d");
        QCOMPARE(server.table("hash", {.text = u"stays"_s}), u"stays 1 1 B");
    }

    void scoresKeepTheirDigitsAndAreAllCounted()
    {
        Reading server;
        server("ZADD", "zset", "1447852714", "a", "0.1", "b", "-inf", "c", "1e300", "d", "-1e300", "e");
        QCOMPARE(server.table("zset"), u"1 c -inf | 2 e -1e+300 | 3 b 0.1 | 4 a 1447852714 | 5 d 1e+300");
        const ScoreSpread spread = readScoreSpread(server.connection, server.open("zset"));
        QCOMPARE(std::accumulate(spread.counts.begin(), spread.counts.end(), int64_t(0)), 4);
        server("ZADD", "few", 1, "a", 2, "b", 2, "c", 4, "d");
        QCOMPARE(readScoreSpread(server.connection, server.open("few")).counts, std::vector<int64_t>({1, 2, 0, 1}));
        QVERIFY(!parseLimit(redis::types::zset, u"nan"_s) && !parseLimit(redis::types::stream, u"soon"_s));
        QCOMPARE(*parseLimit(redis::types::stream, u"2027-01-15 08:00Z"_s), "1800000000000");
    }

    void knowsAGroupsLagAfterDeletions()
    {
        Reading server;
        for (int i = 1; i <= 10; ++i)
            server("XADD", "queue", i, "n", i);
        server("XGROUP", "CREATE", "queue", "workers", 0);
        server("XREADGROUP", "GROUP", "workers", "ann", "COUNT", 3, "STREAMS", "queue", ">");
        server("XDEL", "queue", 7);
        const ConsumerGroup group = readConsumerGroups(server.connection, server.open("queue")).at(0);
        QCOMPARE(group.lag, 6);
        QCOMPARE(group.consumers.at(0).pending, 3);
        QCOMPARE(server.all("queue", {.group = "workers"}).at(2).cells.mid(0, 2).join(u' '), u"3-0 ann");
    }

    void countsAHyperLogLogWithoutRewritingIt()
    {
        Reading server;
        server("PFADD", "few", "a", "b", "c");
        redis::Command many{"PFADD", "many"};
        for (int i = 0; i < 5000; ++i)
            many.push_back(std::to_string(i));
        server.run(redis::Pipeline().add(many).add("SET", "fake", "HYLL is how these start"));
        const std::string before = server("GET", "few").string;
        const Presentation few = server.present("few");
        QVERIFY(few.views.front() == ValueView::Count && few.hyperLogLog->isSparse);
        QCOMPARE(few.hyperLogLog->count, 3);
        QCOMPARE(server("GET", "few").string, before);
        QVERIFY(!server.present("many").hyperLogLog->isSparse);
        QVERIFY(!server.present("fake").hyperLogLog);
    }

    void readsSignInsAsDaysAndBitmapsAsBits()
    {
        Reading server;
        for (int day = 31; day < 31 + 29 + 2; ++day)
            server("SETBIT", "signin:u-1:2028", day, 1);
        server("SETBIT", "signin:u-1:2028", 365, 1);
        const SignIns year = server.present("signin:u-1:2028").signIns.value();
        QCOMPARE(std::vector({year.inMonth(1), year.inMonth(2), year.inMonth(3), year.inMonth(12)}),
                 std::vector({0, 29, 2, 1}));
        QCOMPARE(year.longestStreak().first, QDate(2028, 2, 1));
        QCOMPARE(year.longestStreak().days, 31);
        QVERIFY(!signInsOf("report:2028", "\x01"));
        // The first days of a year can spell a letter or two.
        server("SET", "signin:u-2:2028", "AB");
        QVERIFY(server.present("signin:u-2:2028").views.front() == ValueView::Calendar);

        server("SETBIT", "users", 5, 1);
        server("SETBIT", "users", 40'000'003, 1);
        const OpenKey key = server.open("users");
        const Presentation bitmap = server.present("users");
        const ValuePager pager{server.connection, key, bitmap};
        QVERIFY(bitmap.views.front() == ValueView::Bits);
        QCOMPARE(pager.countBits(), 2);
        QCOMPARE(pager.findBit(5)->hit, 5U);
        QCOMPARE(pager.findBit(6)->hit, 40'000'003U);
    }

    void tellsEmbeddingsFromOtherBytes()
    {
        std::mt19937 random(4);
        std::normal_distribution<float> small(0, 0.05F);
        for (int round = 0; round < 50; ++round) {
            std::vector<float> floats(384);
            std::ranges::generate(floats, [&] { return small(random); });
            const std::vector<double> doubles(floats.begin(), floats.end());
            QCOMPARE(embeddingIn(Value::binary({reinterpret_cast<const char*>(floats.data()), 384 * 4UL}))->numbers,
                     doubles);
            QCOMPARE(embeddingIn(Value::binary({reinterpret_cast<const char*>(doubles.data()), 384 * 8UL}))->numbers,
                     doubles);
            std::string noise(64, 0);
            std::ranges::generate(noise, [&] { return char(random()); });
            QVERIFY(!embeddingIn(Value::binary(noise)));
        }
        QCOMPARE(embeddingIn(*parseJson("{\"v\":[0.1,0.2,0.3,0.4,0.5,0.6,0.7,-0.8]}"))->field, "v");
        QVERIFY(!embeddingIn(*parseJson("[9.99,5.5,1.25,3.5,8.5,2.5,7.5,4.5]")));
    }

    void readsProtobufOnlyWhenAsked()
    {
        const std::string message =
            QByteArray::fromHex("08f251 12026869 1a070a03746561 1002 219a99999999795640 2801 28ffffffffffffffffff01")
                .toStdString();
        QCOMPARE(toJson(*readProtobuf(message)),
                 "{\"1\":10482,\"2\":\"hi\",\"3\":{\"1\":\"tea\",\"2\":2},\"4\":89.9,\"5\":[1,-1]}");
        VERIFY_CONTAINS(readProtobuf(message.substr(0, 6)).failure().message, u"ends in the middle");
        Reading server;
        server("SET", "event", message);
        QVERIFY(server.present("event").chain.isEmpty() && server.present("event").mayBeProtobuf);
        QCOMPARE(presentKey(server.connection, server.open("event"), readWholeUpTo, true).chain,
                 QStringList{u"Protobuf"_s});
        server("XADD", "events", "*", "kind", "order", "payload", message);
        const Presentation entry =
            presentElement(server.connection, server.open("events"), server.all("events").at(0), true);
        QCOMPARE(toJson((*entry.tree)["payload"]), toJson(*readProtobuf(message)));
        QCOMPARE((*entry.tree)["kind"].scalar(), "order");

        std::mt19937 random(5);
        for (int round = 0; round < 2000; ++round) {
            std::string broken = message.substr(0, 1 + random() % message.size());
            broken[random() % broken.size()] = char(random());
            const redis::Result<Value> read = readProtobuf(broken);
            QVERIFY(read ? bool(parseJson(toJson(*read))) : !read.failure().message.isEmpty());
        }
    }

    void pagesOfALargeStringAddUpAndHideASecretAcrossTheirEdge()
    {
        Reading server;
        std::string text;
        while (text.size() < (2 << 20))
            text += "你好 ";
        const size_t edge = 16'384 * 7;
        text.replace(edge - 14, 56, (' ' + apiKey() + std::string(56, ' ')).substr(0, 56));
        text.replace((1 << 20) - 4, 7, "Needle ");
        server("SET", "large", text);
        const Presentation value = server.present("large");
        const OpenKey key = server.open("large");
        const OpenKey revealed = server.open("large", {});
        QString shown;
        QString whole;
        for (uint64_t offset = 0; offset < edge + 16'384; offset += 16'384) {
            shown += ValuePager{server.connection, key, value}.page(ValueView::Text, offset).text;
            whole += ValuePager{server.connection, revealed, value}.page(ValueView::Text, offset).text;
        }
        QVERIFY(text.starts_with(whole.toStdString()) && whole.contains(toText(apiKey())));
        // Each of the two pages says that something is hidden.
        QVERIFY(shown == whole.replace(toText(apiKey()), u"[secret][secret]"_s));

        const ValuePager pager{server.connection, key, value};
        QVERIFY(pager.page(ValueView::Hex, edge).isWithheld);
        const ValuePage found = pager.find(ValueView::Text, "needle", 0).value();
        QCOMPARE(found.text.mid(found.hitStart, found.hitLength), u"Needle");
        const ValuePage inHex = pager.find(ValueView::Hex, "Nee", 0).value();
        QCOMPARE(inHex.text.mid(inHex.hitStart, inHex.hitLength), u"4e 65 65");
        QVERIFY(!pager.find(ValueView::Text, "needle", *found.hit + 1));
        QCOMPARE(server.calls("get"), 0);
    }

    void noViewShowsWhatAFieldsNameGivesAway()
    {
        Reading server;
        server("HSET", "hash", "password", "hunter2", "json", "{\"api_key\":\"hunter2\"}", "packed",
               "\x81\xA8password\xA7hunter2");
        const OpenKey key = server.open("hash");
        for (const models::Element& element : server.all("hash")) {
            QVERIFY(!element.cells.join(u' ').contains(u"hunter2"));
            const Presentation value = presentElement(server.connection, key, element, false);
            QVERIFY(value.isMasked && (!value.tree || toJson(*value.tree).find("hunter2") == std::string::npos));
            for (const ValueView view : value.views) {
                const ValuePage page = ValuePager{server.connection, key, value}.page(view, 0);
                QVERIFY(!page.text.contains(u"hunter2") && !page.text.contains(u"68 75 6e"));
            }
        }
    }

    void aLargeRecordsCellHidesWhatItsFieldsNameGivesAway()
    {
        Reading server;
        // MessagePack, with a text of 128 KB or 2 MB after the password.
        const std::string start = "\x82\xA8password\xA7hunter2\xA1x\xDB";
        server("RPUSH", "list", start + std::string("\0\x02\0\0", 4) + std::string(2 << 16, 'x'),
               start + std::string("\0\x20\0\0", 4) + std::string(2 << 20, 'x'));
        VERIFY_CONTAINS(server.table("list"), u"[secret]");
        QVERIFY(!server.table("list").contains(u"hunter2"));
    }

    void aKeysNameCanGiveItsValueAway()
    {
        Reading server;
        server("MSET", "user:42:password", "hunter2", "password:resets", 7, "user:42:email", "ann at home");
        server("HSET", "app:credentials", "db", "hunter2");
        QCOMPARE(*server.present("user:42:password").text.bytes, "[secret]");
        QCOMPARE(server.table("app:credentials"), u"db [secret] 7 B");
        QVERIFY(!server.present("password:resets").isMasked && !server.present("user:42:email").isMasked);
        QVERIFY(server.open("user:42:email", Masking::personal()).masksAllOf());
        QVERIFY(!server.open("user:42:password", {}).masksAllOf());
    }

    void saysWhenTheOpenKeyHasGoneOrChangedItsType()
    {
        Reading server;
        server("SETRANGE", "string", 2 << 20, "x");
        server("SADD", "set", "a");
        server("RPUSH", "list", "a");
        const Presentation value = server.present("string");
        const OpenKey string = server.open("string");
        const OpenKey set = server.open("set");
        const OpenKey list = server.open("list");
        server("DEL", "string", "set");
        server("SET", "list", "a");
        const auto problemOf = [](const auto& job) {
            const std::optional<redis::Failure> failure = tests::failureOf(job);
            return failure ? failure->message : QString();
        };
        const auto read = [&](const OpenKey& key) {
            ElementCursor cursor;
            return problemOf([&] { readElements(server.connection, key, {}, cursor); });
        };
        const ValuePager pager{server.connection, string, value};
        VERIFY_CONTAINS(problemOf([&] { pager.find(ValueView::Text, "x", 0); }), u"been removed");
        VERIFY_CONTAINS(problemOf([&] { presentKey(server.connection, string, 1, false); }), u"been removed");
        VERIFY_CONTAINS(read(set), u"been removed");
        VERIFY_CONTAINS(read(list), u"another type");

        server("RPUSH", "queue", "a");
        server("ACL", "SETUSER", "default", "-llen");
        VERIFY_CONTAINS(read(server.open("queue")), u"NOPERM");
    }

    void aLongTreeIsMaskedAsAShortOneIs()
    {
        Reading server;
        Value items = Value::array();
        for (int i = 0; i < 150; ++i)
            items.append(Value::object({{"token", Value::text(i == 149 ? apiKey() : "short")}}));
        const Value tree = Value::object({{"items", items}, {"cookie", items}, {"n", Value::integer(1)}});
        server("SET", "tree", toJson(tree));
        const Presentation value = server.present("tree");
        QVERIFY(value.isMasked && *value.tree == Masking::secrets().tree(tree));
    }

    void listsALargeJsonValuePartByPart()
    {
        const tests::Proxy module([](const QByteArray& sent) {
            const std::map<QByteArray, QByteArray> answers{{"JSON.TYPE $", "*1\r\n$6\r\nobject\r\n"},
                                                           {"JSON.OBJLEN $", "*1\r\n:2\r\n"},
                                                           {"JSON.OBJKEYS $", "*1\r\n*2\r\n$1\r\na\r\n$1\r\nb\r\n"},
                                                           {"JSON.DEBUG $[\"a\"]", "*1\r\n:8\r\n"},
                                                           {"JSON.TYPE $[\"a\"]", "*1\r\n$6\r\nnumber\r\n"},
                                                           {"JSON.GET $[\"a\"]", "$6\r\n[1.50]\r\n"},
                                                           {"JSON.DEBUG $[\"b\"]", "*1\r\n:9000000\r\n"},
                                                           {"JSON.TYPE $[\"b\"]", "*1\r\n$5\r\narray\r\n"}};
            return tests::scriptedReplies(answers, sent);
        });
        redis::Connection connection(module.endpoint());
        const OpenKey key{.name = "doc", .facts = {.bytes = 9'000'100, .type = redis::types::json}};
        ElementCursor cursor;
        const std::vector<models::Element> parts = readElements(connection, key, {}, cursor);
        QVERIFY(key.hasElements() && cursor.isDone && parts.at(1).hasParts);
        QCOMPARE(parts[0].cells.join(u' '), u"a 1.50 4 B");
        QCOMPARE(parts[1].path, "$[\"b\"]");
    }
};

TEST_SUITE(KeyValueTest)
#include "key_value_test.moc"
