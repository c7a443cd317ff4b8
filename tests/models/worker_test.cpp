#include "models/common/worker.h"
#include "redis/server_info.h"
#include "support/suite.h"
#include "support/test_server.h"

#include <QThread>

#include <latch>

using models::Worker;

class WorkerTest : public QObject {
    Q_OBJECT

    /// A job that only a stop can end.
    static auto endlessJob(std::latch& begun)
    {
        return [&begun](const Worker::Context& context) {
            begun.count_down();
            redis::pause(1h, context.stop());
            return 0;
        };
    }

private slots:
    void reportsInOrderOnTheOwnersThread()
    {
        QStringList heard;
        const auto hear = [&](const QString& what) {
            heard += QThread::currentThread() == thread() ? what : QString();
        };
        Worker worker;
        worker.run(
            [&](const Worker::Context& context) {
                context.post([&] { hear(u"progress"_s); });
                return QThread::currentThread() == thread() ? u"here"_s : u"elsewhere"_s;
            },
            [&](const redis::Result<QString>& place) { hear(*place); });
        QVERIFY(worker.isBusy());
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(heard, QStringList({u"progress"_s, u"elsewhere"_s}));
    }

    void nothingMoreIsHeardOfASupersededJob()
    {
        QStringList heard;
        std::latch begun(1);
        Worker worker;
        worker.run(
            [&](const Worker::Context& context) {
                context.post([&] { heard += u"old progress"_s; });
                return endlessJob(begun)(context);
            },
            [&](const redis::Result<int>&) { heard += u"old"_s; });
        begun.wait();
        worker.run([](const Worker::Context&) { return 0; }, [&](const redis::Result<int>&) { heard += u"new"_s; });
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(heard, QStringList{u"new"_s});
    }

    void aStoppedJobStillAnswers()
    {
        std::optional<redis::Cause> cause;
        std::latch begun(1);
        Worker worker;
        worker.run(endlessJob(begun), [&](const redis::Result<int>& result) { cause = result.failure().cause; });
        worker.requestStop();
        QTRY_COMPARE(cause, redis::Cause::Stopped);
    }

    void endsItsJobWhenDestroyed()
    {
        bool isHeard = false;
        std::latch begun(1);
        {
            Worker worker;
            worker.run(endlessJob(begun), [&](const redis::Result<int>&) { isHeard = true; });
            begun.wait();
        }
        QCoreApplication::processEvents();
        QVERIFY(!isHeard);
    }

    void closesAnIdleConnectionUntilItIsNeeded()
    {
        tests::TestServer server;
        const auto figure = [&](const char* name) { return redis::Info(server("INFO")).number(name); };
        Worker worker(server.endpoint());
        const auto isAnswered = [&] {
            bool isPong = false;
            worker.run([](const Worker::Context& context) { return context.connection().call("PING").string; },
                       [&](const redis::Result<std::string>& reply) { isPong = reply && *reply == "PONG"; });
            return QTest::qWaitFor([&] { return !worker.isBusy(); }, 20'000) && isPong;
        };
        QVERIFY(isAnswered());
        const auto connections = figure("total_connections_received");
        QVERIFY(isAnswered());
        QCOMPARE(figure("total_connections_received"), connections);
        QCOMPARE(figure("connected_clients"), 2);
        QTRY_COMPARE_WITH_TIMEOUT(figure("connected_clients"), 1, 60'000);
        QVERIFY(isAnswered());
    }
};

TEST_SUITE(WorkerTest)
#include "worker_test.moc"
