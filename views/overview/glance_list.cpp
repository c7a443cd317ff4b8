#include "views/overview/glance_list.h"

#include "views/common/painting.h"

#include <QAction>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace views {

namespace {

class GlanceDelegate : public QStyledItemDelegate {
public:
    explicit GlanceDelegate(GlanceList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_list->rowSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ListItem& item = m_list->listed()[index.row()];
        const Ornament ornament = m_list->ornament(index.row());
        const Theme& colors = theme();
        drawRowBackground(*painter, option);
        const int height = option.fontMetrics.height() + (ornament.number > 0 ? 4 : 1);
        QRect first(option.rect.left() + 6, option.rect.center().y() + 1 - height, option.rect.width() - 14, height);
        first.setLeft(first.left() + drawLeader(*painter, first, ornament));
        QRect second = first.translated(0, height);

        if (item.bar) {
            int figures = 0;
            for (const ListItem& other : m_list->listed())
                figures = std::max(figures, QFontMetrics(boldFont()).horizontalAdvance(other.trailing) + 12);
            const int length = first.width() / 5;
            const QRectF track(first.right() - figures - length, first.bottom() - 2, length, 6);
            drawBar(*painter, track, *item.bar, ornament.series);
            takeFigures(*painter, first, second, item, boldFont());
            first.setRight(int(track.left()) - 12);
            second.setRight(first.right());
        } else {
            takeFigures(*painter, first, second, item, ornament.number > 0 ? boldFont(1.15) : option.font);
        }
        const QFont font = item.isCode ? monoFont() : item.isBold ? boldFont(1.05) : option.font;
        if (!ornament.pill.isEmpty()) {
            const int pill = QFontMetrics(smallFont()).horizontalAdvance(ornament.pill) + 22;
            first.setWidth(std::min(first.width(), QFontMetrics(font).horizontalAdvance(item.title) + pill));
            takeRightPill(*painter, first, ornament.pill, ornament.tone);
        }
        drawLine(*painter, first, item.title, font, colors.text, item.isCode ? Qt::ElideMiddle : Qt::ElideRight);
        drawLine(*painter, second, item.detail, smallFont(), colors.muted);
    }

private:
    /// Returns the width that it took.
    static int drawLeader(QPainter& painter, const QRect& line, const Ornament& ornament)
    {
        if (ornament.series.isValid()) {
            fillRounded(painter, QRectF(line.left(), line.center().y() - 4, 10, 10), ornament.series, 3);
            return 19;
        }
        if (ornament.number == 0)
            return 0;
        const QRectF circle(line.left(), line.bottom() - 13, 28, 28);
        fillRounded(painter, circle, theme().accentTint, 14);
        painter.setFont(boldFont());
        painter.setPen(theme().accent);
        painter.drawText(circle, Qt::AlignCenter, QString::number(ornament.number));
        return 40;
    }

    static void takeFigures(QPainter& painter, QRect& first, QRect& second, const ListItem& item, const QFont& font)
    {
        takeRightText(painter, first, item.trailing, font, theme().colorOf(item.trailingTone));
        takeRightText(painter, second, item.detailTrailing, smallFont(), theme().colorOf(item.detailTrailingTone));
    }

    GlanceList* m_list;
};

} // namespace

GlanceList::GlanceList(const char* name, const QString& accessibleName, int padding, int narrowestColumn)
    : ItemList(name, accessibleName), m_padding(padding), m_narrowestColumn(narrowestColumn)
{
    setItemDelegate(new GlanceDelegate(this));
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setCursor(Qt::PointingHandCursor);
    if (narrowestColumn > 0) {
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
    }
}

void GlanceList::offer(const QString& verb)
{
    addAction(verb, this, [this] {
        if (currentRow() >= 0)
            emit chosen(currentRow());
    });
}

void GlanceList::fill(Card& card)
{
    card.body()->setContentsMargins(6, 11, 6, 7);
    card.body()->setSpacing(5);
    card.titleRow()->setContentsMargins(6, 0, 6, 0);
    card.body()->addWidget(this, 1);
}

void GlanceList::setRows(std::vector<ListItem> items, std::vector<Ornament> ornaments)
{
    if (ornaments != m_ornaments)
        viewport()->update();
    m_ornaments = std::move(ornaments);
    setItems(std::move(items));
}

int GlanceList::room() const
{
    // The view keeps room for a scroll bar when it wraps, whether or not one shows.
    return width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, verticalScrollBar()) - 2;
}

int GlanceList::columns() const
{
    return m_narrowestColumn == 0 ? 1 : std::max(room() / m_narrowestColumn, 1);
}

QSize GlanceList::rowSize() const
{
    return {m_narrowestColumn == 0 ? 50 : room() / columns(), (fontMetrics().height() + m_padding) * 2};
}

size_t GlanceList::capacity() const
{
    return size_t(std::max(height() / rowSize().height(), 1) * columns());
}

QSize GlanceList::sizeHint() const
{
    return {100, (count() + columns() - 1) / columns() * rowSize().height()};
}

void GlanceList::resizeEvent(QResizeEvent* event)
{
    ItemList::resizeEvent(event);
    updateGeometry();
    emit resized();
}

} // namespace views
