#include "views/overview/overview_page.h"

namespace views {

OverviewPage::OverviewPage(const PageContext& /*context*/) {}

} // namespace views
