#include "views/keys/element_table.h"

#include "views/common/widgets.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace views {

namespace {

class ElementDelegate : public QStyledItemDelegate {
public:
    ElementDelegate(const models::ElementModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override
    {
        if (index.isValid())
            QToolTip::showText(
                event->globalPos(),
                literalTip(QString(index.data().toString() + u'\n' + m_model.element(index.row()).note).trimmed()),
                view);
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state &= ~QStyle::State_HasFocus;
        if (index.column() != m_model.contentColumn())
            option->palette.setColor(QPalette::Text, theme().muted);
    }

private:
    const models::ElementModel& m_model;
};

} // namespace

ElementTable::ElementTable(models::ElementModel& model) : m_model(model)
{
    setObjectName(u"elements"_s);
    setAccessibleName(Tr::tr("The key's elements"));
    setModel(&model);
    setItemDelegate(new ElementDelegate(model, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    enableCopying(this);
    connect(&model, &QAbstractItemModel::rowsInserted, this, &ElementTable::fitColumns);
}

std::optional<int> ElementTable::chosenRow() const
{
    return currentIndex().isValid() && selectionModel()->hasSelection() ? std::optional(currentIndex().row())
                                                                        : std::nullopt;
}

void ElementTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void ElementTable::fitColumns()
{
    constexpr int rowsMeasured = 40; // at each end
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const bool isContent = column == m_model.contentColumn();
        horizontalHeader()->setSectionResizeMode(column, isContent ? QHeaderView::Stretch : QHeaderView::Interactive);
        if (isContent)
            continue;
        int widest =
            fontMetrics().horizontalAdvance(m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (int i = 0; i < std::min(m_model.rowCount(), rowsMeasured); ++i) {
            for (const int row : {i, m_model.rowCount() - 1 - i})
                widest = std::max(widest,
                                  fontMetrics().horizontalAdvance(m_model.element(row).cells.value(column).left(60)));
        }
        setColumnWidth(column, std::min(widest + 20, std::max(width() * 2 / 5, 120)));
    }
}

} // namespace views
