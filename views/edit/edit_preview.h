#pragma once

#include "models/actions/edit.h"
#include "models/sessions/export.h"

#include <QWidget>

class QPlainTextEdit;

namespace views {

/// What an edit finds and what it leaves, side by side, with the part that differs marked.
class EditPreview : public QWidget {
public:
    EditPreview();

    void setEdit(const models::Edit& edit, const models::Masking& masking);

private:
    QPlainTextEdit* m_before;
    QPlainTextEdit* m_after;
};

} // namespace views
