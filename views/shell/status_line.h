#pragma once

#include "models/workspace.h"
#include "views/common/widgets.h"

namespace views {

/// How much the figures cover, the scan's progress, and the server.
class StatusLine : public QFrame {
    Q_OBJECT

public:
    explicit StatusLine(models::Workspace& workspace);

private:
    void refresh();

    models::Workspace& m_workspace;
    Meter* m_progress;
    ElidedLabel* m_coverage;
    QPushButton* m_stop;
    QLabel* m_server;
};

} // namespace views
