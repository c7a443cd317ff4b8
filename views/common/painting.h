#pragma once

#include "views/common/theme.h"

#include <QPainter>

class QStyleOptionViewItem;

/// Strokes that painted rows, bars and tiles share.
namespace views {

void fillRounded(QPainter& painter, const QRectF& rect, const QColor& color, qreal radius = 6);

/// Anything above nothing is wide enough to see.
void drawBar(QPainter& painter, const QRectF& rect, double share, const QColor& color);

/// One line, shortened to fit.
void drawLine(QPainter& painter, const QRect& rect, const QString& text, const QFont& font, const QColor& color,
              Qt::TextElideMode elide = Qt::ElideRight);

// These two draw at the right end of `line`, and shorten it by what they took.
void takeRightText(QPainter& painter, QRect& line, const QString& text, const QFont& font, const QColor& color);
void takeRightPill(QPainter& painter, QRect& line, const QString& text, Tone tone);

/// The rounded tint of a row that is selected or under the mouse, and the ring of one that has the keyboard.
void drawRowBackground(QPainter& painter, const QStyleOptionViewItem& option);

/// A filled circle, as an icon.
QIcon dotIcon(const QColor& color);

} // namespace views
