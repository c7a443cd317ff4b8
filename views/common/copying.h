#pragma once

#include <QString>

#include <functional>

class QAbstractItemView;
class QContextMenuEvent;
class QLabel;
class QWidget;

/// What is shown can be copied, masked as it is shown.
namespace views {

/// Ctrl+C copies the current cell, or the rows if several are selected. The context menu has the view's own actions,
/// and also copies rows and the whole table.
void enableCopying(QAbstractItemView* view);

/// For a widget that paints itself: Ctrl+C and the context menu copy `text`, which must come masked.
void enableCopying(QWidget* widget, const std::function<QString()>& text);

void showCopyMenu(QLabel& label, const QContextMenuEvent& event);

/// All that a widget and those in it show, from the top down.
QString shownText(const QWidget& widget);

/// Rows for the clipboard, in forms that a spreadsheet takes as text and never as formulas.
void copyRows(const QList<QStringList>& rows);

} // namespace views
