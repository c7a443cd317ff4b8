#pragma once

#include "models/overview/overview_feed.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

namespace views {

class GlanceList;

/// As many of the biggest keys as there is room for.
class BiggestKeysCard : public Card {
public:
    BiggestKeysCard(const PageContext& context, const models::OverviewFeed& feed);

    void refresh();

private:
    const models::OverviewFeed& m_feed;
    QLabel* m_title;
    GlanceList* m_list;
};

} // namespace views
