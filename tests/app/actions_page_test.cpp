#include "app/demo/frameworks.h"
#include "app/demo/support_bot.h"
#include "models/common/files.h"
#include "models/findings/marks_store.h"
#include "support/agent_data.h"
#include "support/suite.h"
#include "window.h"

#include <QComboBox>
#include <QTabBar>

using namespace tests;

class ActionsPageTest : public QObject {
    Q_OBJECT

    static app::WindowRequest actionsOf(const QString& target)
    {
        return {.target = target, .page = app::Page::Actions};
    }

    static bool isAudited(Window& window)
    {
        return QTest::qWaitFor([&] { return !window.view().auditor().isWorking(); }, 60'000);
    }

    /// Each key's content, and its deadline to the nearest few seconds.
    static std::map<std::string, std::pair<std::string, int64_t>> everything(TestServer& server)
    {
        std::map<std::string, std::pair<std::string, int64_t>> keys;
        for (const redis::Reply& key : server("KEYS", "*").items) {
            const int64_t left = server("PTTL", key.string).integer;
            keys[key.string] = {server("DEBUG", "DIGEST-VALUE", key.string)[0].string,
                                left < 0 ? 0 : redis::now() + left};
        }
        return keys;
    }

    static QStringList debugging()
    {
        const bool needsLeave = bool(redis::attempt([] {
            redis::PrivateServer({u"--enable-debug-command"_s, u"yes"_s});
        }));
        return needsLeave ? QStringList{u"--enable-debug-command"_s, u"yes"_s} : QStringList();
    }

private slots:
    void init() { QFile::remove(models::ProfileStore().path()); }

    void aNewcomerClearsEveryFindingOfTheDemoAndUndoesItAll()
    {
        TestServer server(debugging());
        app::SupportBot(server.admin(), {.sessions = 600, .cacheEntries = 300, .lifetimes = 10}).fill();
        app::writeFrameworkSessions(server.admin());
        const auto before = everything(server);
        Window window(actionsOf(server.url()));
        QVERIFY(isAudited(window));
        if (window.view().auditor().findings()->isPartial)
            window.click("partial");

        std::set<std::string> rules;
        int actions = 0;
        for (; isAudited(window) && !window.view().auditor().findings()->all.empty(); ++actions) {
            QVERIFY2(actions < 60, qPrintable(window.text("findings")));
            for (const models::Finding& finding : window.view().auditor().findings()->all)
                rules.insert(finding.rule->id);
            window.click("noAction");
            if (!window.shown("review")) {
                window.choose("dismiss", {});
                continue;
            }
            window.click("review");
            window.applyChange();
            VERIFY_CONTAINS(window.text("resultFigures"), u"0\nskipped\n0\nfailed");
            window.click("done");
        }
        QCOMPARE(window.text("noFindings"), u"Nothing to mend");
        QVERIFY(rules.size() >= 12);

        for (int row = 0; row < std::ssize(window.view().desk().history()); ++row) {
            window.clickRow("history", window.the<QAbstractItemView>("history").model()->index(row, 0));
            window.applyChange();
            VERIFY_CONTAINS(window.text("resultFigures"), u"0\nskipped\n0\nfailed");
            QTRY_COMPARE(window.view().desk().history()[row].state, models::ActionState::Undone);
        }
        const auto after = everything(server);
        QCOMPARE(after.size(), before.size());
        for (const auto& [key, was] : before) {
            QVERIFY2(after.at(key).first == was.first, key.c_str());
            QVERIFY2(std::abs(after.at(key).second - was.second) < 3000, key.c_str());
        }
    }

    void onlyTickedKeysChangeAndOnlyWhenUnlockedAndConfirmed()
    {
        TestServer server;
        server("MSET", "a:1", 1, "a:2", 2, "b:1", 3);
        models::ProfileStore().save({u"live"_s, server.endpoint(), true});
        Window window(actionsOf(u"live"_s));
        window.choose("otherAction", u"Set expiry"_s);
        window.type("pattern", u"a:*"_s);
        for (const QString& refused : {u"0"_s, u"-1"_s, u"soon"_s, u"900 years"_s}) {
            window.enter("ttl", refused);
            VERIFY_CONTAINS(window.text("chooseProblem"), u"Expire after");
        }
        window.enter("ttl", u"1h 30m"_s);
        AWAIT_TEXT(window, "plan", u"never → ");
        window.clickRow("plan", u"a:2"_s);
        auto& plan = window.the<QAbstractItemView>("plan");
        plan.setCurrentIndex(plan.model()->index(1, 0));
        QTest::keyClick(&plan, Qt::Key_Space);
        window.click("showCommands");
        VERIFY_CONTAINS(window.the("planDetail").property("plainText").toString(), u"a:1");

        window.enter("confirm", u"live"_s);
        QVERIFY(!window.the("apply").isEnabled());
        window.view().desk().unlock(300ms);
        QTRY_VERIFY(window.shown("locked"));
        window.click("lock");
        window.enter("confirm", u"Live!"_s);
        QTRY_VERIFY(!window.view().desk().isWorking());
        QVERIFY(!window.the("apply").isEnabled());
        window.enter("confirm", u"live"_s);
        QCOMPARE(server("TTL", "a:1").integer, -1);

        window.applyChange();
        QVERIFY(server("TTL", "a:1").integer > 5300);
        QCOMPARE(server("TTL", "a:2").integer, -1);
        window.click("purgeNow");
        window.click("yes");
        AWAIT_TEXT(window, "record", u"purged");
        QVERIFY(!window.shown("apply"));
    }

    void aSupportOnlyConnectionHasNoWayToWrite()
    {
        TestServer server;
        server("SET", "token_limit:u", 5);
        models::ProfileStore().save({u"help"_s, server.endpoint(), false, true});
        Window window(actionsOf(u"help"_s));
        window.clickRow("findings", u"Stuck quota"_s);
        AWAIT_TEXT(window, "finding", u"support only");
        for (const char* name : {"lock", "review", "otherAction"})
            QVERIFY2(!window.shown(name), name);

        models::ActionDesk& desk = window.view().desk();
        desk.unlock();
        desk.review(desk.request());
        QTRY_COMPARE(desk.step(), models::ActionDesk::Step::Review);
        desk.apply(u"help"_s, {});
        QCOMPARE(desk.failure().value().cause, redis::Cause::Denied);
        QCOMPARE(server("TTL", "token_limit:u").integer, -1);
    }

    void missingRightsAreFoundInTheReview()
    {
        TestServer server;
        server("SET", "token_limit:u", 5);
        server.addUser("viewer", u"~* +@read +info +time +ping"_s);
        Window window(actionsOf(u"unix://viewer:secret@"_s + server.endpoint().socketPath));
        window.click("lock");
        window.clickRow("findings", u"Stuck quota"_s);
        window.click("review");
        AWAIT_TEXT(window, "applyProblem", u"EVAL");
    }

    void aFolderIsDeletedAloneAndCanBeStopped()
    {
        TestServer server;
        redis::Pipeline fill;
        for (int i = 0; i < 300; ++i)
            fill.add("SET", "u[12]:" + std::to_string(i), 1).add("SET", "u1:" + std::to_string(i), 1);
        server.run(fill);
        Window window({.target = server.url(), .page = app::Page::Memory});
        window.the<QTabBar>("memoryTabs").setCurrentIndex(1);
        QTRY_VERIFY(window.hasScanned() && !window.text("breakdown").contains(u"{id}"));
        window.clickRow("breakdown", u"u[12]:"_s);
        window.choose("selectionActions", u"Delete"_s);
        window.click("review");
        AWAIT_TEXT(window, "planFigures", u"300\nkeys are deleted");
        window.the<QComboBox>("rate").setCurrentText(u"10 keys a second"_s);
        window.click("locked");
        window.click("apply");
        QTRY_VERIFY(server("DBSIZE").integer < 600);
        window.click("stopAction");
        AWAIT_TEXT(window, "history", u"Stopped");
        QCOMPARE(server("KEYS", "u1:*").items.size(), 300);
        QVERIFY(server("DBSIZE").integer > 300);
        window.click("undoNow");
        window.applyChange();
        QCOMPARE(server("DBSIZE").integer, 600);
    }

    void anIdleSessionThatWakesUpKeepsAllItsKeys()
    {
        TestServer server;
        for (const std::string id : {"asleep", "woken"}) {
            addSession(server, id, "u", 2);
            server.makeIdle("agent:session:" + id, 8 * 24h);
            server.makeIdle("agent:dialogue:" + id, 8 * 24h);
        }
        Window window(actionsOf(server.url()));
        window.clickRow("findings", u"Idle keys"_s);
        window.click("review");
        AWAIT_TEXT(window, "planFigures", u"4\nkeys are deleted");
        server("LPUSH", "agent:dialogue:woken", said("user", "I am back"));
        window.applyChange();
        VERIFY_CONTAINS(window.text("outcomes"), u"agent:session:woken skipped Its session is in use again");
        QCOMPARE(server("DBSIZE").integer, 2);
    }

    void aSessionThatIsUntickedStaysInItsIndex()
    {
        TestServer server;
        for (const std::string id : {"goes", "stays"}) {
            server("SET", "agno:sessions:" + id,
                   R"({"session_id":")" + id + R"(","runs":[{"messages":[)" + said("user", "hi") + "]}]}");
            server("SADD", "agno:sessions:index:agent_id:bot", id);
        }
        Window window(actionsOf(server.url()));
        QTRY_VERIFY(window.hasScanned());
        window.choose("otherAction", u"Delete"_s);
        window.enter("pattern", u"agno:sessions:[gs]*"_s);
        AWAIT_TEXT(window, "plan", u"index:agent_id:bot");
        QAbstractItemModel& plan = *window.the<QAbstractItemView>("plan").model();
        QVERIFY(plan.setData(plan.index(1, 0), Qt::Unchecked, Qt::CheckStateRole));
        window.applyChange();
        QCOMPARE(server("SCARD", "agno:sessions:index:agent_id:bot").integer, 1);
        QCOMPARE(server("SISMEMBER", "agno:sessions:index:agent_id:bot", "stays").integer, 1);
    }

    void aListOfUnknownOrderNeedsItsEndNamed()
    {
        TestServer server;
        server("RPUSH", "log", "old", "middle", "new");
        Window window(actionsOf(server.url()));
        window.choose("otherAction", u"Trim"_s);
        window.type("pattern", u"log"_s);
        window.enter("keep", u"1"_s);
        AWAIT_TEXT(window, "endQuestion", u"Head: old\nTail: new");
        QVERIFY(!window.shown("apply"));
        window.click("back");
        window.the<QComboBox>("newestEnd").setCurrentIndex(2);
        window.click("review");
        AWAIT_TEXT(window, "consequence", u"the last to stay: new\nThe first to go: middle");
        window.applyChange();
        QCOMPARE(server("LINDEX", "log", 0).string, "new");
    }

    void warmsUpFromASpreadsheet()
    {
        TestServer server;
        server("SET", "k:live", "kept", "EX", 600);
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"rows.csv"_s);
        models::writeFile(path, "\xEF\xBB\xBFKey;Value;TTL\r\nk:new;fresh;\r\nk:live;other;\r\nk:bad;x;never ever\r\n");
        Window window(actionsOf(server.url()));
        window.choose("otherAction", u"Warm up"_s);
        window.enter("file", path);
        AWAIT_TEXT(window, "planFigures", u"1\nnew entry\n1\nbad row, left out\n1\nalready cached");
        VERIFY_CONTAINS(window.text("planWarnings"), u"Line 4");
        window.applyChange();
        QCOMPARE(server("GET", "k:new").string, "fresh");
        QCOMPARE(server("GET", "k:live").string, "kept");
    }

    void marksAndDismissalsAreKeptForTheConnection()
    {
        TestServer server;
        server("SET", "token_limit:u", 5);
        server("SET", "blob", std::string(300'000, 'x'));
        {
            Window window(actionsOf(server.url()));
            window.clickRow("findings", u"Stuck quota"_s);
            window.choose("dismiss", u"token_limit:{user}"_s);
            window.click("marks");
            window.type("big_key_bytes", u"200 KB"_s);
            window.click("saveMarks");
            QTRY_COMPARE(models::loadMarks({.endpoint = server.endpoint()}).bigKeyBytes, 200 << 10);
        }
        Window window(actionsOf(server.url()));
        AWAIT_TEXT(window, "findings", u"Big key · blob");
        QVERIFY(!window.text("findings").contains(u"quota"));
    }
};

TEST_SUITE(ActionsPageTest)
#include "actions_page_test.moc"
