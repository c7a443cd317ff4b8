#include "views/memory/growth_view.h"

#include "models/findings/auditor.h"
#include "models/growth/shift_text.h"
#include "redis/phrases.h"
#include "views/common/fields.h"
#include "views/common/privacy.h"
#include "views/memory/growth_plot.h"
#include "views/memory/parts.h"

#include <QSplitter>
#include <QStackedLayout>
#include <QTreeWidget>

namespace views {

using models::Shift;

namespace {

enum ShiftColumn { ShiftName, ShiftKind, ShiftChange, ShiftBefore, ShiftAfter, ShiftKeys };

void describeShift(QTreeWidgetItem& row, const Shift& shift, ptrdiff_t place, bool isInBytes)
{
    const bool isKey = shift.scope.kind == models::Scope::Kind::Key;
    const QString label = masked(shift.label);
    row.setData(ShiftName, Qt::UserRole, int(place));
    row.setText(ShiftName, label);
    row.setFont(ShiftName, monoFont());
    row.setToolTip(ShiftName, literalTip((shift.title + u'\n' + label).trimmed()));
    row.setData(ShiftName, copyRole, escaped(shift.scope.name));
    row.setText(ShiftKind, models::kindText(shift));
    row.setForeground(ShiftKind, theme().muted);
    row.setText(ShiftChange, models::changeText(shift, isInBytes));
    row.setForeground(ShiftChange, shift.change() > 0 ? theme().warning : theme().good);
    row.setText(ShiftBefore,
                shift.kind() == Shift::Kind::Appeared ? u"–"_s : models::amountText(shift.before, isInBytes));
    row.setText(ShiftAfter, shift.kind() == Shift::Kind::Went ? u"–"_s : models::amountText(shift.after, isInBytes));
    row.setText(ShiftKeys, isKey ? QString() : models::keysText(shift));
}

} // namespace

GrowthView::GrowthView(const PageContext& context)
    : m_workspace(context.workspace), m_auditor(context.auditor), m_navigator(context.navigator), m_growth(m_workspace),
      m_notice(new Notice("growthNotice")), m_stack(new QStackedLayout), m_placeholder(new Placeholder("noGrowth")),
      m_chartTitle(new ElidedLabel(Tone::Plain, Qt::ElideMiddle)),
      m_madeUp(makePill(Tr::tr("earlier scans are made up for the demo"), Tone::Muted)),
      m_showAll(makeButton(Tr::tr("Chart all"), "chartAll", ButtonLook::Link)),
      m_chart(new TimeChart("growthChart", Tr::tr("Families over time"))), m_before(makeComboBox("scanBefore")),
      m_after(makeComboBox("scanAfter")), m_showKeys(makeButton({}, "showKeys")), m_cause(new Notice("growthCause")),
      m_headline(makeParagraph()),
      m_shifts(makeFigureTable("shifts", Tr::tr("Changes between the two scans"),
                               {Tr::tr("Family or key"), QString(), Tr::tr("Change", "difference"), Tr::tr("Before"),
                                Tr::tr("After"), Tr::tr("Keys")},
                               ShiftKind))
{
    QSplitter* whole = makePanes("growthPanes", Qt::Vertical, {buildChart(), buildComparison()});
    whole->setSizes({4200, 5800});
    auto* empty = new Card;
    empty->body()->addWidget(m_placeholder);
    m_stack->addWidget(empty);
    m_stack->addWidget(whole);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_notice);
    column->addLayout(m_stack, 1);

    m_growth.followErasures(context.desk);
    connect(&m_auditor, &models::Auditor::changed, this, &GrowthView::offerFinding);
    connect(&m_growth, &models::Growth::changed, this, &GrowthView::present);
    // Queued, so that the window's masking has changed first.
    connect(&m_workspace, &models::Workspace::maskingChanged, this, &GrowthView::present, Qt::QueuedConnection);
    connect(&m_workspace, &models::Workspace::keyspaceChanged, this, &GrowthView::explainTooFewScans);
    present();
}

QWidget* GrowthView::buildChart()
{
    m_chartTitle->setObjectName(u"growthTitle"_s);
    m_chartTitle->setFont(boldFont());
    m_madeUp->setObjectName(u"madeUp"_s);
    QPushButton* forget = makeButton(Tr::tr("Forget history…"), "forgetHistory", ButtonLook::Link);
    setTone(forget, Tone::Muted);
    connect(forget, &QPushButton::clicked, this, [this] {
        confirm(this, Tr::tr("Remove the summaries of all scans of this database from this computer?"),
                Tr::tr("Forget"), [this] { m_growth.forget(); });
    });
    connect(m_showAll, &QPushButton::clicked, this, [this] { m_shifts->setCurrentItem(nullptr); });
    auto* card = new Card;
    card->body()->setSpacing(2);
    card->body()->addLayout(makeRow({m_chartTitle, m_showAll, nullptr, m_madeUp, forget}));
    card->body()->addWidget(m_chart, 1);
    return card;
}

QWidget* GrowthView::buildComparison()
{
    m_before->setAccessibleName(Tr::tr("Earlier scan"));
    m_after->setAccessibleName(Tr::tr("Later scan"));
    // Each box lists the newest first.
    const auto placeIn = [](const QComboBox* box) { return size_t(box->count() - 1 - box->currentIndex()); };
    for (QComboBox* box : {m_before, m_after}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(160);
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, placeIn] { m_growth.compare(placeIn(m_before), placeIn(m_after)); });
    }
    m_headline->setObjectName(u"growthHeadline"_s);
    m_shifts->setIndentation(18);
    m_shifts->setExpandsOnDoubleClick(false);
    const auto showKeys = [this] {
        const Shift* shift = shiftOf(m_shifts->currentItem());
        showKeysOf(shift ? shift->scope : models::Scope(), m_navigator);
    };
    connect(m_showKeys, &QPushButton::clicked, this, showKeys);
    m_keysVerb = m_shifts->addAction({}, this, showKeys);
    m_mapVerb = m_shifts->addAction(Tr::tr("Show on the map"), this, [this] {
        if (const Shift* shift = shiftOf(m_shifts->currentItem()))
            emit m_navigator.memoryChosen(shift->scope);
    });
    connect(m_shifts, &QTreeWidget::itemActivated, m_showKeys, &QPushButton::click);
    connect(m_shifts, &QTreeWidget::currentItemChanged, this, &GrowthView::showSelection);

    auto* card = new Card;
    card->body()->addLayout(makeRow(
        {makeHeading(Tr::tr("Compare")), m_before, makeLabel(u"→"_s, Tone::Muted), m_after, nullptr, m_showKeys}));
    card->body()->addWidget(m_headline);
    card->body()->addWidget(m_cause);
    card->body()->addWidget(m_shifts, 1);
    return card;
}

void GrowthView::present()
{
    const models::Growth::View& view = m_growth.view();
    showNotice();
    explainTooFewScans();
    m_stack->setCurrentIndex(view.comparison ? 1 : 0);
    if (!view.comparison) {
        const QSignalBlocker quiet(m_shifts);
        return m_shifts->clear();
    }
    const std::vector<models::ScanSummary>& scans = view.timeline->scans();
    QStringList newestFirst;
    for (const models::ScanSummary& scan : scans)
        newestFirst.prepend(models::scanText(scan));
    for (const auto& [box, place] : {std::pair(m_before, view.before), {m_after, view.after}}) {
        const QSignalBlocker quiet(box);
        box->clear();
        box->addItems(newestFirst);
        box->setCurrentIndex(int(scans.size() - 1 - place));
    }
    m_madeUp->setVisible(std::ranges::any_of(scans, &models::ScanSummary::isMadeUp));
    const std::chrono::milliseconds apart(scans[view.after].taken - scans[view.before].taken);
    m_headline->setText(masked(models::headline(*view.comparison, apart)));
    showShifts();
}

void GrowthView::explainTooFewScans()
{
    const auto& timeline = m_growth.view().timeline;
    if (!timeline)
        return m_placeholder->say(Tr::tr("Reading earlier scans…"));
    const QString how = Tr::tr("Growth shows once there are two complete scans of the whole database. To collect them "
                               "while the window is closed, save this connection and schedule: agentlens report NAME "
                               "--quick");
    const QString title = timeline->scans().empty() ? Tr::tr("No complete scan yet") : Tr::tr("One scan so far");
    const QString meanwhile =
        Tr::tr("Until then, \"Where it goes\" shows the two usual causes: one key far larger than the "
               "rest of its family, or a large family whose keys never expire.");
    m_placeholder->say(title, how + u"\n\n"_s + meanwhile,
                       m_workspace.isScanning() ? QString() : Tr::tr("Scan all keys now"),
                       [this] { m_workspace.scan(); });
}

void GrowthView::showNotice()
{
    const models::Growth::View& view = m_growth.view();
    QStringList sentences;
    if (m_growth.storageFailure())
        sentences += m_growth.storageFailure()->text();
    if (!view.unreadable.empty())
        sentences << models::format::counted(std::ssize(view.unreadable), Tr::tr("%1 scan is left out."),
                                             Tr::tr("%1 scans are left out."))
                  << view.unreadable.front().text();
    if (view.comparison && !view.comparison->isInBytes)
        sentences += Tr::tr("Keys are compared by count, since the server gave no sizes.");
    if (view.comparison &&
        (view.timeline->scans()[view.before].hiddenKeys > 0 || view.timeline->scans()[view.after].hiddenKeys > 0))
        sentences += Tr::tr("The user who scanned may not look at some keys, whose memory is left out.");
    m_notice->say(sentences.join(u' '), Tone::Warning);
}

void GrowthView::showShifts()
{
    constexpr int familiesOpened = 3;
    constexpr size_t mostKeysOpened = 5;
    const models::Growth::View& view = m_growth.view();
    const std::optional<size_t> chosenLine = m_chosen ? view.timeline->lineOf(*m_chosen) : std::nullopt;
    QSignalBlocker quiet(m_shifts);
    m_shifts->clear();
    m_shifts->setColumnHidden(ShiftKeys, !view.comparison->isInBytes);
    for (const Shift& family : view.comparison->families) {
        auto* row = new QTreeWidgetItem(m_shifts);
        describeShift(*row, family, &family - view.comparison->families.data(), view.comparison->isInBytes);
        for (const Shift& key : family.keys) {
            // A family of one key says it all.
            if (key.label != family.label)
                describeShift(*new QTreeWidgetItem(row), key, &key - family.keys.data(), true);
        }
        const bool isChosen = family.line == chosenLine;
        row->setExpanded(isChosen ||
                         (m_shifts->topLevelItemCount() <= familiesOpened && family.keys.size() <= mostKeysOpened));
        if (isChosen)
            m_shifts->setCurrentItem(row);
    }
    quiet.unblock();
    if (m_shifts->currentItem())
        m_shifts->scrollToItem(m_shifts->currentItem());
    showSelection();
}

const Shift* GrowthView::shiftOf(const QTreeWidgetItem* row) const
{
    if (!row)
        return nullptr;
    const size_t place = row->data(ShiftName, Qt::UserRole).toUInt();
    return row->parent() ? &shiftOf(row->parent())->keys[place] : &m_growth.view().comparison->families[place];
}

void GrowthView::showSelection()
{
    QTreeWidgetItem* row = m_shifts->currentItem();
    const Shift* family = shiftOf(row && row->parent() ? row->parent() : row);
    m_chosen = family ? std::optional(family->scope) : std::nullopt;
    m_chart->setPlot(growthPlot(m_growth.view(), family));
    m_chartTitle->setText(!family                   ? Tr::tr("All keys, and the families that changed most")
                          : family->title.isEmpty() ? masked(family->label)
                                                    : family->title);
    m_showAll->setVisible(family != nullptr);
    m_showKeys->setText(row && row->parent() ? Tr::tr("Open key") : Tr::tr("Show keys"));
    // What went before the latest scan has no keys to show.
    const models::Growth::View& view = m_growth.view();
    m_showKeys->setEnabled(!row || shiftOf(row)->kind() != Shift::Kind::Went ||
                           view.after + 1 < view.timeline->scans().size());
    m_keysVerb->setText(m_showKeys->text());
    for (QAction* verb : {m_keysVerb, m_mapVerb})
        verb->setEnabled(row && m_showKeys->isEnabled());
    offerFinding();
}

/// The finding with the largest saving in the chosen row or, until one is chosen, in the family that grew most.
const models::Finding* GrowthView::findingBehind() const
{
    const std::optional<models::Comparison>& comparison = m_growth.view().comparison;
    if (!comparison)
        return nullptr;
    const Shift* shift = m_shifts->currentItem() ? shiftOf(m_shifts->currentItem()) : comparison->chiefFamily();
    if (!shift || shift->change() <= 0)
        return nullptr;
    const std::vector<const models::Finding*> found = m_auditor.findings()->about(shift->scope);
    const auto freeing = std::ranges::max_element(found, {}, &models::Finding::bytesFreed);
    return freeing == found.end() || (*freeing)->bytesFreed == 0 ? nullptr : *freeing;
}

void GrowthView::offerFinding()
{
    const models::Finding* finding = findingBehind();
    m_cause->say(finding ? masked(withFullStop(captioned(finding->rule->title, finding->seen))) : QString(),
                 Tone::Warning, Tr::tr("Why, and how to mend it"), [this] {
                     if (const models::Finding* latest = findingBehind())
                         emit m_navigator.findingChosen(*latest);
                 });
}

void GrowthView::showEvent(QShowEvent* /*event*/)
{
    m_growth.setActive(true);
}

void GrowthView::hideEvent(QHideEvent* /*event*/)
{
    m_growth.setActive(false);
}

} // namespace views
