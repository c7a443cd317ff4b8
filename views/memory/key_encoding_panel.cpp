#include "views/memory/key_encoding_panel.h"

#include "views/common/privacy.h"

namespace views {

namespace {

QWidget* makeGauge(const models::EncodingGauge& gauge)
{
    constexpr double closeShare = 0.8;
    const bool isWarning = !gauge.setting.isEmpty() && gauge.share() >= closeShare;
    auto* meter = new Meter(56);
    meter->setShare(gauge.share(), isWarning ? Tone::Warning : Tone::Accent);
    auto* figures = new ElidedLabel;
    figures->setText((gauge.isOver() ? Tr::tr("%1: %2, over") : Tr::tr("%1: %2")).arg(gauge.label, gauge.figures));
    figures->setFont(smallFont());
    auto* setting = new ElidedLabel(Tone::Muted, Qt::ElideMiddle);
    setting->setText(gauge.setting);
    setting->setFont(smallFont());

    auto* widget = new QWidget;
    auto* grid = new QGridLayout(widget);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(0);
    grid->addWidget(meter, 0, 0);
    grid->addWidget(figures, 0, 1);
    grid->addWidget(setting, 1, 1);
    setting->setHidden(gauge.setting.isEmpty());
    return widget;
}

} // namespace

KeyEncodingPanel::KeyEncodingPanel(models::Workspace& workspace)
    : m_workspace(workspace), m_title(makeHeading()), m_term(makeLabel({}, Tone::Muted)),
      m_assumed(makePill(Tr::tr("defaults assumed"), Tone::Warning)),
      m_compact(makeButton(Tr::tr("Compact…"), "compactKey", ButtonLook::Link)),
      m_reason(makeParagraph({}, Tone::Muted)), m_gauges(new QWidget), m_worker(workspace.endpoint())
{
    setObjectName(u"keyEncoding"_s);
    setAccessibleName(Tr::tr("Encoding"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_term->setFont(monoFont());
    m_reason->setFont(smallFont());
    m_assumed->setToolTip(Tr::tr("The server does not show its limits to this user (CONFIG GET)."));
    m_gauges->setLayout(makeRow({}, 20));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(makeRow({m_title, m_term, m_assumed, m_compact, nullptr}));
    column->addWidget(m_reason);
    column->addWidget(m_gauges);
    present();

    connect(m_compact, &QPushButton::clicked, this, [this] {
        emit actionChosen({.kind = models::ActionRequest::Kind::Compact,
                           .subject = models::format::name(m_key),
                           .keys = models::listOf(std::vector{m_key})});
    });
    // Queued, so that the window's masking has changed first.
    connect(&workspace, &models::Workspace::maskingChanged, this, &KeyEncodingPanel::present, Qt::QueuedConnection);
}

void KeyEncodingPanel::setKey(const std::string& key)
{
    if (std::exchange(m_key, key) != key || m_shown.title.isEmpty()) {
        m_shown = {.title = Tr::tr("Encoding"), .reason = Tr::tr("Reading…")};
        present();
    }
    m_worker.cancel();
    m_isUnread = true;
    if (isVisible())
        read();
}

void KeyEncodingPanel::showEvent(QShowEvent* /*event*/)
{
    if (m_isUnread)
        read();
}

void KeyEncodingPanel::read()
{
    m_isUnread = false;
    m_worker.run(
        [source = m_workspace.source(), key = m_key](const models::Worker::Context& context) {
            return models::explainEncoding(context.connection(), source, key);
        },
        [this](const redis::Result<std::optional<models::KeyEncoding>>& found) {
            m_shown = found && *found
                          ? **found
                          : models::KeyEncoding{.title = Tr::tr("Encoding unavailable"),
                                                .reason = found ? Tr::tr("The key is gone.") : found.failure().text()};
            present();
        });
}

void KeyEncodingPanel::present()
{
    m_title->setText(m_shown.title);
    m_term->setText(escaped(m_shown.encoding.name()));
    m_assumed->setVisible(m_shown.areLimitsAssumed);
    m_compact->setVisible(m_shown.isCompactable && !m_workspace.profile().supportOnly);
    m_reason->setText(masked(m_shown.reason));
    presentGauges();
}

void KeyEncodingPanel::presentGauges()
{
    auto* row = static_cast<QHBoxLayout*>(m_gauges->layout());
    while (const std::unique_ptr<QLayoutItem> item{row->takeAt(0)})
        delete item->widget();
    for (const models::EncodingGauge& gauge : m_shown.gauges)
        row->addWidget(makeGauge(gauge));
    row->addStretch(1);
    m_gauges->setHidden(m_shown.gauges.empty());
}

} // namespace views
