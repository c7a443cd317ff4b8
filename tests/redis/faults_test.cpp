#include "redis/reply_reader.h"
#include "support/opening.h"
#include "support/proxy.h"
#include "support/test_server.h"

#include <random>

using namespace redis;
using namespace tests;

class FaultsTest : public QObject {
    Q_OBJECT

    static std::string wireOf(const Reply& reply)
    {
        if (reply.isNil())
            return "$-1\r\n";
        if (reply.number())
            return ':' + std::to_string(reply.integer) + "\r\n";
        if (reply.isError())
            return '-' + reply.string + "\r\n";
        if (reply.isString())
            return '$' + std::to_string(reply.string.size()) + "\r\n" + reply.string + "\r\n";
        std::string wire = '*' + std::to_string(reply.items.size()) + "\r\n";
        for (const Reply& item : reply.items)
            wire += wireOf(item);
        return wire;
    }

    static Reply anyReply(std::mt19937& random, int depth)
    {
        Reply reply{Reply::Kind(random() % 5), int64_t(random()) - (1 << 30)};
        for (size_t length = random() % 20; length > 0; --length)
            reply.string += "12$*\r\n"[random() % (reply.isError() ? 4 : 7)];
        for (size_t count = reply.isArray() && depth > 1 ? random() % 6 : 0; count > 0; --count)
            reply.items.push_back(anyReply(random, depth - 1));
        return reply;
    }

private slots:
    void readsRepliesHoweverTheyAreCut()
    {
        std::mt19937 random(1);
        ReplyReader reader(u"test"_s);
        for (int round = 0; round < 3000; ++round) {
            const std::string wire = wireOf(anyReply(random, ReplyReader::deepest));
            std::optional<Reply> read;
            for (size_t at = 0; at < wire.size();) {
                QVERIFY(!read);
                const std::string piece = wire.substr(at, 1 + random() % 30);
                at += piece.size();
                reader.feed(piece);
                read = reader.next();
            }
            QCOMPARE(wireOf(read.value()), wire);
        }
    }

    void survivesDamagedReplies()
    {
        std::mt19937 random(2);
        int refused = 0;
        for (int round = 0; round < 5000; ++round) {
            std::string wire = "*2\r\n" + wireOf(anyReply(random, 4)) + wireOf(anyReply(random, 4));
            const size_t at = random() % wire.size();
            wire.insert(at, 1 + random() % 12, "9*$-\r\n\xff"[round % 8]);
            ReplyReader reader(u"test"_s);
            reader.feed(wire);
            const auto failure = failureOf([&] { reader.next(); });
            QVERIFY(!failure || failure->cause == Cause::NotRedis || failure->cause == Cause::Server);
            refused += failure ? 1 : 0;
        }
        QVERIFY(refused > 1000);
    }

    void namesABadReplyAndRecovers_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("words");
        const QString broken = u"not as Redis does"_s;
        const QString large = u"more than 256 MB"_s;
        QTest::newRow("garbage") << "<html>"_ba << broken;
        QTest::newRow("bad length") << "$-7\r\n"_ba << broken;
        QTest::newRow("deep") << "*1\r\n"_ba.repeated(100'000) << broken;
        QTest::newRow("endless line") << QByteArray('+' + QByteArray(2 << 20, 'x')) << broken;
        QTest::newRow("huge string") << "$9000000000\r\n"_ba << large;
        QTest::newRow("huge array") << "*2000000000\r\n"_ba << large;
        QTest::newRow("huge in all") << "*3000000\r\n*3000000\r\n"_ba << large;
        QTest::newRow("loading") << "-LOADING Redis is loading\r\n"_ba << u"still loading"_s;
    }

    void namesABadReplyAndRecovers()
    {
        QFETCH(QByteArray, reply);
        QFETCH(QString, words);
        TestServer server;
        Proxy proxy(server.endpoint(), [&](QByteArray& sent) {
            if (sent.contains("GET"))
                proxy.interject(reply);
            return true;
        });
        Connection connection(proxy.endpoint(), Access::ReadOnly, endlessPatience);
        VERIFY_CONTAINS(failureOf([&] { connection.call("GET", "k"); }).value().message, words);
        QCOMPARE(connection.call("PING").string, "PONG");
    }

    void stopsOnAStalledOrSlowLink()
    {
        TestServer server;
        server("SET", "big", std::string(1 << 20, 'x'));
        Proxy proxy(server.endpoint());
        Connection connection(proxy.endpoint(), Access::ReadOnly, endlessPatience);
        Pipeline many;
        for (int i = 0; i < 100'000; ++i)
            many.add("PING");
        for (const Proxy::Pace pace : {Proxy::Pace::Stalled, Proxy::Pace::Slow}) {
            for (const Pipeline& pipeline : {Pipeline().add("GET", "big"), many}) {
                proxy.setPace(Proxy::Pace::Normal);
                QCOMPARE(connection.call("STRLEN", "big").integer, 1 << 20);
                proxy.setPace(pace);
                QCOMPARE(causeWhenStopped(connection, [&] { connection.run(pipeline); }), Cause::Stopped);
            }
        }
    }

    void tellsAStalledLinkFromASlowOne()
    {
        TestServer server;
        server("SET", "k", std::string(1200, 'x'));
        Proxy proxy(server.endpoint());
        Connection connection(proxy.endpoint(), Access::ReadOnly, {.reply = 1s});
        connection.open();
        proxy.setPace(Proxy::Pace::Slow);
        QCOMPARE(connection.call("GET", "k").string.size(), 1200);
        proxy.setPace(Proxy::Pace::Stalled);
        QCOMPARE(failureOf([&] { connection.call("GET", "k"); }).value().cause, Cause::TimedOut);
    }

    void outlivesARestart()
    {
        const Endpoint endpoint{.port = portForServer()};
        const QStringList options{u"--bind"_s, endpoint.host, u"--port"_s, QString::number(endpoint.port)};
        std::optional<TestServer> server(std::in_place, options);
        Connection reader(endpoint);
        Connection writer(endpoint, Access::Write);
        reader.open();
        writer.open();
        server.reset();
        server.emplace(options);
        QCOMPARE(reader.call("PING").string, "PONG");
        QCOMPARE(failureOf([&] { writer.call("INCR", "n"); }).value().cause, Cause::Dropped);
        QCOMPARE(writer.call("INCR", "n").integer, 1);
    }

    void namesTheStatesOfAServer()
    {
        TestServer server({u"--lua-time-limit"_s, u"10"_s});
        Connection connection(server.endpoint(), Access::Write);
        const auto whyNoWrite = [&] {
            const auto failure = failureOf([&] { connection.call("SET", "k", 1).checked(); });
            return failure ? failure->text() : QString();
        };
        server("CONFIG", "SET", "maxmemory", 1);
        VERIFY_CONTAINS(whyNoWrite(), u"out of memory");
        server("CONFIG", "SET", "maxmemory", 0);
        server("REPLICAOF", "127.0.0.1", portForServer());
        VERIFY_CONTAINS(whyNoWrite(), u"is a replica");
        server("CONFIG", "SET", "replica-serve-stale-data", "no");
        VERIFY_CONTAINS(failureOf([&] { connection.call("GET", "k"); }).value().text(), u"lost its primary");
        server("REPLICAOF", "NO", "ONE");
        server.admin().send(Pipeline().add("EVAL", "while true do end", 0));
        QTRY_VERIFY(whyNoWrite().contains(u"busy running a script"));
    }

    void listensToAMonitor()
    {
        TestServer server;
        server.admin().open();
        Connection connection(server.endpoint());
        connection.call("MONITOR");
        QVERIFY(!connection.listen(10ms));
        server("GET", "watched");
        QVERIFY(connection.listen(10s).value().string.ends_with("\"watched\""));
    }
};

TEST_SUITE(FaultsTest)
#include "faults_test.moc"
