#include "redis/batches.h"
#include "support/suite.h"
#include "support/test_server.h"

#include <latch>
#include <numeric>

using namespace redis;
using namespace tests;

class BatchesTest : public QObject {
    Q_OBJECT

private slots:
    void twoConnectionsReadAndTheOrderHolds()
    {
        TestServer server;
        Connection connection(server.endpoint());
        std::latch bothAtWork(2);
        std::vector<const Connection*> readers(40);
        std::vector<size_t> finished;
        const auto read = [&](Connection& own, size_t batch) {
            if (batch < 2)
                bothAtWork.arrive_and_wait();
            own.call("PING").checked();
            readers[batch] = &own;
        };
        readInTandem(connection, readers.size(), read, [&](size_t batch) {
            finished.push_back(readers[batch] ? batch : readers.size());
            return batch < 29;
        });
        std::vector<size_t> expected(30);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(finished, expected);
        QVERIFY(readers[0] != readers[1]);
    }

    void aFailureComesAfterTheBatchesBeforeIt()
    {
        TestServer server;
        Connection connection(server.endpoint());
        size_t finished = 0;
        const auto read = [](Connection& own, size_t batch) { own.call(batch == 17 ? "GET" : "PING").checked(); };
        const auto outcome =
            attempt([&] { readInTandem(connection, 40, read, [&](size_t) { return ++finished > 0; }); });
        QVERIFY(!outcome);
        VERIFY_CONTAINS(outcome.failure().message, u"wrong number of arguments");
        QCOMPARE(finished, 17);
    }

    void aServerThatIsFullLeavesTheWorkToOne()
    {
        TestServer server;
        Connection connection(server.endpoint());
        connection.open();
        server("CONFIG", "SET", "maxclients", 1).checked();
        size_t finished = 0;
        readInTandem(
            connection, 200, [](Connection& own, size_t) { own.call("PING").checked(); },
            [&](size_t) { return ++finished > 0; });
        QCOMPARE(finished, 200);
    }

    void aStopEndsBothReaders()
    {
        TestServer server;
        Connection connection(server.endpoint());
        std::stop_source stop;
        connection.setStop(stop.get_token());
        std::latch bothAtWork(2);
        const auto read = [&](Connection& own, size_t) {
            bothAtWork.arrive_and_wait();
            stop.request_stop();
            pause(1h, own.stop());
        };
        const auto outcome = attempt([&] { readInTandem(connection, 40, read, [](size_t) { return true; }); });
        QVERIFY(!outcome && outcome.failure().cause == Cause::Stopped);
    }
};

TEST_SUITE(BatchesTest)
#include "batches_test.moc"
