#pragma once

#include "models/actions/action_desk.h"
#include "views/common/widgets.h"

class QLineEdit;

namespace views {

/// The connection, its marks, the search box and the scan's controls.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(models::Workspace& workspace, models::ActionDesk& desk);

    /// As if it had been typed into the search box and entered.
    void search(const QString& text);
    void showSearched(const QString& text);
    void focusSearch();
    void askForPattern();

    /// Gives each of these a small button.
    void offerHistory(QAction* back, QAction* forward);

    static constexpr QKeyCombination searchKeys = Qt::CTRL | Qt::Key_K;

signals:
    void typed(const QString& text);
    void searched(const QString& text);
    void databaseChosen(int number);
    void disconnectChosen();

private:
    void fillConnectionMenu();
    void addDatabases(QMenu* menu);
    void showLink();

    models::Workspace& m_workspace;
    QHBoxLayout* m_history;
    QPushButton* m_connection;
    QLineEdit* m_search;
};

} // namespace views
