#include "views/health/health_panel.h"

#include "models/health/time_axes.h"
#include "redis/phrases.h"
#include "views/common/privacy.h"
#include "views/common/severity.h"

#include <QApplication>
#include <QClipboard>

namespace views {

HealthPanel::HealthPanel(const PageContext& context, models::Examiner& examiner)
    : m_context(context), m_examiner(examiner)
{
    const auto update = [this] {
        if (isVisible() && !window()->isMinimized())
            refresh();
    };
    connect(&context.monitor, &models::Monitor::sampled, this, update);
    connect(&context.auditor, &models::Auditor::changed, this, update);
    connect(&context.workspace, &models::Workspace::maskingChanged, this, update, Qt::QueuedConnection);
    connect(&examiner, &models::Examiner::changed, this, update);
    connect(&context.monitor, &models::Monitor::sampled, this, [this] {
        if (isVisible() && !window()->isMinimized() && ++m_samples % 5 == 0)
            poll();
    });
}

void HealthPanel::showEvent(QShowEvent* /*event*/)
{
    m_samples = 0;
    poll();
    refresh();
}

QVBoxLayout* HealthPanel::makeBody()
{
    auto* card = new Card;
    card->body()->setContentsMargins(16, 14, 16, 14);
    card->body()->setSpacing(10);
    setLayout(makeRow({card}));
    return card->body();
}

void HealthPanel::sayFinding(Notice& notice, std::string_view rule, const QString& action, std::function<void()> act)
{
    const std::vector<models::Finding>& all = m_context.auditor.findings()->all;
    const auto finding = std::ranges::find_if(all, [&](const models::Finding& one) { return one.rule->id == rule; });
    if (finding == all.end())
        return notice.clear();
    const QString setting =
        finding->setting.isEmpty() ? QString() : u' ' + Tr::tr("The setting to change: %1").arg(finding->setting);
    notice.say(masked(withFullStop(captioned(finding->subject, finding->seen)) + u' ' + finding->rule->fix) + setting,
               finding->severity == models::Severity::Note ? Tone::Accent : toneOf(finding->severity), action,
               std::move(act));
}

void HealthPanel::askToMonitor(const std::function<void()>& start)
{
    const std::optional<double> commands = m_context.monitor.history().latest(models::Measure::Commands);
    confirm(
        this,
        Tr::tr("MONITOR makes the server copy every command to this computer. While it runs, a busy server can lose "
               "half of its throughput.") +
            (commands ? u' ' + Tr::tr("This one is now serving %1.")
                                   .arg(models::chartFigure(*commands, models::ChartUnit::PerSecond))
                      : QString()) +
            u"\n\n"_s +
            Tr::tr("It stops by itself after %1, or sooner under heavy traffic. Only key names are kept.")
                .arg(models::format::duration(models::Examiner::monitorTime)),
        Tr::tr("Watch the traffic"), start);
}

SettingLine::SettingLine() : m_text(makeLabel())
{
    setObjectName(u"setting"_s);
    setProperty("notice", true);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setToolTip(Tr::tr("A line for redis.conf, or for CONFIG SET. Agent Lens never changes a server's configuration."));
    m_text->setFont(monoFont());
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* copy = makeButton(Tr::tr("Copy"), "copySetting", ButtonLook::Link);
    connect(copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_text->text()); });
    setLayout(makeRow({m_text, copy}, 14));
    layout()->setContentsMargins(10, 5, 6, 5);
    hide();
}

void SettingLine::setSetting(const QString& setting)
{
    m_text->setText(setting);
    setVisible(!setting.isEmpty());
}

} // namespace views
