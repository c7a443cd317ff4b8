#include "views/caches/cache_tab.h"

#include "models/values/names.h"
#include "views/common/privacy.h"
#include "views/common/scan_state.h"

#include <QStackedLayout>

namespace views {

CacheTab::CacheTab(const PageContext& context, models::CacheWatch& watch)
    : m_context(context), m_watch(watch), m_stack(new QStackedLayout(this)),
      m_placeholder(new Placeholder("nothingCached"))
{
    auto* empty = new Card;
    empty->body()->addWidget(m_placeholder);
    m_stack->addWidget(empty);
    m_placeholder->say(Tr::tr("Sorting the keys…"));
    connect(&watch, &models::CacheWatch::changed, this, &CacheTab::follow);
}

void CacheTab::follow()
{
    // The old one lives until nothing points into it.
    const models::InventoryPtr before = std::exchange(m_inventory, isVisible() ? m_watch.inventory() : nullptr);
    if (before != m_inventory)
        present();
    if (m_inventory && keyspace().coverage().state != models::Coverage::State::Running)
        refresh();
}

void CacheTab::showEvent(QShowEvent* /*event*/)
{
    follow();
}

void CacheTab::setContent(QWidget* content)
{
    m_stack->addWidget(content);
}

bool CacheTab::showContentIf(bool hasAny, const QString& title, const QString& text)
{
    m_stack->setCurrentIndex(hasAny ? 1 : 0);
    if (!m_inventory)
        m_placeholder->say(Tr::tr("Sorting the keys…"));
    else if (!hasAny)
        explainNothingFound(*m_placeholder, m_context.workspace, title, text);
    return hasAny;
}

bool CacheTab::mayAct() const
{
    return !m_context.workspace.profile().supportOnly;
}

QPushButton* CacheTab::makeActionButton(const QString& text, const char* name, ButtonLook look)
{
    QPushButton* button = makeButton(text, name, look);
    if (!mayAct())
        button->hide();
    return button;
}

QString CacheTab::withCoverage(const QString& figures) const
{
    const models::Coverage& coverage = keyspace().coverage();
    if (coverage.state == models::Coverage::State::Running)
        return Tr::tr("%1, so far").arg(figures);
    return coverage.isWhole() ? figures : Tr::tr("%1, in the part that was scanned").arg(figures);
}

void CacheTab::showFailure(Notice& notice, const std::optional<redis::Failure>& failure)
{
    notice.say(failure ? masked(failure->text()) : QString(), Tone::Danger, Tr::tr("Try again"), [this] { refresh(); });
}

QHBoxLayout* makeWideAndNarrow(QWidget* wide, QWidget* narrow)
{
    QHBoxLayout* row = makeRow({wide, narrow}, 12);
    row->setStretch(0, 3);
    row->setStretch(1, 2);
    for (QWidget* card : {wide, narrow})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return row;
}

TableCell nameCell(std::string_view name)
{
    std::string scratch;
    return {.text = masked(models::format::name(models::plainName(name, scratch))), .isCode = true};
}

TableCell deadlineCell(redis::Instant deadline)
{
    return {.text = models::format::timeLeft(deadline),
            .tone = deadline == redis::never ? Tone::Warning : Tone::Plain,
            .tip = models::format::expiry(deadline)};
}

TableCell deadlineCell(const redis::KeyFacts& facts)
{
    return facts.type.isKnown() ? deadlineCell(facts.deadline) : TableCell{Tr::tr("denied"), Tone::Muted};
}

TableCell pendingCell()
{
    return {u"…"_s, Tone::Muted};
}

} // namespace views
