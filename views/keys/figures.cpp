#include "views/keys/figures.h"

#include "redis/phrases.h"
#include "redis/text.h"
#include "views/common/painting.h"
#include "views/common/widgets.h"

#include <QHelpEvent>
#include <QToolTip>

namespace views {

namespace {

constexpr int calendarGutter = 40;

void drawFigureCaption(QPainter& painter, const QRectF& rect, Qt::Alignment side, const QString& text,
                       const QColor& color = theme().muted)
{
    painter.setFont(smallFont());
    painter.setPen(color);
    painter.drawText(rect, int(side | Qt::AlignVCenter) | Qt::TextDontClip, text);
}

/// An unset cell is a dot, so that the two differ in more than colour.
void drawFigureCell(QPainter& painter, const QRectF& cell, bool isSet, bool isOutlined)
{
    const qreal gap = cell.width() < 10 ? 0.5 : 1;
    const qreal inset = isSet ? gap : cell.width() * 0.36;
    fillRounded(painter, cell.adjusted(inset, inset, -inset, -inset), isSet ? theme().accent : theme().control, 2);
    if (isOutlined) {
        painter.setPen(QPen(theme().text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(cell.adjusted(gap, gap, -gap, -gap), 2, 2);
    }
}

} // namespace

bool Figure::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), literalTip(tipAt(help->pos())), this);
    return true;
}

BarStrip::BarStrip(const char* name, int height)
{
    setObjectName(toText(name));
    setFixedHeight(height);
    enableCopying(this, [this] { return accessibleDescription(); });
}

void BarStrip::setBars(std::vector<double> bars, QStringList captions, std::function<QString(size_t)> tipOf)
{
    m_bars = std::move(bars);
    m_captions = std::move(captions);
    m_tipOf = std::move(tipOf);
    setAccessibleDescription(clauseList(m_captions));
    update();
}

size_t BarStrip::barAt(QPointF point) const
{
    return size_t(std::clamp(point.x() / width(), 0.0, 0.999999) * double(m_bars.size()));
}

QString BarStrip::tipAt(QPointF point) const
{
    return m_bars.empty() ? QString() : m_tipOf(barAt(point));
}

void BarStrip::mousePressEvent(QMouseEvent* event)
{
    if (!m_bars.empty() && event->button() == Qt::LeftButton)
        emit chosen(barAt(event->position()));
}

void BarStrip::paintEvent(QPaintEvent* /*event*/)
{
    if (m_bars.empty())
        return;
    QPainter painter(this);
    const int captionHeight = QFontMetrics(smallFont()).height() + 2;
    const qreal room = height() - captionHeight;
    const double top = std::max(std::ranges::max(m_bars), 0.0);
    const double range = top - std::min(std::ranges::min(m_bars), 0.0);
    const qreal scale = range > 0 ? room / range : 0;
    const qreal zero = range > 0 ? top * scale : room;
    const qreal step = qreal(width()) / qreal(m_bars.size());
    painter.fillRect(QRectF(0, zero, width(), 1), theme().border);
    for (size_t i = 0; i < m_bars.size(); ++i) {
        // Few is not none.
        const qreal length = m_bars[i] == 0 ? 0 : std::max(std::abs(m_bars[i]) * scale, 1.5);
        painter.fillRect(QRectF(qreal(i) * step, m_bars[i] > 0 ? zero - length : zero,
                                std::max(step - (step > 4 ? 1.5 : 0), 1.0), length),
                         theme().accent);
    }
    const std::array<Qt::Alignment, 3> sides{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    for (size_t i = 0; i < sides.size(); ++i)
        drawFigureCaption(painter, QRectF(0, room + 2, width(), captionHeight - 2), sides[i],
                          m_captions.value(qsizetype(i)));
}

BitGrid::BitGrid()
{
    setObjectName(u"bitGrid"_s);
    setAccessibleName(Tr::tr("Bits"));
    setMinimumHeight(100);
}

void BitGrid::setBits(std::string bytes, uint64_t firstBit, std::optional<uint64_t> marked)
{
    m_bytes = std::move(bytes);
    m_firstBit = firstBit;
    m_marked = marked;
    QStringList set;
    for (uint64_t bit = 0; bit < m_bytes.size() * 8 && set.size() < 100; ++bit) {
        if (models::isBitSet(m_bytes, bit))
            set += QString::number(firstBit + bit);
    }
    setAccessibleDescription(Tr::tr("The first bits that are set here: %1").arg(commaList(set)));
    update();
}

int BitGrid::gutter() const
{
    return QFontMetrics(smallFont())
               .horizontalAdvance(models::format::count(int64_t(m_firstBit + m_bytes.size() * 8))) +
           10;
}

QRectF BitGrid::cellOf(int bit) const
{
    constexpr qreal byteGap = 0.5; // of a cell
    const int rows = (int(m_bytes.size()) * 8 + columns() - 1) / columns();
    const qreal size = std::min(
        {(width() - gutter()) / (columns() * (1 + byteGap / 8)), qreal(height() - 8) / std::max(rows, 1), 18.0});
    const int row = bit / columns();
    const int byte = bit % columns() / 8;
    return {gutter() + (bit % columns() + byte * byteGap) * size, 4 + row * size, size, size};
}

QString BitGrid::tipAt(QPointF point) const
{
    for (int bit = 0; bit < int(m_bytes.size()) * 8; ++bit) {
        if (cellOf(bit).contains(point))
            return (models::isBitSet(m_bytes, bit) ? Tr::tr("Bit %1 is set") : Tr::tr("Bit %1 is not set"))
                .arg(models::format::count(int64_t(m_firstBit) + bit));
    }
    return {};
}

void BitGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int labelled = columns() * (cellOf(0).height() < 13 ? 4 : 1);
    for (int first = 0; first < int(m_bytes.size()) * 8; first += 8) {
        const QRectF cell = cellOf(first);
        for (int bit = first; bit < first + 8; ++bit)
            drawFigureCell(painter, cell.translated((bit - first) * cell.width(), 0), models::isBitSet(m_bytes, bit),
                           m_marked == m_firstBit + bit);
        if (first % labelled == 0)
            drawFigureCaption(painter, QRectF(0, cell.top(), cell.left() - 8, cell.height()), Qt::AlignRight,
                              models::format::count(int64_t(m_firstBit) + first));
    }
}

SignInCalendar::SignInCalendar()
{
    setObjectName(u"calendar"_s);
    setAccessibleName(Tr::tr("Sign-ins by day"));
    setMinimumHeight(13 * 13);
}

void SignInCalendar::setSignIns(const models::SignIns& signIns)
{
    m_signIns = signIns;
    QStringList months;
    for (int month = 1; month <= 12; ++month)
        months += u"%1 %2"_s.arg(QLocale().standaloneMonthName(month)).arg(signIns.inMonth(month));
    setAccessibleDescription(clauseList(months));
    update();
}

QRectF SignInCalendar::cellOf(int month, int day) const
{
    const qreal size = std::min({(width() - 2 * calendarGutter) / 31.0, height() / 13.0, 24.0});
    const qreal rowHeight = std::min(height() / 13.0, size + 4);
    return {calendarGutter + (day - 1) * size, month * rowHeight, size, size};
}

QString SignInCalendar::tipAt(QPointF point) const
{
    for (QDate day(m_signIns.year, 1, 1); day.year() == m_signIns.year; day = day.addDays(1)) {
        if (cellOf(day.month(), day.day()).contains(point))
            return (m_signIns.has(day) ? Tr::tr("%1: signed in (bit %2)") : Tr::tr("%1: not signed in (bit %2)"))
                .arg(QLocale().toString(day))
                .arg(day.dayOfYear() - 1);
    }
    return {};
}

void SignInCalendar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const models::SignIns::Streak streak = m_signIns.longestStreak();
    for (QDate day(m_signIns.year, 1, 1); day.year() == m_signIns.year; day = day.addDays(1))
        drawFigureCell(painter, cellOf(day.month(), day.day()), m_signIns.has(day),
                       streak.days > 1 && day >= streak.first && day < streak.first.addDays(streak.days));
    for (const int day : {1, 5, 10, 15, 20, 25, 30})
        drawFigureCaption(painter, cellOf(0, day), Qt::AlignHCenter, QString::number(day));
    const auto totalOf = [this](int month) { return cellOf(month, 31).adjusted(0, 0, calendarGutter - 2, 0); };
    drawFigureCaption(painter, totalOf(0), Qt::AlignRight, Tr::tr("Days"));
    for (int month = 1; month <= 12; ++month) {
        drawFigureCaption(painter, cellOf(month, 1).translated(-calendarGutter, 0), Qt::AlignLeft,
                          QLocale().standaloneMonthName(month, QLocale::ShortFormat));
        drawFigureCaption(painter, totalOf(month), Qt::AlignRight, QString::number(m_signIns.inMonth(month)),
                          theme().text);
    }
}

} // namespace views
