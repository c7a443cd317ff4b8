#include "redis/scan.h"
#include "support/proxy.h"
#include "support/suite.h"
#include "support/test_server.h"

#include <random>

using namespace redis;
using namespace tests;

class ScanTest : public QObject {
    Q_OBJECT

    static std::map<std::string, KeyFacts> scanned(const Endpoint& endpoint, const std::string& pattern = "*")
    {
        Connection connection(endpoint);
        std::map<std::string, KeyFacts> found;
        Scan(pattern).withFacts(connection, readServerInfo(connection), [&](std::span<ScannedKey> keys) {
            for (const ScannedKey& key : keys)
                found[key.name] = key.facts;
        });
        return found;
    }

private slots:
    void sizesAreExactUpToTenThousandElements()
    {
        TestServer server;
        Pipeline fill;
        for (int i = 0; i < 30'000; ++i) {
            const std::string value(i % 997 == 500 ? 20'000 : 10, 'v');
            fill.add("HSET", "huge", i, value).add("RPUSH", "list", value);
            if (i < 10'000)
                fill.add("HSET", "hash", i, value).add("ZADD", "zset", i, value + std::to_string(i));
            if (i < 200)
                fill.add("HSET", "lopsided", i, "small").add("XADD", "stream", "*", "f", value);
        }
        server.run(fill.add("HSET", "lopsided", "big", std::string(5 << 20, 'x')));

        auto found = scanned(server.endpoint());
        for (const char* key : {"hash", "zset", "list", "lopsided", "stream"})
            QCOMPARE(found[key].bytes, server("MEMORY", "USAGE", key, "SAMPLES", 0).integer);
        QVERIFY(found["lopsided"].bytes > 5 << 20);
        QCOMPARE(found["list"].sizing, Sizing::Exact);
        Connection connection(server.endpoint());
        QCOMPARE(found["huge"].sizing, readServerInfo(connection).sizesForFree() ? Sizing::Exact : Sizing::Estimated);
    }

    void leavesIdleClocksAndDataAlone()
    {
        TestServer server;
        server("HSET", "old", "small", "x", "big", std::string(1 << 20, 'x'));
        server.makeIdle("old", 5000s);
        const auto changes = [&] { return Info(server("INFO")).number("rdb_changes_since_last_save"); };
        const auto before = changes();
        QCOMPARE(scanned(server.endpoint()).size(), 1);
        QVERIFY(server("OBJECT", "IDLETIME", "old").integer >= 5000);
        QCOMPARE(changes(), before);
    }

    void reportsTypeEncodingAndDeadline()
    {
        TestServer server;
        server("SET", "", "12", "EX", 45 * 86'400);
        server("SADD", "u:\x92\xB5\n", 1);
        auto found = scanned(server.endpoint());
        QCOMPARE(found[""].encoding, Term("int"));
        QVERIFY(std::abs(found[""].deadline - now() - 45 * 86'400'000LL) < 60'000);
        QCOMPARE(found["u:\x92\xB5\n"].type, types::set);
        QVERIFY(found["u:\x92\xB5\n"].lacksExpiry());
    }

    /// A long run of one encoding makes the scan ask for less, which must not cost the odd key its facts.
    void keysUnlikeTheirNeighboursGetTheSameFactsAsAlone()
    {
        TestServer server;
        std::mt19937 random(7);
        Pipeline fill;
        std::vector<std::string> names;
        for (int i = 0; i < 20'000; ++i) {
            const std::string& key =
                names.emplace_back(std::array{"text:", "hash:", "flag:", "hash:"}[size_t(i) % 4] + std::to_string(i));
            const size_t odd = random() % 1200;
            for (int n = 0; odd < 4 && n < 600; ++n) {
                const std::string item = std::to_string(n) + std::string(n == 300 ? 50'000 : 70, 'x');
                fill.add(std::array<Command, 4>{{{"HSET", key, item, "v"},
                                                 {"SADD", key, item},
                                                 {"ZADD", key, "1", item},
                                                 {"RPUSH", key, item}}}[odd]);
            }
            if (odd == 4)
                fill.add("ZADD", key, 1, "member");
            else if (odd > 4 && i % 2 == 0)
                fill.add("SET", key, std::string((odd == 5) == (i % 4 == 0) ? 1 : 200, '7'));
            else if (odd > 4)
                fill.add("HSET", key, "field", "value");
        }
        server.run(fill);
        auto found = scanned(server.endpoint());
        QVERIFY(server.calls("type") < 18'000);
        QCOMPARE(found.size(), names.size());
        Connection connection(server.endpoint());
        const auto alone = KeyProbe(readServerInfo(connection)).run(connection, names);
        for (size_t i = 0; i < names.size(); ++i) {
            QCOMPARE(found[names[i]].type, alone[i].value().type);
            QCOMPARE(found[names[i]].encoding, alone[i].value().encoding);
            QCOMPARE(found[names[i]].bytes, alone[i].value().bytes);
        }
    }

    void takesAPrefixLiterally()
    {
        TestServer server;
        server("MSET", "u[12]:a", 1, "u1:a", 1, "[THEME:a", 1, "a\\*:a", 1);
        for (const std::string prefix : {"u[12]:", "[THEME:", "a\\*:"}) {
            const auto found = scanned(server.endpoint(), globEscaped(prefix) + '*');
            QCOMPARE(found.size(), 1);
            QVERIFY(found.contains(prefix + 'a'));
        }
    }

    void countsKeysThatThisUserMayNotOpen()
    {
        TestServer server;
        server("MSET", "app:a", 1, "private", 1);
        auto found = scanned(server.addUser("reader", u"~app:* +@read"_s));
        QCOMPARE(found.size(), 2);
        QCOMPARE(found["app:a"].sizing, Sizing::Exact);
        QCOMPARE(found["private"].sizing, Sizing::Unavailable);
        QVERIFY(!found["private"].lacksExpiry());
    }

    void keepsAHugeCursorAsText()
    {
        const Proxy proxy([](const QByteArray& sent) {
            if (sent.contains("9286422431638134784"))
                return "*2\r\n$1\r\n0\r\n*1\r\n$4\r\nlast\r\n"_ba;
            if (sent.contains("SCAN"))
                return "*2\r\n$19\r\n9286422431638134784\r\n*0\r\n"_ba;
            return "+OK\r\n"_ba.repeated(sent.count('*'));
        });
        Connection connection(proxy.endpoint());
        std::vector<std::string> found;
        Scan().names(connection, [&](auto names) { found.insert(found.end(), names.begin(), names.end()); });
        QCOMPARE(found, std::vector<std::string>{"last"});
    }
};

TEST_SUITE(ScanTest)
#include "scan_test.moc"
