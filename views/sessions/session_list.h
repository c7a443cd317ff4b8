#pragma once

#include "models/findings/auditor.h"
#include "models/sessions/session_list_model.h"
#include "views/common/widgets.h"

class QLineEdit;
class QTableView;

namespace views {

/// The sessions, with their find box and their order.
class SessionList : public Card {
    Q_OBJECT

public:
    SessionList(models::Workspace& workspace, models::Auditor& auditor);

    /// Highlights this session, now or whenever it is listed.
    void setCurrent(const std::optional<models::SessionRef>& session);

    /// To the context menu of the rows. They act on the open session, which is the row that was clicked.
    void addRowActions(const QList<QAction*>& actions);

signals:
    void chosen(const models::SessionRef& session);

    /// What is in the find box might be a whole id; `insists` if the user pressed Enter with nothing listed.
    void typed(const QString& text, bool insists);

    /// The list has settled, with this session at its top.
    void filled(const models::SessionRef& first);

private:
    void buildSortMenu();
    void applyQuery();
    void showStatus();
    void showCurrent();

    models::Workspace& m_workspace;
    models::SessionListModel* m_model;
    models::SessionQuery m_query;
    std::optional<models::SessionRef> m_current;
    bool m_isSyncing = false;
    bool m_followsCurrent = false;
    QLineEdit* m_find;
    ElidedLabel* m_count;
    QPushButton* m_sort;
    Notice* m_notice;
    QTableView* m_table;
    Placeholder* m_placeholder;
    QTimer m_typingPause;
    QTimer m_tick;
};

} // namespace views
