// Takes the real window on a tour of a server, and prints how long each step took and how long it ever stood still.
#include "../../app/window.h"

#include "models/sessions/session_list_model.h"
#include "views/charts/treemap.h"

#include <QApplication>
#include <QScrollBar>
#include <QTabBar>

namespace {

/// Not from getrusage, whose figure starts at the size of the parent process.
long peakMegabytes()
{
    QFile status(u"/proc/self/status"_s);
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromUtf8(status.readAll()) : QString();
    return text.section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toLong() / 1024;
}

class Tour {
public:
    Tour()
    {
        m_pulse.setTimerType(Qt::PreciseTimer);
        m_pulse.callOnTimeout([this] { m_stall = std::max(m_stall, m_sincePulse.restart()); });
    }

    void watchForStalls()
    {
        m_sincePulse.start();
        m_pulse.start(2ms);
    }

    void step(const char* name, const std::function<void()>& act, const std::function<bool()>& isDone,
              redis::Instant start = redis::now())
    {
        act();
        QEventLoop loop;
        QTimer look;
        look.callOnTimeout([&] {
            if (redis::now() - start > 60'000)
                qFatal("Stuck at: %s", name);
            if (isDone())
                loop.quit();
        });
        look.start(4ms);
        loop.exec();
        const redis::Instant took = redis::now() - start;
        // What the step set off, such as painting, counts towards its stall.
        look.stop();
        QTimer::singleShot(30ms, &loop, &QEventLoop::quit);
        loop.exec();
        std::printf("%s\t%lld ms\t%s\n", name, qlonglong(took),
                    qPrintable(u"peak %1 MB"_s.arg(peakMegabytes()) +
                               (m_pulse.isActive() ? u", stall %1 ms"_s.arg(m_stall) : QString())));
        m_longest = std::max(m_longest, std::exchange(m_stall, 0));
    }

    qint64 longestStall() const { return m_longest; }

private:
    QTimer m_pulse;
    QElapsedTimer m_sincePulse;
    qint64 m_stall = 0;
    qint64 m_longest = 0;
};

void tourSessions(tests::Window& window, Tour& tour)
{
    auto& list = window.the<QAbstractItemView>("sessionList");
    const auto& sessions = *static_cast<models::SessionListModel*>(list.model());
    const auto isSorted = [&] { return !sessions.isWorking(); };
    tour.step(
        "Sort 100,000 sessions by size", [&] { window.choose("sort", u"Size"_s); }, isSorted);
    tour.step(
        "Sort them by id", [&] { window.choose("sort", u"Session id"_s); }, isSorted);
    tour.step(
        "Scroll to the last, and read its row", [&] { list.scrollToBottom(); },
        [&] { return sessions.row(sessions.rowCount() - 1).preview.has_value(); });
    window.view().workspace().allowReadingContent();
    for (const auto& find :
         {std::pair("Find a user's sessions, from cold", u"u-20931"_s), {"Find another user's", u"u-20932"_s}})
        tour.step(
            find.first, [&] { window.type("findSession", find.second); },
            [&] { return sessions.query().text == find.second && isSorted(); });
    tour.step(
        "Open a dialogue of 50,000 messages", [&] { window.view().openSession(u"c21a5b3f9e70"_s); },
        [&] { return window.text("window").contains(u"50,000"); });
    auto& chat = window.the<QTextBrowser>("chat");
    int pages = 0;
    tour.step(
        "Page back in it 20 times", [] {},
        [&] {
            if (chat.verticalScrollBar()->value() > 0) {
                chat.verticalScrollBar()->setValue(0);
                ++pages;
            }
            return pages > 20;
        });
}

void tourMemory(tests::Window& window, Tour& tour)
{
    const auto says = [&](const QString& start) {
        return [&window, start] { return window.text("breakdown").startsWith(start); };
    };
    tour.step(
        "Change to the Memory page", [&] { window.view().showPage(app::Page::Memory); },
        [&] { return window.text("memoryTotal").endsWith(u"in 1,000,000 keys"); });
    auto& map = window.the<views::Treemap>("treemap");
    const QString family = map.tiles().front().title;
    tour.step(
        "Drill into the largest family", [&] { emit map.chosen(0); },
        [&] { return window.text("selectionTitle") == family; });
    auto& tabs = window.the<QTabBar>("memoryTabs");
    tour.step(
        "Biggest sessions", [&] { tabs.setCurrentIndex(3); }, says(u"c21a"_s));
    tour.step(
        "Prefix tree", [&] { tabs.setCurrentIndex(1); }, says(u"agent: "_s));
    tour.step(
        "Biggest keys", [&] { tabs.setCurrentIndex(2); }, says(u"agent:dialogue:c21a"_s));
}

void tourSupport(tests::Window& window, Tour& tour)
{
    tour.step(
        "Search for a user", [&] { window.enter("search", u"u-20931"_s); },
        [&] { return window.shown("userSessions") != nullptr; });
    auto& sessions = window.the<views::ItemList>("userSessions");
    const QString latest = sessions.listed().front().title;
    tour.step(
        "Open their latest session", [&] { emit sessions.chosen(0); },
        [&] { return window.text("sessionTitle") == latest; });
    tour.step(
        "Search every dialogue for words that none has", [&] { window.enter("search", u"no such words"_s); },
        [&] { return window.text("searchStatus").contains(u"searched all"); });
}

void tourActions(tests::Window& window, Tour& tour)
{
    tour.step(
        "Change to the Actions page", [&] { window.view().showPage(app::Page::Actions); },
        [&] { return window.shown("findings") != nullptr; });
    window.choose("otherAction", u"Delete"_s);
    tour.step(
        "Review deleting 87,000 dialogues", [&] { window.enter("pattern", u"agent:dialogue:*"_s); },
        [&] { return window.shown("plan") != nullptr; });
    tour.step(
        "Untick them all", [&] { window.click("tickNone"); }, [] { return true; });
    window.view().desk().close();
}

} // namespace

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const redis::Instant launch = arguments.value(2).toLongLong();
    tests::Window window({.target = arguments.value(1), .page = app::Page::Memory});
    Tour tour;
    tour.step(
        "Launch to first estimates", [] {}, [&] { return window.text("memoryTotal").startsWith(u'≈'); }, launch);
    tour.watchForStalls();
    const auto openById = [&] {
        window.view().showPage(app::Page::Sessions);
        window.view().openSession(u"77b0e2c903dd"_s);
    };
    tour.step("Open a session by id, during the census", openById,
              [&] { return window.text("sessionTitle") == u"77b0e2c903dd"; });
    tour.step(
        "Launch to the end of the census", [] {}, [&] { return window.hasScanned(); }, launch);
    const auto& sessions =
        *static_cast<models::SessionListModel*>(window.the<QAbstractItemView>("sessionList").model());
    tour.step(
        "Then, order the sessions by last activity", [] {}, [&] { return !sessions.isWorking(); });
    tour.step(
        "Launch to the findings", [] {}, [&] { return !window.view().auditor().isWorking(); }, launch);
    tourSessions(window, tour);
    tourSupport(window, tour);
    tourMemory(window, tour);
    tour.step(
        "Rescan and check, with the Memory page open", [&] { window.click("rescan"); },
        [&] { return !window.view().auditor().isWorking(); });

    std::printf("Peak memory, scanning, browsing and searching\t%ld MB\n", peakMegabytes());
    tourActions(window, tour);
    std::printf("Longest stall of the GUI thread\t%lld ms\nPeak memory, with that review too\t%ld MB\n",
                tour.longestStall(), peakMegabytes());
}
