#include "views/shell/sidebar.h"

#include "models/common/format.h"
#include "views/common/painting.h"

#include <QStyledItemDelegate>

namespace views {

namespace {

class SidebarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {80, option.fontMetrics.height() + 18};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isCurrent = option.state & QStyle::State_Selected;
        drawRowBackground(*painter, option);
        QRect line = option.rect.adjusted(9, 0, -8, 0);
        if (const int count = index.data(Qt::UserRole).toInt(); count > 0)
            takeRightPill(*painter, line, QString::number(count), Tone::Danger);
        drawLine(*painter, line, index.data().toString(), isCurrent ? boldFont() : option.font,
                 isCurrent ? theme().accent : theme().text);
    }
};

} // namespace

Sidebar::Sidebar()
{
    setObjectName(u"sidebar"_s);
    setAccessibleName(Tr::tr("Pages"));
    setItemDelegate(new SidebarDelegate(this));
    setMouseTracking(true);
    setFixedWidth(150);
}

QItemSelectionModel::SelectionFlags Sidebar::selectionCommand(const QModelIndex& index, const QEvent* /*event*/) const
{
    // Neither a click below the rows nor one with Ctrl takes the mark off the page.
    return index.isValid() ? QItemSelectionModel::ClearAndSelect : QItemSelectionModel::NoUpdate;
}

void Sidebar::setCount(int row, int count)
{
    const QString findings =
        count > 0 ? models::format::counted(count, Tr::tr("%1 finding"), Tr::tr("%1 findings")) : QString();
    item(row)->setData(Qt::UserRole, count);
    item(row)->setData(Qt::AccessibleDescriptionRole, findings);
    item(row)->setToolTip(findings);
}

} // namespace views
