#pragma once

#include "models/actions/action_desk.h"
#include "models/actions/plan_model.h"
#include "views/common/widgets.h"

class QPlainTextEdit;

namespace views {

class ApplyBar;
class EditPreview;
class EndQuestion;
class FigureRow;
class KeyTable;

/// Step two: every key with its before and after, and what that means.
class ReviewPanel : public QWidget {
public:
    explicit ReviewPanel(models::ActionDesk& desk);

    void refresh();
    EndQuestion& endQuestion() const { return *m_question; }

private:
    bool isOnlyAsking() const;
    void showDetail();

    models::ActionDesk& m_desk;
    models::PlanModel* m_model;
    std::weak_ptr<const models::Proposal> m_asked;
    EndQuestion* m_question;
    FigureRow* m_figures;
    QLabel* m_gravest;
    QLabel* m_consequence;
    Notice* m_warnings;
    QLabel* m_edge;
    QLabel* m_ticked;
    QWidget* m_ticking;
    QPushButton* m_showBadRows;
    QPushButton* m_showCommands;
    KeyTable* m_table;
    QPlainTextEdit* m_detail;
    EditPreview* m_preview;
    ApplyBar* m_bar;
};

} // namespace views
