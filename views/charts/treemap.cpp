#include "views/charts/treemap.h"

#include "views/common/painting.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>
#include <numeric>

namespace views {

namespace {

/// As much as fits and still reads: a title cut to two letters is only noise.
void drawTileText(QPainter& painter, const QRect& room, const Treemap::Tile& tile)
{
    constexpr int narrowestCutTitle = 50;
    const QFontMetrics bold(boldFont());
    const QFontMetrics small(smallFont());
    QRect line(room.topLeft(), QSize(room.width(), bold.height() + 1));
    const auto fits = [&](const QString& text) { return bold.horizontalAdvance(text) <= room.width(); };
    QStringList titles{tile.title};
    if (const QStringList halves{tile.title.section(u' ', 0, 0), tile.title.section(u' ', 1)};
        !fits(tile.title) && std::ranges::all_of(halves, fits) && room.height() >= 2 * line.height())
        titles = halves;
    if (room.height() < line.height() || (!fits(titles.front()) && room.width() < narrowestCutTitle))
        return;
    for (const QString& title : titles) {
        drawLine(painter, line, title, boldFont(), Qt::white, title.contains(u' ') ? Qt::ElideRight : Qt::ElideMiddle);
        line.translate(0, line.height());
    }
    for (const QString& detail : {tile.detail, tile.detail.section(u" · "_s, 0, 0)}) {
        if (line.bottom() <= room.bottom() && small.horizontalAdvance(detail) <= room.width())
            return drawLine(painter, line, detail, smallFont(), Qt::white);
    }
}

} // namespace

std::vector<QRectF> squarify(std::span<const double> weights, QRectF bounds)
{
    std::vector<QRectF> rects(weights.size());
    std::vector<size_t> order(weights.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](size_t tile) { return weights[tile] <= 0; });
    std::ranges::stable_sort(order, [&](size_t a, size_t b) { return weights[a] > weights[b]; });
    const double scale = bounds.width() * bounds.height() / std::accumulate(weights.begin(), weights.end(), 0.0);

    for (size_t first = 0, end = 0; first < order.size() && !bounds.isEmpty(); first = end) {
        // A strip along the shorter side takes tiles for as long as that makes its worst one squarer.
        const bool isUpright = bounds.width() >= bounds.height();
        const double side = isUpright ? bounds.height() : bounds.width();
        double area = 0;
        for (double worst = INFINITY; end < order.size(); ++end) {
            const double last = weights[order[end]] * scale;
            const double squared = std::pow((area + last) / side, 2);
            const double ratio = std::max(weights[order[first]] * scale / squared, squared / last);
            if (ratio > worst)
                break;
            worst = ratio;
            area += last;
        }
        const double thickness = area / side;
        QPointF corner = bounds.topLeft();
        for (size_t i = first; i < end; ++i) {
            const double length = weights[order[i]] * scale / thickness;
            rects[order[i]] = {corner, isUpright ? QSizeF(thickness, length) : QSizeF(length, thickness)};
            corner += isUpright ? QPointF(0, length) : QPointF(length, 0);
        }
        bounds.adjust(isUpright ? thickness : 0, isUpright ? 0 : thickness, 0, 0);
    }
    return rects;
}

Treemap::Treemap()
{
    setObjectName(u"treemap"_s);
    setAccessibleName(Tr::tr("Memory map"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(120);
    enableCopying(this, [this] {
        QStringList lines;
        for (const Tile& tile : m_tiles)
            lines += tile.title + u'\t' + tile.detail;
        return lines.join(u'\n');
    });
    addAction(Tr::tr("Go up"), Qt::Key_Backspace, this, &Treemap::wantsUp)->setShortcutContext(Qt::WidgetShortcut);
}

void Treemap::setTiles(std::vector<Tile> tiles)
{
    m_tiles = std::move(tiles);
    m_selected = m_hovered = -1;
    arrange();
}

void Treemap::setSelected(int tile)
{
    m_selected = tile;
    update();
}

void Treemap::arrange()
{
    std::vector<double> weights;
    std::ranges::transform(m_tiles, std::back_inserter(weights), &Tile::weight);
    m_rects = squarify(weights, rect());
    update();
}

int Treemap::tileAt(QPointF point) const
{
    const auto found = std::ranges::find_if(m_rects, [&](const QRectF& rect) { return rect.contains(point); });
    return found == m_rects.end() ? -1 : int(found - m_rects.begin());
}

void Treemap::hover(int tile)
{
    if (std::exchange(m_hovered, tile) != tile) {
        setCursor(tile < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
        setAccessibleDescription(tile < 0 ? QString() : m_tiles[tile].tip);
        update();
    }
}

bool Treemap::event(QEvent* event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        hover(-1);
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int tile = tileAt(help->pos()); tile >= 0)
        QToolTip::showText(help->globalPos(), literalTip(m_tiles[tile].tip), this, m_rects[tile].toRect());
    return true;
}

void Treemap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (int tile = 0; tile < std::ssize(m_tiles); ++tile) {
        const qreal gap = std::min(m_rects[tile].width(), m_rects[tile].height()) > 14 ? 1.5 : 0.5;
        const QRectF area = m_rects[tile].adjusted(gap, gap, -gap, -gap);
        if (area.isEmpty())
            continue;
        fillRounded(painter, area, tile == m_hovered ? m_tiles[tile].color.darker(118) : m_tiles[tile].color,
                    gap > 1 ? 4 : 1);
        if (tile == m_selected) {
            painter.setPen(QPen(theme().text, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(area, 4, 4);
        }
        drawTileText(painter, area.toRect().adjusted(7, 5, -4, -2), m_tiles[tile]);
    }
}

void Treemap::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Treemap::mouseMoveEvent(QMouseEvent* event)
{
    hover(tileAt(event->position()));
}

void Treemap::mouseReleaseEvent(QMouseEvent* event)
{
    if (const int tile = tileAt(event->position()); event->button() == Qt::LeftButton && tile >= 0)
        emit chosen(tile);
}

void Treemap::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Right || key == Qt::Key_Down)
        hover(std::min(m_hovered + 1, int(m_tiles.size()) - 1));
    else if (key == Qt::Key_Left || key == Qt::Key_Up)
        hover(std::max(m_hovered - 1, -1));
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_hovered >= 0)
        emit chosen(m_hovered);
    else
        QWidget::keyPressEvent(event);
}

} // namespace views
