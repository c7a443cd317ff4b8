#include "models/caches/cache_key.h"
#include "models/common/files.h"
#include "models/findings/marks_store.h"
#include "models/values/json.h"
#include "support/application.h"
#include "support/suite.h"
#include "support/test_server.h"
#include "views/charts/time_chart.h"
#include "window.h"

#include <QTabBar>

#include <list>

using namespace tests;

/// The steps of docs/job-timeouts.md.
class OnCallJobTest : public QObject {
    Q_OBJECT

    static constexpr int auditLength = 60'000;

    static void fill(TestServer& server)
    {
        server("EVAL", "for i = 1, ARGV[1] do redis.call('RPUSH', KEYS[1], 'search ' .. i .. string.rep('.', 30)) end",
               1, "travel:audit", auditLength);
        redis::Pipeline keys;
        for (int i = 0; i < 40; ++i) {
            const std::string question = "question " + std::to_string(i);
            keys.add("SET", models::cacheKey(question, "m", models::Value::object(), {.version = "v2"}), "answer", "EX",
                     2000 + 90 * i);
        }
        server.run(keys.add("SET", "agent:lock:refresh", "worker-3"));
    }

    /// With the log's threshold at 0 for just these calls, it holds them and nothing else on any machine.
    static void readWholeAudit(TestServer& server)
    {
        Application application(server.endpoint(), "booking-api");
        server("CONFIG", "SET", "slowlog-log-slower-than", 0);
        for (int i = 0; i < 3; ++i)
            application.call("LRANGE", "travel:audit", 0, -1);
        server("CONFIG", "SET", "slowlog-log-slower-than", 5'000'000);
    }

    /// Waits until the keyboard has been led to this widget or into it, and returns what has it.
    static QWidget* keyboardAt(Window& window, const char* name)
    {
        QWidget& widget = window.the(name);
        const auto hasIt = [&] { return window.focusWidget() == &widget || widget.isAncestorOf(window.focusWidget()); };
        if (!QTest::qWaitFor(hasIt, 20'000))
            qFatal("In %s, the keyboard is at the %s \"%s\", and not at %s", qPrintable(window.text("actionTitle")),
                   window.focusWidget()->metaObject()->className(), qPrintable(window.focusWidget()->objectName()),
                   name);
        return window.focusWidget();
    }

    /// From the review to the result, with the keyboard alone.
    static void confirmAndApply(Window& window)
    {
        window.the("apply");
        if (window.shown("locked"))
            QTest::keyClick(keyboardAt(window, "locked"), Qt::Key_Space);
        QWidget* name = keyboardAt(window, "confirm");
        QTest::keyClicks(name, u"travel-prod"_s);
        QTRY_VERIFY_WITH_TIMEOUT(window.the("apply").isEnabled(), 20'000);
        for (int stop = 0; stop < 3 && window.focusWidget() != window.shown("apply"); ++stop)
            QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
        QTest::keyClick(keyboardAt(window, "apply"), Qt::Key_Space);
        keyboardAt(window, "done");
    }

    static void openTab(Window& window, const char* name, int tab)
    {
        auto& tabs = window.the<QTabBar>(name);
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
    }

    static QStringList chartMarks(Window& window)
    {
        QStringList labels;
        for (const views::TimeMark& mark : static_cast<views::TimeChart&>(window.the("memoryChart")).plot().marks)
            labels += mark.label;
        return labels;
    }

private slots:
    void init() { QFile::remove(models::ProfileStore().path()); }
    void cleanup() { init(); }

    void findsTheCauseCleansUpVerifiesUndoesAndWarms()
    {
        const redis::Endpoint endpoint{.port = portForServer()};
        const QStringList options{
            u"--bind"_s, endpoint.host, u"--port"_s, QString::number(endpoint.port), u"--slowlog-log-slower-than"_s,
            u"5000000"_s};
        std::optional<TestServer> server(std::in_place, options);
        fill(*server);
        readWholeAudit(*server);
        const models::Profile profile{.name = u"travel-prod"_s, .endpoint = endpoint, .production = true};
        models::ProfileStore().save(profile);
        // However fast this machine is, those reads count as slow.
        models::saveMarks(profile, {.slowCommand = 1ms});
        Window window({.target = profile.name});

        // The cause.
        window.click("whyTimeouts");
        AWAIT_TEXT(window, "timeoutCause", u"Likely cause: a big key");
        AWAIT_TEXT(window, "timeoutChecks", u"LRANGE on travel:audit, from booking-api");

        // The clean-up. Nothing says which end of this list is the newest, so the review shows both.
        window.click("mend");
        window.click("review");
        AWAIT_TEXT(window, "endQuestion", u"Tail: search 60000");
        VERIFY_CONTAINS(window.text("endQuestion"), "Head: search 1.");
        window.click("keepTail");
        AWAIT_TEXT(window, "consequence", u"the last to stay: search 59001");
        confirmAndApply(window);
        VERIFY_CONTAINS(window.text("result"), "Verified");
        VERIFY_CONTAINS(window.text("afterwards"), "LTRIM");
        QCOMPARE((*server)("LLEN", "travel:audit").integer, 1000);

        // The guide checks again by itself, and does not blame what the log still holds.
        QTest::keyClick(window.focusWidget(), Qt::Key_Space);
        AWAIT_TEXT(window, "relief", u"no longer: Big keys");
        AWAIT_TEXT(window, "timeoutChecks", u"None since the clean-up; 3 before it");

        // One step too many, and its undo, which leaves the trim as it is.
        window.clickRow("sidebar", u"Actions"_s);
        window.clickRow("findings", u"Stuck lock"_s);
        window.click("review");
        confirmAndApply(window);
        QCOMPARE((*server)("EXISTS", "agent:lock:refresh").integer, 0);
        window.click("done");
        window.clickRow("history", u"Release"_s);
        AWAIT_TEXT(window, "undoFigures", u"1\nkey is put back");
        confirmAndApply(window);
        VERIFY_CONTAINS(window.text("result"), "The server has confirmed");
        QCOMPARE((*server)("GET", "agent:lock:refresh").string, "worker-3");
        QCOMPARE((*server)("LLEN", "travel:audit").integer, 1000);
        window.click("done");

        // The restart, after which no page may show the keys that are gone.
        window.clickRow("sidebar", u"Caches"_s);
        AWAIT_TEXT(window, "caches", u"v2");
        QTRY_VERIFY_WITH_TIMEOUT(window.hasScanned(), 20'000);
        server.reset();
        AWAIT_TEXT(window, "linkNotice", u"keeps trying");
        server.emplace(options);
        AWAIT_TEXT(window, "restartNotice", u"keys before, and came back with 0 keys");
        AWAIT_TEXT(window, "nothingCached", u"No caches were found");

        // The warm-up, from a spreadsheet's file, into the cache that was there before.
        const QTemporaryDir folder;
        const QString file = folder.filePath(u"answers.csv"_s);
        models::writeFile(file, "\xEF\xBB\xBFTop questions;;;\r\nPrompt;Model;Params;Result\r\n"
                                "Where is my bag?;gpt-4o;\"{\"\"temperature\"\": 0.2}\";\"Belt 4; hall B\"\r\n"
                                "Can I change my flight?;gpt-4o;;Yes\r\n;;;\r\n");
        window.click("restartNotice");
        QTest::keyClicks(keyboardAt(window, "file"), file);
        QCOMPARE(window.text("prefix"), u"agent:llm:v2");
        QTest::keyClick(window.focusWidget(), Qt::Key_Return);
        AWAIT_TEXT(window, "planFigures", u"2\nnew entries");
        confirmAndApply(window);
        const std::string key = models::cacheKey("Where is my bag?", "gpt-4o",
                                                 *models::parseJson(R"({"temperature": 0.2})"), {.version = "v2"});
        QCOMPARE((*server)("GET", key).string, "Belt 4; hall B");
        window.click("done");
        AWAIT_TEXT(window, "cacheEntries", u"Belt 4; hall B");

        // The charts tell the night's story.
        window.clickRow("sidebar", u"Health"_s);
        openTab(window, "healthTabs", 0);
        QStringList marks = chartMarks(window);
        marks.removeAll(u"Scan"_s);
        QCOMPARE(marks.join(u", "_s), u"Action, Action, Undo, No answer, Restart, Action");
    }

    void ownConnectionsAreNoShortage()
    {
        TestServer server({u"--maxclients"_s, u"200"_s});
        std::list<redis::Connection> own;
        while (own.size() < 165)
            own.emplace_back(server.endpoint()).open();
        const Application application(server.endpoint());
        Window window({.target = server.url()});
        window.click("whyTimeouts");
        AWAIT_TEXT(window, "timeoutChecks", u"Connections\n✓ Fine");
        for (const models::Finding& finding : window.view().auditor().findings()->all)
            QVERIFY(finding.rule->id != "client-limit");
    }
};

TEST_SUITE(OnCallJobTest)
#include "on_call_job_test.moc"
