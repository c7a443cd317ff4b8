#include "views/overview/biggest_keys_card.h"

#include "views/common/privacy.h"
#include "views/overview/glance_list.h"

namespace views {

namespace {

ListItem itemOfBigKey(const models::Slice& key, const models::Keyspace& keyspace)
{
    return {.title = masked(key.label),
            .detail = u"%1 · %2 · %3"_s.arg(key.totals.bytesText(), escaped(key.type.name()),
                                            models::format::lifeLeft(keyspace.facts(*key.key).deadline)),
            .isCode = true,
            .tip = masked(key.label)};
}

} // namespace

BiggestKeysCard::BiggestKeysCard(const PageContext& context, const models::OverviewFeed& feed)
    : Card(Tr::tr("Biggest keys")), m_feed(feed), m_title(findChild<QLabel*>()),
      m_list(new GlanceList("biggestKeys", Tr::tr("Biggest keys"), 5, 280))
{
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(m_list->rowSize().height());
    m_list->fill(*this);
    connect(m_list, &GlanceList::resized, this, &BiggestKeysCard::refresh, Qt::QueuedConnection);
    m_list->offer(Tr::tr("Open key"));
    connect(m_list, &ItemList::chosen, this, [this, context](int row) {
        const std::string key = m_feed.overview().biggestKeys[row].scope.name;
        emit context.navigator.keyChosen(key);
    });
}

void BiggestKeysCard::refresh()
{
    const models::Overview& overview = m_feed.overview();
    m_title->setText(models::biggestKeysTitle(overview.keyspace->coverage()));
    std::vector<ListItem> items;
    for (const models::Slice& key : overview.biggestKeys) {
        if (items.size() < m_list->capacity())
            items.push_back(itemOfBigKey(key, *overview.keyspace));
    }
    m_list->setRows(std::move(items));
}

} // namespace views
