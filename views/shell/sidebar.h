#pragma once

#include <QListWidget>

namespace views {

/// The pages, by name, each with a count where it has news.
class Sidebar : public QListWidget {
public:
    Sidebar();

    void setCount(int row, int count);

protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;
};

} // namespace views
