#pragma once

#include "models/actions/request.h"
#include "models/sessions/session_reader.h"

#include <QMenu>

namespace views {

/// What can be done with the open session: link to it, look at it otherwise, change it.
class SessionMenu : public QMenu {
    Q_OBJECT

public:
    SessionMenu(models::Workspace& workspace, models::SessionReader& reader, QWidget* parent);

signals:
    void actionChosen(const models::ActionRequest& request);
    void commandChosen();

private:
    void fill();

    models::Workspace& m_workspace;
    models::SessionReader& m_reader;
};

} // namespace views
