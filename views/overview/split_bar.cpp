#include "views/overview/split_bar.h"

#include "views/common/painting.h"
#include "views/common/widgets.h"

#include <QHelpEvent>
#include <QToolTip>

namespace views {

SplitBar::SplitBar()
{
    setObjectName(u"splitBar"_s);
    setFixedHeight(26);
    setCursor(Qt::PointingHandCursor);
}

void SplitBar::setParts(std::vector<Part> parts)
{
    if (parts != m_parts)
        update();
    m_parts = std::move(parts);
}

int SplitBar::partAt(double x) const
{
    for (int part = 0; part < std::ssize(m_parts); ++part) {
        x -= m_parts[part].share * width();
        if (x < 0)
            return part;
    }
    return -1;
}

bool SplitBar::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int part = partAt(help->x());
    QToolTip::showText(help->globalPos(), part < 0 ? QString() : literalTip(m_parts[part].tip), this);
    return true;
}

void SplitBar::paintEvent(QPaintEvent* /*event*/)
{
    constexpr qreal gap = 2;
    QPainter painter(this);
    qreal left = 0;
    for (const Part& part : m_parts) {
        const qreal length = part.share * (width() + gap);
        const QRectF piece(left, 0, std::max(length - gap, length / 2), height());
        fillRounded(painter, piece, part.color, std::min<qreal>(4, piece.width() / 2));
        left += length;
    }
}

void SplitBar::mouseReleaseEvent(QMouseEvent* event)
{
    const int part = partAt(event->position().x());
    if (part >= 0 && event->button() == Qt::LeftButton && rect().contains(event->pos()))
        emit chosen(part);
}

} // namespace views
