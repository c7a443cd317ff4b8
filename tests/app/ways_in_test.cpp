#include "program.h"
#include "support/agent_data.h"
#include "support/suite.h"
#include "support/test_certificates.h"
#include "support/test_cluster.h"
#include "support/test_sentinels.h"
#include "support/test_sshd.h"
#include "window.h"

using namespace tests;

/// A scan, a session, an action and its undo through each way in: in the window, and on the command line.
class WaysInTest : public QObject {
    Q_OBJECT

    static constexpr int sessionCount = 30;
    static constexpr int bigListLength = 3000;

    /// One list is too big to be backed up in one piece, which takes a transaction and a helper key.
    static void fill(redis::Connection& admin)
    {
        redis::Pipeline pipeline;
        for (int i = 0; i < sessionCount; ++i) {
            const std::string id = "s" + std::to_string(i);
            pipeline.add("HSET", "agent:session:" + id, "user_id", "u-1")
                .add("LPUSH", "agent:dialogue:" + id, said("user", "hello"), said("assistant", "this is " + id))
                .add("SET", "junk:" + id, id);
        }
        for (int i = 0; i < bigListLength; ++i)
            pipeline.add("RPUSH", "junk:big", std::string(100, 'x') + std::to_string(i));
        for (const redis::Reply& reply : admin.run(pipeline))
            reply.checked();
    }

    static int64_t keyCount(const redis::Endpoint& endpoint)
    {
        return redis::Connection(endpoint).call("DBSIZE").integer;
    }

    static void applyReviewed(Window& window)
    {
        window.the("apply");
        if (window.shown("locked"))
            window.click("locked");
        window.click("apply");
        window.the("done");
    }

    static void workInTheWindow(const redis::Endpoint& endpoint)
    {
        Window window({.target = u"remote"_s, .session = u"s17"_s, .page = app::Page::Sessions});
        AWAIT_TEXT(window, "coverage", u"91 keys · complete");
        AWAIT_TEXT(window, "chat", u"this is s17");

        Window actions({.target = u"remote"_s, .page = app::Page::Actions});
        actions.choose("otherAction", u"Set expiry"_s);
        actions.type("pattern", u"junk:s*"_s);
        actions.enter("ttl", u"1h"_s);
        applyReviewed(actions);
        VERIFY_CONTAINS(actions.text("resultFigures"), u"30\nchanged\n0\nskipped\n0\nfailed");
        redis::Connection reader(endpoint);
        for (int i = 0; i < sessionCount; ++i)
            QVERIFY(reader.call("PTTL", "junk:s" + std::to_string(i)).integer > 0);

        actions.click("done");
        QTRY_VERIFY(!actions.view().desk().history().empty() &&
                    actions.view().desk().history().front().state == models::ActionState::Done);
        actions.clickRow("history", actions.the<QAbstractItemView>("history").model()->index(0, 0));
        applyReviewed(actions);
        for (int i = 0; i < sessionCount; ++i)
            QCOMPARE(reader.call("PTTL", "junk:s" + std::to_string(i)).integer, -1);
    }

    /// `meanwhile` comes between the action and its undo.
    static void workOnTheCommandLine(const redis::Endpoint& endpoint, const QString& target,
                                     const std::function<void()>& meanwhile, const QStringList& undoOptions)
    {
        const Ran report = runProgram({u"report"_s, target, u"--quick"_s, u"--json"_s});
        QVERIFY2(report.status == 0, qPrintable(report.err));
        QCOMPARE(report.json()["keys"].scalar(), "91");
        VERIFY_CONTAINS(runProgram({u"session"_s, target, u"s4"_s}).out, u"this is s4");

        const Ran removal = runProgram({u"unlink"_s, target, u"--match"_s, u"junk:*"_s, u"--apply"_s, u"--json"_s});
        QVERIFY2(removal.status == 0, qPrintable(removal.err + removal.out));
        QCOMPARE(keyCount(endpoint), 2 * sessionCount);
        meanwhile();
        const QString action = toText(removal.json()["action"].scalar());
        const Ran undo = runProgram(QStringList{u"undo"_s, target, action, u"--apply"_s} + undoOptions);
        QVERIFY2(undo.status == 0, qPrintable(undo.err + undo.out));
        QCOMPARE(keyCount(endpoint), 91);
        QCOMPARE(redis::Connection(endpoint).call("LLEN", "junk:big").integer, bigListLength);
    }

    static void work(
        const redis::Endpoint& endpoint, const std::function<void()>& meanwhile = [] {},
        const QStringList& undoOptions = {})
    {
        redis::Connection admin(endpoint, redis::Access::Write);
        fill(admin);
        models::ProfileStore().save({u"remote"_s, endpoint});
        workInTheWindow(endpoint);
        // A URL cannot name an SSH configuration.
        if (!QTest::currentTestFailed())
            workOnTheCommandLine(endpoint, endpoint.ssh ? u"remote"_s : endpoint.url(), meanwhile, undoOptions);
    }

private slots:
    void init() { QFile::remove(models::ProfileStore().path()); }

    void overTls()
    {
        const TestCertificates certificates;
        const TlsServer server(certificates);
        work(server.secureEndpoint());
    }

    void throughSsh()
    {
        const TestSshd sshd;
        const TestServer server;
        work(sshd.tunnelled(server.endpoint()));
        // This process, and four commands.
        QVERIFY(sshd.logins() <= 6);
    }

    void throughSentinelAndAFailover()
    {
        TestSentinels set;
        work(set.endpoint(), [&] { set.failOver(); }, {u"--force"_s});
    }

    void onAClusterThatIsResharded()
    {
        TestCluster cluster;
        work(cluster.endpoint(), [&] {
            for (const char* key : {"junk:big", "junk:s1", "junk:s2"})
                cluster.migrate(redis::slotOf(key), (cluster.ownerOf(key) + 1) % TestCluster::primaryCount);
        });
    }

    void onAClusterOverTlsThroughSsh()
    {
        const TestSshd sshd;
        const TestCertificates certificates;
        const TestCluster cluster({.certificates = &certificates});
        work(sshd.tunnelled(cluster.endpoint(2)));
    }
};

TEST_SUITE(WaysInTest)
#include "ways_in_test.moc"
