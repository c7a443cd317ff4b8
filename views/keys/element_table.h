#pragma once

#include "models/keys/element_model.h"

#include <QTableView>

namespace views {

/// The rows of an `ElementModel`. The column with the content takes the room that the others leave.
class ElementTable : public QTableView {
public:
    explicit ElementTable(models::ElementModel& model);

    std::optional<int> chosenRow() const;

    QSize minimumSizeHint() const override { return {100, 3 * rowHeight(0)}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    models::ElementModel& m_model;
};

} // namespace views
