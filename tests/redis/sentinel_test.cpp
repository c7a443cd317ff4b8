#include "support/opening.h"
#include "support/proxy.h"
#include "support/test_sentinels.h"

using namespace redis;
using namespace tests;

class SentinelTest : public QObject {
    Q_OBJECT

private slots:
    void findsThePrimaryAndNamesMistakes()
    {
        TestSentinels set(u"watchword"_s);
        set.primary()("SET", "k", "v");
        const Endpoint byUrl = *Endpoint::fromUrl(set.url() + u"?sentinel_password=watchword"_s);
        QCOMPARE(Connection(byUrl).call("GET", "k").string, "v");
        QCOMPARE(Connection(byUrl).topology().nodes.at(0).address, set.primaryPlace());

        const Failure locked = failureToOpen(*Endpoint::fromUrl(set.url()));
        QVERIFY(locked.cause == Cause::Login && locked.step == Failure::Step::Sentinel);
        Endpoint wrong = set.endpoint();
        wrong.sentinel->primaryName = u"typo"_s;
        VERIFY_CONTAINS(failureToOpen(wrong).text(),
                        u"no primary named typo. Give one of these as the primary's name: agents");
        VERIFY_CONTAINS(failureToOpen({.port = wrong.port, .password = u"watchword"_s}).text(), u"is a sentinel");
        VERIFY_CONTAINS(
            failureToOpen({.socketPath = set.primary().endpoint().socketPath, .sentinel = Sentinel{u"agents"_s}})
                .text(),
            u"is not a sentinel");

        // The sentinels' word is checked.
        Proxy toReplica(set.replica().endpoint());
        wrong = set.endpoint();
        wrong.addressMap[set.primaryPlace()] = toReplica.endpoint().place();
        VERIFY_CONTAINS(failureToOpen(wrong, {.connect = 1s}).text(), u"is a replica");

        Connection writer(set.endpoint(), Access::Write);
        writer.open();
        set.killSentinel(0);
        QCOMPARE(Connection(set.endpoint()).call("GET", "k").string, "v");
        set.killSentinel(1);
        VERIFY_CONTAINS(failureToOpen(set.endpoint()).text(), u"No sentinel of agents answers");
        pause(150ms, {});
        QCOMPARE(writer.call("DEL", "k").integer, 1);
    }

    void readsFromAReplicaButNeverWritesToOne()
    {
        TestSentinels set;
        Endpoint endpoint = set.endpoint();
        endpoint.readsFromReplicas = true;
        Connection writer(endpoint, Access::Write);
        QCOMPARE(writer.call("INCR", "n").integer, 1);
        set.awaitReplica();
        Connection reader(endpoint);
        QCOMPARE(reader.call("GET", "n").string, "1");
        QCOMPARE(set.replica().calls("get"), 1);
        QVERIFY(reader.topology().nodes.at(0).isReplica);

        // Demoted behind the sentinels' back.
        set.replica()("REPLICAOF", "NO", "ONE");
        set.primary()("REPLICAOF", "127.0.0.1", portForServer());
        QVERIFY(writer.call("INCR", "n").isError("READONLY"));
        VERIFY_CONTAINS(failureOf([&] { writer.call("INCR", "n"); }).value().message, u"no longer the primary");
        QVERIFY(set.primary()("INFO", "errorstats").string.find("READONLY:count=1\r") != std::string::npos);
    }

    void leavesAPrimaryThatHasBeenReplaced()
    {
        TestSentinels set;
        Connection writer(set.endpoint(), Access::Write);
        QCOMPARE(writer.call("INCR", "n").integer, 1);
        Connection reader(set.endpoint());
        reader.open();
        set.failOver();
        QCOMPARE(failureOf([&] { writer.call("INCR", "n"); }).value().cause, Cause::Dropped);
        QCOMPARE(writer.call("INCR", "n").integer, 2);
        QCOMPARE(set.primary()("GET", "n").string, "2");
        QCOMPARE(reader.call("GET", "n").string, "2");
    }

    void triesASilentSentinelOnlyOnce()
    {
        const TestSentinels set;
        std::atomic<int> tries = 0;
        const Proxy silent([&](const QByteArray&) {
            ++tries;
            return QByteArray();
        });
        Endpoint endpoint = set.endpoint();
        endpoint.port = silent.endpoint().port;
        for (int i = 0; i < 2; ++i)
            QCOMPARE(Connection(endpoint, Access::ReadOnly, {.connect = 2s}).call("PING").string, "PONG");
        QCOMPARE(tries, 1);
    }

    void followsAFailoverButNotWithACursor()
    {
        TestSentinels set;
        set.primary()("SET", "k", "v");
        set.awaitReplica();
        Connection reader(set.endpoint());
        Connection scanner(set.endpoint());
        reader.open();
        const std::string before = scanner.topology().slotOwners;
        set.killPrimary();
        Connection waiting(set.endpoint(), Access::ReadOnly, endlessPatience);
        QCOMPARE(causeWhenStopped(waiting, [&] { waiting.open(); }), Cause::Stopped);
        set.failOver();
        QCOMPARE(reader.call("GET", "k").string, "v");
        QCOMPARE(failureOf([&] { scanner.call("SCAN", 12); }).value().cause, Cause::Dropped);
        QVERIFY(scanner.topology().slotOwners != before);
    }
};

TEST_SUITE(SentinelTest)
#include "sentinel_test.moc"
