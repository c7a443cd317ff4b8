#include "views/memory/parts.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace views {

namespace {

class RightAlignedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(14, 0);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->displayAlignment = Qt::AlignRight | Qt::AlignVCenter;
    }
};

} // namespace

Card* makeScrollingCard(QWidget* content)
{
    // The scroll bar goes at the card's edge.
    content->setContentsMargins(0, 0, 10, 0);
    auto* card = new Card;
    card->body()->setContentsMargins(12, 11, 2, 11);
    card->body()->addWidget(makeScroller(content));
    return card;
}

QTreeWidget* makeFigureTable(const char* name, const QString& accessibleName, const QStringList& headings,
                             int firstFigure)
{
    auto* table = new QTreeWidget;
    table->setObjectName(toText(name));
    table->setAccessibleName(accessibleName);
    table->setHeaderLabels(headings);
    table->setUniformRowHeights(true);
    table->setTextElideMode(Qt::ElideMiddle);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionsMovable(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* figures = new RightAlignedDelegate(table);
    for (int column = firstFigure; column < headings.size(); ++column) {
        table->setItemDelegateForColumn(column, figures);
        table->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    enableCopying(table);
    return table;
}

void showKeysOf(const models::Scope& scope, Navigator& navigator)
{
    if (scope.kind == models::Scope::Kind::Key)
        emit navigator.keyChosen(scope.name);
    else
        emit navigator.keysChosen(scope);
}

} // namespace views
