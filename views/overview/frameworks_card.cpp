#include "views/overview/frameworks_card.h"

#include "views/common/privacy.h"
#include "views/overview/glance_list.h"

namespace views {

namespace {

ListItem itemOfFramework(const models::Framework& framework, const models::Overview& overview)
{
    const QString sessions = models::format::sessions(framework.sessions);
    const QString pattern = masked(models::format::name(framework.largestFamily.name));
    QStringList detail{framework.sessions == 0                   ? framework.totals.keysText()
                       : overview.keyspace->coverage().isWhole() ? sessions
                                                                 : Tr::tr("%1 or more").arg(sessions)};
    if (!overview.isByCount())
        detail += framework.totals.bytesText();
    return {.title = framework.title,
            .detail = detail.join(u" · "_s),
            .tip = Tr::tr("%1\n%2, such as %3").arg(framework.title, framework.totals.keysText(), pattern)};
}

QString whyNoFrameworks(const models::Keyspace& keyspace)
{
    if (keyspace.coverage().state == models::Coverage::State::Running)
        return Tr::tr("None so far. Some are recognised only at the end of the scan.");
    if (!keyspace.coverage().isWhole())
        return Tr::tr("No agent data was found in the part that was scanned.");
    if (keyspace.keyCount() == 0)
        return Tr::tr("No agent has written anything here yet.");
    return Tr::tr("No agent data was found here. If a family does hold conversations, select it on the Memory page and "
                  "describe it.");
}

} // namespace

FrameworksCard::FrameworksCard(const PageContext& context, const models::OverviewFeed& feed)
    : Card(Tr::tr("Frameworks found")), m_context(context), m_feed(feed), m_none(makeParagraph({}, Tone::Muted)),
      m_list(new GlanceList("frameworks", Tr::tr("Frameworks found"), 5, 175))
{
    setObjectName(u"frameworksCard"_s);
    m_list->setMinimumHeight(m_list->rowSize().height());
    m_list->fill(*this);
    m_none->setContentsMargins(6, 0, 6, 4);
    body()->addWidget(m_none);
    body()->addStretch();
    m_list->offer(Tr::tr("Show an example"));
    connect(m_list, &ItemList::chosen, this, &FrameworksCard::chooseFramework);
}

void FrameworksCard::refresh()
{
    const models::Overview& overview = m_feed.overview();
    std::vector<ListItem> items;
    items.reserve(overview.frameworks.size());
    for (const models::Framework& framework : overview.frameworks)
        items.push_back(itemOfFramework(framework, overview));
    m_none->setText(whyNoFrameworks(*overview.keyspace));
    m_none->setVisible(items.empty());
    m_list->setVisible(!items.empty());
    m_list->setRows(std::move(items));
}

void FrameworksCard::chooseFramework(int row)
{
    const models::Framework framework = m_feed.overview().frameworks[row];
    if (framework.example)
        emit m_context.navigator.sessionChosen(*framework.example);
    else
        emit m_context.navigator.memoryChosen(framework.largestFamily);
}

} // namespace views
