#include "views/overview/composition_card.h"

#include "views/common/privacy.h"
#include "views/common/scan_state.h"
#include "views/overview/glance_list.h"
#include "views/overview/split_bar.h"

namespace views {

namespace {

QString whereKeysAre(const models::Workspace& workspace)
{
    QStringList others;
    for (const redis::Database& database : workspace.server().databases) {
        if (database.keys > 0 && database.number != workspace.endpoint().database)
            others += Tr::tr("db %1 (%2)").arg(database.number).arg(models::format::keys(*database.keys));
    }
    if (others.isEmpty())
        return Tr::tr("Once an application has written to it, press Rescan.");
    return Tr::tr("There are keys in %1. Choose a database in the connection's menu, at the top left.")
        .arg(QLocale().createSeparatedList(others.mid(0, 5)));
}

/// Keys that never expire are the commonest reason for a family's size.
QString lastingText(const models::Slice& part)
{
    const models::Totals& totals = part.totals;
    if (!part.family || totals.keys < 2 || totals.withoutExpiry * 2 <= totals.keys)
        return {};
    return totals.withoutExpiry == totals.keys
               ? Tr::tr("none expire")
               : Tr::tr("%1 never expire")
                     .arg(models::format::percent(double(totals.withoutExpiry) / double(totals.keys)));
}

} // namespace

CompositionCard::CompositionCard(const PageContext& context, const models::OverviewFeed& feed)
    : m_context(context), m_feed(feed), m_title(makeHeading()), m_total(makeButton({}, "inKeys", ButtonLook::Link)),
      m_bar(new SplitBar), m_list(new GlanceList("composition", Tr::tr("Largest families of keys"), 5)),
      m_whyNoSizes(makeParagraph({}, Tone::Muted)), m_placeholder(new Placeholder("noComposition"))
{
    setObjectName(u"compositionCard"_s);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    body()->addLayout(makeRow({m_title, nullptr, m_total}));
    body()->addWidget(m_whyNoSizes);
    body()->addWidget(m_bar);
    body()->addWidget(m_list, 1);
    body()->addWidget(m_placeholder, 1);

    m_list->offer(Tr::tr("Show on the Memory page"));
    connect(m_list, &ItemList::chosen, this, &CompositionCard::choose);
    connect(m_list, &GlanceList::resized, this, &CompositionCard::refresh, Qt::QueuedConnection);
    connect(m_bar, &SplitBar::chosen, this, &CompositionCard::choose);
    connect(m_total, &QPushButton::clicked, this, [this] { emit m_context.navigator.pageChosen(Page::Memory); });
}

void CompositionCard::refresh()
{
    const models::Overview& overview = m_feed.overview();
    const models::Coverage& coverage = overview.keyspace->coverage();
    const bool isEmpty = overview.families.empty();
    const bool isByCount = overview.isByCount();
    m_title->setText(isByCount ? Tr::tr("What the keys are") : Tr::tr("What the memory is made of"));
    m_total->setText(isByCount ? overview.total().keysText() : Tr::tr("%1 in keys").arg(overview.total().bytesText()));
    m_whyNoSizes->setText(Tr::tr("Shares are of the number of keys, because %1.").arg(coverage.whyNoSizes));
    m_whyNoSizes->setVisible(isByCount && !coverage.hasSizes());
    for (QWidget* widget : std::initializer_list<QWidget*>{m_total, m_bar, m_list})
        widget->setVisible(!isEmpty);
    m_placeholder->setVisible(isEmpty);
    if (isEmpty && m_feed.isCurrent())
        explainNothingFound(*m_placeholder, m_context.workspace, Tr::tr("This database is empty"),
                            whereKeysAre(m_context.workspace));
    else if (isEmpty)
        m_placeholder->say(Tr::tr("Scanning…"), Tr::tr("Nothing so far."));

    m_parts = overview.composition(std::max<size_t>(m_list->capacity() - 1, 1));
    double largest = 0;
    for (const models::Slice& part : m_parts)
        largest = std::max(largest, overview.shareOf(part));
    std::vector<ListItem> items;
    std::vector<Ornament> ornaments;
    std::vector<SplitBar::Part> bar;
    for (const models::Slice& part : m_parts) {
        const double share = overview.shareOf(part);
        const QString pattern = masked(part.label);
        const bool isNamed = !part.title.isEmpty();
        QStringList detail{isByCount ? QString() : part.totals.keysText(), lastingText(part),
                           isNamed ? pattern : escaped(part.type.name())};
        detail.removeAll(QString());
        ListItem item{.title = isNamed ? masked(part.title) : pattern,
                      .trailing = isByCount ? part.totals.keysText() : part.totals.bytesText(),
                      .detail = detail.join(u" · "_s),
                      .detailTrailing = overview.shareText(part),
                      .bar = largest > 0 ? share / largest : 0,
                      .trailingTone = Tone::Plain,
                      .isCode = !isNamed,
                      .copied = pattern};
        item.tip = u"%1\n%2\n%3 · %4"_s.arg(item.title, item.detail, item.trailing, item.detailTrailing);
        ornaments.push_back({.series = part.family ? seriesColor(*part.family) : theme().control});
        bar.push_back({share, ornaments.back().series, item.tip});
        items.push_back(std::move(item));
    }
    m_list->setRows(std::move(items), std::move(ornaments));
    m_bar->setParts(std::move(bar));
}

void CompositionCard::choose(int part)
{
    emit m_context.navigator.memoryChosen(m_parts[part].family ? m_parts[part].scope : models::Scope());
}

} // namespace views
