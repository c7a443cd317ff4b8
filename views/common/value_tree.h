#pragma once

#include "models/values/value.h"

#include <QTreeWidget>

namespace views {

/// The fields of a value, with nested ones folded. It asks for just the height that its open rows take.
class ValueTree : public QTreeWidget {
public:
    ValueTree(const char* name, const QString& accessibleName);

    /// Fields that were open stay open.
    void setValue(const models::Value& value);

    /// For a value that is too large to copy. It opens as much as fits in a few rows.
    void setValue(std::shared_ptr<const models::Value> value);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    std::shared_ptr<const models::Value> m_value = std::make_shared<const models::Value>();
};

} // namespace views
