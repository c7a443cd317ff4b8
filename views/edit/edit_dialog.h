#pragma once

#include "models/actions/edit.h"
#include "models/sessions/export.h"

#include <QDialog>

class QLineEdit;
class QRadioButton;

namespace views {

class FormGrid;
class Navigator;
class Notice;
class StoredField;

/// Asks what `edit` should change, without blocking, and then leads to its review. A removal has nothing to ask.
void askForEdit(QWidget* parent, Navigator& navigator, const models::Edit& edit,
                const models::Masking& masking = models::Masking::secrets());

/// Fills in what the user wants of an edit. It changes nothing by itself.
class EditDialog : public QDialog {
    Q_OBJECT

public:
    EditDialog(models::Edit edit, const models::Masking& masking, QWidget* parent);

signals:
    void chosen(const models::Edit& edit);

private:
    void addExpiryRows(FormGrid& form);
    void addElementRows(FormGrid& form);
    void submit();

    models::Edit m_edit;
    models::Masking m_masking;
    Notice* m_problem;
    StoredField* m_name = nullptr;
    StoredField* m_value = nullptr;
    QLineEdit* m_ttl = nullptr;
    QRadioButton* m_never = nullptr;
    QRadioButton* m_atHead = nullptr;
};

} // namespace views
