#include "views/health/fact_table.h"

#include "views/common/plain_table.h"
#include "views/common/privacy.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace views {

namespace {

constexpr int factToneRole = Qt::UserRole;

/// Colours while painting, so that they follow the theme.
class FactDelegate : public QStyledItemDelegate {
public:
    FactDelegate(const std::vector<FactColumn>& columns, QObject* parent)
        : QStyledItemDelegate(parent), m_columns(columns)
    {
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text, theme().colorOf(Tone(index.data(factToneRole).toInt())));
        if (m_columns[index.column()].kind == FactColumn::Kind::Name) {
            option->font = monoFont();
            option->textElideMode = Qt::ElideMiddle;
        }
    }

private:
    std::vector<FactColumn> m_columns;
};

Qt::Alignment alignmentOf(const FactColumn& column)
{
    return (column.kind == FactColumn::Kind::Figure ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

FactRow maskedRow(FactRow row)
{
    for (QString& cell : row.cells)
        cell = masked(cell);
    for (FactRow& child : row.children)
        child = maskedRow(std::move(child));
    return row;
}

} // namespace

Lead Lead::to(const models::KeyPlace& place)
{
    const bool hasFamily = place.isCounted && place.family.name != place.key;
    return {place.key, place.session, hasFamily ? std::optional(place.family) : std::nullopt};
}

LeadLinks::LeadLinks(Navigator& navigator)
    : m_key(makeButton(Tr::tr("Open the key"), "openKey")),
      m_session(makeButton(Tr::tr("Open its session"), "openSession")),
      m_family(makeButton(Tr::tr("List the family's keys"), "openFamily"))
{
    setLayout(makeRow({m_key, m_session, m_family, nullptr}));
    connect(m_key, &QPushButton::clicked, this, [this, &navigator] { emit navigator.keyChosen(*Lead(m_lead).key); });
    connect(m_session, &QPushButton::clicked, this,
            [this, &navigator] { emit navigator.sessionChosen(*Lead(m_lead).session); });
    connect(m_family, &QPushButton::clicked, this,
            [this, &navigator] { emit navigator.keysChosen(*Lead(m_lead).family); });
    setLead({});
}

void LeadLinks::setLead(const Lead& lead)
{
    m_lead = lead;
    m_key->setVisible(lead.key.has_value());
    m_session->setVisible(lead.session.has_value());
    m_family->setVisible(lead.family.has_value());
}

void LeadLinks::offerIn(QAbstractItemView& view) const
{
    for (QPushButton* link : {m_key, m_session, m_family})
        offerInMenu(view, link);
}

void LeadLinks::follow() const
{
    if (m_lead.key || m_lead.family)
        (m_lead.key ? m_key : m_family)->click();
}

FactTable::FactTable(const char* name, const QString& accessibleName, std::vector<FactColumn> columns,
                     Navigator& navigator)
    : m_columns(std::move(columns)), m_tree(new QTreeWidget), m_placeholder(new Placeholder("noFacts")),
      m_links(new LeadLinks(navigator))
{
    m_tree->setObjectName(toText(name));
    m_tree->setAccessibleName(accessibleName);
    m_tree->setItemDelegate(new FactDelegate(m_columns, m_tree));
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setColumnCount(int(m_columns.size()));
    m_tree->header()->setStretchLastSection(false);
    for (int i = 0; i < std::ssize(m_columns); ++i) {
        m_tree->headerItem()->setText(i, m_columns[i].title);
        m_tree->headerItem()->setTextAlignment(i, alignmentOf(m_columns[i]));
        m_tree->setColumnWidth(i, m_columns[i].width * fontMetrics().horizontalAdvance(u'0'));
        if (m_columns[i].width == 0)
            m_tree->header()->setSectionResizeMode(i, QHeaderView::Stretch);
    }
    enableCopying(m_tree);
    m_links->offerIn(*m_tree);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tree, 1);
    column->addWidget(m_placeholder, 1);
    column->addWidget(m_links);
    m_tree->hide();

    connect(m_tree, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* item) { m_links->setLead(item ? rowOf(item)->lead : Lead()); });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (item->childCount() > 0)
            item->setExpanded(!item->isExpanded());
        else
            m_links->follow();
    });
}

const FactRow* FactTable::rowOf(const QTreeWidgetItem* item) const
{
    const QModelIndex index = m_tree->indexFromItem(item);
    return &(item->parent() ? rowOf(item->parent())->children : m_rows)[index.row()];
}

void FactTable::setRows(std::vector<FactRow> rows)
{
    for (FactRow& row : rows)
        row = maskedRow(std::move(row));
    if (rows == m_rows)
        return;
    const QString current = m_tree->currentItem() ? rowOf(m_tree->currentItem())->id : QString();
    const int column = std::max(m_tree->currentColumn(), 0);
    const int scrolled = m_tree->verticalScrollBar()->value();
    std::set<QString> unfolded;
    for (int i = 0; i < std::ssize(m_rows); ++i) {
        if (m_tree->topLevelItem(i)->isExpanded())
            unfolded.insert(m_rows[i].id);
    }
    if (m_rows.empty())
        unfolded.insert(rows.front().id);

    m_tree->setCurrentItem(nullptr);
    m_tree->clear();
    m_rows = std::move(rows);
    for (const FactRow& row : m_rows)
        addRow(m_tree->invisibleRootItem(), row);
    QTreeWidgetItem* chosen = m_tree->topLevelItem(0);
    for (QTreeWidgetItemIterator item(m_tree); *item; ++item) {
        (*item)->setExpanded(unfolded.contains(rowOf(*item)->id));
        if (rowOf(*item)->id == current)
            chosen = *item;
    }
    m_tree->setCurrentItem(chosen, column);
    m_tree->setRootIsDecorated(std::ranges::any_of(m_rows, [](const FactRow& row) { return !row.children.empty(); }));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
    m_tree->setVisible(!m_rows.empty());
    m_placeholder->setVisible(m_rows.empty());
}

void FactTable::addRow(QTreeWidgetItem* parent, const FactRow& row)
{
    auto* item = new QTreeWidgetItem(row.cells);
    for (int i = 0; i < row.cells.size(); ++i) {
        item->setTextAlignment(i, alignmentOf(m_columns[i]));
        item->setData(i, factToneRole, int(row.tone));
        if (m_columns[i].kind != FactColumn::Kind::Figure)
            item->setToolTip(i, literalTip(row.cells[i]));
    }
    for (const FactRow& child : row.children)
        addRow(item, child);
    parent->addChild(item);
}

} // namespace views
