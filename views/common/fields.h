#pragma once

#include "redis/failure.h"
#include "views/common/widgets.h"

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

/// Captions beside fields. In Qt 6.4, hiding a row of a QFormLayout that has wrapped text corrupts the heap.
class FormGrid : public QGridLayout {
public:
    explicit FormGrid(QWidget* parent = nullptr) : QGridLayout(parent)
    {
        setContentsMargins({});
        setHorizontalSpacing(16);
        setVerticalSpacing(8);
        setColumnStretch(1, 1);
    }

    void addRow(const QString& caption, QWidget* field)
    {
        const int row = int(m_captions.size());
        addWidget(m_captions[field] = makeLabel(caption), row, 0);
        addWidget(field, row, 1);
    }

    void setRowVisible(QWidget* field, bool visible)
    {
        m_captions.at(field)->setVisible(visible);
        field->setVisible(visible);
    }

private:
    std::map<QWidget*, QLabel*> m_captions;
};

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
