#include "redis/server_info.h"
#include "support/opening.h"
#include "support/proxy.h"
#include "support/test_server.h"

#include <atomic>

using namespace redis;
using namespace tests;

class ConnectionTest : public QObject {
    Q_OBJECT

private slots:
    void letsThroughKnownReadsAlone()
    {
        TestServer server;
        server("SET", "k", "v");
        Connection connection(server.endpoint());
        const std::vector<Command> refused{{"DEL", "k"},
                                           {"del", "k"},
                                           {"JSON.SET", "k", "$", "1"},
                                           {"KEYS", "*"},
                                           {"GETDEL", "k"},
                                           {"EVAL", "return 1", "0"},
                                           {"CONFIG", "REWRITE"},
                                           {"MEMORY", "PURGE"},
                                           {"SELECT", "1"},
                                           {"PFCOUNT", "k"},
                                           {""}};
        for (const Command& command : refused) {
            const auto failure = failureOf([&] { connection.run(Pipeline().add("GET", "k").add(command)); });
            QCOMPARE(failure.value().cause, Cause::Denied);
        }
        QCOMPARE(server.calls("get"), 0);
        QCOMPARE(connection.call("GET", "k").string, "v");
    }

    void connectsOverTcpWithAnAwkwardPassword()
    {
        Endpoint endpoint{.port = portForServer(), .password = u"p@ss&w%rd#/?"_s};
        const PrivateServer server({u"--port"_s, QString::number(endpoint.port), u"--bind"_s, endpoint.host,
                                    u"--requirepass"_s, endpoint.password});
        QCOMPARE(Connection(endpoint).call("PING").string, "PONG");
        const QString url = u"redis://:p%40ss&w%25rd%23%2F%3F@"_s + endpoint.address();
        QCOMPARE(Connection(*Endpoint::fromUrl(url)).call("PING").string, "PONG");

        endpoint.password = u"mistaken"_s;
        QCOMPARE(failureToOpen(endpoint).cause, Cause::Login);
        VERIFY_CONTAINS(failureToOpen(endpoint).message, u"password is wrong");
        endpoint.password.clear();
        VERIFY_CONTAINS(failureToOpen(endpoint).message, u"needs a password");
    }

    void neverRepeatsThePassword()
    {
        const TestServer server({u"--rename-command"_s, u"AUTH"_s, u"HIDDEN"_s});
        Endpoint endpoint = server.endpoint();
        endpoint.password = u"hunter2"_s;
        QVERIFY(!failureToOpen(endpoint).text().contains(endpoint.password));
    }

    void namesARefusal()
    {
        VERIFY_CONTAINS(failureToOpen({.port = freePort()}).message, u"refused");
        const QTemporaryDir folder;
        VERIFY_CONTAINS(failureToOpen({.socketPath = folder.filePath(u"none"_s)}).message, u"no socket");
    }

    void namesSilence()
    {
        const Proxy silent([](const QByteArray&) { return QByteArray(); });
        QCOMPARE(failureToOpen(silent.endpoint(), {.connect = 200ms}).cause, Cause::TimedOut);
    }

    void sendsNoPasswordToWhatIsNotRedis()
    {
        std::atomic<bool> sawPassword = false;
        const Proxy web([&](const QByteArray& sent) {
            sawPassword = sawPassword || sent.contains("hunter2");
            return "HTTP/1.1 400 Bad Request\r\n\r\n"_ba;
        });
        Endpoint endpoint = web.endpoint();
        endpoint.password = u"hunter2"_s;
        QCOMPARE(failureToOpen(endpoint).cause, Cause::NotRedis);
        QVERIFY(!sawPassword);
    }

    void namesAServerThatIsLoading()
    {
        const QTemporaryDir folder;
        TestServer first({u"--dir"_s, folder.path()});
        Pipeline fill;
        // A loading server looks at its clients once in every 2 MB.
        for (int i = 0; i < 500; ++i)
            fill.add("SET", i, std::string(64 << 10, 'x'));
        first.run(fill.add("CONFIG", "SET", "rdbcompression", "no").add("SAVE"));
        const PrivateServer second({u"--dir"_s, folder.path(), u"--key-load-delay"_s, u"20000"_s});
        QCOMPARE(failureToOpen(second.endpoint()).cause, Cause::Loading);
    }

    void returnsToItsDatabase()
    {
        TestServer server;
        server("SET", "where", "zero");
        server("SELECT", 9);
        server("SET", "where", "nine");
        Endpoint endpoint = server.endpoint();
        endpoint.database = 9;
        Connection connection(endpoint);
        QCOMPARE(connection.call("GET", "where").string, "nine");
        QCOMPARE(server("CLIENT", "KILL", "TYPE", "normal").integer, 1);
        QCOMPARE(connection.call("GET", "where").string, "nine");

        endpoint.database = 99;
        VERIFY_CONTAINS(failureToOpen(endpoint).message, u"Database 99");
    }

    void takesNoCursorToANewLink()
    {
        TestServer server;
        Connection connection(server.endpoint());
        connection.open();
        QCOMPARE(server("CLIENT", "KILL", "TYPE", "normal").integer, 1);
        QVERIFY(connection.call("SCAN", 0).isArray());
        QCOMPARE(server("CLIENT", "KILL", "TYPE", "normal").integer, 1);
        QCOMPARE(failureOf([&] { connection.call("SCAN", 12); }).value().cause, Cause::Dropped);
    }

    void neverSendsAWriteTwice()
    {
        TestServer server;
        const Proxy proxy(server.endpoint(), [](QByteArray& sent) { return !sent.contains("INCR"); });
        Connection connection(proxy.endpoint(), Access::Write);
        connection.open();
        QCOMPARE(failureOf([&] { connection.call("INCR", "n"); }).value().cause, Cause::Dropped);
        QTRY_COMPARE(connection.call("GET", "n").string, "1");
    }

    void stopsWhileWaiting()
    {
        TestServer server;
        Connection connection(server.endpoint(), Access::Write);
        std::stop_source stop;
        connection.setStop(stop.get_token());
        connection.send(Pipeline().add("BLPOP", "nothing", 0));
        stop.request_stop();
        QCOMPARE(failureOf([&] { connection.receive(1); }).value().cause, Cause::Stopped);
        connection.setStop({});
        QCOMPARE(connection.call("PING").string, "PONG");
    }

    void countsTheKeysOfEachDatabase()
    {
        TestServer server;
        server.run(Pipeline().add("SELECT", 3).add("MSET", "a", 1, "b", 2));
        Connection connection(server.endpoint());
        const ServerInfo info = readServerInfo(connection);
        QCOMPARE(info.databases.size(), 16);
        QCOMPARE(info.databases[0].keys, 0);
        QCOMPARE(info.databases[3].keys, 2);
        QVERIFY(info.whyNoSizes.isEmpty());
    }

    void worksWithFewRights()
    {
        TestServer server;
        Connection connection(server.addUser("reader", u"~app:* +@read -memory"_s));
        const ServerInfo info = readServerInfo(connection);
        QCOMPARE(info.product(), u"Redis");
        VERIFY_CONTAINS(info.whyNoSizes, u"may not run MEMORY USAGE");
        QVERIFY(info.whyNoEncodings.isEmpty());
        QVERIFY(!info.databases[1].keys);
    }
};

TEST_SUITE(ConnectionTest)
#include "connection_test.moc"
