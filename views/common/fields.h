#pragma once

#include "redis/failure.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace views {

/// What `parse` makes of a field; nothing if that is empty or hidden. Throws a `Failure` that names the field.
template <class T>
std::optional<T> readField(QLineEdit& field, redis::Result<T> (*parse)(const QString&))
{
    if (!field.isVisibleTo(field.window()) || field.text().trimmed().isEmpty())
        return std::nullopt;
    const redis::Result<T> parsed = parse(field.text());
    if (parsed)
        return *parsed;
    field.setFocus();
    throw redis::Failure(redis::Cause::BadInput, u"%1: %2"_s.arg(field.accessibleName(), parsed.failure().message),
                         parsed.failure().advice);
}

inline QComboBox* makeComboBox(const char* name)
{
    auto* box = new QComboBox;
    box->setObjectName(toText(name));
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setMaxVisibleItems(16);
    return box;
}

} // namespace views
