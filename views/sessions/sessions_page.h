#pragma once

#include "models/findings/auditor.h"
#include "models/sessions/search.h"
#include "models/sessions/session_reader.h"

#include <QSplitter>

namespace views {

class DialoguePanel;
class SessionList;

class SessionsPage : public QSplitter {
    Q_OBJECT

public:
    SessionsPage(models::Workspace& workspace, models::Auditor& auditor);

    void open(const models::SessionRef& session);
    void openId(const QString& id, const models::SessionFilter& filter);

    /// At the message that has these words, if the hit is of words.
    void open(const models::SearchHit& hit, const QString& words, const models::Relatives& relatives);

signals:
    void userChosen(const QString& user);
    void actionChosen(const models::ActionRequest& request);
    void keyChosen(const std::string& key);

private:
    models::SessionReader* m_reader;
    SessionList* m_list;
    DialoguePanel* m_dialogue;
};

} // namespace views
