#pragma once

#include "views/common/fields.h"

namespace views {

/// Fields under their captions, in four columns.
class FieldGrid : public QGridLayout {
public:
    static constexpr int columns = 4;

    explicit FieldGrid(QWidget* parent = nullptr) : QGridLayout(parent)
    {
        setContentsMargins({});
        setHorizontalSpacing(10);
        setVerticalSpacing(4);
        for (int column = 0; column < columns; ++column)
            setColumnStretch(column, 1);
    }

    /// After the last field, or on the next row if that is full. `name` is the object name by which tests find it.
    void place(QWidget* field, const QString& name, const QString& caption, int span = columns)
    {
        const int row = 2 * (m_filled / columns);
        if (!caption.isEmpty()) {
            QLabel* label = makeLabel(caption, Tone::Muted);
            label->setBuddy(field);
            label->setContentsMargins(0, row == 0 ? 0 : 5, 0, 0);
            field->setAccessibleName(caption);
            addWidget(label, row, m_filled % columns, 1, span);
        }
        field->setObjectName(name);
        addWidget(field, row + 1, m_filled % columns, 1, span);
        m_filled += span;
    }

    /// Leaves the spare height below the fields.
    void finish() { setRowStretch(rowCount(), 1); }

private:
    int m_filled = 0;
};

} // namespace views
