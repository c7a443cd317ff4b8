#pragma once

#include "models/workspace.h"
#include "views/common/widgets.h"

class QLineEdit;

namespace views {

/// The connection, its marks, the search box and the scan's controls.
class TopBar : public QFrame {
    Q_OBJECT

public:
    explicit TopBar(models::Workspace& workspace);

signals:
    void searched(const QString& text);
    void databaseChosen(int number);
    void appearanceChosen(views::Appearance appearance);
    void disconnectChosen();

private:
    void fillConnectionMenu();
    void askForPattern();
    void showLink();

    models::Workspace& m_workspace;
    QPushButton* m_connection;
    QLineEdit* m_search;
};

} // namespace views
