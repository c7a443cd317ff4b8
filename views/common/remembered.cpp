#include "views/common/remembered.h"

#include "redis/text.h"

#include <QApplication>
#include <QHeaderView>
#include <QSplitter>

namespace views {

Arrangement& arrangement()
{
    static Arrangement noted;
    return noted;
}

void keepArranged(QSplitter& splitter)
{
    if (splitter.objectName().isEmpty())
        return;
    const QString name = splitter.objectName() + u".panes"_s;
    const QList<int> sizes = arrangement().value(name);
    if (sizes.size() == splitter.count() && std::ranges::min(sizes) > 0)
        splitter.setSizes(sizes);
    QObject::connect(&splitter, &QSplitter::splitterMoved, &splitter,
                     [&splitter, name] { arrangement()[name] = splitter.sizes(); });
}

void keepArranged(QHeaderView& header)
{
    const QString table = header.parent()->objectName();
    if (table.isEmpty() || header.orientation() != Qt::Horizontal)
        return;
    const QString widthsName = table + u".widths"_s;
    const QString orderName = table + u".order"_s;

    // A column that was never dragged has a width of 0 here, and keeps following the font and the language.
    const QList<int> widths = arrangement().value(widthsName);
    for (int column = 0; column < widths.size() && widths.size() == header.count(); ++column) {
        if (widths[column] > 0 && header.sectionResizeMode(column) == QHeaderView::Interactive)
            header.resizeSection(column, std::max(widths[column], header.minimumSectionSize()));
    }
    const QList<int> order = arrangement().value(orderName);
    for (int place = 0; place < order.size() && order.size() == header.count(); ++place) {
        if (const int from = header.visualIndex(order[place]); from >= 0)
            header.moveSection(from, place);
    }

    header.setSectionsMovable(true);
    QObject::connect(&header, &QHeaderView::sectionResized, &header, [&header, widthsName](int column, int, int width) {
        const bool isDragged = header.underMouse() && QApplication::mouseButtons() == Qt::LeftButton;
        if (isDragged && header.sectionResizeMode(column) == QHeaderView::Interactive) {
            QList<int>& noted = arrangement()[widthsName];
            noted.resize(header.count());
            noted[column] = width;
        }
    });
    QObject::connect(&header, &QHeaderView::sectionMoved, &header, [&header, orderName] {
        QList<int>& noted = arrangement()[orderName] = {};
        for (int place = 0; place < header.count(); ++place)
            noted += header.logicalIndex(place);
    });
}

} // namespace views
