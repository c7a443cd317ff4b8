#include "views/common/item_list.h"

#include "views/common/painting.h"
#include "views/common/widgets.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace views {

namespace {

class ItemDelegate : public QStyledItemDelegate {
public:
    explicit ItemDelegate(ItemList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height() + 3;
        return {50, line + 10 + (m_list->listed()[index.row()].bar ? line - 7 : line)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ListItem& item = m_list->listed()[index.row()];
        const Theme& colors = theme();
        drawRowBackground(*painter, option);
        const QRect first(option.rect.left() + 6, option.rect.top() + 5, option.rect.width() - 12,
                          option.fontMetrics.height() + 3);

        QRect line = first;
        takeRightText(*painter, line, item.trailing, smallFont(), colors.colorOf(item.trailingTone));
        drawLine(*painter, line, item.title,
                 item.isCode   ? monoFont()
                 : item.isBold ? boldFont()
                               : option.font,
                 colors.colorOf(item.titleTone), item.isCode ? Qt::ElideMiddle : Qt::ElideRight);
        line = first.translated(0, first.height() - (item.bar ? 3 : 0));
        takeRightText(*painter, line, item.detailTrailing, smallFont(), colors.colorOf(item.detailTrailingTone));
        // All bars have the same room, so that their lengths compare.
        if (item.bar)
            return drawBar(*painter,
                           QRect(line.left(), line.center().y() - 2, std::min(line.width(), first.width() * 3 / 5), 5),
                           *item.bar, item.titleTone == Tone::Plain ? colors.primary : colors.colorOf(item.titleTone));
        drawLine(*painter, line, item.detail, smallFont(),
                 item.isBold && item.titleTone != Tone::Plain ? colors.text : colors.muted);
    }

private:
    ItemList* m_list;
};

} // namespace

ItemList::ItemList(const char* name, const QString& accessibleName)
{
    setObjectName(toText(name));
    setAccessibleName(accessibleName);
    setItemDelegate(new ItemDelegate(this));
    setUniformItemSizes(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    enableCopying(this);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
}

void ItemList::setItems(std::vector<ListItem> items)
{
    if (items == m_items)
        return;
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(items))
        delete takeItem(count() - 1);
    m_items = std::move(items);
    for (int row = 0; row < std::ssize(m_items); ++row) {
        const ListItem& shown = m_items[row];
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem;
        entry->setText(
            QStringList{shown.title, shown.trailing, shown.detail, shown.detailTrailing}.join(u' ').simplified());
        entry->setToolTip(literalTip(shown.tip));
        entry->setData(copyRole, shown.copied.isEmpty() ? shown.title : shown.copied);
        if (row == count())
            addItem(entry);
    }
    updateGeometry();
    viewport()->update();
}

QSize ItemList::sizeHint() const
{
    return {200, count() == 0 ? 0 : std::min(count(), 40) * sizeHintForRow(0)};
}

QSize ItemList::minimumSizeHint() const
{
    return {100, count() == 0 ? 0 : std::min(count(), 2) * sizeHintForRow(0)};
}

void ItemList::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0)
        emit chosen(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace views
