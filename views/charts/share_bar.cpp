#include "views/charts/share_bar.h"

#include "models/common/format.h"
#include "views/common/copying.h"
#include "views/common/painting.h"

namespace views {

namespace {

constexpr int shareBarHeight = 14;
constexpr int legendTop = shareBarHeight + 6;

} // namespace

ShareBar::ShareBar()
{
    enableCopying(this, [this] { return sharesText(m_shares); });
}

void ShareBar::setShares(std::vector<Share> shares)
{
    m_shares = std::move(shares);
    setFixedHeight(legendTop + int(m_shares.size()) * (fontMetrics().height() + 3));
    setAccessibleDescription(sharesText(m_shares));
    update();
}

void ShareBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    qreal left = 0;
    QRect line(0, legendTop, width(), fontMetrics().height() + 3);
    for (size_t i = 0; i < m_shares.size(); ++i) {
        const Share& part = m_shares[i];
        const qreal length = part.share * (width() + 2);
        fillRounded(painter, {left, 0, std::max(length - 2, 1.0), shareBarHeight}, seriesColor(i), 3);
        left += length;

        fillRounded(painter, QRectF(0, line.center().y() - 3, 8, 8), seriesColor(i), 2);
        QRect text = line.adjusted(14, 0, 0, 0);
        takeRightText(painter, text, part.detail, smallFont(), theme().muted);
        drawLine(painter, text, part.label + u' ' + models::format::percent(part.share), smallFont(), theme().text);
        line.translate(0, line.height());
    }
}

} // namespace views
