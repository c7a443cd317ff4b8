#include "views/caches/expiry_chart.h"

#include "views/common/copying.h"
#include "views/common/painting.h"
#include "views/common/widgets.h"

#include <QDateTime>
#include <QKeyEvent>
#include <QToolTip>

namespace views {

namespace {

constexpr qreal sideBarWidth = 44;

/// A round number just above `count`, whose half is round too.
int64_t roundScaleFor(int64_t count)
{
    int64_t unit = 2;
    while (unit * 20 < count)
        unit *= 10;
    return std::max<int64_t>((count + unit - 1) / unit, 1) * unit;
}

} // namespace

ExpiryChart::ExpiryChart()
{
    setObjectName(u"expiryChart"_s);
    setAccessibleName(Tr::tr("Coming expiries"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 90);
    setCursor(Qt::PointingHandCursor);
    enableCopying(this, [this] {
        QStringList lines;
        for (size_t bar = 0; bar < m_bars.size(); ++bar) {
            if (m_bars[bar].entries > 0)
                lines += describe(bar);
        }
        return lines.join(u'\n');
    });
}

void ExpiryChart::setTimeline(const models::ExpiryTimeline& timeline, const QString& emptyText)
{
    m_emptyText = emptyText;
    m_bars = timeline.steps;
    m_steps = m_bars.size();
    for (const models::ExpirySlot& rest : {timeline.later, timeline.lasting}) {
        if (rest.entries > 0)
            m_bars.push_back(rest);
    }
    m_chosen.reset();
    const auto tallest = std::ranges::max_element(m_bars, {}, &models::ExpirySlot::entries);
    m_top = roundScaleFor(m_bars.empty() ? 1 : tallest->entries);
    setAccessibleDescription(m_bars.empty() ? emptyText : describe(size_t(tallest - m_bars.begin())));
    update();
}

void ExpiryChart::choose(std::optional<size_t> bar)
{
    m_chosen = bar;
    if (bar)
        setAccessibleDescription(describe(*bar));
    update();
    emit chosen();
}

QString ExpiryChart::timeText(redis::Instant time, bool isExact) const
{
    const QDateTime when = QDateTime::fromMSecsSinceEpoch(time);
    const std::chrono::milliseconds step(m_steps > 0 ? m_bars.front().to - m_bars.front().from : 0);
    const bool needsDate = step >= 30min || (isExact && when.date() != QDate::currentDate());
    return QLocale().toString(when, step >= 24h   ? Tr::tr("d MMM", "date format")
                                    : needsDate   ? Tr::tr("d MMM HH:mm", "date format")
                                    : step < 1min ? u"HH:mm:ss"_s
                                                  : u"HH:mm"_s);
}

QString ExpiryChart::describe(size_t bar) const
{
    using models::format::counted;
    const models::ExpirySlot& slot = m_bars[bar];
    if (slot.from == redis::never)
        return counted(slot.entries, Tr::tr("%1 entry never expires"), Tr::tr("%1 entries never expire"));
    if (bar >= m_steps)
        return counted(slot.entries, Tr::tr("%1 entry expires after %2"), Tr::tr("%1 entries expire after %2"))
            .arg(timeText(slot.from, true));
    return counted(slot.entries, Tr::tr("%1 entry expires from %2 to %3"), Tr::tr("%1 entries expire from %2 to %3"))
        .arg(timeText(slot.from, true), timeText(slot.to, true));
}

QRectF ExpiryChart::plot() const
{
    const QFontMetrics metrics(smallFont());
    return QRectF(rect()).adjusted(metrics.horizontalAdvance(models::format::count(m_top)) + 8, metrics.height() / 2.0,
                                   -1, -metrics.height() - 4);
}

QRectF ExpiryChart::rectOf(size_t bar) const
{
    const QRectF area = plot();
    const qreal stepsWidth = m_steps == 0 ? 0 : area.width() - sideBarWidth * qreal(m_bars.size() - m_steps);
    if (bar >= m_steps)
        return {area.left() + stepsWidth + sideBarWidth * qreal(bar - m_steps), area.top(), sideBarWidth,
                area.height()};
    const qreal each = stepsWidth / qreal(m_steps);
    return {area.left() + each * qreal(bar), area.top(), each, area.height()};
}

std::optional<size_t> ExpiryChart::barAt(const QPointF& point) const
{
    for (size_t bar = 0; bar < m_bars.size(); ++bar) {
        if (point.x() >= rectOf(bar).left() && point.x() < rectOf(bar).right())
            return bar;
    }
    return std::nullopt;
}

void ExpiryChart::paintLabels(QPainter& painter) const
{
    const QRectF area = plot();
    const qreal lineHeight = painter.fontMetrics().height();
    for (const int64_t level : {int64_t(0), m_top / 2, m_top}) {
        const qreal y = qRound(area.bottom() - area.height() * qreal(level) / qreal(m_top));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme().border);
        painter.drawText(QRectF(0, y - lineHeight / 2, area.left() - 6, lineHeight), Qt::AlignRight | Qt::AlignVCenter,
                         models::format::count(level));
    }
    for (size_t bar = m_steps; bar < m_bars.size(); ++bar)
        painter.drawText(QRectF(rectOf(bar).left(), area.bottom() + 4, sideBarWidth, lineHeight), Qt::AlignCenter,
                         m_bars[bar].from == redis::never ? Tr::tr("never") : Tr::tr("later"));
    qreal freeFrom = 0;
    const int64_t step = m_steps > 0 ? m_bars.front().to - m_bars.front().from : 1;
    const int64_t zoneOffset = QDateTime::currentDateTime().offsetFromUtc() * 1000LL;
    const int64_t stride = step == 15'000 || step >= 15 * 60'000 ? 4 : step == 5000 || step == 5 * 60'000 ? 6 : 5;
    for (size_t bar = 0; bar < m_steps; ++bar) {
        const QString label = timeText(m_bars[bar].from, false);
        const qreal labelWidth = painter.fontMetrics().horizontalAdvance(label) + 2;
        const QRectF place(rectOf(bar).left() - labelWidth / 2, area.bottom() + 4, labelWidth, lineHeight);
        if ((m_bars[bar].from + zoneOffset) / step % stride != 0 || place.left() < freeFrom ||
            place.right() > rectOf(m_steps - 1).right())
            continue;
        painter.fillRect(QRectF(qRound(place.center().x()), area.bottom(), 1, 4), theme().control);
        painter.drawText(place, Qt::AlignCenter, label);
        freeFrom = place.right() + 12;
    }
}

void ExpiryChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(smallFont());
    painter.setPen(theme().muted);
    if (m_bars.empty())
        return painter.drawText(rect(), Qt::AlignCenter, m_emptyText);
    if (m_chosen)
        painter.fillRect(rectOf(*m_chosen), theme().accentTint);
    paintLabels(painter);
    for (size_t bar = 0; bar < m_bars.size(); ++bar) {
        const qreal margin = bar < m_steps ? 1 : 12;
        QRectF column = rectOf(bar).adjusted(margin, 0, -margin, 0);
        // Few is not none.
        column.setTop(column.bottom() - std::max(column.height() * qreal(m_bars[bar].entries) / qreal(m_top), 2.0));
        QColor color = m_bars[bar].from == redis::never ? theme().warning : theme().accent;
        color.setAlphaF(!m_chosen || m_chosen == bar ? 1.0F : 0.4F);
        if (m_bars[bar].entries > 0)
            fillRounded(painter, column, color, 1.5);
    }
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(m_chosen ? rectOf(*m_chosen) : plot());
    }
}

bool ExpiryChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<size_t> bar = barAt(help->pos());
    QToolTip::showText(help->globalPos(), bar ? describe(*bar) : QString(), this);
    return true;
}

void ExpiryChart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<size_t> bar = barAt(event->position());
    choose(bar == m_chosen || (bar && m_bars[*bar].entries == 0) ? std::nullopt : bar);
}

void ExpiryChart::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_chosen)
        return choose(std::nullopt);
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return QWidget::keyPressEvent(event);
    const int way = event->key() == Qt::Key_Right ? 1 : -1;
    const int count = int(m_bars.size());
    for (int bar = m_chosen ? int(*m_chosen) + way : way > 0 ? 0 : count - 1; bar >= 0 && bar < count; bar += way) {
        if (m_bars[bar].entries > 0)
            return choose(size_t(bar));
    }
}

} // namespace views
