#pragma once

#include "views/common/navigator.h"
#include "views/common/widgets.h"

class QTreeWidget;

/// What the views of the Memory page share.
namespace views {

/// A card in which `content` scrolls where the window is too low for it.
Card* makeScrollingCard(QWidget* content);

/// A table whose first column takes the room that the others leave. Those from `firstFigure` on are right-aligned.
QTreeWidget* makeFigureTable(const char* name, const QString& accessibleName, const QStringList& headings,
                             int firstFigure);

/// Opens one key on the Keys page, or lists several there.
void showKeysOf(const models::Scope& scope, Navigator& navigator);

} // namespace views
