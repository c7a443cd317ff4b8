#pragma once

#include "models/actions/request.h"
#include "models/sessions/searcher.h"
#include "views/common/widgets.h"

namespace views {

class ItemList;

/// One user: all their sessions, their long-term memories and their token count.
class UserPanel : public Card {
    Q_OBJECT

public:
    UserPanel(models::Workspace& workspace, models::Searcher& searcher);

    /// Puts the keyboard on the latest session.
    void focusFirst();

signals:
    void sessionChosen(const models::SessionRef& session, const std::string& dialogueKey);
    void actionChosen(const models::ActionRequest& request);

private:
    void refresh();

    models::Workspace& m_workspace;
    models::Searcher& m_searcher;
    ElidedLabel* m_title;
    QLabel* m_tokens;
    QLabel* m_sessionsTitle;
    ItemList* m_sessions;
    QLabel* m_noSessions;
    QLabel* m_memoriesTitle;
    ItemList* m_memories;
};

} // namespace views
