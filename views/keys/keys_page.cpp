#include "views/keys/keys_page.h"

namespace views {

KeysPage::KeysPage(const PageContext& /*context*/) {}

void KeysPage::open(const std::string& /*key*/) {}

void KeysPage::list(const models::Scope& /*scope*/) {}

} // namespace views
