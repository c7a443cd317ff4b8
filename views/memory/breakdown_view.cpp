#include "views/memory/breakdown_view.h"

#include "models/common/format.h"
#include "views/charts/treemap.h"
#include "views/common/privacy.h"
#include "views/common/scan_state.h"
#include "views/layouts/describe_dialog.h"
#include "views/memory/breakdown_tree.h"
#include "views/memory/parts.h"
#include "views/memory/selection_panel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabBar>

namespace views {

using models::Scope;
using models::Slice;

namespace {

constexpr std::array tabKinds{Scope::Kind::Families, Scope::Kind::Prefix, Scope::Kind::BiggestKeys,
                              Scope::Kind::BiggestSessions};

Treemap::Tile tileOf(const Slice& slice, size_t rank, bool hasSizes)
{
    const QString count = slice.key ? Tr::tr("one key") : slice.totals.keysText();
    const QString detail = hasSizes ? u"%1 · %2"_s.arg(slice.totals.bytesText(), count) : count;
    const QString label = masked(slice.label);
    const QString title = slice.title.isEmpty() ? label : slice.title;
    QStringList tip{slice.title, label, detail};
    tip.removeAll(QString());
    const QColor color = colorOf(slice, rank);
    return {title, detail, tip.join(u'\n'), double(slice.totals.weight()), slice.key ? color.darker(120) : color};
}

const models::Family* familyIn(const models::Keyspace& keyspace, const Scope& scope)
{
    const auto found = std::ranges::find_if(keyspace.families(),
                                            [&](const models::Family& family) { return Scope::of(family) == scope; });
    return found == keyspace.families().end() ? nullptr : &*found;
}

} // namespace

BreakdownView::BreakdownView(const PageContext& context)
    : m_workspace(context.workspace), m_auditor(context.auditor), m_navigator(context.navigator),
      m_model(new models::BreakdownModel(m_workspace, this)), m_focus(new models::MemoryFocus(m_workspace, this)),
      m_stack(new QStackedLayout(this)), m_placeholder(new Placeholder("noKeys")), m_crumbs(makeRow({}, 0)),
      m_total(new ElidedLabel(Tone::Muted)), m_lengths(new Notice("lengthsNotice")), m_treemap(new Treemap),
      m_tabs(makeTabBar("memoryTabs", Tr::tr("Ways to list the keys"))), m_separator(new QComboBox),
      m_tree(new BreakdownTree(*m_model, m_auditor)), m_panel(new SelectionPanel(!m_workspace.profile().supportOnly))
{
    QSplitter* left = makePanes("mapAndTree", Qt::Vertical, {buildMap(), buildTree()});
    left->setSizes({4500, 5500});
    Card* side = makeScrollingCard(m_panel);
    QSplitter* whole = makePanes("breakdownPanes", Qt::Horizontal, {left, side});
    whole->setStretchFactor(0, 1);
    whole->setSizes({600, 340});
    side->setMinimumWidth(320);
    auto* empty = new Card;
    empty->body()->addWidget(m_placeholder);
    m_stack->addWidget(empty);
    m_stack->addWidget(whole);

    connect(m_focus, &models::MemoryFocus::changed, this, &BreakdownView::showFocus);
    connect(m_treemap, &Treemap::chosen, this, &BreakdownView::chooseTile);
    connect(m_treemap, &Treemap::wantsUp, this, [this] { goUpTo(std::max<size_t>(m_path.size() - 1, 1)); });
    m_tree->addActions(m_panel->verbs());
    connect(m_tree, &BreakdownTree::picked, this, &BreakdownView::pickRow);
    connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex& index) {
        const Slice slice = m_model->slice(index);
        if (slice.session)
            emit m_navigator.sessionChosen(*slice.session);
        else if (slice.key)
            emit m_navigator.keyChosen(slice.scope.name);
    });
    connect(m_panel, &SelectionPanel::sessionChosen, &m_navigator, &Navigator::sessionChosen);
    connect(m_panel, &SelectionPanel::wantsKeys, this, [this] { showKeysOf(m_selection.scope, m_navigator); });
    connect(m_panel, &SelectionPanel::wantsEncodings, this, &BreakdownView::encodingsChosen);
    connect(m_panel, &SelectionPanel::wantsGrowth, this, &BreakdownView::growthChosen);
    connect(m_panel, &SelectionPanel::kindChosen, this, &BreakdownView::startAction);
    connect(m_panel, &SelectionPanel::findingChosen, this, [this](int row) {
        // For a moment after the selection has moved, the panel still lists the last one's.
        if (const auto findings = selectionFindings(); row < std::ssize(findings))
            emit m_navigator.findingChosen(*findings[row]);
    });
    connect(&m_auditor, &models::Auditor::changed, this, [this] { m_panel->listFindings(selectionFindings()); });
    connect(m_panel, &SelectionPanel::wantsDescription, this, [this] {
        if (const models::Family* family = familyIn(*m_workspace.keyspace(), m_selection.scope))
            (new DescribeDialog(m_workspace, *family, this))->open();
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &BreakdownView::startFromTab);
    connect(m_separator, &QComboBox::currentTextChanged, this, [this](const QString& separator) {
        if (!separator.isEmpty()) {
            m_workspace.setSeparator(separator);
            startFromTab();
        }
    });
    startFromTab();
    showFocus();
}

QWidget* BreakdownView::buildMap()
{
    m_total->setObjectName(u"memoryTotal"_s);
    auto* card = new Card;
    QHBoxLayout* heading = makeRow({nullptr, m_total});
    heading->insertLayout(0, m_crumbs);
    card->body()->addLayout(heading);
    card->body()->addWidget(m_lengths);
    card->body()->addWidget(m_treemap, 1);
    return card;
}

QWidget* BreakdownView::buildTree()
{
    for (const QString& tab :
         {Tr::tr("Families"), Tr::tr("Prefix tree"), Tr::tr("Biggest keys"), Tr::tr("Biggest sessions")})
        m_tabs->addTab(tab);

    m_separator->setObjectName(u"separator"_s);
    m_separator->setAccessibleName(Tr::tr("Separator"));
    m_separator->setEditable(true);
    m_separator->addItems({u":"_s, u"/"_s, u"."_s, u"_"_s, u"-"_s, u"|"_s, u"::"_s});
    m_separator->setCompleter(nullptr);
    m_separator->setCurrentText(m_workspace.profile().separator);
    m_separator->setFixedWidth(70);
    auto* separatorBox = new QWidget;
    separatorBox->setLayout(makeRow({makeLabel(Tr::tr("Separator"), Tone::Muted), m_separator}));
    QSizePolicy keepsRoom = separatorBox->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    separatorBox->setSizePolicy(keepsRoom);

    auto* card = new Card;
    card->body()->setContentsMargins(12, 8, 12, 8);
    card->body()->setSpacing(2);
    card->body()->addLayout(makeRow({m_tabs, nullptr, separatorBox}));
    card->body()->addWidget(m_tree, 1);
    return card;
}

void BreakdownView::startFromTab()
{
    const Scope::Kind kind = tabKinds[m_tabs->currentIndex()];
    const bool isByPrefix = kind == Scope::Kind::Prefix;
    m_separator->parentWidget()->setVisible(isByPrefix);
    m_path = {{.scope = {kind, {}, isByPrefix ? m_workspace.profile().separator.toStdString() : ""},
               .title = kind == Scope::Kind::BiggestSessions ? Tr::tr("All sessions") : Tr::tr("All keys")}};
    m_model->setRoot(m_path.front().scope);
    m_tree->scrollToTop();
    goUpTo(1);
}

void BreakdownView::goUpTo(size_t depth)
{
    m_path.resize(depth);
    m_selection = m_path.back();
    m_tree->reveal(m_selection.scope);
    refocus();
}

void BreakdownView::chooseTile(int tile)
{
    const Slice slice = m_focus->tiles()[tile];
    if (slice.scope.kind == Scope::Kind::Rest)
        return;
    // A second click on a key goes on to its session.
    if (slice.scope == m_selection.scope && slice.key && slice.session)
        return emit m_navigator.sessionChosen(*slice.session);
    m_selection = slice;
    if (slice.hasParts() && slice.scope != m_path.back().scope)
        m_path.push_back(slice);
    if (slice.key && slice.family && m_path.front().scope.kind == Scope::Kind::Families)
        m_model->setOpen(Scope::of(m_focus->keyspace().families()[*slice.family]), true);
    for (const Slice& step : m_path)
        m_model->setOpen(step.scope, true);
    m_tree->reveal(slice.scope);
    refocus();
}

void BreakdownView::pickRow(const std::vector<Slice>& path)
{
    m_selection = path.back();
    // The treemap stays where it is for as long as it shows the selection.
    if (std::ranges::count(m_focus->tiles(), m_selection.scope, &Slice::scope) == 0) {
        m_path.resize(1);
        m_path.insert(m_path.end(), path.begin(), path.end() - (m_selection.scope.kind == Scope::Kind::Group ? 0 : 1));
    }
    refocus();
}

void BreakdownView::reveal(const models::Scope& scope)
{
    using Kind = Scope::Kind;
    const Kind listedUnder = scope.kind == Kind::Session ? Kind::BiggestSessions : scope.kind;
    const auto tab = std::ranges::find(tabKinds, listedUnder);
    if (scope.kind == Kind::Prefix && !scope.detail.empty())
        m_separator->setCurrentText(toText(scope.detail));
    m_tabs->setCurrentIndex(tab == tabKinds.end() ? 0 : int(tab - tabKinds.begin()));
    m_focus->locate(scope, [this](const std::vector<Slice>& path) {
        if (path.empty())
            return goUpTo(1);
        m_selection = path.back();
        m_path.resize(1);
        m_path.insert(m_path.end(), path.begin(), path.end() - (m_selection.scope.kind == Kind::Group ? 0 : 1));
        for (const Slice& step : m_path)
            m_model->setOpen(step.scope, true);
        m_tree->reveal(m_selection.scope);
        refocus();
    });
}

void BreakdownView::refocus()
{
    m_focus->setScopes(m_path.back().scope, m_selection.scope);
    showCrumbs();
}

void BreakdownView::showCrumbs()
{
    constexpr size_t mostCrumbs = 4;
    while (const std::unique_ptr<QLayoutItem> item{m_crumbs->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (size_t depth = 0; depth < m_path.size(); ++depth) {
        if (depth > 0 && depth + mostCrumbs <= m_path.size())
            continue;
        if (depth > 0)
            m_crumbs->addWidget(
                makeLabel(depth > 1 && depth + mostCrumbs == m_path.size() + 1 ? u" › … › "_s : u" › "_s, Tone::Muted));
        const Slice& step = m_path[depth];
        QPushButton* crumb = makeButton(
            literalCaption(models::format::oneLine(step.title.isEmpty() ? masked(step.label) : step.title, 28)),
            "crumb", ButtonLook::Link);
        crumb->setFont(boldFont());
        crumb->setEnabled(step.scope != m_selection.scope);
        connect(crumb, &QPushButton::clicked, this, [this, depth] { goUpTo(depth + 1); });
        m_crumbs->addWidget(crumb);
    }
}

void BreakdownView::showFocus()
{
    const models::Keyspace& keyspace = m_focus->keyspace();
    const models::Coverage& coverage = keyspace.coverage();
    m_stack->setCurrentIndex(keyspace.keyCount() == 0 ? 0 : 1);
    if (keyspace.keyCount() == 0)
        return explainNothingFound(*m_placeholder, m_workspace, Tr::tr("This database is empty"),
                                   Tr::tr("The connection's menu, at the top, shows how many keys each database has."));

    const std::vector<Slice>& slices = m_focus->tiles();
    std::vector<Treemap::Tile> tiles;
    models::Totals shown;
    for (const Slice& slice : slices) {
        tiles.push_back(tileOf(slice, tiles.size(), coverage.hasSizes() || coverage.hasLengths));
        shown.add(slice.totals);
    }
    m_treemap->setTiles(std::move(tiles));
    m_treemap->setSelected(int(std::ranges::find(slices, m_selection.scope, &Slice::scope) - slices.begin()));
    m_total->setText(coverage.hasSizes() ? Tr::tr("%1 in %2").arg(shown.bytesText(), shown.keysText())
                                         : (coverage.hasLengths ? Tr::tr("%1 · drawn by length, since %2")
                                                                : Tr::tr("%1 · drawn by count, since %2"))
                                               .arg(shown.keysText(), coverage.whyNoSizes));
    offerLengths();
    m_panel->listFindings(selectionFindings());
    m_panel->present(m_selection, m_focus->distribution(), keyspace);
}

void BreakdownView::offerLengths()
{
    m_lengths->say(m_workspace.offersLengths()
                       ? Tr::tr("Without sizes, keys can be ranked by length: a string's bytes, a collection's "
                                "elements. On this server, that resets the idle clocks of all keys.")
                       : QString(),
                   Tone::Accent, Tr::tr("Rank by length"), [this] {
                       m_workspace.rankByLengths();
                       offerLengths();
                   });
}

std::vector<const models::Finding*> BreakdownView::selectionFindings() const
{
    return m_auditor.findings()->about(m_selection.scope);
}

void BreakdownView::startAction(models::ActionRequest::Kind kind)
{
    std::vector<Slice> slices = m_tree->selectedSlices();
    if (slices.empty())
        slices = {m_selection};
    std::vector<Scope> scopes;
    std::ranges::transform(slices, std::back_inserter(scopes), &Slice::scope);
    const Slice& first = slices.front();
    const bool isNamedInFull = first.scope.kind == Scope::Kind::Key || first.scope.kind == Scope::Kind::Prefix;
    models::ActionRequest request{.kind = kind,
                                  .subject = slices.size() > 1 ? Tr::tr("%1 selected rows").arg(slices.size())
                                             : isNamedInFull   ? models::format::name(first.scope.name)
                                                               : first.label,
                                  .keys = models::listOf(std::move(scopes))};
    const models::Keyspace& keyspace = *m_workspace.keyspace();
    if (const models::Family* family = familyIn(keyspace, first.scope); family && slices.size() == 1)
        request.withDefaultsOf(family->rule);
    else if (const auto match = keyspace.layouts()->match(first.scope.name, first.type);
             match && first.key && slices.size() == 1)
        request.withDefaultsOf(match->rule);
    emit m_navigator.actionChosen(request);
}

void BreakdownView::showEvent(QShowEvent* /*event*/)
{
    m_model->setActive(true);
    m_focus->setActive(true);
}

void BreakdownView::hideEvent(QHideEvent* /*event*/)
{
    m_model->setActive(false);
    m_focus->setActive(false);
}

} // namespace views
