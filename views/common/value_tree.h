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

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    models::Value m_value;
};

} // namespace views
