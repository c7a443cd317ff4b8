#pragma once

#include "models/sessions/session_reader.h"

#include <QSplitter>

namespace views {

class SessionList;

class SessionsPage : public QSplitter {
    Q_OBJECT

public:
    explicit SessionsPage(models::Workspace& workspace);

    void open(const models::SessionRef& session);
    void openId(const QString& id);
    void find(const QString& text);

signals:
    void keyChosen(const std::string& key);

private:
    models::SessionReader* m_reader;
    SessionList* m_list;
};

} // namespace views
