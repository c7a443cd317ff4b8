#include "models/values/decode.h"
#include "models/values/json.h"
#include "models/values/names.h"
#include "support/capture.h"
#include "support/suite.h"

#include <random>

using namespace models;
using namespace std::string_literals;

class DecodeTest : public QObject {
    Q_OBJECT

    static std::string asJson(const std::string& bytes) { return toJson(decode(bytes).value); }
    static QString chainOf(const std::string& bytes) { return decode(bytes).chain.join(u' '); }
    static std::string sample(const QString& name) { return tests::dataFile(u"values/"_s + name); }
    static std::string expected(const QString& name) { return toJson(*parseJson(sample(name))); }

    static std::string zlibbed(const std::string& bytes)
    {
        return qCompress(QByteArray::fromStdString(bytes), 1).mid(4).toStdString();
    }

    static std::string repeated(const std::string& part, size_t count)
    {
        return QByteArray::fromStdString(part).repeated(qsizetype(count)).toStdString();
    }

    /// The messages in a key that holds one, an array of them, or a list of them.
    static std::vector<Value> messagesAt(tests::TestServer& server, const std::string& key)
    {
        if (server("TYPE", key).string == "string") {
            const Value value = decode(server("GET", key).string).value;
            return value.isArray() ? std::vector(value.items().begin(), value.items().end()) : std::vector{value};
        }
        std::vector<Value> messages;
        for (const redis::Reply& element : server("LRANGE", key, 0, -1).items)
            messages.push_back(decode(element.string).value);
        return messages;
    }

    static std::string joined(std::span<const Value> messages, std::string_view field)
    {
        std::string text;
        for (const Value& message : messages)
            text += message[field].scalar() + '|';
        return text;
    }

    static Value sessionsOf(const QString& capture)
    {
        return (*parseJson(tests::dataFile(u"captures/%1.expected.json"_s.arg(capture))))["sessions"];
    }

private slots:
    void readsEveryCapturedEncoding()
    {
        tests::TestServer server;
        tests::loadCapture(server, u"encodings"_s);
        const Value sessions = sessionsOf(u"encodings"_s);
        QCOMPARE(sessions.names().size(), 19);
        for (const std::string& key : sessions.names())
            QCOMPARE(joined(messagesAt(server, key), "content"), joined(sessions[key].items(), "text"));
        QCOMPARE(chainOf(server("GET", "enc:zlib-pickle4:message").string), u"zlib pickle");
        QCOMPARE(chainOf(server("GET", "enc:lz4:message").string), u"LZ4 JSON");
        const Value message = messagesAt(server, "enc:pickle4:langchain-objects").front();
        QCOMPARE(message[classField].scalar(), "langchain_core.messages.human.HumanMessage");
        QCOMPARE(message["type"].scalar(), "human");
    }

    void readsJavaAndJacksonCapturesAlike()
    {
        tests::TestServer server;
        tests::loadCapture(server, u"java-jdk"_s);
        tests::loadCapture(server, u"java-jackson-class-property"_s);
        const Value sessions = sessionsOf(u"java-jdk"_s);
        for (const std::string& id : sessions.names()) {
            for (const std::string& key : {"chat:history:" + id, "chat:list:" + id}) {
                for (const std::vector<Value>& messages :
                     {messagesAt(server, key), messagesAt(server, javaName(key))}) {
                    QCOMPARE(joined(messages, "content"), joined(sessions[id].items(), "text"));
                    QCOMPARE(joined(messages, "role"), joined(sessions[id].items(), "role"));
                    QCOMPARE(messages[0][classField].scalar(), "com.example.chat.ChatMsg");
                    QCOMPARE(messages[0]["createdAt"].scalar(), "2026-01-01T00:00:00.000Z");
                }
            }
        }
        for (const std::string& key : {"chat:meta:trip-001"s, javaName("chat:meta:trip-001")}) {
            QCOMPARE(asJson(server("GET", key).string),
                     "{\"score\":0.5,\"cost\":0.0125,\"active\":true,\"sessionId\":\"trip-001\",\"userId\":42,"
                     "\"turns\":5,\"status\":\"OPEN\"}");
        }
    }

    void readsBothOfLiteLlmsForms()
    {
        QStringList answers;
        for (const redis::Command& command : tests::readCapture(u"litellm-cache"_s)) {
            if (command[0] != "SET")
                continue;
            const Value response = decode(decode(command[2]).value["response"].scalar()).value;
            answers += chainOf(command[2]) + u' ' + displayText(response["choices"].items()[0]["message"]["content"]);
        }
        QCOMPARE(answers.join(u'|'), u"Python repr 明天杭州有小雨，18°C，记得带伞 🌂|JSON 好的，已记下。");
    }

    void readsEveryPickleProtocolAlike()
    {
        for (int protocol = 0; protocol <= 5; ++protocol)
            QCOMPARE(asJson(sample(u"protocol%1.pickle"_s.arg(protocol))), expected(u"pickle.expected.json"_s));
    }

    void readsJavasStandardTypes() { QCOMPARE(asJson(sample(u"types.ser"_s)), expected(u"types.expected.json"_s)); }

    void readsSmallValues_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("chain");
        QTest::addColumn<QString>("json");
        const auto row = [](const char* name, const std::string& bytes, const char* chain, const char* json) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << toText(chain)
                                << toText(json).replace(u'`', u'"');
        };
        row("JSON twice", "\"{\\\"a\\\":1}\"", "JSON JSON", "{`a`:1}");
        row("JSON in a Java string", javaName("{\"a\":\"😀\"}"), "Java JSON", "{`a`:`😀`}");
        row("compressed text", zlibbed("你好"), "zlib", "`你好`");
        row("Jackson's arrays", "[\"java.util.ArrayList\",[[\"com.example.M\",{\"n\":[\"java.lang.Long\",4]}]]]",
            "JSON Jackson", "[{`@class`:`com.example.M`,`n`:4}]");
        row("a list of class names", "[\"java.util.ArrayList\",[\"java.lang.Long\",\"x\"]]", "JSON Jackson",
            "[`java.lang.Long`,`x`]");
        row("not Jackson", "[\"mary.Smith\",{\"a\":1}]", "JSON", "[`mary.Smith`,{`a`:1}]");
        row("MessagePack", "\x82\xA1k\xCB\x3F\xF8\0\0\0\0\0\0\xA1z\xC4\x01\xFF"s, "MessagePack",
            "{`k`:1.5,`z`:`\\\\xFF`}");
        row("Python 2 pickle", "(dp1\nS'a'\np2\nS'\\xe4\\xbd\\xa0'\np3\ns.", "pickle", "{`a`:`你`}");
        row("a pickle that names a function",
            "\x80\x02"
            "cos\ngetcwd\n)R.",
            "pickle", "{`@class`:`os.getcwd`}");
        row("repr", "{'a': (None, True, -1.5e-07), 2: {b'x'}, 't': \"it's \\u4f60\\xa0\\U0001f600\\n\"}", "Python repr",
            "{`a`:[null,true,-1.5e-07],`2`:[`x`],`t`:`it's 你\u00a0😀\\n`}");
        row("repr of objects",
            "[Message(role=<Role.USER: 'user'>, cost=Decimal('1.5'), at=d.date(1, 2), x=<X at 0x1>)]", "Python repr",
            "[{`@class`:`Message`,`role`:`user`,`cost`:`1.5`,`at`:{`@class`:`d.date`,`@args`:[1,2]},`x`:`<X at "
            "0x1>`}]");
        row("NaN from json.dumps", "{\"a\": NaN, \"b\": null}", "Python repr", "{`a`:`nan`,`b`:null}");
        const std::string checkpoint = sample(u"checkpoint.saac"_s);
        row("SAAC", checkpoint, "SAAC gzip Java", "[`id`,{`k`:1}]");
        row("SAAC in Base64", QByteArray::fromStdString(checkpoint).toBase64().toStdString(), "Base64 SAAC gzip Java",
            "[`id`,{`k`:1}]");
    }

    void readsSmallValues()
    {
        QFETCH(QByteArray, bytes);
        const Decoded decoded = decode(bytes.toStdString());
        QCOMPARE(decoded.problem, QString());
        QTEST(decoded.chain.join(u' '), "chain");
        QTEST(toText(toJson(decoded.value)), "json");
    }

    void leavesPlainValuesAlone()
    {
        for (const char* plain :
             {"", " ", "42", "N.", "I see.", "can you help.\n.", "x^2 + y", "[INFO] started", "[1] and [2]", "{name}",
              "(it's so, I think)", "\"a\" or \"b\"", "H4sI am", "\x80", "\x91\x01\x02", "\xA2\xFF\xFE"}) {
            const Decoded decoded = decode(plain);
            QCOMPARE(decoded.value.scalar(), plain);
            QCOMPARE(decoded.chain.join(u' ') + decoded.problem, QString());
        }
    }

    void saysWhyAValueStaysRaw()
    {
        const std::string pickled = sample(u"protocol4.pickle"_s).substr(0, 99);
        for (const std::string& cut : {"{\"role\": \"us"s, pickled, sample(u"types.ser"_s).substr(0, 99),
                                       zlibbed("some text").substr(0, 9), "\x28\xB5\x2F\xFD"s, "\x04\x22\x4D\x18"s}) {
            QCOMPARE(decode(cut).value.scalar(), cut);
            VERIFY_CONTAINS(decode(cut).problem, u"cannot be read");
        }
        QCOMPARE(decode(zlibbed(pickled)).value.scalar(), pickled);
        VERIFY_CONTAINS(decode(zlibbed(pickled)).problem, u"pickle");
    }

    void refusesDeepValues()
    {
        const std::string javaArray = "\xAC\xED\0\5ur\0\2[L"s + std::string(8, 'u') + "\2\0\0xp\0\0\0\1"s;
        for (const std::string& deep :
             {repeated("[", 9999) + "]", repeated("(", 9999) + "'',)", repeated("\x91", 9999),
              "\x80\x02N" + repeated("\x85", 9999) + ".", javaArray + repeated("uq\0~\0\0\0\0\0\1"s, 9999)})
            VERIFY_CONTAINS(decode(deep).problem, u"128 deep");
    }

    void refusesBombs()
    {
        VERIFY_CONTAINS(decode(zlibbed(std::string(maxValueBytes + 1, 'x'))).problem, u"64 MB");
        // Each step pairs the value with itself.
        const std::string doublings = repeated("2\x86", 60) + ".";
        VERIFY_CONTAINS(decode("\x80\x02N" + doublings).problem, u"million items");
        VERIFY_CONTAINS(decode("\x80\x02X\0\0\1\0"s + std::string(65536, 'x') + doublings).problem, u"64 MB");
        std::string layered = "x";
        for (int layer = 0; layer <= maxValueLayers; ++layer)
            layered = zlibbed(layered);
        VERIFY_CONTAINS(decode(layered).problem, u"layers");
    }

    void survivesDamage()
    {
        std::vector<std::string> seeds{sample(u"types.ser"_s), sample(u"protocol0.pickle"_s),
                                       sample(u"protocol2.pickle"_s), sample(u"protocol5.pickle"_s),
                                       "[M(a=<R.U: 'u'>, b={1: (b'\\x00', {2.5})}), '\\U0001f600']"};
        for (const QString& capture : {u"encodings"_s, u"java-jackson-class-property"_s}) {
            for (const redis::Command& command : tests::readCapture(capture))
                seeds.push_back(command.back());
        }
        std::mt19937 random(1);
        for (int round = 0; round < 4000; ++round) {
            std::string bytes = seeds[random() % (round % 2 == 0 ? 5 : seeds.size())];
            for (size_t edits = 1 + random() % 3; edits > 0; --edits) {
                const size_t at = random() % bytes.size();
                const char byte = random() % 2 == 0 ? char(random()) : bytes[random() % bytes.size()];
                bytes.replace(at, random() % 3, 1, byte);
            }
            const Decoded decoded = decode(bytes);
            QVERIFY(!decoded.chain.isEmpty() || decoded.value.scalar() == bytes);
            QVERIFY2(parseJson(toJson(decoded.value)), qPrintable(escaped(bytes)));
        }
    }
};

TEST_SUITE(DecodeTest)
#include "decode_test.moc"
