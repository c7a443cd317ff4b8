#include "views/common/painting.h"

#include <QIcon>
#include <QStyleOptionViewItem>

namespace views {

void fillRounded(QPainter& painter, const QRectF& rect, const QColor& color, qreal radius)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(rect, radius, radius);
}

void drawBar(QPainter& painter, const QRectF& rect, double share, const QColor& color)
{
    if (share > 0) {
        const qreal width = std::max(rect.width() * std::min(share, 1.0), 3.0);
        fillRounded(painter, {rect.topLeft(), QSizeF(width, rect.height())}, color, std::min(width, rect.height()) / 2);
    }
}

void drawLine(QPainter& painter, const QRect& rect, const QString& text, const QFont& font, const QColor& color,
              Qt::TextElideMode elide)
{
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, elide, rect.width()));
}

void takeRightText(QPainter& painter, QRect& line, const QString& text, const QFont& font, const QColor& color)
{
    if (text.isEmpty())
        return;
    painter.setFont(font);
    painter.setPen(color);
    QRect taken;
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine, text, &taken);
    line.setRight(taken.left() - 8);
}

void takeRightPill(QPainter& painter, QRect& line, const QString& text, Tone tone)
{
    QFont font = smallFont();
    font.setPointSizeF(font.pointSizeF() * 0.92);
    painter.setFont(font);
    const int width = painter.fontMetrics().horizontalAdvance(text) + 14;
    const int height = painter.fontMetrics().height() + 3;
    const QRectF pill = QRectF(QRect(line.right() - width, line.top() + (line.height() - height) / 2, width, height))
                            .translated(0.5, 0.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().colorOf(tone));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(pill, height / 2.0, height / 2.0);
    painter.drawText(pill, Qt::AlignCenter, text);
    line.setRight(line.right() - width - 5);
}

void drawRowBackground(QPainter& painter, const QStyleOptionViewItem& option)
{
    const QRectF row = QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5);
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
        fillRounded(painter, row, option.state & QStyle::State_Selected ? theme().accentTint : theme().subtle);
    // The tint alone is too faint for some eyes.
    if (option.state & QStyle::State_Selected)
        fillRounded(painter, {row.left(), row.top() + 6, 3, row.height() - 12}, theme().accent, 1.5);
    if ((option.state & QStyle::State_HasFocus) && (option.state & QStyle::State_KeyboardFocusChange)) {
        painter.setPen(theme().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(row, 6, 6);
    }
}

QIcon dotIcon(const QColor& color)
{
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    fillRounded(painter, QRectF(4, 6, 20, 20), color, 10);
    painter.end();
    return pixmap;
}

} // namespace views
