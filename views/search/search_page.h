#pragma once

#include "models/actions/request.h"
#include "models/sessions/relatives.h"
#include "models/sessions/searcher.h"
#include "views/common/widgets.h"

#include <QPointer>

namespace views {

class RowTable;
class UserPanel;

/// What the search box has found.
class SearchPage : public QWidget {
    Q_OBJECT

public:
    explicit SearchPage(models::Workspace& workspace);

    /// Searches once the typing pauses.
    void type(const QString& text);

    /// Searches now. If the page has said what reading every session costs, this is the answer to that.
    void submit(const QString& text);

signals:
    void hitChosen(const models::SearchHit& hit, const QString& words, const models::Relatives& relatives);
    void keyChosen(const std::string& key);
    void actionChosen(const models::ActionRequest& request);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void choose(const models::SearchHit& hit, const QString& words);
    void showStatus();
    void showNotice();
    void focusFirst();

    models::Workspace& m_workspace;
    models::Searcher* m_searcher;
    QString m_typed;
    QPointer<QWidget> m_submitter; // had the keyboard at the last Enter
    QTimer m_typingPause;
    ElidedLabel* m_status;
    QPushButton* m_stop;
    Notice* m_notice;
    UserPanel* m_user;
    Card* m_resultsCard;
    RowTable* m_results;
    Placeholder* m_placeholder;
};

} // namespace views
