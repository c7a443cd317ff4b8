#pragma once

class QAbstractItemView;
class QPushButton;
class QTableView;

namespace views {

/// One line a row, no grid, whole rows chosen, and copyable. For a table that has no model yet.
void makePlain(QTableView& table);

/// Puts a button that acts on the current row into the view's context menu too, whenever it can be pressed.
void offerInMenu(QAbstractItemView& view, QPushButton* button);

} // namespace views
