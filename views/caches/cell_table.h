#pragma once

#include "views/common/theme.h"

#include <QTableView>

#include <optional>

class QPushButton;

namespace views {

struct TableCell {
    QString text;
    Tone tone = Tone::Plain;
    bool isCode = false;       ///< a name, which is shortened in its middle
    std::optional<double> bar; ///< before the text
    QString tip;
};

struct TableColumn {
    QString title;
    int width = 0; ///< in digits; 0 shares out the rest
    bool isFigure = false;
};

/// A table of any length that asks for each cell as it paints it, and says which rows those are.
class CellTable : public QTableView {
    Q_OBJECT

public:
    using CellSource = std::function<TableCell(int row, int column)>;

    CellTable(const char* name, const QString& accessibleName, std::vector<TableColumn> columns, CellSource source);

    /// The buttons that act on the current row, for the context menu. Enter or a double click presses the first.
    void offer(std::initializer_list<QPushButton*> buttons);

    /// Starts afresh, on the row `current` if there is one. Does not emit `rowChosen`.
    void setRows(size_t count, std::optional<size_t> current = {});

    /// The same rows have other cells.
    void refresh() { viewport()->update(); }

    std::optional<size_t> currentRow() const;
    std::vector<size_t> chosenRows() const;

    /// What stands in place of rows while there are none.
    void setEmptyText(const QString& text);

signals:
    /// `end` is one past the last.
    void rowsShown(size_t first, size_t end);
    void rowChosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class Model;
    class Delegate;

    Model* m_model;
    QString m_emptyText;
    bool m_isResetting = false;
};

} // namespace views
