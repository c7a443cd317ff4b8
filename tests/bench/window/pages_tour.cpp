#include "../../app/window.h"
#include "tour.h"

#include "models/keys/key_list_model.h"
#include "models/sessions/session_list_model.h"
#include "views/charts/treemap.h"

#include <QScrollBar>
#include <QTabBar>

namespace bench {

namespace {

void tourSessions(tests::Window& window, Tour& tour)
{
    auto& list = window.the<QAbstractItemView>("sessionList");
    auto& sessions = *static_cast<models::SessionListModel*>(list.model());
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
         {std::pair("Find a user's sessions", u"u-20931"_s), {"Asked again, of another", u"u-20932"_s}})
        tour.step(
            find.first, [&] { sessions.setQuery({.text = find.second}); }, isSorted);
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

void tourOtherPages(tests::Window& window, Tour& tour)
{
    const auto change = [&](const char* name, app::Page page, const std::function<bool()>& isShown) {
        tour.step(
            name, [&] { window.view().showPage(page); }, isShown);
    };
    const auto eachTab = [&](const char* bar) {
        auto& tabs = window.the<QTabBar>(bar);
        for (int tab = tabs.count() - 1; tab >= 0; --tab) {
            // A tab fills in its own time, so this is for its stalls and its memory.
            const QDeadlineTimer glance(500ms);
            if (tabs.isTabVisible(tab))
                tour.step(
                    qPrintable(u"  half a second on "_s + tabs.tabText(tab)), [&] { tabs.setCurrentIndex(tab); },
                    [&] { return glance.hasExpired(); });
        }
    };
    auto& keys = *window.findChild<models::KeyListModel*>();
    change("Change to the Keys page", app::Page::Keys, [&] { return keys.listing() && !keys.isWorking(); });
    change("Change to the Caches page", app::Page::Caches,
           [&] { return window.text("entriesTitle").contains(u"entries"); });
    eachTab("cacheTabs");
    change("Change to the Health page", app::Page::Health, [&] { return window.shown("healthTabs") != nullptr; });
    eachTab("healthTabs");
    change("Change to the Overview", app::Page::Overview,
           [&] { return window.text("keysTile").contains(u"1,000,000"); });
}

/// Without the tour's own timers.
void printIdleCpu(tests::Window& window, const char* name, app::Page page)
{
    const auto rest = [](std::chrono::milliseconds time) {
        QEventLoop loop;
        QTimer::singleShot(time, &loop, &QEventLoop::quit);
        loop.exec();
    };
    constexpr auto watched = 30s;
    window.view().showPage(page);
    rest(2s);
    const std::clock_t before = std::clock();
    rest(watched);
    std::printf("CPU when idle on %s\t%.2f%%\n", name,
                100.0 * double(std::clock() - before) / CLOCKS_PER_SEC / double(watched.count()));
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

void tourPages(const QString& target, redis::Instant launch)
{
    tests::Window window({.target = target});
    Tour tour;
    tour.step(
        "Launch to first estimates", [] {}, [&] { return window.text("keysTile").contains(u'≈'); }, launch);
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
    tourOtherPages(window, tour);
    tourMemory(window, tour);
    tour.step(
        "Rescan and check, with the Memory page open", [&] { window.click("rescan"); },
        [&] { return !window.view().auditor().isWorking(); });

    std::printf("Peak memory, scanning, browsing and searching\t%ld MB\n", peakMegabytes());
    tourActions(window, tour);
    std::printf("Longest stall of the GUI thread\t%lld ms\nPeak memory, with that review too\t%ld MB\n",
                tour.longestStall(), peakMegabytes());
}

void tourIdling(const QString& target)
{
    tests::Window window({.target = target, .page = app::Page::Sessions});
    Tour().step(
        "Launch to the findings", [] {}, [&] { return window.hasScanned() && !window.view().auditor().isWorking(); });
    printIdleCpu(window, "the Overview", app::Page::Overview);
    printIdleCpu(window, "a session", app::Page::Sessions);
    printIdleCpu(window, "the Health page", app::Page::Health);
}

} // namespace bench
