#include "views/caches/caches_page.h"

namespace views {

CachesPage::CachesPage(const PageContext& /*context*/) {}

} // namespace views
