#include "views/keys/collection_panels.h"

#include "models/sessions/memories.h"
#include "views/common/widgets.h"

#include <QHeaderView>

namespace views {

ScoreChart::ScoreChart(const redis::Endpoint& endpoint) : BarStrip("scoreChart", 52), m_worker(endpoint)
{
    setAccessibleName(Tr::tr("Members by score"));
    setCursor(Qt::PointingHandCursor);
    connect(this, &BarStrip::chosen, this,
            [this](size_t range) { emit rangeChosen(m_spread.limits(range).first, m_spread.limits(range).second); });
}

void ScoreChart::open(const models::OpenKey& key)
{
    m_worker.cancel();
    setBars({}, {}, {});
    if (key.facts.type != redis::types::zset)
        return hide();
    m_worker.run(
        [key](const models::Worker::Context& context) { return readScoreSpread(context.connection(), key); },
        [this](redis::Result<models::ScoreSpread> spread) {
            m_spread = spread ? std::move(*spread) : models::ScoreSpread();
            setVisible(!m_spread.counts.empty());
            if (m_spread.counts.empty())
                return;
            const auto edge = [this](size_t index) { return toText(models::scoreDigits(m_spread.edges[index])); };
            setBars({m_spread.counts.begin(), m_spread.counts.end()},
                    {edge(0), Tr::tr("members by score"), edge(m_spread.counts.size())}, [this, edge](size_t range) {
                        return Tr::tr("%1 from %2 to %3. Click to list them.")
                            .arg(models::elementCount(redis::types::zset, m_spread.counts[range]), edge(range),
                                 edge(range + 1));
                    });
        });
}

GroupTree::GroupTree(const redis::Endpoint& endpoint) : m_worker(endpoint)
{
    setObjectName(u"groups"_s);
    setAccessibleName(Tr::tr("Consumer groups"));
    setHeaderLabels({Tr::tr("Group or consumer"), Tr::tr("Pending"), Tr::tr("Unread (lag)"), Tr::tr("Last seen")});
    setIndentation(14);
    setUniformRowHeights(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    enableCopying(this);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item)
            emit groupChosen(m_chosen = m_groups[indexOfTopLevelItem(item->parent() ? item->parent() : item)].name);
    });
}

void GroupTree::open(const models::OpenKey& key)
{
    m_worker.run(
        [key](const models::Worker::Context& context) { return readConsumerGroups(context.connection(), key); },
        [this, key](redis::Result<std::vector<models::ConsumerGroup>> groups) {
            clear();
            m_groups = groups ? std::move(*groups) : std::vector<models::ConsumerGroup>();
            if (!groups)
                emit emptied(Tr::tr("The groups cannot be read"), groups.failure().text());
            else if (m_groups.empty())
                emit emptied(Tr::tr("No consumer groups"), Tr::tr("Nothing reads this stream through XREADGROUP."));
            else
                showGroups(key);
        });
}

void GroupTree::showGroups(const models::OpenKey& key)
{
    namespace format = models::format;
    QList<QTreeWidgetItem*> rows;
    for (const models::ConsumerGroup& group : m_groups) {
        const QString lag =
            group.isLagMore ? Tr::tr("over %1").arg(format::count(group.lag)) : format::count(group.lag);
        rows += new QTreeWidgetItem({key.maskedName(group.name), format::count(group.pending), lag,
                                     Tr::tr("entry %1").arg(escaped(group.lastDelivered))});
        for (const models::GroupConsumer& consumer : group.consumers)
            new QTreeWidgetItem(rows.back(), {key.maskedName(consumer.name),
                                              format::count(consumer.pending),
                                              {},
                                              Tr::tr("%1 ago").arg(format::roughDuration(consumer.idle))});
        if (const int64_t unlisted = group.consumerCount - std::ssize(group.consumers); unlisted > 0)
            new QTreeWidgetItem(rows.back(), {Tr::tr("%1 more").arg(format::count(unlisted))});
    }
    addTopLevelItems(rows);
    if (rows.size() <= 5)
        expandAll();
    const auto chosen = std::ranges::find(m_groups, m_chosen, &models::ConsumerGroup::name);
    setCurrentItem(rows[chosen == m_groups.end() ? 0 : chosen - m_groups.begin()]);
    updateGeometry();
}

QSize GroupTree::sizeHint() const
{
    size_t rows = 0;
    for (const models::ConsumerGroup& group : m_groups)
        rows += 1 + group.consumers.size();
    return {200, header()->sizeHint().height() + int(std::min<size_t>(rows, 5)) * std::max(sizeHintForRow(0), 0) + 2};
}

} // namespace views
