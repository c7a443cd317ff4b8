#pragma once

#include "models/actions/action_desk.h"
#include "models/actions/plan_model.h"
#include "views/common/widgets.h"

class QCheckBox;
class QLineEdit;

namespace views {

class ApplyBar;
class FigureRow;

/// An action from the history: what undoing it would do, and its backup.
class UndoPanel : public QWidget {
public:
    explicit UndoPanel(models::ActionDesk& desk);

    void refresh();

private:
    void reviewAgain();

    models::ActionDesk& m_desk;
    models::ActionId m_shown = 0;
    models::OutcomeModel* m_model;
    QLabel* m_record;
    QPushButton* m_purge;
    FigureRow* m_figures;
    QCheckBox* m_force;
    QCheckBox* m_beside;
    QCheckBox* m_fresh;
    QLineEdit* m_freshTtl;
    Notice* m_problem;
    ApplyBar* m_bar;
};

/// Asks, then wipes an action's backup.
void askToPurge(QWidget* parent, models::ActionDesk& desk, models::ActionId action);

} // namespace views
