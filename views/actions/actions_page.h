#pragma once

#include "models/actions/action_desk.h"
#include "models/findings/auditor.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

#include <QSplitter>

class QStackedLayout;

namespace views {

class ChoosePanel;
class ItemList;
class ResultPanel;
class ReviewPanel;
class UndoPanel;

/// What is worth doing, what has been done, and the four steps of the action in hand.
class ActionsPage : public QSplitter {
    Q_OBJECT

public:
    ActionsPage(models::ActionDesk& desk, models::Auditor& auditor);

    /// A prepared action or a warm-up leads back to the page that it came `from` when it is closed.
    void start(const models::ActionRequest& request, Page from = Page::Actions);

    /// One of the auditor's present findings. It leads back only to the Health page, which shows whether it has helped.
    void start(const models::Finding& finding, Page from = Page::Actions);

signals:
    void pageChosen(views::Page page);
    void keyChosen(const std::string& key);
    void sessionChosen(const models::SessionRef& session);

private:
    QWidget* buildLists();
    QWidget* buildFlow();
    void showFindings();
    void showHistory();
    void showStep();
    void showPanel(QWidget* panel, bool isNewStep);
    void showIdle();
    void selectOpenFinding();
    void leave();

    models::ActionDesk& m_desk;
    models::Auditor& m_auditor;
    QString m_chooseTitle;
    Page m_origin = Page::Actions;
    models::ActionDesk::Step m_shownStep = models::ActionDesk::Step::None;
    std::pair<const models::Rule*, QString> m_openFinding; // by its rule and subject, which outlast an audit
    ElidedLabel* m_auditState;
    ItemList* m_findings;
    Placeholder* m_noFindings;
    Notice* m_partial;
    ItemList* m_history;
    QLabel* m_noHistory;
    ElidedLabel* m_title;
    std::array<QLabel*, 4> m_steps{};
    QStackedLayout* m_stack;
    Placeholder* m_idle;
    ChoosePanel* m_choose;
    ReviewPanel* m_review;
    UndoPanel* m_undo;
    ResultPanel* m_result;
};

} // namespace views
