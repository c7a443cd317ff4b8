#pragma once

#include <QTableView>

namespace views {

/// A table of any length whose first column names keys.
class KeyTable : public QTableView {
    Q_OBJECT

public:
    /// `widths` are in characters; 0 shares out the rest.
    KeyTable(const char* name, QAbstractItemModel* model, std::initializer_list<int> widths);

signals:
    void keyChosen(const std::string& key);
};

} // namespace views
