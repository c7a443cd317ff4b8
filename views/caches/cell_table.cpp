#include "views/caches/cell_table.h"

#include "views/common/painting.h"
#include "views/common/plain_table.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace views {

class CellTable::Model : public QAbstractTableModel {
public:
    Model(std::vector<TableColumn> columns, CellSource source, QObject* parent)
        : QAbstractTableModel(parent), m_columns(std::move(columns)), m_source(std::move(source))
    {
    }

    const TableColumn& columnAt(int place) const { return m_columns[place]; }
    TableCell cellAt(const QModelIndex& cell) const { return m_source(cell.row(), cell.column()); }

    void setRowCount(int count)
    {
        beginResetModel();
        m_rows = count;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_columns.size());
    }

    QVariant data(const QModelIndex& cell, int role) const override
    {
        if (!cell.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const TableCell shown = cellAt(cell);
        return role == Qt::DisplayRole ? shown.text : literalTip(shown.tip.isEmpty() ? shown.text : shown.tip);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
            return int((columnAt(section).isFigure ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? columnAt(section).title : QVariant();
    }

private:
    std::vector<TableColumn> m_columns;
    CellSource m_source;
    int m_rows = 0;
};

class CellTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(CellTable& table) : QStyledItemDelegate(&table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const TableCell cell = m_table.m_model->cellAt(index);
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, theme().accentTint);
        if (option.state & QStyle::State_HasFocus)
            painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme().accent);
        QRect line = option.rect.adjusted(7, 0, -7, 0);
        const QFont font = cell.isCode ? monoFont() : option.font;
        if (m_table.m_model->columnAt(index.column()).isFigure) {
            takeRightText(*painter, line, cell.text, font, theme().colorOf(cell.tone));
        } else {
            if (cell.bar) {
                const QRectF track(line.left(), line.center().y() - 2, line.width() * 0.5, 6);
                fillRounded(*painter, track, theme().border, 3);
                drawBar(*painter, track, std::clamp(*cell.bar, 0.0, 1.0),
                        theme().colorOf(cell.tone == Tone::Plain ? Tone::Accent : cell.tone));
                line.setLeft(int(track.right()) + 10);
            }
            drawLine(*painter, line, cell.text, font, theme().colorOf(cell.tone),
                     cell.isCode ? Qt::ElideMiddle : Qt::ElideRight);
        }
        painter->restore();
    }

private:
    CellTable& m_table;
};

CellTable::CellTable(const char* name, const QString& accessibleName, std::vector<TableColumn> columns,
                     CellSource source)
    : m_model(new Model(std::move(columns), std::move(source), this))
{
    setObjectName(toText(name));
    setAccessibleName(accessibleName);
    makePlain(*this);
    setModel(m_model);
    setItemDelegate(new Delegate(*this));
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const TableColumn& wanted = m_model->columnAt(column);
        if (wanted.width == 0)
            horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            setColumnWidth(column, std::max(wanted.width * fontMetrics().horizontalAdvance(u'0'),
                                            fontMetrics().horizontalAdvance(wanted.title) + 20));
    }
}

void CellTable::offer(std::initializer_list<QPushButton*> buttons)
{
    connect(this, &CellTable::activated, *buttons.begin(), &QPushButton::click);
    for (QPushButton* button : buttons)
        offerInMenu(*this, button);
}

void CellTable::setRows(size_t count, std::optional<size_t> current)
{
    const QScopedValueRollback resetting(m_isResetting, true);
    m_model->setRowCount(int(count));
    scrollToTop();
    if (current && *current < count)
        setCurrentIndex(m_model->index(int(*current), 0));
}

std::optional<size_t> CellTable::currentRow() const
{
    const QItemSelection ranges = selectionModel()->selection();
    return ranges.isEmpty() ? std::nullopt : std::optional(size_t(ranges.front().top()));
}

std::vector<size_t> CellTable::chosenRows() const
{
    std::vector<size_t> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(size_t(row));
    }
    return rows;
}

void CellTable::setEmptyText(const QString& text)
{
    m_emptyText = text;
    setAccessibleDescription(m_model->rowCount() == 0 ? text : QString());
    refresh();
}

void CellTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
        return;
    }
    const int last = rowAt(viewport()->height() - 1);
    emit rowsShown(size_t(std::max(rowAt(0), 0)), size_t(last < 0 ? m_model->rowCount() : last + 1));
}

void CellTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (!m_isResetting)
        emit rowChosen();
}

} // namespace views
