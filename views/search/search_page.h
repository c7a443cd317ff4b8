#pragma once

#include "models/actions/request.h"
#include "models/sessions/searcher.h"
#include "views/common/widgets.h"

#include <QSplitter>

namespace views {

class RowTable;

/// What the search box has found.
class SearchPage : public QSplitter {
    Q_OBJECT

public:
    explicit SearchPage(models::Workspace& workspace);

    /// Searches once the typing pauses.
    void type(const QString& text);

    /// Searches now. If the page has said what reading every session costs, this is the answer to that.
    void submit(const QString& text);

signals:
    void hitChosen(const models::SearchHit& hit, const QString& words);
    void actionChosen(const models::ActionRequest& request);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showStatus();

    models::Workspace& m_workspace;
    models::Searcher* m_searcher;
    QString m_typed;
    QTimer m_typingPause;
    ElidedLabel* m_status;
    QPushButton* m_stop;
    Notice* m_notice;
    RowTable* m_results;
    Placeholder* m_placeholder;
};

} // namespace views
