#include "views/keys/key_list_view.h"

#include "views/common/painting.h"
#include "views/common/privacy.h"
#include "views/common/remembered.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QHeaderView>
#include <QHelpEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace views {

using models::KeyColumn;

namespace {

class KeyRowDelegate : public QStyledItemDelegate {
public:
    KeyRowDelegate(const models::KeyListModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override
    {
        if (!index.isValid())
            return false;
        const models::KeyListing::Row row = m_model.listing()->row(index.row());
        const QString detail = row.isFolder               ? models::format::keys(row.keys)
                               : row.facts.type.isKnown() ? models::format::expiry(row.facts.deadline)
                                                          : QString();
        QToolTip::showText(event->globalPos(), literalTip(masked(models::format::name(row.name)) + u'\n' + detail),
                           view);
        return true;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& colors = theme();
        const QString text = index.data().toString();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, colors.accentTint);
        QRect line = option.rect.adjusted(7, 0, -7, 0);
        const auto column = KeyColumn(index.column());
        if (column >= KeyColumn::Size)
            return takeRightText(*painter, line, text, option.font,
                                 column == KeyColumn::Size ? colors.text : colors.muted);
        if (column != KeyColumn::Name)
            return drawLine(*painter, line.adjusted(0, 0, 7, 0), text, option.font, colors.muted);

        if (option.state & (QStyle::State_Selected | QStyle::State_HasFocus))
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), colors.accent);
        const models::KeyListing::Row row = m_model.listing()->row(index.row());
        if (!m_model.query().separator.empty())
            line.adjust(std::min(row.depth * 12, line.width() / 2) + 14, 0, 0, 0);
        if (row.isFolder) {
            (row.isOpen ? m_open : m_closed).paint(painter, QRect(line.left() - 17, line.center().y() - 5, 12, 12));
            takeRightText(*painter, line, models::format::count(row.keys), smallFont(), colors.muted);
        }
        // A part of a name can hide what only the whole gives away, as in `password:…`.
        const QString whole = models::format::name(row.name);
        const QString hidden = masked(whole);
        drawLine(*painter, line, hidden == whole ? text : hidden, monoFont(), colors.text, Qt::ElideMiddle);
    }

private:
    const models::KeyListModel& m_model;
    QIcon m_open{u":/icons/chevron-down.svg"_s};
    QIcon m_closed{u":/icons/chevron-right.svg"_s};
};

} // namespace

KeyListView::KeyListView(models::KeyListModel& model) : m_model(model)
{
    setObjectName(u"keyList"_s);
    setAccessibleName(Tr::tr("Keys"));
    setProperty("painted", true);
    setModel(&model);
    setItemDelegate(new KeyRowDelegate(model, this));
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    QHeaderView* header = horizontalHeader();
    // A header that shares the selection asks every row whether its column is selected, each time that it paints.
    header->setSelectionModel(new QItemSelectionModel(&model, this));
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(int(KeyColumn::Name), QHeaderView::Stretch);
    disconnect(header, SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(header, SIGNAL(sectionEntered(int)), this, nullptr);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    for (const auto& [column, digits] :
         {std::pair(KeyColumn::Type, 7), {KeyColumn::Encoding, 11}, {KeyColumn::Size, 11}, {KeyColumn::Expiry, 10}})
        setColumnWidth(int(column), digits * digit);
    enableCopying(this);
    model.sort(int(remembered(u"keys.sort"_s, KeyColumn::Name, KeyColumn::Expiry)),
               remembered(u"keys.descending"_s, false, true) ? Qt::DescendingOrder : Qt::AscendingOrder);

    connect(header, &QHeaderView::sectionClicked, this, [this](int column) { sortBy(KeyColumn(column)); });
    connect(&model, &QAbstractItemModel::modelAboutToBeReset, this, &KeyListView::remember);
    connect(&model, &QAbstractItemModel::modelReset, this, &KeyListView::restore);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (QApplication::keyboardModifiers() == Qt::NoModifier && m_model.listing()->row(index.row()).isFolder)
            choose(index);
    });
}

std::vector<models::RowRange> KeyListView::selectedRanges() const
{
    std::vector<models::RowRange> ranges;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        ranges.push_back({range.top(), range.bottom()});
    std::ranges::sort(ranges, {}, &models::RowRange::first);
    return ranges;
}

void KeyListView::reveal(const std::string& key)
{
    m_current = {key};
    m_marked = {*m_current};
    m_isTouched = false;
    m_scrollsToCurrent = true;
    m_scrolled = verticalScrollBar()->value();
    m_model.openFoldersAround(key);
    restore();
}

std::optional<models::Scope> KeyListView::currentScope() const
{
    using Kind = models::Scope::Kind;
    if (!currentIndex().isValid() || !m_model.listing())
        return std::nullopt;
    const models::ListedPlace place = m_model.listing()->place(currentIndex().row());
    return place.isFolder ? models::Scope{Kind::Prefix, place.name, m_model.query().separator}
                          : models::Scope{Kind::Key, place.name};
}

void KeyListView::sortBy(KeyColumn column)
{
    const bool isDescending =
        column == m_model.query().column ? !m_model.query().isDescending : column == KeyColumn::Size;
    m_model.sort(int(column), isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
    views::remember(u"keys.sort"_s, column);
    views::remember(u"keys.descending"_s, isDescending);
    scrollToTop();
}

void KeyListView::remember()
{
    constexpr size_t mostRemembered = 2000;
    if (m_model.rowCount() > 0)
        m_scrolled = verticalScrollBar()->value();
    // Rows that a rescan has not reached yet stay wanted, until the user selects others.
    if (!std::exchange(m_isTouched, false) || !m_model.listing())
        return;
    m_current = currentIndex().isValid() ? std::optional(m_model.listing()->place(currentIndex().row())) : std::nullopt;
    m_marked.clear();
    for (const models::RowRange& range : selectedRanges()) {
        if (m_marked.size() + size_t(range.last - range.first) >= mostRemembered)
            return m_marked.clear();
        for (int row = range.first; row <= range.last; ++row)
            m_marked.push_back(m_model.listing()->place(row));
    }
}

void KeyListView::restore()
{
    if (!m_model.listing())
        return;
    const QScopedValueRollback restoring(m_isRestoring, true);
    executeDelayedItemsLayout();
    const std::vector<int> current = m_current ? m_model.listing()->rowsOf({&*m_current, 1}) : std::vector<int>();
    const QModelIndex index = current.empty() ? QModelIndex() : m_model.index(current.front(), 0);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    QItemSelection selection;
    const std::vector<int> rows = m_model.listing()->rowsOf(m_marked);
    for (size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1)
            ++last;
        selection.select(m_model.index(rows[first], 0), m_model.index(rows[last], m_model.columnCount() - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    verticalScrollBar()->setValue(m_scrolled);
    if (index.isValid() && m_scrollsToCurrent) {
        scrollTo(index, viewport()->rect().contains(visualRect(index).center()) ? EnsureVisible : PositionAtCenter);
        m_scrollsToCurrent = m_model.listing()->keyspace().coverage().state == models::Coverage::State::Running;
    }
    emit marksChanged();
}

void KeyListView::choose(const QModelIndex& index)
{
    const models::KeyListing::Row row = m_model.listing()->row(index.row());
    if (row.isFolder)
        m_model.setOpen(std::string(row.name), !row.isOpen);
    else
        emit keyChosen(std::string(row.name));
}

void KeyListView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (m_isRestoring)
        return;
    m_isTouched = true;
    m_scrollsToCurrent = false;
    emit marksChanged();
    const std::vector<models::RowRange> ranges = selectedRanges();
    if (ranges.size() != 1 || ranges.front().first != ranges.front().last)
        return;
    if (const models::ListedPlace place = m_model.listing()->place(ranges.front().first); !place.isFolder)
        emit keyChosen(place.name);
}

void KeyListView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!currentIndex().isValid() || (!isEnter && key != Qt::Key_Left && key != Qt::Key_Right))
        return QTableView::keyPressEvent(event);
    const models::KeyListing::Row row = m_model.listing()->row(currentIndex().row());
    if (isEnter || (row.isFolder && row.isOpen == (key == Qt::Key_Left)))
        return choose(currentIndex());
    if (const std::optional<int> parent = m_model.listing()->parentOf(currentIndex().row());
        parent && key == Qt::Key_Left)
        selectRow(*parent);
}

void KeyListView::resizeEvent(QResizeEvent* event)
{
    // Names matter more.
    setColumnHidden(int(KeyColumn::Encoding), width() < 54 * fontMetrics().horizontalAdvance(u'0'));
    QTableView::resizeEvent(event);
}

} // namespace views
