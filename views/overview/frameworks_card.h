#pragma once

#include "models/overview/overview_feed.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

namespace views {

class GlanceList;

/// The frameworks whose keys were found, or why there are none.
class FrameworksCard : public Card {
public:
    FrameworksCard(const PageContext& context, const models::OverviewFeed& feed);

    void refresh();

private:
    void chooseFramework(int row);

    PageContext m_context;
    const models::OverviewFeed& m_feed;

    QLabel* m_none;
    GlanceList* m_list;
};

} // namespace views
