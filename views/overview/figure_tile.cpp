#include "views/overview/figure_tile.h"

#include "redis/phrases.h"
#include "views/common/painting.h"
#include "views/common/severity.h"
#include "views/common/widgets.h"

#include <QKeyEvent>

namespace views {

namespace {

constexpr int tilePadding = 12;
constexpr int tileMeterRoom = 15;
constexpr double tileFigureScale = 1.85;

QString wordsOfFigure(const models::Headline& figure)
{
    return captioned(figure.title, figure.value + u' ' + figure.beside).trimmed() +
           (figure.detail.isEmpty() ? QString() : u" · "_s + figure.detail);
}

} // namespace

FigureTile::FigureTile(const char* name, QString explanation) : m_explanation(std::move(explanation))
{
    setObjectName(toText(name));
    setAccessibleDescription(m_explanation);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    enableCopying(this, [this] { return wordsOfFigure(m_figure); });
}

void FigureTile::setFigure(const models::Headline& figure)
{
    if (figure == m_figure)
        return;
    m_figure = figure;
    setText(literalCaption(wordsOfFigure(figure)));
    setToolTip(literalTip(wordsOfFigure(figure) + u"\n\n"_s + m_explanation));
    update();
}

QSize FigureTile::sizeHint() const
{
    return {150, tilePadding * 2 + fontMetrics().height() * 2 + QFontMetrics(boldFont(tileFigureScale)).height() + 6 +
                     tileMeterRoom};
}

void FigureTile::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& colors = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() || underMouse() ? colors.accent : colors.border);
    painter.setBrush(isDown() ? colors.accentTint : colors.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    const QRect inner = rect().adjusted(tilePadding + 1, tilePadding, -tilePadding, -tilePadding);
    QRect line(inner.topLeft(), QSize(inner.width(), fontMetrics().height()));
    if (m_figure.concern)
        takeRightPill(painter, line, severityTitle(*m_figure.concern), toneOf(*m_figure.concern));
    else
        takeRightText(painter, line, u"›"_s, font(), underMouse() ? colors.accent : colors.muted);
    drawLine(painter, line, m_figure.title, font(), colors.muted);

    QFont large = boldFont(m_figure.isKnown ? tileFigureScale : 1.3);
    while (QFontMetrics(large).horizontalAdvance(m_figure.value) > inner.width() && large.pointSizeF() > 9)
        large.setPointSizeF(large.pointSizeF() - 1);
    const int baseline = line.bottom() + 6 + QFontMetrics(boldFont(tileFigureScale)).ascent();
    painter.setFont(large);
    painter.setPen(m_figure.isKnown ? colors.text : colors.muted);
    painter.drawText(inner.left(), baseline, m_figure.value);
    const int taken = painter.fontMetrics().horizontalAdvance(m_figure.value) + 6;
    painter.setFont(font());
    painter.setPen(colors.muted);
    if (taken + fontMetrics().horizontalAdvance(m_figure.beside) <= inner.width() + tilePadding / 2)
        painter.drawText(inner.left() + taken, baseline, m_figure.beside);

    line = {inner.left(), inner.bottom() - fontMetrics().height() + 2, inner.width() + tilePadding / 2,
            fontMetrics().height()};
    drawLine(painter, line, m_figure.detail, smallFont(), colors.muted);
    if (m_figure.share) {
        const QRectF meter(inner.left(), line.top() - 11, inner.width(), 6);
        fillRounded(painter, meter, colors.border, 3);
        drawBar(painter, meter, *m_figure.share,
                m_figure.concern ? colors.colorOf(toneOf(*m_figure.concern)) : colors.primary);
    }
}

void FigureTile::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace views
