#include "views/overview/priorities_card.h"

#include "redis/phrases.h"
#include "views/common/privacy.h"
#include "views/common/severity.h"
#include "views/overview/glance_list.h"

namespace views {

namespace {

ListItem itemOfPriority(const models::Finding& finding, uint64_t bytesFreed)
{
    ListItem item{.title = masked(captioned(models::remedyTitle(finding), finding.subject)),
                  .detail = masked(finding.action ? u"%1 · %2"_s.arg(finding.rule->title, finding.seen) : finding.seen),
                  .trailingTone = Tone::Good,
                  .isBold = true};
    if (bytesFreed > 0) {
        item.trailing = models::format::marked(models::format::bytes(bytesFreed), true);
        item.detailTrailing = models::freesLater(finding) ? Tr::tr("freed as they expire") : Tr::tr("would be freed");
    }
    item.tip = withFullStop(item.detail) + u"\n\n"_s + finding.rule->why;
    item.copied = withFullStop(item.title) + u' ' + withFullStop(item.detail);
    return item;
}

} // namespace

PrioritiesCard::PrioritiesCard(const PageContext& context, const models::OverviewFeed& feed)
    : Card(Tr::tr("Most worth doing")), m_context(context), m_feed(feed),
      m_all(makeButton(Tr::tr("All findings"), "allFindings", ButtonLook::Link)),
      m_list(
          new GlanceList("priorities", Tr::tr("Most worth doing"), context.workspace.profile().supportOnly ? 6 : 13)),
      m_placeholder(new Placeholder("noPriorities"))
{
    titleRow()->addWidget(m_all);
    m_list->fill(*this);
    body()->addWidget(m_placeholder);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The page stays still when the findings arrive.
    m_list->setFixedHeight(m_list->rowSize().height() * 3);
    m_placeholder->setFixedHeight(m_list->height());
    m_list->offer(Tr::tr("Open the finding"));
    connect(m_list, &ItemList::chosen, this, &PrioritiesCard::choose);
    connect(m_all, &QPushButton::clicked, this, [this] { emit m_context.navigator.pageChosen(Page::Actions); });
}

void PrioritiesCard::refresh()
{
    const models::Overview& overview = m_feed.overview();
    std::vector<ListItem> items;
    std::vector<Ornament> ornaments;
    for (const models::Priority& priority : overview.priorities) {
        const models::Finding& finding = overview.findings->all[priority.finding];
        items.push_back(itemOfPriority(finding, priority.bytesFreed));
        ornaments.push_back({int(items.size()), severityTitle(finding.severity), toneOf(finding.severity)});
    }
    m_list->setRows(std::move(items), std::move(ornaments));
    m_list->setVisible(!overview.priorities.empty());
    m_placeholder->setVisible(overview.priorities.empty());
    if (overview.priorities.empty())
        explainNone();
    m_all->setVisible(!overview.priorities.empty());
}

void PrioritiesCard::explainNone()
{
    models::Workspace& workspace = m_context.workspace;
    models::Auditor& auditor = m_context.auditor;
    const models::Findings& findings = *m_feed.overview().findings;
    const auto rescan = [&workspace] { workspace.rescan(); };
    if (workspace.isScanning()) {
        m_placeholder->say(Tr::tr("Counting keys first…"), Tr::tr("The checks begin once every key is counted."));
    } else if (auditor.isWorking() || !m_feed.isCurrent()) {
        m_placeholder->say(Tr::tr("Checking…"), Tr::tr("Looking for big keys, missing expiries and other faults."));
    } else if (!findings.keyspace || workspace.keyspace()->coverage().state == models::Coverage::State::Failed) {
        const auto& failure = auditor.failure() ? auditor.failure() : workspace.keyspace()->coverage().failure;
        m_placeholder->say(Tr::tr("The keys were not checked"), failure ? masked(failure->text()) : QString(),
                           Tr::tr("Try again"), rescan);
    } else if (!findings.keyspace->coverage().isWhole()) {
        m_placeholder->say(Tr::tr("Nothing to do in the part that was scanned"), {}, Tr::tr("Scan all keys"),
                           [&workspace] { workspace.scan(); });
    } else if (!findings.unchecked.isEmpty()) {
        m_placeholder->say(Tr::tr("Nothing to do in what could be checked"),
                           masked(findings.unchecked.mid(0, 3).join(u' ')));
    } else if (findings.isPartial) {
        m_placeholder->say(Tr::tr("Nothing to do in what was checked"),
                           Tr::tr("On this server, reading a key resets its idle clock, so only some were read."),
                           Tr::tr("Open the findings"), [this] { m_all->click(); });
    } else {
        m_placeholder->say(Tr::tr("Nothing needs doing"),
                           findings.keyspace->keyCount() == 0
                               ? Tr::tr("There are no keys to check.")
                               : Tr::tr("The checks for big keys, forgotten expiries and other faults found nothing."));
    }
}

void PrioritiesCard::choose(int row)
{
    const models::Overview& overview = m_feed.overview();
    // The other pages know a finding by its place among the auditor's.
    if (const models::FindingsPtr findings = overview.findings; findings == m_context.auditor.findings())
        emit m_context.navigator.findingChosen(findings->all[overview.priorities[row].finding]);
    else
        m_all->click();
}

} // namespace views
