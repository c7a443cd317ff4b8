#pragma once

#include "models/actions/action_desk.h"
#include "models/findings/auditor.h"
#include "views/common/widgets.h"

namespace views {

class ChooseForm;

/// Step one: the finding that led here, if one did, and the choices for its action.
class ChoosePanel : public QWidget {
    Q_OBJECT

public:
    ChoosePanel(models::ActionDesk& desk, models::Auditor& auditor);

    /// `finding` is one of `findings`, or null.
    void start(const models::FindingsPtr& findings, const models::Finding* finding,
               const std::optional<models::ActionRequest>& request);

    /// From the review, with the answer to its question.
    void reviewKeeping(redis::ListEnd newest);

    /// Opens the dialog of the edit in hand again, with what was typed.
    void reviseEdit();

signals:
    void editRevised(const models::Edit& edit);
    void healthChosen();
    void keyChosen(const std::string& key);
    void sessionChosen(const models::SessionRef& session);

private:
    void explain(const models::FindingsPtr& findings, const models::Finding& finding);
    void offerDismissal(const models::Keyspace& keyspace, const models::Finding& finding);
    void submit();
    void showStep();

    models::ActionDesk& m_desk;
    models::Auditor& m_auditor;
    std::optional<std::string> m_key; // the finding's first
    std::optional<models::SessionRef> m_session;
    QWidget* m_finding;
    QLabel* m_seen;
    QLabel* m_examples;
    QPushButton* m_openSession;
    QPushButton* m_openKey;
    QLabel* m_why;
    QLabel* m_fixTitle;
    QLabel* m_fix;
    QLabel* m_setting;
    QLabel* m_remedy;
    ChooseForm* m_form;
    Notice* m_problem;
    QPushButton* m_dismiss;
    QPushButton* m_health;
    QPushButton* m_revise;
    QLabel* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_review;
};

} // namespace views
