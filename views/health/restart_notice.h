#pragma once

#include "views/common/navigator.h"

class QWidget;

namespace views {

/// For the top of every page. It is hidden until the server restarts, then says what became of the keys and offers to
/// warm the cache.
QWidget* makeRestartNotice(const PageContext& context);

} // namespace views
