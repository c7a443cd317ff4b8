#include "views/charts/histogram.h"

#include "models/common/format.h"
#include "views/common/widgets.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QStackedBarSeries>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace views {

namespace {

constexpr std::array barTones{Tone::Accent, Tone::Warning};

} // namespace

Histogram::Histogram() : m_chart(new QChart)
{
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);

    // A set has one colour, so there is a set for each tone, stacked, and each bar is in just one of them.
    auto* series = new QStackedBarSeries;
    series->setBarWidth(0.82);
    for (size_t i = 0; i < barTones.size(); ++i)
        series->append(new QBarSet({}));
    m_chart->addSeries(series);
    auto* ranges = new QBarCategoryAxis;
    auto* percents = new QValueAxis;
    m_chart->addAxis(ranges, Qt::AlignBottom);
    m_chart->addAxis(percents, Qt::AlignLeft);
    for (QAbstractAxis* axis : m_chart->axes()) {
        series->attachAxis(axis);
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
    }
    ranges->setGridLineVisible(false);
    percents->setLabelFormat(u"%d%%"_s);
    percents->setTickCount(3);
    connect(series, &QAbstractBarSeries::hovered, this, [this](bool isOver, int bar) {
        if (isOver && bar < std::ssize(m_shares))
            QToolTip::showText(
                QCursor::pos(),
                literalTip(models::format::percent(m_shares[bar].share) + u" · "_s + m_shares[bar].detail), this);
    });

    auto* view = new QChartView(m_chart);
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::NoFocus);
    view->setStyleSheet(u"background: transparent"_s);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(makeRow({view}));
    setMinimumHeight(96);
    setMaximumHeight(240);
    view->setContextMenuPolicy(Qt::NoContextMenu);
    enableCopying(this, [this] { return sharesText(m_shares); });
}

void Histogram::setShares(std::vector<Share> shares)
{
    if (shares != m_shares) {
        m_shares = std::move(shares);
        redraw();
    }
}

void Histogram::redraw()
{
    const QList<QBarSet*> sets = static_cast<QAbstractBarSeries*>(m_chart->series().front())->barSets();
    for (qsizetype i = 0; i < sets.size(); ++i) {
        QList<qreal> heights;
        for (const Share& bar : m_shares)
            heights += bar.tone == barTones[i] && bar.share > 0 ? std::max(bar.share * 100, 1.0) : 0; // few is not none
        sets[i]->remove(0, sets[i]->count());
        sets[i]->append(heights);
        sets[i]->setColor(theme().colorOf(barTones[i]));
        sets[i]->setPen(Qt::NoPen);
    }

    QStringList labels;
    double highest = 0;
    for (const Share& bar : m_shares) {
        labels += bar.label;
        highest = std::max(highest, bar.share * 100);
    }
    setAccessibleDescription(sharesText(m_shares));
    if (auto* ranges = static_cast<QBarCategoryAxis*>(m_chart->axes(Qt::Horizontal).front());
        ranges->categories() != labels)
        ranges->setCategories(labels);
    m_chart->axes(Qt::Vertical).front()->setRange(0, std::clamp(std::ceil(highest / 20) * 20, 20.0, 100.0));

    QFont font = smallFont();
    font.setPointSizeF(font.pointSizeF() * 0.88);
    for (QAbstractAxis* axis : m_chart->axes()) {
        axis->setLabelsFont(font);
        axis->setLabelsColor(theme().muted);
        axis->setGridLineColor(theme().border);
    }
}

void Histogram::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        redraw();
}

} // namespace views
