#include "views/caches/entries_tab.h"

#include "models/caches/cache_lookup.h"
#include "models/caches/cache_requests.h"
#include "models/findings/auditor.h"
#include "redis/phrases.h"
#include "views/caches/entry_list.h"
#include "views/caches/expiry_chart.h"
#include "views/common/privacy.h"
#include "views/common/severity.h"

#include <QMenu>

namespace views {

namespace {

enum class CacheColumn : uint8_t { Title, Label, Environment, Entries, Memory, Markers };

QString entriesText(int64_t count)
{
    return models::format::counted(count, Tr::tr("%1 entry"), Tr::tr("%1 entries"));
}

/// Several may show at once, and must leave room for the lists.
Notice* makeSlimNotice(const char* name)
{
    auto* notice = new Notice(name);
    notice->layout()->setContentsMargins(10, 3, 6, 3);
    notice->findChild<QPushButton*>()->setFlat(true);
    return notice;
}

} // namespace

EntriesTab::EntriesTab(const PageContext& context, models::CacheWatch& watch)
    : CacheTab(context, watch), m_total(new ElidedLabel(Tone::Muted)),
      m_caches(new CellTable("caches", Tr::tr("Caches"),
                             {{Tr::tr("Cache")},
                              {Tr::tr("Version or tool"), 16},
                              {Tr::tr("Environment"), 10},
                              {Tr::tr("Entries"), 10, true},
                              {Tr::tr("Memory"), 12, true},
                              {u"__NULL__"_s, 9, true}},
                             [this](int row, int column) { return cell(row, column); })),
      m_markersNotice(makeSlimNotice("markersNotice")), m_expired(new ElidedLabel(Tone::Muted)),
      m_chart(new ExpiryChart), m_listTitle(new ElidedLabel),
      m_showAll(makeButton(Tr::tr("Show all"), "showAllEntries", ButtonLook::Link)),
      m_onlyMarkers(makeButton(Tr::tr("Only __NULL__"), "onlyMarkers", ButtonLook::Link)),
      m_list(new EntryList(context))
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(12);
    // The two halves keep their heights, so that choosing a cache does not move the table under the mouse.
    for (QWidget* half : {buildTop(), buildBottom()}) {
        half->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        column->addWidget(half, column->isEmpty() ? 5 : 6);
    }
    buildListTitle();
    setContent(content);

    connect(m_caches, &CellTable::rowChosen, this, [this] {
        if (const models::Cache* cache = chosenCache())
            m_chosen = models::Scope::of(cache->family);
        m_onlyMarkers->setChecked(false);
        showCache();
    });
    connect(m_caches, &CellTable::clicked, this, [this](const QModelIndex& clicked) {
        if (CacheColumn(clicked.column()) == CacheColumn::Markers && !m_markers.empty() && !m_onlyMarkers->isChecked())
            m_onlyMarkers->click();
    });
    connect(m_chart, &ExpiryChart::chosen, this, &EntriesTab::listEntries);
    connect(&watch, &models::CacheWatch::markersChanged, this, &EntriesTab::showMarkers);
    connect(&context.auditor, &models::Auditor::changed, this, &EntriesTab::showFindings);
    connect(&context.workspace, &models::Workspace::maskingChanged, this, &EntriesTab::showCache);
}

QWidget* EntriesTab::buildTop()
{
    m_total->setObjectName(u"cacheTotal"_s);
    auto* caches = new Card(Tr::tr("Model and tool caches"));
    caches->body()->setSpacing(4);
    caches->titleRow()->addWidget(m_total);
    caches->body()->addWidget(m_caches, 1);
    caches->body()->addWidget(m_markersNotice);
    auto* expiries = new Card(Tr::tr("Coming expiries"));
    expiries->titleRow()->addWidget(m_expired);
    expiries->body()->addWidget(m_chart, 1);
    auto* top = new QWidget;
    top->setLayout(makeWideAndNarrow(caches, expiries));
    return top;
}

QWidget* EntriesTab::buildBottom()
{
    auto* findings = new QVBoxLayout;
    findings->setSpacing(3);
    for (Notice*& notice : m_findings) {
        notice = makeSlimNotice("cacheFinding");
        findings->addWidget(notice);
    }
    auto* bottom = new QWidget;
    auto* column = new QVBoxLayout(bottom);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addLayout(findings);
    column->addWidget(m_list, 1);
    return bottom;
}

std::vector<const models::Finding*> EntriesTab::findingsOf(const models::Cache& cache) const
{
    const models::Findings* findings = context().auditor.findingsOf(keyspace());
    return findings ? findings->ofFamily(keyspace().familyIndex(cache.entries.front()))
                    : std::vector<const models::Finding*>();
}

void EntriesTab::buildListTitle()
{
    m_listTitle->setObjectName(u"entriesTitle"_s);
    m_listTitle->setFont(boldFont());
    m_onlyMarkers->setCheckable(true);
    QPushButton* more = makeButton(Tr::tr("More"), "cacheMenu", ButtonLook::Link);
    QMenu* menu = addMenu(more);
    menu->addAction(Tr::tr("List this cache on the Keys page"), this,
                    [this] { emit context().navigator.keysChosen(m_chosen); });
    menu->addAction(Tr::tr("Show it on the Memory page"), this,
                    [this] { emit context().navigator.memoryChosen(m_chosen); });
    if (mayAct()) {
        menu->addSeparator();
        menu->addAction(Tr::tr("Spread the expiry of the listed entries…"), this,
                        [this] { act(models::spreadExpiryRequest); });
        menu->addAction(Tr::tr("Remove the listed entries…"), this, [this] { act(models::removeEntriesRequest); });
    }
    m_caches->addActions(menu->actions());
    m_list->titleRow()->addWidget(m_listTitle, 1);
    for (QPushButton* button : {m_showAll, m_onlyMarkers, more})
        m_list->titleRow()->addWidget(button);
    connect(m_onlyMarkers, &QPushButton::clicked, this, &EntriesTab::showCache);
    connect(m_showAll, &QPushButton::clicked, this, [this] { m_chart->choose(std::nullopt); });
}

const models::Cache* EntriesTab::chosenCache() const
{
    const std::optional<size_t> row = m_caches->currentRow();
    return inventory() && row ? &inventory()->caches[*row] : nullptr;
}

std::string EntriesTab::chosenPrefix() const
{
    const models::Cache* cache = isVisible() ? chosenCache() : nullptr;
    const std::optional<models::CachePrefix> prefix =
        cache ? models::cachePrefixOf(keyspace(), cache->family) : std::nullopt;
    return prefix && !prefix->isJava ? prefix->text : std::string();
}

void EntriesTab::present()
{
    const std::span<const models::Cache> caches = inventory() ? inventory()->caches : std::span<const models::Cache>();
    const auto same =
        std::ranges::find(caches, m_chosen, [](const models::Cache& cache) { return models::Scope::of(cache.family); });
    m_caches->setRows(caches.size(), same == caches.end() ? 0 : size_t(same - caches.begin()));
    m_onlyMarkers->setChecked(false);
    showCache();
    showMarkers();
    if (!showContentIf(
            !caches.empty(), Tr::tr("No caches were found"),
            Tr::tr("Model and tool caches are known by names such as agent:llm:v1:… and agent:tool:…, and "
                   "those of libraries by their values. Describe any other in a layout, with the role \"cache\".")))
        return;
    m_chosen = models::Scope::of(chosenCache()->family);
    models::Totals all;
    for (const models::Cache& cache : caches)
        all.add(cache.family.seen);
    m_total->setText(withCoverage(all.unsized == all.keys
                                      ? entriesText(all.keys)
                                      : Tr::tr("%1 in %2").arg(all.bytesText(), entriesText(all.keys))));
}

void EntriesTab::refresh()
{
    watch().wantMarkers();
    m_list->refresh();
    if (!m_chart->chosenBar())
        showCache();
}

TableCell EntriesTab::cell(int row, int column) const
{
    const models::Cache& cache = inventory()->caches[row];
    const models::Totals totals = cache.family.seen.projected(keyspace().coverage());
    const auto word = [](const std::string& bytes) {
        return bytes.empty() ? TableCell{u"–"_s, Tone::Muted} : TableCell{masked(models::format::name(bytes))};
    };
    switch (CacheColumn(column)) {
    case CacheColumn::Title:
        if (const std::vector<const models::Finding*> findings = findingsOf(cache); !findings.empty())
            return {.text = cache.family.rule->title + u" ▲"_s,
                    .tone = toneOf(findings.front()->severity),
                    .tip = findings.front()->rule->title};
        return {.text = cache.family.rule->title, .tip = nameCell(cache.family.pattern).text};
    case CacheColumn::Label:
        return word(cache.label);
    case CacheColumn::Environment:
        return word(cache.environment);
    case CacheColumn::Entries:
        return {models::format::marked(models::format::count(totals.keys), totals.keysAreEstimated)};
    case CacheColumn::Memory:
        return {totals.bytesText()};
    case CacheColumn::Markers:
        break;
    }
    return markersCell(size_t(row));
}

TableCell EntriesTab::markersCell(size_t cache) const
{
    const models::NullMarkers* markers = watch().markersOf(cache);
    if (!inventory()->caches[cache].family.type.isKnown())
        return {Tr::tr("denied"), Tone::Muted};
    if (!markers)
        return watch().markersFailure() ? TableCell{Tr::tr("unknown"), Tone::Muted} : pendingCell();
    const QString found = models::format::count(std::ssize(markers->found));
    const Tone tone = markers->found.empty() ? Tone::Muted : Tone::Accent;
    if (markers->unread == 0 && keyspace().coverage().isComplete())
        return {.text = found, .tone = tone, .tip = Tr::tr("Entries that say that the back end had nothing")};
    return {.text = markers->found.empty() ? Tr::tr("0 so far") : u"≥ "_s + found,
            .tone = tone,
            .tip = Tr::tr("Not every entry that could be a marker was read")};
}

void EntriesTab::showMarkers()
{
    int64_t unread = 0;
    for (size_t cache = 0; inventory() && cache < inventory()->caches.size() && watch().markersOf(cache); ++cache)
        unread += watch().markersOf(cache)->unread;
    const auto readAll = [this] { watch().readAllMarkers(); };
    const QString partial = context().workspace.server().keepsIdleClocks
                                ? Tr::tr("%1 entries not checked for __NULL__.")
                                : Tr::tr("%1 entries not checked for __NULL__, to spare their idle clocks.");
    if (const std::optional<redis::Failure>& failure = watch().markersFailure())
        m_markersNotice->say(masked(failure->text()), Tone::Danger, Tr::tr("Try again"), readAll);
    else
        m_markersNotice->say(unread > 0 ? partial.arg(models::format::count(unread)) : QString(), Tone::Accent,
                             Tr::tr("Check all"), readAll);
    m_caches->refresh();
    if (!m_chart->chosenBar() || m_onlyMarkers->isChecked())
        showCache();
}

void EntriesTab::showCache()
{
    const models::Cache* cache = chosenCache();
    const models::NullMarkers* markers = cache ? watch().markersOf(*m_caches->currentRow()) : nullptr;
    // The list points into the old markers until it is given the new ones.
    const std::vector<models::KeyIndex> before =
        std::exchange(m_markers, markers ? markers->found : std::vector<models::KeyIndex>());
    m_onlyMarkers->setVisible(!m_markers.empty() || m_onlyMarkers->isChecked());
    const bool isDenied = cache && !cache->family.type.isKnown();
    const models::ExpiryTimeline timeline =
        cache && !isDenied
            ? models::timelineOf(keyspace(), m_onlyMarkers->isChecked() ? m_markers : cache->entries, redis::now())
            : models::ExpiryTimeline();
    m_chart->setTimeline(timeline, isDenied ? Tr::tr("This user may not look at these entries.")
                                            : Tr::tr("Every entry has expired since the scan."));
    m_expired->setText(timeline.expired > 0
                           ? Tr::tr("%1 fell due since the scan").arg(models::format::count(timeline.expired))
                           : QString());
    listEntries();
    showFindings();
}

void EntriesTab::listEntries()
{
    const models::Cache* cache = chosenCache();
    m_listed = {};
    if (!cache)
        return m_list->list(nullptr, {}, {});
    const std::optional<size_t> bar = m_chart->chosenBar();
    const models::ExpirySlot slot = bar ? m_chart->bars()[*bar] : models::ExpirySlot{0, redis::never};
    m_listed = models::expiringBetween(keyspace(), m_onlyMarkers->isChecked() ? m_markers : cache->entries,
                                       std::max(slot.from, redis::now()), slot.to);
    m_listTitle->setText(u"%1 · %2"_s.arg(masked(cache->family.title),
                                          bar ? m_chart->describe(*bar) : entriesText(std::ssize(m_listed))));
    m_showAll->setVisible(bar.has_value());
    m_list->list(inventory()->keyspace, m_listed,
                 Tr::tr("These entries have expired since the scan. Rescan to see the new ones."));
}

void EntriesTab::showFindings()
{
    const models::Cache* cache = chosenCache();
    const models::FindingsPtr all = context().auditor.findings();
    std::vector<const models::Finding*> findings = cache ? findingsOf(*cache) : std::vector<const models::Finding*>();
    m_caches->refresh();
    findings.resize(m_findings.size());
    for (size_t i = 0; i < findings.size(); ++i) {
        const models::Finding* finding = findings[i];
        if (!finding) {
            m_findings[i]->clear();
            continue;
        }
        m_findings[i]->say(captioned(finding->rule->title, masked(finding->seen)),
                           finding->severity == models::Severity::Note ? Tone::Accent : toneOf(finding->severity),
                           mayAct() && finding->action ? Tr::tr("Fix…") : Tr::tr("Details"),
                           [this, all, finding] { emit context().navigator.findingChosen(*finding); });
    }
}

void EntriesTab::act(
    const std::function<models::ActionRequest(const QString&, models::ActionRequest::KeyLister)>& request)
{
    if (const models::Cache* cache = chosenCache())
        emit context().navigator.actionChosen(
            request(withCoverage(clauseList({cache->family.title, entriesText(std::ssize(m_listed))})),
                    models::listOf(inventory()->keyspace, {m_listed.begin(), m_listed.end()})));
}

} // namespace views
