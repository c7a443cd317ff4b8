#pragma once

#include "models/actions/action_desk.h"
#include "models/actions/plan_model.h"
#include "views/common/widgets.h"

namespace views {

class FigureRow;
class KeyTable;

/// Steps three and four: the progress, and then what the server says was done.
class ResultPanel : public QWidget {
public:
    explicit ResultPanel(models::ActionDesk& desk);

    void refresh();

    /// What to change in the application, for after an action that began from a finding. Either may be empty.
    void setAdvice(const QString& words, const QString& code);
    void setDoneCaption(const QString& caption) { m_done->setText(caption); }

private:
    void showProgress();
    void showReport(const models::ActionReport& report);

    models::ActionDesk& m_desk;
    models::OutcomeModel* m_model;
    FigureRow* m_figures;
    Meter* m_meter;
    Notice* m_notice;
    Card* m_afterwards;
    QLabel* m_advice;
    QLabel* m_code;
    KeyTable* m_table;
    QPushButton* m_stop;
    QPushButton* m_purge;
    QPushButton* m_undo;
    QPushButton* m_done;
};

} // namespace views
