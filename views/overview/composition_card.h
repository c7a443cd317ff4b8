#pragma once

#include "models/overview/overview_feed.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

namespace views {

class GlanceList;
class SplitBar;

/// What the memory is made of: one bar, and as many families as there is room for.
class CompositionCard : public Card {
public:
    CompositionCard(const PageContext& context, const models::OverviewFeed& feed);

    void refresh();

private:
    void choose(int part);

    PageContext m_context;
    const models::OverviewFeed& m_feed;
    std::vector<models::Slice> m_parts;
    QLabel* m_title;
    QPushButton* m_total;
    SplitBar* m_bar;
    GlanceList* m_list;
    QLabel* m_whyNoSizes;
    Placeholder* m_placeholder;
};

} // namespace views
