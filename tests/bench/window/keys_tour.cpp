#include "../../app/window.h"
#include "tour.h"

#include "models/keys/element_model.h"
#include "models/keys/value_reader.h"
#include "views/keys/key_list_view.h"

#include <QTabBar>

namespace bench {

namespace {

void sortAndFilter(tests::Window& window, Tour& tour)
{
    auto& model = *window.findChild<models::KeyListModel*>();
    auto& table = *window.findChild<views::KeyListView*>();
    const auto step = [&](const char* name, const std::function<void()>& act) {
        tour.step(name, act, [&] { return model.listing() && !model.isWorking(); });
    };
    step("Change to the Keys page", [&] { window.view().showPage(app::Page::Keys); });
    step("Open the largest folder", [&] { model.setOpen("agent:", true); });
    step("Open a folder of 87,000 keys", [&] { model.setOpen("agent:dialogue:", true); });
    step("Open a folder of 450,000 keys", [&] { model.openFoldersAround("agent:llm:v2:x"); });
    step("Flat list", [&] { model.setTree(false); });
    step("Sort by size", [&] { table.sortBy(models::KeyColumn::Size); });
    step("Sort by expiry", [&] { table.sortBy(models::KeyColumn::Expiry); });
    step("Sort by type", [&] { table.sortBy(models::KeyColumn::Type); });
    step("Sort by name", [&] { table.sortBy(models::KeyColumn::Name); });
    step("Scroll to the last", [&] { table.scrollToBottom(); });
    step("Select all", [&] { table.selectAll(); });
    step("Filter by text", [&] { model.setFilter({.text = u"c21a5"_s}); });
    step("Filter by glob", [&] { model.setFilter({.text = u"*:memory:*[0-9]"_s}); });
    step("Filter by type and size", [&] { model.setFilter({.type = redis::types::string, .leastBytes = 100}); });
    step("Clear the filters", [&] { model.setFilter({}); });
    tour.step(
        "Rescan, with the flat list following", [&] { window.click("rescan"); },
        [&] { return window.hasScanned() && !model.isWorking(); });
}

void openEachType(tests::Window& window, Tour& tour)
{
    auto& value = *window.findChild<models::ValueReader*>();
    auto& elements = *window.findChild<models::ElementModel*>();
    const auto isRead = [&] { return !value.isWorking() && value.value(); };
    const auto open = [&](const QString& key) {
        tour.step(
            qPrintable(u"Open "_s + key),
            [&] { emit window.findChild<views::KeyListView*>()->keyChosen(key.toStdString()); },
            [&] { return window.text("keyName") == key && isRead(); });
    };
    const auto show = [&](const char* name, models::ValueView view) {
        tour.step(
            name, [&] { value.setView(view); }, isRead);
    };
    window.view().showPage(app::Page::Keys);
    for (const char* type : {"hash", "list", "set", "zset", "stream"}) {
        open(u"tiny:"_s + toText(type));
        open(u"million:"_s + toText(type));
        tour.step(
            "  search all of it", [&] { window.enter("findElement", u"member-999999"_s); },
            [&] { return elements.isDone(); });
    }
    for (const char* key :
         {"tiny:string", "tiny:json", "tiny:hyperloglog", "million:hyperloglog", "tiny:bitmap", "48MB:bitmap",
          "signin:tiny:2026", "tiny:vector", "1MB-fields:hash", "1MB:json", "48MB:string"})
        open(toText(key));
    tour.step(
        "  find what is at its end", [&] { window.enter("findInValue", u"needle"_s); }, isRead);
    show("  as hex", models::ValueView::Hex);
    open(u"48MB:json"_s);
    tour.step(
        "  decode all of it", [&] { value.readWhole(); }, isRead);
    show("  as indented text", models::ValueView::Decoded);
    open(u"tiny:string"_s);
}

void tourAfterFindings(const QString& target, void (*steps)(tests::Window&, Tour&))
{
    tests::Window window({.target = target, .page = app::Page::Memory});
    Tour tour;
    tour.step(
        "Launch to the findings", [] {}, [&] { return window.hasScanned() && !window.view().auditor().isWorking(); });
    tour.watchForStalls();
    steps(window, tour);
    std::printf("Longest stall of the GUI thread\t%lld ms\n", tour.longestStall());
}

} // namespace

void tourKeyList(const QString& target)
{
    tourAfterFindings(target, sortAndFilter);
}

void tourViewers(const QString& target)
{
    tourAfterFindings(target, openEachType);
}

} // namespace bench
