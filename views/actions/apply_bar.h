#pragma once

#include "models/actions/action_desk.h"
#include "views/common/widgets.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace views {

/// The foot of a review, for an action and for an undo alike: the guards, the rate, and the button that writes.
class ApplyBar : public QWidget {
public:
    explicit ApplyBar(models::ActionDesk& desk);

    /// `caption` is for the button. With no keys to change there is nothing to press.
    void offer(const QString& caption, int64_t keys);

private:
    void refresh();

    models::ActionDesk& m_desk;
    int64_t m_keys = 0;
    Notice* m_problem;
    Notice* m_locked;
    QCheckBox* m_withoutUndo;
    QLabel* m_confirmCaption;
    QLineEdit* m_confirm;
    QComboBox* m_rate;
    QPushButton* m_apply;
};

} // namespace views
