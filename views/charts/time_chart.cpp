#include "views/charts/time_chart.h"

#include "redis/phrases.h"
#include "views/common/painting.h"
#include "views/common/widgets.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QLineSeries>
#include <QStaticText>
#include <QValueAxis>

#include <set>

namespace views {

namespace {

QColor colorOfSeries(const TimeSeries& series)
{
    return series.color.value_or(theme().colorOf(series.tone));
}

std::optional<double> valueOfSeries(const TimeSeries& series, redis::Instant at)
{
    const auto point = std::ranges::lower_bound(series.points, at, {}, &TimePoint::at);
    return point != series.points.end() && point->at == at ? point->value : std::nullopt;
}

} // namespace

/// Qt Charts draws the lines. Its labels are HTML, and its ticks not round in bytes or time, so those are painted.
class TimeChart::View : public QChartView {
public:
    View() : QChartView(new QChart), m_times(new QValueAxis), m_values(new QValueAxis)
    {
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->addAxis(m_times, Qt::AlignBottom);
        chart()->addAxis(m_values, Qt::AlignLeft);
        m_times->hide();
        m_values->hide();
        setFrameShape(QFrame::NoFrame);
        setRenderHint(QPainter::Antialiasing);
        setViewportUpdateMode(FullViewportUpdate);
        setStyleSheet(u"background: transparent"_s);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        viewport()->setMouseTracking(true);
        enableCopying(this, [this] { return asTable(); });
    }

    const TimePlot& plot() const { return m_plot; }

    void setPlot(TimePlot plot)
    {
        m_plot = std::move(plot);
        std::set<redis::Instant> moments;
        std::optional<double> highest = m_plot.limit;
        double highestOfAll = 0;
        for (const TimeSeries& series : m_plot.series) {
            for (const TimePoint& point : series.points) {
                if (point.value && point.at >= m_plot.from) {
                    moments.insert(point.at);
                    highestOfAll = std::max(highestOfAll, *point.value);
                    highest = series.mayOverflow ? highest : std::max(highest, point.value);
                }
            }
        }
        m_moments.assign(moments.begin(), moments.end());
        m_to = m_plot.to > 0 ? m_plot.to : m_moments.empty() ? redis::now() : m_moments.back();
        m_from = std::min(m_plot.from > 0 ? m_plot.from : m_moments.empty() ? m_to : m_moments.front(), m_to - 10'000);
        m_ticks = valueTicks(highest.value_or(highestOfAll), m_plot.unit);
        pointAt(m_pointed);
        redraw();
    }

    QStringList pointedAt() const { return m_pointed ? figuresAt(*m_pointed) : QStringList(); }

    QStringList figuresAt(redis::Instant at) const
    {
        QStringList lines{models::format::dateTime(at)};
        for (const TimeSeries& series : m_plot.series) {
            if (const std::optional<double> value = valueOfSeries(series, at))
                lines += captioned(series.name, chartFigure(*value, m_plot.unit));
        }
        if (m_plot.limit)
            lines += captioned(m_plot.limitName, chartFigure(*m_plot.limit, m_plot.unit));
        const redis::Instant near = (m_to - m_from) / 40;
        for (const TimeMark& mark : m_plot.marks) {
            if (mark.from - near <= at && at - near <= std::max(mark.to, mark.from))
                lines += mark.label;
        }
        lines.removeDuplicates();
        return lines;
    }

protected:
    void drawBackground(QPainter* painter, const QRectF& /*exposed*/) override
    {
        painter->setFont(m_font);
        const QFontMetrics metrics(m_font);
        if (m_moments.empty()) {
            painter->setPen(theme().muted);
            return painter->drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                                     m_plot.whyEmpty);
        }
        drawMarks(*painter);
        for (const models::AxisTick& tick : m_ticks) {
            const int y = int(yOf(tick.value));
            painter->fillRect(QRectF(m_area.left(), y, m_area.width(), 1), theme().border);
            painter->setPen(theme().muted);
            painter->drawStaticText(int(m_area.left()) - 6 - widthOf(tick.label), y - metrics.height() / 2,
                                    shaped(tick.label));
        }
        const int room = widthOf(u"00:00:00"_s) + 22;
        for (const models::AxisTick& tick : models::timeTicks(m_from, m_to, int(m_area.width()) / room)) {
            const int x = int(xOf(redis::Instant(tick.value)));
            const int length = widthOf(tick.label);
            painter->fillRect(QRectF(x, m_area.bottom(), 1, 4), theme().control);
            painter->drawStaticText(std::min(x - length / 2, width() - length), height() - metrics.height(),
                                    shaped(tick.label));
        }
        drawLegend(*painter);
    }

    void drawForeground(QPainter* painter, const QRectF& /*exposed*/) override
    {
        if (m_plot.limit && !m_moments.empty()) {
            painter->setPen(QPen(theme().danger, 1, Qt::DashLine));
            const double y = std::floor(yOf(*m_plot.limit)) + 0.5;
            painter->drawLine(QLineF(m_area.left(), y, m_area.right(), y));
        }
        painter->setPen(Qt::NoPen);
        for (const TimeSeries& series : m_plot.series) {
            painter->setBrush(colorOfSeries(series));
            const std::vector<TimePoint>& points = series.points;
            for (size_t i = 0; i < points.size(); ++i) {
                const bool isAlone =
                    (i == 0 || !points[i - 1].value) && (i + 1 == points.size() || !points[i + 1].value);
                const double radius = points[i].at == m_pointed ? 4 : m_plot.showsPoints ? 2.5 : isAlone ? 1.5 : 0;
                if (points[i].value && points[i].at >= m_from && radius > 0)
                    painter->drawEllipse(QPointF(xOf(points[i].at), yOf(*points[i].value)), radius, radius);
            }
        }
        if (m_pointed)
            drawPointed(*painter);
    }

    void resizeEvent(QResizeEvent* event) override
    {
        QChartView::resizeEvent(event);
        redraw();
    }

    void changeEvent(QEvent* event) override
    {
        QChartView::changeEvent(event);
        if (event->type() == QEvent::StyleChange)
            redraw();
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        pointAt(m_from +
                redis::Instant((event->position().x() - m_area.left()) / m_area.width() * double(m_to - m_from)));
    }

    void leaveEvent(QEvent* /*event*/) override { pointAt({}); }
    void focusInEvent(QFocusEvent* /*event*/) override { pointAt(m_pointed.value_or(m_to)); }
    void focusOutEvent(QFocusEvent* /*event*/) override { pointAt({}); }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void keyPressEvent(QKeyEvent* event) override
    {
        const auto place = std::ranges::lower_bound(m_moments, m_pointed.value_or(m_to));
        if (event->key() == Qt::Key_Left && place != m_moments.begin())
            pointAt(*(place - 1));
        else if (event->key() == Qt::Key_Right && m_moments.end() - place > 1)
            pointAt(*(place + 1));
        else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
            pointAt(event->key() == Qt::Key_Home ? m_from : m_to);
        else
            event->ignore();
    }

private:
    /// Shaping the labels anew would be most of the cost of a live chart.
    const QStaticText& shaped(const QString& text) const
    {
        const auto [entry, isNew] = m_shaped.try_emplace(text, text);
        if (isNew) {
            entry->second.setTextFormat(Qt::PlainText);
            entry->second.prepare({}, m_font);
        }
        return entry->second;
    }

    int widthOf(const QString& text) const { return int(shaped(text).size().width()); }

    QString fitted(const QString& text, int room) const
    {
        return widthOf(text) <= room ? text : QFontMetrics(m_font).elidedText(text, Qt::ElideMiddle, room);
    }

    double xOf(redis::Instant at) const
    {
        return m_area.left() + m_area.width() * double(std::clamp(at, m_from, m_to) - m_from) / double(m_to - m_from);
    }

    double yOf(double value) const
    {
        return m_area.bottom() - m_area.height() * std::min(value / m_ticks.back().value, 1.0);
    }

    void pointAt(std::optional<redis::Instant> near)
    {
        m_pointed.reset();
        if (near && !m_moments.empty())
            m_pointed = std::ranges::min(m_moments, {}, [&](redis::Instant at) { return std::abs(at - *near); });
        setAccessibleDescription(m_moments.empty() ? m_plot.whyEmpty
                                                   : clauseList(figuresAt(m_pointed.value_or(m_moments.back()))));
        viewport()->update();
    }

    QString asTable() const
    {
        QString table;
        for (const TimeSeries& series : m_plot.series)
            table += u'\t' + series.name;
        for (const redis::Instant at : m_moments) {
            table += u'\n' + models::format::dateTime(at);
            for (const TimeSeries& series : m_plot.series) {
                const std::optional<double> value = valueOfSeries(series, at);
                table += u'\t' + (value ? QString::number(*value, 'g', 12) : QString());
            }
        }
        return table;
    }

    void redraw()
    {
        QFont font = smallFont();
        font.setPointSizeF(font.pointSizeF() * 0.9);
        if (font != m_font || m_shaped.size() > 100) {
            m_font = font;
            m_shaped.clear();
        }
        const QFontMetrics metrics(m_font);
        int left = widthOf(u"00.0 MB"_s) + 8; // so that charts above one another line up
        for (const models::AxisTick& tick : m_ticks)
            left = std::max(left, widthOf(tick.label) + 8);
        const int top = metrics.height() / 2 + (m_plot.series.size() > 1 || m_plot.limit ? metrics.height() + 4 : 0);
        m_area = QRectF(left, top, std::max(width() - left - 5, 1), std::max(height() - top - metrics.height() - 5, 1));
        chart()->setPlotArea(m_area);
        // Qt Charts compares its ranges fuzzily, so times count from the axis's start.
        m_times->setRange(0, double(m_to - m_from));
        m_values->setRange(0, m_ticks.back().value);

        // Qt draws each dot of a line that leaves the chart, and a scan takes one up by millions of pixels.
        const double farAbove = 10 * m_ticks.back().value;
        qsizetype used = 0;
        for (const TimeSeries& series : m_plot.series) {
            const QPen pen(colorOfSeries(series), 1.6, series.isDashed ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap);
            QList<QPointF> run;
            for (const TimePoint& point : series.points) {
                if (point.value)
                    run += QPointF(double(point.at - m_from), std::min(*point.value, farAbove));
                if ((!point.value || &point == &series.points.back()) && !run.isEmpty())
                    drawRun(used++, std::exchange(run, {}), pen);
            }
        }
        qDeleteAll(chart()->series().mid(used));
        viewport()->update();
    }

    /// A line with gaps takes a series for each of its pieces.
    void drawRun(qsizetype index, const QList<QPointF>& run, const QPen& pen)
    {
        if (index == chart()->series().size()) {
            auto* added = new QLineSeries;
            chart()->addSeries(added);
            added->attachAxis(m_times);
            added->attachAxis(m_values);
        }
        auto* line = static_cast<QLineSeries*>(chart()->series().at(index));
        line->setPen(pen);
        line->replace(run);
    }

    void drawMarks(QPainter& painter) const
    {
        std::vector<const TimeMark*> latestFirst;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().muted);
        for (const TimeMark& mark : m_plot.marks) {
            if (std::max(mark.to, mark.from) < m_from || mark.from > m_to)
                continue;
            const double x = xOf(mark.from);
            painter.fillRect(QRectF(x, m_area.top(), std::max(xOf(mark.to) - x, 2.0), m_area.height()),
                             theme().accentTint);
            painter.drawPolygon(
                QPolygonF({{x, m_area.bottom() - 5}, {x - 4, m_area.bottom()}, {x + 4, m_area.bottom()}}));
            latestFirst.insert(latestFirst.begin(), &mark);
        }
        // Labels go over all bands, and where they collide, the later one stays.
        painter.setPen(theme().muted);
        double freeUpTo = m_area.right();
        for (const TimeMark* mark : latestFirst) {
            const QString label = fitted(mark->label, 90);
            const double start = std::min(xOf(mark->from) + 4, m_area.right() - widthOf(label));
            if (start + widthOf(label) <= freeUpTo) {
                painter.drawStaticText(int(start), int(m_area.top()) + 2, shaped(label));
                freeUpTo = start - 6;
            }
        }
    }

    void drawLegend(QPainter& painter) const
    {
        if (m_plot.series.size() < 2 && !m_plot.limit)
            return;
        const QFontMetrics metrics(m_font);
        int x = 0;
        int entriesLeft = int(m_plot.series.size()) + (m_plot.limit ? 1 : 0);
        const auto entry = [&](const QString& name, const QPen& pen) {
            const int room = (width() - x) * (entriesLeft > 1 ? 3 : 2) / (2 * entriesLeft) - 18;
            const QString text = fitted(name, room);
            --entriesLeft;
            painter.setPen(pen);
            painter.drawLine(x, metrics.height() / 2, x + 13, metrics.height() / 2);
            painter.setPen(theme().muted);
            painter.drawStaticText(x + 18, 0, shaped(text));
            x += widthOf(text) + 30;
        };
        for (const TimeSeries& series : m_plot.series)
            entry(series.name,
                  QPen(colorOfSeries(series), 2, series.isDashed ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
        if (m_plot.limit)
            entry(m_plot.limitName, QPen(theme().danger, 1, Qt::DashLine));
    }

    void drawPointed(QPainter& painter) const
    {
        const double x = xOf(*m_pointed);
        painter.fillRect(QRectF(std::floor(x), m_area.top(), 1, m_area.height()), theme().muted);
        const QString text = pointedAt().join(u'\n');
        QRectF box({}, QFontMetricsF(m_font).size(0, text) + QSizeF(16, 10));
        box.moveTo(std::max(x + 10 + box.width() < width() ? x + 10 : x - 10 - box.width(), 1.0), 1);
        painter.setPen(theme().control);
        painter.setBrush(theme().card);
        painter.drawRoundedRect(box, 5, 5);
        painter.setFont(m_font);
        painter.setPen(theme().text);
        painter.drawText(box.adjusted(8, 5, 0, 0), text);
    }

    QValueAxis* m_times;
    QValueAxis* m_values;
    TimePlot m_plot;
    std::vector<redis::Instant> m_moments; // that have a value
    std::vector<models::AxisTick> m_ticks = valueTicks(0, ChartUnit::Count);
    redis::Instant m_from = 0;
    redis::Instant m_to = 1;
    std::optional<redis::Instant> m_pointed;
    QRectF m_area{0, 0, 1, 1};
    QFont m_font;
    mutable std::map<QString, QStaticText> m_shaped;
};

TimeChart::TimeChart(const char* name, const QString& accessibleName) : m_view(new View)
{
    setObjectName(toText(name));
    setAccessibleName(accessibleName);
    m_view->setAccessibleName(accessibleName);
    setFocusProxy(m_view);
    setLayout(makeRow({m_view}));
    setMinimumSize(160, 96);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TimeChart::setPlot(TimePlot plot)
{
    if (plot != m_view->plot())
        m_view->setPlot(std::move(plot));
}

const TimePlot& TimeChart::plot() const
{
    return m_view->plot();
}

QStringList TimeChart::pointedAt() const
{
    return m_view->pointedAt();
}

} // namespace views
