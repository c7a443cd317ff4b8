#include "views/actions/key_table.h"

#include "views/common/plain_table.h"
#include "views/common/privacy.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace views {

namespace {

class KeyCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override
    {
        QToolTip::showText(
            event->globalPos(),
            literalTip(masked(index.data().toString() + u'\n' + index.data(Qt::StatusTipRole).toString()).trimmed()),
            view);
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == 0) {
            option->text = masked(option->text);
            option->font = monoFont();
            option->textElideMode = Qt::ElideMiddle;
        }
    }
};

} // namespace

KeyTable::KeyTable(const char* name, QAbstractItemModel* model, std::initializer_list<int> widths)
{
    setObjectName(toText(name));
    setAccessibleName(Tr::tr("Keys"));
    makePlain(*this);
    setModel(model);
    setItemDelegate(new KeyCellDelegate(this));
    horizontalHeader()->setResizeContentsPrecision(60);
    int column = 0;
    for (const int width : widths) {
        if (width == 0)
            horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        setColumnWidth(column++, width * fontMetrics().horizontalAdvance(u'0'));
    }
    addAction(Tr::tr("Open the key"), this, [this] {
        if (currentIndex().isValid())
            emit keyChosen(unescaped(currentIndex().siblingAtColumn(0).data(copyRole).toString()));
    });
}

} // namespace views
