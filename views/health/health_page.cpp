#include "views/health/health_page.h"

namespace views {

HealthPage::HealthPage(const PageContext& /*context*/) {}

} // namespace views
