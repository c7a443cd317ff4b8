#include "views/memory/encodings_view.h"

#include "views/common/item_list.h"
#include "views/common/privacy.h"
#include "views/common/scan_state.h"
#include "views/memory/parts.h"
#include "views/memory/remedy_list.h"

#include <QHeaderView>
#include <QSplitter>
#include <QStackedLayout>
#include <QTreeWidget>

namespace views {

namespace {

QString shareText(double part, double whole)
{
    return whole > 0 ? models::format::percent(std::min(part / whole, 1.0)) : QString();
}

ListItem encodingsItem(const models::FamilyEncodings& family)
{
    QStringList shares;
    for (const models::EncodingUse& use : family.uses)
        shares += escaped(use.encoding.name()) + u' ' + shareText(double(use.totals.keys), double(family.totals.keys));
    const QString pattern = masked(models::format::name(family.scope.name));
    return {.title = pattern,
            .trailing =
                family.totals.unsized == family.totals.keys ? family.totals.keysText() : family.totals.bytesText(),
            .detail = shares.join(u" · "_s),
            .isCode = true,
            .tip = (family.title + u'\n' + pattern).trimmed(),
            .copied = escaped(family.scope.name)};
}

/// The table is one of several in a column that scrolls as a whole.
void fitToRows(QTreeWidget& table)
{
    table.setRootIsDecorated(false);
    table.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table.ensurePolished();
    table.setFixedHeight(table.header()->sizeHint().height() + table.topLevelItemCount() * table.sizeHintForRow(0) + 2);
    table.setVisible(table.topLevelItemCount() > 0);
}

QString limitsText(const std::vector<models::EncodingLimit>& limits)
{
    QStringList lines;
    for (const models::EncodingLimit& limit : limits)
        lines += limit.line();
    return (std::ranges::any_of(limits, &models::EncodingLimit::isAssumed)
                ? Tr::tr("Defaults assumed, since the server does not show its limits: %1")
                : Tr::tr("Limits on this server: %1"))
        .arg(lines.join(u" · "_s));
}

QString nothingToSave(redis::Term type)
{
    if (type == redis::types::string)
        return Tr::tr("A string's encoding changes its size by only a few bytes, so there is nothing to save here.");
    if (type == redis::types::list || type == redis::types::stream)
        return Tr::tr("Lists and streams are kept in compact blocks at any length. To save memory, trim them.");
    if (type == redis::types::hash || type == redis::types::set || type == redis::types::zset)
        return Tr::tr("All of these keys are compact already.");
    return Tr::tr("This type keeps its own format, which no limit changes.");
}

} // namespace

EncodingsView::EncodingsView(const PageContext& context)
    : m_workspace(context.workspace), m_navigator(context.navigator), m_focus(m_workspace),
      m_stack(new QStackedLayout(this)), m_placeholder(new Placeholder("noEncodings")),
      m_families(new ItemList("encodedFamilies", Tr::tr("Families"))),
      m_title(new ElidedLabel(Tone::Plain, Qt::ElideMiddle)), m_pattern(new ElidedLabel(Tone::Muted, Qt::ElideMiddle)),
      m_uses(makeFigureTable("encodingUses", Tr::tr("Share and cost of each encoding"),
                             {Tr::tr("Encoding"), Tr::tr("Keys"), Tr::tr("Of keys"), Tr::tr("Memory"),
                              Tr::tr("Of memory"), Tr::tr("Each")},
                             1)),
      m_limits(makeParagraph({}, Tone::Muted)), m_notice(new Notice("studyNotice")),
      m_causesTitle(makeHeading(Tr::tr("Why keys are in the large encoding"))),
      m_causes(makeFigureTable("encodingCauses", Tr::tr("Why keys are in the large encoding"),
                               {Tr::tr("Cause"), Tr::tr("Keys"), Tr::tr("Of the family"), QString()}, 1)),
      m_remedies(new RemedyList(!m_workspace.profile().supportOnly))
{
    auto* list = new Card(Tr::tr("Families"));
    QLabel* order = makeLabel(Tr::tr("likeliest savings first"), Tone::Muted);
    order->setFont(smallFont());
    list->titleRow()->addWidget(order);
    list->body()->addWidget(m_families, 1);
    list->setMinimumWidth(300);
    QSplitter* whole = makePanes("encodingPanes", Qt::Horizontal, {list, makeScrollingCard(buildDetails())});
    whole->setStretchFactor(1, 1);
    whole->setSizes({340, 600});
    auto* empty = new Card;
    empty->body()->addWidget(m_placeholder);
    m_stack->addWidget(empty);
    m_stack->addWidget(whole);

    connect(&m_focus, &models::EncodingFocus::familiesChanged, this, &EncodingsView::showFamilies);
    connect(&m_focus, &models::EncodingFocus::studyChanged, this, &EncodingsView::showStudy);
    // Queued, so that the window's masking has changed first.
    for (const auto present : {&EncodingsView::showFamilies, &EncodingsView::showStudy})
        connect(&m_workspace, &models::Workspace::maskingChanged, this, present, Qt::QueuedConnection);
    connect(m_families, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_focus.choose(models::Scope(m_listed[row]));
    });
    const auto openExample = [this](const QTreeWidgetItem* row) {
        emit m_navigator.keyChosen(row->data(0, Qt::UserRole).toByteArray().toStdString());
    };
    connect(m_causes, &QTreeWidget::itemActivated, this, openExample);
    connect(m_causes, &QTreeWidget::itemClicked, this, [this, openExample](const QTreeWidgetItem* row, int column) {
        if (column == m_causes->columnCount() - 1)
            openExample(row);
    });
    m_causes->addAction(Tr::tr("Open an example"), this, [this, openExample] {
        if (m_causes->currentItem())
            openExample(m_causes->currentItem());
    });
    auto* showKeys = new QAction(Tr::tr("Show keys"), this);
    connect(showKeys, &QAction::triggered, this, [this] {
        if (m_focus.chosen())
            emit m_navigator.keysChosen(m_focus.chosen()->scope);
    });
    m_families->addAction(showKeys);
    m_uses->addAction(showKeys);
    connect(m_uses, &QTreeWidget::itemActivated, showKeys, &QAction::trigger);
    connect(m_remedies, &RemedyList::wantsCompaction, this,
            [this] { emit m_navigator.actionChosen(m_focus.compaction()); });
    showFamilies();
}

QWidget* EncodingsView::buildDetails()
{
    m_title->setFont(boldFont(1.1));
    m_title->setObjectName(u"encodedFamily"_s);
    m_pattern->setFont(monoFont());
    m_limits->setObjectName(u"encodingLimits"_s);
    m_limits->setFont(smallFont());
    m_causesTitle->setContentsMargins(0, 10, 0, 0);
    QPushButton* showKeys = makeButton(Tr::tr("Show keys"), "showKeys");
    connect(showKeys, &QPushButton::clicked, this, [this] { emit m_navigator.keysChosen(m_focus.chosen()->scope); });
    QHBoxLayout* heading = makeRow({m_title, m_pattern, showKeys}, 12);
    heading->setStretch(1, 1);

    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(heading);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_uses, m_limits, m_notice, m_causesTitle, m_causes, m_remedies})
        column->addWidget(part);
    column->addStretch(1);
    return details;
}

void EncodingsView::showFamilies()
{
    constexpr size_t mostListed = 300;
    const models::FamilyEncodings* chosen = m_focus.chosen();
    const QString& whyNoEncodings = m_workspace.server().whyNoEncodings;
    m_stack->setCurrentIndex(chosen && whyNoEncodings.isEmpty() ? 1 : 0);
    if (!whyNoEncodings.isEmpty())
        return m_placeholder->say(Tr::tr("Encodings are unavailable"), Tr::tr("The cause: %1.").arg(whyNoEncodings));
    if (!chosen && m_workspace.keyspace()->keyCount() > 0)
        return m_placeholder->say(Tr::tr("Counting encodings…"));
    if (!chosen)
        return explainNothingFound(*m_placeholder, m_workspace, Tr::tr("This database is empty"), {});

    std::vector<ListItem> items;
    m_listed.clear();
    int current = 0;
    for (const models::FamilyEncodings& family : m_focus.families()) {
        if (items.size() >= mostListed && &family != chosen)
            continue;
        current = &family == chosen ? int(items.size()) : current;
        items.push_back(encodingsItem(family));
        m_listed.push_back(family.scope);
    }
    m_families->setItems(std::move(items));
    const QSignalBlocker quiet(m_families);
    m_families->setCurrentRow(current);
    showUses(*chosen);
}

void EncodingsView::showUses(const models::FamilyEncodings& family)
{
    const QString pattern = masked(models::format::name(family.scope.name));
    m_title->setText(family.title.isEmpty() ? pattern : family.title);
    m_pattern->setText(family.title.isEmpty() ? escaped(family.type.name())
                                              : pattern + u" · "_s + escaped(family.type.name()));
    m_uses->clear();
    for (const auto& [encoding, totals] : family.uses) {
        const int64_t sized = totals.keys - totals.unsized;
        const QString plain = models::plainEncoding(encoding);
        const QString term = escaped(encoding.name());
        new QTreeWidgetItem(m_uses,
                            {plain.isEmpty() ? term : u"%1 (%2)"_s.arg(plain, term),
                             models::format::marked(models::format::count(totals.keys), totals.keysAreEstimated),
                             shareText(double(totals.keys), double(family.totals.keys)), totals.bytesText(),
                             shareText(double(totals.bytes), double(family.totals.bytes)),
                             sized > 0 ? models::format::marked(models::format::bytes(totals.bytes / uint64_t(sized)),
                                                                totals.bytesAreEstimated)
                                       : QString()});
    }
    fitToRows(*m_uses);
}

void EncodingsView::showStudy()
{
    const auto& result = m_focus.study();
    const models::FamilyStudy study = result && *result ? **result : models::FamilyStudy();
    const auto measure = [this] { m_focus.measure(); };
    m_limits->setText(limitsText(study.limits));
    m_limits->setHidden(study.limits.empty());
    if (!m_focus.chosen())
        m_notice->clear();
    else if (!result)
        m_notice->say(m_workspace.isScanning() ? Tr::tr("Causes and savings follow when the scan has ended.")
                                               : Tr::tr("Reading and measuring a sample…"));
    else if (!*result)
        m_notice->say(result->failure().text(), Tone::Danger, Tr::tr("Try again"), measure);
    else if (m_focus.awaitsConsent())
        m_notice->say(Tr::tr("To find why keys are in the large encoding and what would save memory, Agent Lens reads "
                             "a sample of %1 and rebuilds it in a private local server. On this server, reading "
                             "resets a key's idle clock.")
                          .arg(models::format::keys(study.toRead)),
                      Tone::Accent, Tr::tr("Measure"), measure);
    else if (m_focus.chosen()->uses.empty())
        m_notice->say(Tr::tr("This user may not look at these keys."), Tone::Warning);
    else
        m_notice->say(study.largeKeys == 0 ? nothingToSave(m_focus.chosen()->type) : QString());
    showCauses(study);
    m_remedies->present(study);
}

void EncodingsView::showCauses(const models::FamilyStudy& study)
{
    m_causes->clear();
    for (const models::EncodingCause& cause : study.causes) {
        auto* row = new QTreeWidgetItem(
            m_causes, {masked(cause.what), models::format::marked(models::format::count(cause.keys), study.isProjected),
                       shareText(double(cause.keys), double(m_focus.chosen()->totals.keys)), Tr::tr("Example ›")});
        row->setData(0, Qt::UserRole, QByteArray::fromStdString(cause.example));
        row->setToolTip(0, literalTip(row->text(0)));
        row->setForeground(m_causes->columnCount() - 1, theme().accent);
    }
    fitToRows(*m_causes);
    m_causesTitle->setHidden(study.causes.empty());
}

void EncodingsView::showEvent(QShowEvent* /*event*/)
{
    m_focus.setActive(true);
    showFamilies();
}

void EncodingsView::hideEvent(QHideEvent* /*event*/)
{
    m_focus.setActive(false);
}

} // namespace views
