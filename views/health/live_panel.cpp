#include "views/health/live_panel.h"

#include "models/health/plots.h"
#include "redis/phrases.h"
#include "views/charts/time_chart.h"
#include "views/common/fields.h"
#include "views/common/privacy.h"
#include "views/common/severity.h"

#include <QLocale>
#include <QScrollArea>

namespace views {

using models::Measure;

namespace {

constexpr int sideDigits = 38;

// A label that changes with each sample has a fixed size. Otherwise the whole page is laid out again each time, which
// costs more than all six charts.

QLabel* makeLiveFigure(int digits, Tone tone)
{
    QLabel* label = makeLabel({}, tone);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setFixedSize(label->fontMetrics().horizontalAdvance(u'0') * digits, label->fontMetrics().height());
    return label;
}

void setLiveParagraph(QLabel* label, const QString& text)
{
    if (text == label->text())
        return;
    const int width = label->fontMetrics().horizontalAdvance(u'0') * sideDigits - 26;
    label->setText(text);
    label->setFixedSize(width, label->fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height());
}

} // namespace

LivePanel::LivePanel(const PageContext& context, models::Examiner& examiner)
    : HealthPanel(context, examiner), m_choices(new QWidget), m_node(makeComboBox("healthNode")),
      m_span(makeComboBox("healthSpan")), m_memory(makeLiveFigure(12, Tone::Plain)), m_meter(new Meter),
      m_outlook(makeParagraph()), m_fragmentation(makeParagraph({}, Tone::Muted)),
      m_imbalance(makeParagraph({}, Tone::Warning)), m_verdict(makeParagraph({}, Tone::Muted)),
      m_findingRows(new QVBoxLayout)
{
    m_node->setAccessibleName(Tr::tr("Node"));
    m_node->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_span->setAccessibleName(Tr::tr("Time shown"));
    m_span->addItem(Tr::tr("Since connecting"), 0);
    m_span->addItem(Tr::tr("Last hour"), 60);
    m_span->addItem(Tr::tr("Last 5 minutes"), 5);
    m_choices->setLayout(makeRow({m_node, m_span}));
    m_node->hide();
    for (QComboBox* box : {m_node, m_span})
        connect(box, &QComboBox::activated, this, &LivePanel::refresh);

    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    for (const models::HealthPlot& plot : models::healthPlots({}, {})) {
        auto* card = new Card(plot.title);
        const int place = int(m_charts.size());
        m_charts.push_back({makeLiveFigure(20, Tone::Muted), new TimeChart(plot.name, plot.title)});
        card->titleRow()->addWidget(m_charts.back().figure);
        card->body()->setSpacing(4);
        card->body()->addWidget(m_charts.back().chart, 1);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        card->setMinimumSize(220, 140);
        grid->addWidget(card, place / 2, place % 2);
    }
    QHBoxLayout* row = makeRow({buildSide()}, 12);
    row->insertLayout(0, grid, 1);
    setLayout(row);
}

QWidget* LivePanel::buildSide()
{
    auto* memory = new Card(Tr::tr("Room left"));
    memory->setObjectName(u"memoryOutlook"_s);
    memory->titleRow()->addWidget(m_memory);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_meter, m_outlook, m_fragmentation, m_imbalance})
        memory->body()->addWidget(widget);

    auto* rows = new QWidget;
    auto* stack = new QVBoxLayout(rows);
    stack->setContentsMargins({});
    m_findingRows->setSpacing(10);
    stack->addLayout(m_findingRows);
    stack->addWidget(m_verdict);
    stack->addStretch(1);
    auto* findings = new Card(Tr::tr("Findings about the server"));
    findings->setObjectName(u"serverFindings"_s);
    findings->body()->addWidget(makeScroller(rows), 1);

    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * sideDigits);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(memory);
    column->addWidget(findings, 1);
    return side;
}

void LivePanel::poll()
{
    // The findings beside the charts speak for the slow log too, which the heartbeat does not read.
    const models::Reading<models::SlowLog>& log = examiner().slowLog();
    if (!log.isBusy && !context().auditor.isWorking() && (!log.value || log.value->wasRead))
        examiner().readSlowLog();
}

void LivePanel::refresh()
{
    showNodeChoice();
    const models::Monitor& monitor = context().monitor;
    const auto node = monitor.nodes().find(m_node->currentText());
    const models::HealthHistory& history = node == monitor.nodes().end() ? monitor.history() : node->second;
    showCharts(history);
    showMemory(history);
    showFindings();
}

void LivePanel::showNodeChoice()
{
    QStringList names{Tr::tr("All nodes")};
    for (const auto& [address, history] : context().monitor.nodes())
        names += address;
    m_node->setVisible(names.size() > 1);
    if (m_node->count() == names.size() &&
        std::ranges::all_of(names, [this](const QString& name) { return m_node->findText(name) >= 0; }))
        return;
    const QString chosen = m_node->currentText();
    m_node->clear();
    m_node->addItems(names);
    m_node->setCurrentText(chosen);
}

void LivePanel::showCharts(const models::HealthHistory& history)
{
    using Look = models::HealthLine::Look;
    const std::chrono::minutes span(m_span->currentData().toInt());
    auto card = m_charts.begin();
    for (models::HealthPlot& plot :
         models::healthPlots(history, context().monitor.events(), span > 0min ? std::optional(span) : std::nullopt)) {
        TimePlot drawn{.unit = plot.unit,
                       .limit = plot.limit,
                       .limitName = Tr::tr("Limit"),
                       .marks = std::move(plot.marks),
                       .from = plot.from,
                       .to = plot.to,
                       .whyEmpty = plot.whyEmpty};
        for (models::HealthLine& line : plot.lines)
            drawn.series.push_back({.name = line.name,
                                    .points = std::move(line.points),
                                    .tone = std::array{Tone::Accent, Tone::Warning, Tone::Muted}[size_t(line.look)],
                                    .isDashed = line.look != Look::Main,
                                    .mayOverflow = line.mayOverflow});
        card->figure->setText(plot.figure);
        card->chart->setPlot(std::move(drawn));
        ++card;
    }
}

void LivePanel::showMemory(const models::HealthHistory& history)
{
    namespace format = models::format;
    const std::optional<double> used = history.latest(Measure::UsedBytes);
    const std::optional<double> limit = history.latest(Measure::LimitBytes);
    const std::optional<double> resident = history.latest(Measure::ResidentBytes);
    const std::optional<std::chrono::milliseconds> left = history.timeToLimit();
    const double share = used && limit ? *used / *limit : 0;
    const bool isShort = share * 100 > double(context().auditor.marks().memoryPercent);
    m_memory->setText(used && limit ? format::bytes(uint64_t(std::max(*limit - *used, 0.0))) : QString());
    m_meter->setVisible(used && limit);
    m_meter->setShare(std::min(share, 1.0), isShort ? Tone::Danger : Tone::Accent);
    const QString inUse = format::percent(share);
    setLiveParagraph(m_outlook,
                     !used    ? Tr::tr("Unavailable: the server is not giving its figures.")
                     : !limit ? Tr::tr("No limit is set (maxmemory), so the server grows until its machine runs out.")
                     : left   ? Tr::tr("%1 is in use, and climbing. At this pace it reaches the limit in about %2.")
                                  .arg(inUse, format::roughDuration(*left))
                            : Tr::tr("%1 of the limit is in use.").arg(inUse));
    setTone(m_outlook, left ? Tone::Warning : Tone::Plain);
    m_fragmentation->setVisible(used && resident);
    if (used && resident)
        setLiveParagraph(m_fragmentation,
                         Tr::tr("It holds %1 of the machine's memory, a fragmentation ratio of %2.")
                             .arg(format::bytes(uint64_t(*resident)), QLocale().toString(*resident / *used, 'f', 1)));
    m_imbalance->setText(models::describeImbalance(context().monitor.nodes()).join(u'\n'));
    m_imbalance->setVisible(!m_imbalance->text().isEmpty());
}

void LivePanel::showFindings()
{
    const models::Auditor& auditor = context().auditor;
    const models::FindingsPtr& findings = auditor.findings();
    const bool isMasked = context().workspace.masksPersonalData();
    if (std::exchange(m_wasMasked, isMasked) != isMasked || m_shown.lock() != findings) {
        m_shown = findings;
        while (const std::unique_ptr<QLayoutItem> item{m_findingRows->takeAt(0)})
            delete item->widget();
        for (const models::Finding& finding : findings->all) {
            if (!finding.rule->isAboutServer)
                continue;
            QPushButton* open =
                makeButton(literalCaption(finding.rule->title) + u" ›"_s, finding.rule->id.c_str(), ButtonLook::Link);
            open->setFont(boldFont());
            connect(open, &QPushButton::clicked, this, [this, &finding] {
                if (const models::FindingsPtr alive = m_shown.lock(); alive == context().auditor.findings())
                    emit context().navigator.findingChosen(finding);
            });
            QLabel* seen = makeParagraph(
                masked(withFullStop(captioned(models::format::oneLine(finding.subject, 90), finding.seen))));
            seen->setContentsMargins(4, 0, 0, 0);
            seen->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            auto* entry = new QWidget;
            auto* column = new QVBoxLayout(entry);
            column->setContentsMargins({});
            column->setSpacing(2);
            column->addLayout(
                makeRow({open, nullptr, makePill(severityTitle(finding.severity), toneOf(finding.severity))}));
            column->addWidget(seen);
            m_findingRows->addWidget(entry);
        }
    }
    m_verdict->setText(
        auditor.failure()                   ? auditor.failure()->text()
        : m_findingRows->count() > 0        ? QString()
        : context().workspace.linkFailure() ? Tr::tr("Unavailable: the server is not giving its figures.")
        : auditor.isWorking()               ? Tr::tr("Checking…")
        : findings->unchecked.empty()
            ? Tr::tr("None. Memory, connections, the hit rate and the slow log "
                     "show nothing wrong.")
            : Tr::tr("None in what could be checked.") + u"\n\n"_s + findings->unchecked.mid(0, 4).join(u' '));
}

} // namespace views
