#pragma once

#include "models/overview/overview_feed.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

namespace views {

class GlanceList;

/// The three things most worth doing, with what each would free.
class PrioritiesCard : public Card {
public:
    PrioritiesCard(const PageContext& context, const models::OverviewFeed& feed);

    void refresh();

private:
    void explainNone();
    void choose(int row);

    PageContext m_context;
    const models::OverviewFeed& m_feed;
    QPushButton* m_all;
    GlanceList* m_list;
    Placeholder* m_placeholder;
};

} // namespace views
