#pragma once

class QMenuBar;

namespace views {

/// Lists the keys of these menus, and those that have no menu entry.
void showShortcuts(QMenuBar& menus);

} // namespace views
