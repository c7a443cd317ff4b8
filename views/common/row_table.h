#pragma once

#include <QTableView>

namespace views {

/// One column of painted rows of one height. A table, because a list view lays out every row after a reset.
class RowTable : public QTableView {
public:
    RowTable(const char* name, const QString& accessibleName, int lines);

    /// Where a row's line of text goes, counting from 0.
    static QRect lineOf(const QStyleOptionViewItem& option, int line);
};

} // namespace views
