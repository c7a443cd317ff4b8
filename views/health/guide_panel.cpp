#include "views/health/guide_panel.h"

#include "redis/phrases.h"
#include "views/common/privacy.h"
#include "views/health/fact_table.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollArea>

namespace views {

using models::CheckVerdict;
using models::TimeoutCause;

namespace {

Tone toneOfVerdict(CheckVerdict verdict)
{
    return std::array{Tone::Good, Tone::Muted, Tone::Warning, Tone::Danger}[size_t(verdict)];
}

QString guideAsText(const models::TimeoutGuide& guide)
{
    const models::TimeoutCheck& cause = guide.conclusion;
    QStringList lines{models::format::dateTime(guide.at), cause.headline, cause.figure, cause.advice, cause.setting};
    for (const models::TimeoutCheck& check : guide.checks)
        lines += u"%1 [%2] %3 %4"_s.arg(check.title, models::verdictText(check.verdict), check.figure, check.gap)
                     .simplified();
    lines.removeAll(QString());
    return masked(lines.join(u'\n'));
}

} // namespace

GuidePanel::GuidePanel(const PageContext& context, models::Examiner& examiner,
                       std::function<void(TimeoutCause)> showDetails)
    : HealthPanel(context, examiner), m_showDetails(std::move(showDetails)),
      m_placeholder(new Placeholder("guideState")), m_relief(new Notice("relief")), m_state(makeLabel({}, Tone::Muted)),
      m_copy(makeButton(Tr::tr("Copy as text"), "copyGuide")), m_again(makeButton(Tr::tr("Check again"), "checkAgain")),
      m_conclusion(new QFrame), m_headline(makeParagraph()), m_figure(makeParagraph()), m_advice(makeParagraph()),
      m_setting(new SettingLine), m_mend(makeButton({}, "mend", ButtonLook::Primary)),
      m_links(new LeadLinks(context.navigator)), m_checks(new QGridLayout)
{
    auto* checks = new QWidget;
    checks->setObjectName(u"timeoutChecks"_s);
    checks->setLayout(m_checks);
    m_checks->setContentsMargins({});
    m_checks->setHorizontalSpacing(16);
    m_checks->setVerticalSpacing(5);
    m_checks->setColumnStretch(2, 1);

    m_headline->setFont(boldFont(1.25));
    m_figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_conclusion->setObjectName(u"timeoutCause"_s);
    m_conclusion->setProperty("notice", true);
    auto* words = new QVBoxLayout(m_conclusion);
    words->setContentsMargins(16, 14, 16, 14);
    words->setSpacing(8);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_headline, m_figure, m_advice, m_setting})
        words->addWidget(widget);
    words->addLayout(makeRow({m_mend, m_links, nullptr}));

    auto* content = new QWidget;
    auto* stack = new QVBoxLayout(content);
    stack->setContentsMargins({});
    stack->setSpacing(12);
    stack->addWidget(m_relief);
    stack->addWidget(m_conclusion);
    stack->addWidget(checks);
    stack->addStretch(1);
    m_results = makeScroller(content);

    QVBoxLayout* body = makeBody();
    body->addLayout(
        makeRow({makeHeading(Tr::tr("Why are my commands timing out?"), 1.15), nullptr, m_state, m_copy, m_again}));
    body->addWidget(m_results, 1);
    body->addWidget(m_placeholder, 1);

    connect(m_again, &QPushButton::clicked, this,
            [&examiner] { examiner.guide().isBusy ? examiner.stopWatching() : examiner.explainTimeouts(); });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        if (m_shown)
            QApplication::clipboard()->setText(guideAsText(*m_shown));
    });
    connect(m_mend, &QPushButton::clicked, this, [this, &navigator = context.navigator, &auditor = context.auditor] {
        if (const models::Finding* finding = models::remedyFor(m_shown->conclusion, *auditor.findings()))
            emit navigator.findingChosen(*finding);
        else
            this->context().workspace.rescan();
    });
}

void GuidePanel::poll()
{
    if (examiner().isGuideDue() && !examiner().guide().isBusy)
        examiner().explainTimeouts();
}

void GuidePanel::refresh()
{
    const models::Reading<models::TimeoutGuide>& guide = examiner().guide();
    const bool showsResults = guide.value && !guide.isBusy && !guide.failure;
    m_results->setVisible(showsResults);
    m_placeholder->setVisible(!showsResults);
    m_copy->setVisible(showsResults);
    m_again->setText(guide.isBusy ? Tr::tr("Stop") : Tr::tr("Check again"));
    m_state->setText(showsResults ? Tr::tr("Checked at %1").arg(models::format::dateTime(guide.value->at)) : QString());
    if (guide.isBusy && examiner().isWaiting())
        m_placeholder->say(Tr::tr("Waiting for the scan"),
                           Tr::tr("It finds the big keys, and its own traffic would blur the other checks."),
                           Tr::tr("Check now anyway"), [this] { examiner().stopWaiting(); });
    else if (guide.isBusy)
        m_placeholder->say(
            Tr::tr("Watching the server for a few seconds…"),
            Tr::tr("Big keys, slow commands, connections, memory, the round trip and hot keys, in that order."));
    else if (guide.failure)
        m_placeholder->say(Tr::tr("The checks could not be run"), guide.failure->text());
    else
        m_placeholder->say(Tr::tr("Not checked yet"), Tr::tr("The checks tell most while the timeouts are happening."));
    if (!showsResults)
        return;
    const bool isMasked = context().workspace.masksPersonalData();
    if (std::exchange(m_wasMasked, isMasked) != isMasked || m_shown != guide.value)
        showChecks(*guide.value);
    m_shown = guide.value;
    m_relief->say(examiner().relief().isEmpty() ? QString() : u"✓ "_s + examiner().relief(), Tone::Good);
    showConclusion(m_shown->conclusion);
}

void GuidePanel::showChecks(const models::TimeoutGuide& guide)
{
    while (const std::unique_ptr<QLayoutItem> item{m_checks->takeAt(0)})
        delete item->widget();
    int row = 0;
    m_checks->addWidget(makeRule(), row++, 0, 1, 4);
    for (const models::TimeoutCheck& check : guide.checks) {
        QLabel* figure = makeParagraph(masked(withFullStop(check.figure) + u' ' + check.gap).trimmed(),
                                       check.verdict == CheckVerdict::Unchecked ? Tone::Muted : Tone::Plain);
        figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QLabel* verdict = makeHeading(std::array{u"✓ "_s, u"– "_s, u"? "_s, u"✕ "_s}[size_t(check.verdict)] +
                                      models::verdictText(check.verdict));
        setTone(verdict, toneOfVerdict(check.verdict));
        m_checks->addWidget(makeHeading(u"%1  %2"_s.arg(QString::number(int(check.cause) + 1), check.title)), row, 0);
        m_checks->addWidget(verdict, row, 1);
        m_checks->addWidget(figure, row, 2);
        m_checks->addWidget(makeLink(check), row, 3, Qt::AlignRight);
        m_checks->addWidget(makeRule(), row + 1, 0, 1, 4);
        row += 2;
    }
}

QPushButton* GuidePanel::makeLink(const models::TimeoutCheck& check)
{
    if (check.cause == TimeoutCause::HotKey && check.verdict == CheckVerdict::Unchecked && examiner().mayMonitor()) {
        QPushButton* watch = makeButton(Tr::tr("Watch the traffic…"), "guideMonitor", ButtonLook::Link);
        connect(watch, &QPushButton::clicked, this,
                [this] { askToMonitor([this] { examiner().explainTimeouts(true); }); });
        return watch;
    }
    const std::array places{Tr::tr("Memory"),   Tr::tr("Slow log"), Tr::tr("Clients"),
                            Tr::tr("Eviction"), Tr::tr("Live"),     Tr::tr("Hot keys")};
    QPushButton* link = makeButton(places.at(size_t(check.cause)) + u" ›"_s, "checkDetails", ButtonLook::Link);
    connect(link, &QPushButton::clicked, this, [this, cause = check.cause, culprit = check.culprit] {
        if (cause != TimeoutCause::BigKeys)
            m_showDetails(cause);
        else if (culprit && culprit->isCounted)
            emit context().navigator.memoryChosen({models::Scope::Kind::Key, culprit->key});
        else
            emit context().navigator.pageChosen(Page::Memory);
    });
    return link;
}

void GuidePanel::showConclusion(const models::TimeoutCheck& cause)
{
    m_headline->setText(cause.headline);
    setTone(m_conclusion, toneOfVerdict(cause.verdict));
    setTone(m_headline, cause.verdict >= CheckVerdict::Possible ? toneOfVerdict(cause.verdict) : Tone::Plain);
    m_figure->setText(masked(withFullStop(cause.figure)));
    m_figure->setVisible(!cause.figure.isEmpty());
    m_advice->setText(cause.advice);
    m_setting->setSetting(cause.setting);
    m_links->setLead(cause.culprit ? Lead::to(*cause.culprit) : Lead());
    const models::Finding* remedy =
        context().workspace.profile().supportOnly ? nullptr : models::remedyFor(cause, *context().auditor.findings());
    const bool offersScan = cause.needsScan && context().workspace.keyspace()->coverage().taken < m_shown->at;
    m_mend->setVisible(remedy || offersScan);
    m_mend->setEnabled(remedy || !context().workspace.isScanning());
    if (!remedy)
        m_mend->setText(Tr::tr("Scan again"));
    else
        m_mend->setText(cause.cause == TimeoutCause::Memory
                            ? Tr::tr("Free about %1…").arg(models::format::bytes(remedy->bytesFreed))
                            : Tr::tr("Review the fix…"));
}

} // namespace views
