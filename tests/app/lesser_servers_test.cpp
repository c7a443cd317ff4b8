#include "program.h"
#include "support/agent_data.h"
#include "support/suite.h"
#include "support/test_cluster.h"
#include "window.h"

#include <QTabBar>

using namespace tests;

/// Every page and command, on servers that withhold something and on a cluster.
class LesserServersTest : public QObject {
    Q_OBJECT

    template <class Server>
    static void fill(Server& server)
    {
        redis::Pipeline pipeline;
        for (const std::string id : {"s1", "s2", "s3"}) {
            pipeline.add("HSET", "agent:session:" + id, "user_id", "u-1")
                .add("LPUSH", "agent:dialogue:" + id, said("user", "where is parcel " + id), said("assistant", "here"))
                .add("SET", "agent:llm:v1:" + std::string(63, 'a') + id.back(), "a cached answer", "EX", 3000)
                .add("SET", "token_limit:u-" + id, 5, "EX", 3000)
                .add("SET", "billing:" + id, "private");
            if (id != "s3")
                pipeline.add("EXPIRE", "agent:session:" + id, 1800).add("EXPIRE", "agent:dialogue:" + id, 3600);
        }
        server.run(pipeline.add("SET", "agent:lock:reindex", "worker-3"));
    }

    /// What nobody should be shown: the server's raw refusal, or a figure made of one that is missing.
    static QString blemishIn(const QString& text, bool hasSizes)
    {
        static const QRegularExpression raw(uR"(NOPERM|\bERR\b|MOVED \d|CROSSSLOT|unknown command|\b(nan|inf)\b)"_s);
        static const QRegularExpression nothing(uR"((?<![\d.,])0 B\b)"_s);
        const bool isBlemished = text.contains(raw) || (!hasSizes && text.contains(nothing));
        return isBlemished ? text : QString();
    }

    /// All that the window says once it has stopped changing. On a slow machine that may be early, which only makes the
    /// tour less thorough.
    static QString settledText(Window& window)
    {
        QString text;
        for (int looks = 0; looks < 20 && std::exchange(text, window.text("toured")) != text; ++looks)
            QTest::qWait(40);
        return text;
    }

    /// Of the page that is showing, under each of its tabs, and each of theirs.
    static QString textOfEveryTab(Window& window, QList<QTabBar*> chosen = {})
    {
        QString text = settledText(window);
        for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
            if (!tabs->isVisible() || chosen.contains(tabs))
                continue;
            chosen += tabs;
            for (int tab = tabs->count(); tab-- > 0;) {
                tabs->setCurrentIndex(tab);
                text += u"\n\n"_s + textOfEveryTab(window, chosen);
            }
            break;
        }
        return text;
    }

    static void tourPages(const QString& target, bool hasSizes)
    {
        Window window({.target = target});
        app::WorkspaceView& view = window.view();
        view.setObjectName(u"toured"_s);
        view.workspace().allowReadingContent();
        QTRY_VERIFY_WITH_TIMEOUT(window.hasScanned() && !view.auditor().isWorking(), 60'000);
        QVERIFY(view.workspace().keyspace()->coverage().isComplete());
        QCOMPARE(view.workspace().keyspace()->keyCount(), 16U);

        view.showPage(app::Page::Sessions);
        view.openSession(u"s2"_s);
        AWAIT_TEXT(window, "chat", u"where is parcel s2");
        emit view.navigator().searchChosen(u"parcel s3"_s);
        AWAIT_TEXT(window, "searchStatus", u"1 result");
        emit view.navigator().keyChosen("agent:session:s1");
        AWAIT_TEXT(window, "elements", u"user_id u-1");
        view.showPage(app::Page::Caches);
        AWAIT_TEXT(window, "entryText", u"a cached answer");
        view.showPage(app::Page::Actions);
        AWAIT_TEXT(window, "findings", u"Stuck lock");

        for (int page = 0; page < app::pageNames().size(); ++page) {
            view.showPage(app::Page(page));
            const QString text = textOfEveryTab(window);
            // A chart of the server's memory may well start at zero.
            QCOMPARE(blemishIn(text, hasSizes || app::Page(page) == app::Page::Health), QString());
        }
    }

    static void tourCommands(const QString& target, bool hasSizes, bool mayAct)
    {
        const std::vector<std::pair<QStringList, QString>> calls{
            {{u"test"_s, target}, u"The connection works"_s},
            {{u"report"_s, target, u"--deep"_s}, u"stuck-lock"_s},
            {{u"sessions"_s, target, u"--user"_s, u"u-1"_s}, u"3 sessions"_s},
            {{u"session"_s, target, u"s1"_s}, u"where is parcel s1"_s},
            {{u"unlink"_s, target, u"--match"_s, u"agent:llm:*"_s}, u"3 keys are deleted"_s}};
        for (const auto& [arguments, expected] : calls) {
            const Ran ran = runProgram(arguments);
            QVERIFY2(ran.status == 0, qPrintable(ran.err));
            VERIFY_CONTAINS(ran.out, expected);
            QCOMPARE(blemishIn(ran.out + ran.err, hasSizes), QString());
        }
        const Ran applied = runProgram({u"unlink"_s, target, u"--match"_s, u"agent:*"_s, u"--apply"_s, u"--json"_s});
        if (!mayAct) {
            VERIFY_CONTAINS(applied.err, u"may not run");
            return;
        }
        QCOMPARE(applied.json()["changed"].scalar(), "10");
        const Ran undone =
            runProgram({u"undo"_s, target, toText(applied.json()["action"].scalar()), u"--apply"_s, u"--json"_s});
        QCOMPARE(undone.json()["changed"].scalar(), "10");
    }

private slots:
    void givesAllThatCanBeHad_data()
    {
        QTest::addColumn<QString>("renamed");
        QTest::addColumn<QString>("rights");
        const QString all = u"CONFIG MEMORY OBJECT CLIENT SLOWLOG INFO"_s;
        for (const QString& command : all.split(u' '))
            QTest::newRow(qPrintable(u"no "_s + command)) << command << QString();
        QTest::newRow("none of them") << all << QString();
        QTest::newRow("reads alone") << QString() << u"~* +@read"_s;
        QTest::newRow("some keys") << QString() << u"~agent:* +@all"_s;
    }

    void givesAllThatCanBeHad()
    {
        QFETCH(const QString, renamed);
        QFETCH(const QString, rights);
        QStringList options;
        for (const QString& command : renamed.split(u' ', Qt::SkipEmptyParts))
            options << u"--rename-command"_s << command << QString();
        TestServer server(options);
        fill(server);
        const QString target =
            rights.isEmpty() ? server.url() : server.addUser("lens", rights).url().replace(u":@"_s, u":secret@"_s);
        const bool hasSizes = !renamed.contains(u"MEMORY");
        tourPages(target, hasSizes);
        // What works without all of them works without one, and the commands have nothing else to tell apart.
        if (renamed.contains(u' ') || !rights.isEmpty())
            tourCommands(target, hasSizes, !rights.contains(u"+@read"));
    }

    void givesAllOfACluster()
    {
        TestCluster cluster;
        fill(cluster);
        tourPages(cluster.url(), true);
        tourCommands(cluster.url(), true, true);
    }
};

TEST_SUITE(LesserServersTest)
#include "lesser_servers_test.moc"
