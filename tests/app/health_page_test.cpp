#include "models/health/monitor.h"
#include "support/agent_data.h"
#include "support/application.h"
#include "support/suite.h"
#include "support/test_cluster.h"
#include "views/charts/time_chart.h"
#include "views/health/health_page.h"
#include "window.h"

#include <QTabBar>

using namespace tests;

class HealthPageTest : public QObject {
    Q_OBJECT

    using Tab = views::HealthPage::Tab;

    static void openTab(Window& window, Tab tab)
    {
        auto& tabs = window.the<QTabBar>("healthTabs");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(int(tab)).center());
    }

    /// The charts and the page have no meta-object of their own.
    static views::TimeChart& chart(Window& window, const char* name)
    {
        return static_cast<views::TimeChart&>(window.the(name));
    }

private slots:
    void watchingAddsFindingsWithoutDisturbingAnAction()
    {
        TestServer server({u"--slowlog-log-slower-than"_s, u"5000000"_s});
        server.run(products().add("SET", "agent:llm:v1:c21a9e70", "answer", "EX", 600).add("SET", "agent:lock:a", "w"));
        Window window({.target = server.url(), .page = app::Page::Actions});
        window.clickRow("findings", u"lock"_s);
        const QString title = window.text("actionTitle");
        const int64_t scans = server.calls("scan");

        const Traffic traffic(server.endpoint(), readsWith("absent", 60));
        AWAIT_TEXT(window, "findings", u"Low hit rate"_s);
        QCOMPARE(window.text("actionTitle"), title);
        QVERIFY(window.shown("review"));
        QCOMPARE(server.calls("scan"), scans);
        QVERIFY(std::abs(*window.view().monitor().hitRate().share() - 0.4) < 0.03);

        window.view().showPage(app::Page::Health);
        AWAIT_TEXT(window, "serverFindings", u"found their key"_s);
        AWAIT_TEXT(window, "memoryOutlook", u"No limit is set"_s);
        views::TimeChart& memory = chart(window, "memoryChart");
        QCOMPARE(memory.plot().marks.at(0).label, u"Scan"_s);
        QTest::keyClick(memory.focusProxy(), Qt::Key_Home);
        VERIFY_CONTAINS(memory.pointedAt().join(u'\n'), "Used: ");
        VERIFY_CONTAINS(memory.pointedAt().join(u'\n'), "Scan");

        server("CONFIG", "SET", "maxmemory", 500'000);
        AWAIT_TEXT(window, "serverFindings", u"writes are refused"_s);
        window.click("memory-pressure");
        AWAIT_TEXT(window, "eviction", u"Nothing is evicted: at 488 KB, writes are refused"_s);
        server("CONFIG", "SET", "maxmemory", 0);
        QTRY_VERIFY_WITH_TIMEOUT(!window.shown("memoryFinding"), 20'000);
    }

    void theSlowLogLeadsToKeysAndHoldsNoText()
    {
        TestServer server({u"--slowlog-log-slower-than"_s, u"0"_s});
        addSession(server, "s-1042", "u", 4);
        Application(server.endpoint(), "support-bot").call("LPUSH", "agent:dialogue:s-1042", "my private words");
        server("CONFIG", "SET", "slowlog-log-slower-than", 5'000'000);
        Window window({.target = server.url(), .page = app::Page::Health});
        QTRY_VERIFY_WITH_TIMEOUT(window.hasScanned(), 20'000);
        openTab(window, Tab::SlowLog);
        AWAIT_TEXT(window, "slowLog", u"LPUSH agent:dialogue:s-1042 1"_s);
        QVERIFY(!window.text("slowLog").contains(u"private"_s));
        VERIFY_CONTAINS(window.text("setting"), "slowlog-log-slower-than 10000");
        window.clickRow("slowLog", u"LPUSH"_s);
        window.click("openSession");
        QCOMPARE(window.view().page(), app::Page::Sessions);

        const Application waiting(server.endpoint(), "billing");
        window.view().showPage(app::Page::Health);
        openTab(window, Tab::Clients);
        AWAIT_TEXT(window, "clients", u"billing"_s);
    }

    void theLiveTabNoticesWhatTheSlowLogGainsAfterTheScan()
    {
        TestServer server({u"--slowlog-log-slower-than"_s, u"5000000"_s});
        Window window({.target = server.url(), .page = app::Page::Health});
        AWAIT_TEXT(window, "serverFindings", u"None"_s);
        window.view().showPage(app::Page::Overview);
        Application(server.endpoint())
            .run(redis::Pipeline()
                     .add("CONFIG", "SET", "slowlog-log-slower-than", 0)
                     .add("KEYS", "*")
                     .add("CONFIG", "SET", "slowlog-log-slower-than", 5'000'000));
        window.view().showPage(app::Page::Health);
        AWAIT_TEXT(window, "serverFindings", u"KEYS: 1 call"_s);
    }

    void monitorRunsOnlyOnceItsCostIsAccepted()
    {
        TestServer server({u"--slowlog-log-slower-than"_s, u"5000000"_s});
        server.admin().call("HOTKEYS", "START", "METRICS", 1, "NET"); // where there is one, it is taken
        server.run(products());
        const Traffic traffic(server.endpoint(), readsWith("product:100", 100));
        Window window({.target = server.url(), .page = app::Page::Health});
        openTab(window, Tab::HotKeys);
        AWAIT_TEXT(window, "noFacts", u"does not rank its keys"_s);
        window.click("noFacts");
        window.the("yes");
        QCOMPARE(server.calls("monitor"), 0);
        window.click("yes");
        AWAIT_TEXT(window, "hotKeys", u"hot · 7"_s);
        AWAIT_TEXT(window, "hotFinding", u"product:100: One key takes"_s);
        window.click("openKey");
        QCOMPARE(window.view().page(), app::Page::Keys);
    }

    void theGuideEndsAtTheActionForABigKey()
    {
        TestServer server;
        server("SET", "catalogue", std::string(4 << 20, 'x'));
        const Traffic traffic(server.endpoint(), redis::Pipeline().add("GET", "catalogue"), 50ms);
        Window window({.target = server.url(), .page = app::Page::Health});
        window.click("whyTimeouts");
        AWAIT_TEXT(window, "timeoutCause", u"Likely cause: a big key"_s);
        AWAIT_TEXT(window, "timeoutChecks", u"connections"_s);
        window.click("mend");
        AWAIT_TEXT(window, "actionTitle", u"Big key"_s);
    }

    void withoutRightsEachTabSaysWhy()
    {
        TestServer server;
        server("ACL", "SETUSER", "default", "-info", "-slowlog", "-config", "-client");
        Window window({.target = server.url(), .page = app::Page::Health});
        QTRY_VERIFY(chart(window, "memoryChart").plot().whyEmpty.startsWith(u"Unavailable"_s));
        AWAIT_TEXT(window, "serverFindings", u"None in what could be checked"_s);
        openTab(window, Tab::SlowLog);
        AWAIT_TEXT(window, "noFacts", u"may not run SLOWLOG"_s);
        openTab(window, Tab::Clients);
        AWAIT_TEXT(window, "noFacts", u"may not run CLIENT LIST"_s);
        openTab(window, Tab::Eviction);
        AWAIT_TEXT(window, "eviction", u"policy is unavailable"_s);
    }

    void aClusterShowsEachNodeAndItsImbalance()
    {
        TestCluster cluster;
        cluster("SET", cluster.keyOn(1), std::string(16 << 20, 'x'));
        Window window({.target = cluster.url(), .page = app::Page::Health});
        AWAIT_TEXT(window, "memoryOutlook", u"crowded hash tag"_s);
        openTab(window, Tab::Nodes);
        QCOMPARE(window.text("nodes").count(u"127.0.0.1:"_s), 3);

        cluster.kill(2);
        QTRY_VERIFY_WITH_TIMEOUT(!window.view().monitor().history().latest(models::Measure::UsedBytes), 30'000);
    }
};

TEST_SUITE(HealthPageTest)
#include "health_page_test.moc"
