#include "views/common/row_table.h"

#include "views/common/widgets.h"

#include <QHeaderView>

namespace views {

namespace {

constexpr int rowPadding = 7;
constexpr int lineSpacing = 4;

} // namespace

RowTable::RowTable(const char* name, const QString& accessibleName, int lines)
{
    setObjectName(toText(name));
    setAccessibleName(accessibleName);
    setProperty("painted", true);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(lines * (fontMetrics().height() + lineSpacing) + 2 * rowPadding);
    verticalHeader()->hide();
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    enableCopying(this);
}

QRect RowTable::lineOf(const QStyleOptionViewItem& option, int line)
{
    const int height = option.fontMetrics.height() + lineSpacing;
    return {option.rect.left() + 9, option.rect.top() + rowPadding + line * height, option.rect.width() - 18, height};
}

} // namespace views
