#include "views/memory/parts.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QSplitter>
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

QSplitter* makeSplitter(Qt::Orientation orientation, QWidget* first, QWidget* second)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(12);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    return splitter;
}

Card* makeScrollingCard(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    // The scroll bar goes at the card's edge.
    content->setContentsMargins(0, 0, 10, 0);
    auto* card = new Card;
    card->body()->setContentsMargins(12, 11, 2, 11);
    card->body()->addWidget(area);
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
