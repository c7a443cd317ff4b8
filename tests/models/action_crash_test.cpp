#include "action_stage.h"
#include "support/proxy.h"

#include <QSemaphore>

#include <atomic>
#include <csignal>
#include <thread>

using namespace models;
using namespace redis;
using namespace tests;

class ActionCrashTest : public QObject {
    Q_OBJECT

    static void startChild(QProcess& child, const Endpoint& target, const Journal& journal)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"ACTION_TARGET"_s, target.url());
        environment.insert(u"ACTION_JOURNAL"_s, journal.path());
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {u"action_child"_s});
    }

    /// Counts down the pieces that a client sends, from the last step before its first change.
    struct Fuse {
        void set(int pieces)
        {
            isLit = false;
            left = pieces;
        }

        bool blows(const QByteArray& sent)
        {
            if (!isLit) {
                isLit = sent.contains("$4\r\nTIME\r\n");
                return false;
            }
            return --left == 0;
        }

        std::atomic<bool> isLit = false;
        std::atomic<int> left = 0;
    };

    /// The server may still be working through what a client sent before it died.
    static void awaitQuiet(ActionStage& stage)
    {
        const auto clients = [&] { return Info(stage.server("INFO", "clients")).number("connected_clients"); };
        while (clients() > 1)
            QThread::msleep(1);
    }

    static void limitMemory(ActionStage& stage, bool isOut)
    {
        stage.server("CONFIG", "SET", "maxmemory", isOut ? 1 : 0);
    }

private slots:
    void undoRestoresAllAfterAKill()
    {
        ActionStage stage;
        stage.fillForEveryAction();
        const Contents before = stage.contents();
        Fuse fuse;
        std::atomic<qint64> victim = 0;
        std::atomic<bool> losesPiece = false;
        const Proxy proxy(stage.server.endpoint(), [&](QByteArray& sent) {
            if (!fuse.blows(sent))
                return true;
            ::kill(pid_t(victim), SIGKILL);
            if (losesPiece)
                sent.clear();
            return false;
        });

        int kills = 0;
        for (int point = 1;; ++point) {
            fuse.set(point);
            losesPiece = point % 3 == 0;
            QProcess child;
            startChild(child, proxy.endpoint(), stage.journal);
            victim = child.processId();
            QVERIFY(victim > 0 && child.waitForFinished());
            awaitQuiet(stage);
            const ActionRecord record = stage.journal.history().at(0);
            if (record.state == ActionState::Done)
                break;
            ++kills;
            QCOMPARE(child.exitStatus(), QProcess::CrashExit);
            QCOMPARE(record.state, ActionState::Interrupted);
            stage.undo({record.id});
            COMPARE_CONTENTS(stage.contents(), before);
            QCOMPARE(stage.journal.find(record.id).state, ActionState::Undone);
        }
        QVERIFY(kills > 20);
    }

    void undoRestoresAllAfterADroppedLink_data()
    {
        QTest::addColumn<bool>("outOfMemory");
        QTest::newRow("with room") << false;
        QTest::newRow("out of memory") << true;
    }

    void undoRestoresAllAfterADroppedLink()
    {
        QFETCH(bool, outOfMemory);
        ActionStage stage;
        stage.fillForEveryAction();
        const Contents before = stage.contents();
        Fuse fuse;
        const Proxy proxy(stage.server.endpoint(), [&](const QByteArray& sent) { return !fuse.blows(sent); });
        Plan plan = planOfEveryAction(stage.reader);
        plan.endpoint = proxy.endpoint();
        stage.reader.close();

        int drops = 0;
        for (int point = 1;; ++point) {
            fuse.set(point);
            limitMemory(stage, outOfMemory);
            const ActionReport report = stage.apply(plan);
            awaitQuiet(stage);
            limitMemory(stage, false);
            if (!report.endedBy)
                break;
            ++drops;
            QCOMPARE(report.endedBy->cause, Cause::Dropped);
            QCOMPARE(stage.stateOf(report), ActionState::Interrupted);
            stage.undo(report);
            COMPARE_CONTENTS(stage.contents(), before);
            QCOMPARE(stage.stateOf(report), ActionState::Undone);
        }
        QVERIFY(drops > 20);
    }

    void anUndoThatLosesItsLinkCanBeRepeated()
    {
        ActionStage stage;
        stage.fillForEveryAction();
        const Contents before = stage.contents();
        Fuse fuse;
        const Proxy proxy(stage.server.endpoint(), [&](const QByteArray& sent) { return !fuse.blows(sent); });
        const Plan plan = planOfEveryAction(stage.reader);
        stage.reader.close();

        int drops = 0;
        for (int point = 1; fuse.left <= 0; ++point) {
            const ActionReport report = stage.apply(plan);
            fuse.set(point);
            const UndoReport first = undo(permitFor(proxy.endpoint()), stage.journal, *report.action);
            awaitQuiet(stage);
            if (first.endedBy) {
                ++drops;
                QCOMPARE(stage.stateOf(report), ActionState::PartlyUndone);
                stage.undo(report);
            }
            // A receipt or draft whose removal was cut off expires by itself.
            for (const Reply& helper : stage.server("KEYS", "*:agentlens-*").items) {
                QVERIFY(stage.server("TTL", helper.string).integer > 0);
                stage.server("DEL", helper.string);
            }
            COMPARE_CONTENTS(stage.contents(), before);
        }
        QVERIFY(drops > 20);
    }

    void twoCopiesShareTheJournal()
    {
        ActionStage stage;
        stage.fillForEveryAction();
        const Contents before = stage.contents();
        Fuse fuse;
        fuse.set(30);
        QSemaphore reached;
        QSemaphore resumed;
        const Proxy proxy(stage.server.endpoint(), [&](const QByteArray& sent) {
            if (fuse.blows(sent)) {
                reached.release();
                resumed.tryAcquire(1, 10'000);
            }
            return true;
        });
        QProcess child;
        startChild(child, proxy.endpoint(), stage.journal);
        QVERIFY(reached.tryAcquire(1, 60'000));

        const ActionRecord running = stage.journal.history().at(0);
        QCOMPARE(running.state, ActionState::Running);
        QVERIFY(!running.canUndo());
        QCOMPARE(failureOf([&] { stage.undo({running.id}); }).value().cause, Cause::Busy);
        QCOMPARE(failureOf([&] { stage.journal.purge(running.id); }).value().cause, Cause::Busy);
        stage.journal.purgeOlder(never);

        resumed.release();
        for (int i = 0; i < 10; ++i)
            QCOMPARE(stage.undo(stage.apply(stage.planner().warmUp({{"mine", "x", 1h}}))).counts().changed, 1);
        QVERIFY(child.waitForFinished());
        QCOMPARE(child.exitCode(), 0);
        QCOMPARE(stage.journal.history().size(), 11);
        QCOMPARE(stage.journal.find(running.id).state, ActionState::Done);
        stage.undo({running.id});
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void noAcknowledgedWriteIsLost_data() { undoRestoresAllAfterADroppedLink_data(); }

    void noAcknowledgedWriteIsLost()
    {
        QFETCH(bool, outOfMemory);
        ActionStage stage;
        constexpr int smallCount = 60;
        Names doomed{"big"};
        for (int i = 0; i < smallCount; ++i)
            doomed.push_back("small:" + std::to_string(i));
        for (const std::string& key : doomed)
            stage.fill(key, "list", key == "big" ? 300 : 3, 1000);
        stage.fill("chat", "list", 3000, 10);
        Plan plan = stage.planner().unlink(doomed);
        plan.append(stage.planner().trim(std::vector<KeyTrim>{{"chat", 20, ListEnd::Tail}}));
        std::map<std::string, Names> written;
        for (const PlanRow& row : plan.rows)
            written[row.key] = stage.items(row.key);

        std::atomic<int> count = 0;
        std::jthread writer([&](const std::stop_token& stop) {
            Connection connection(stage.server.endpoint(), Access::Write);
            while (!stop.stop_requested()) {
                const std::string& key = plan.rows[size_t(count * 7) % plan.rows.size()].key;
                const std::string item = std::to_string(++count);
                // A script that starts with a removal may write even when the server is out of memory.
                connection.call("EVAL", "redis.call('DEL', 'none') redis.call('RPUSH', KEYS[1], ARGV[1])", 1, key, item)
                    .checked();
                written[key].push_back(item);
            }
        });
        QTRY_VERIFY(count > 100);
        limitMemory(stage, outOfMemory);
        const ActionReport report = stage.apply(plan);
        writer.request_stop();
        writer.join();
        limitMemory(stage, false);
        QVERIFY(report.counts().changed > 0);
        QCOMPARE(report.counts().failed, 0);

        stage.undo(report, {.beside = true});
        for (const auto& [key, expected] : written) {
            Names found = stage.items(key + ":restored-1");
            std::ranges::move(stage.items(key), std::back_inserter(found));
            QVERIFY2(found == expected, key.c_str());
        }
    }
};

TEST_SUITE(ActionCrashTest)
#include "action_crash_test.moc"
