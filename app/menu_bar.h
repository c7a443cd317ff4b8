#pragma once

#include "app/pages.h"
#include "views/common/theme.h"

#include <QMenuBar>

namespace app {

class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar();

    /// What needs an open database is offered only while there is one.
    void setConnected(bool isConnected);
    void setAppearance(views::Appearance appearance);

signals:
    void disconnectChosen();
    void importChosen();
    void exportChosen();
    void rescanChosen();
    void findChosen();
    void pageChosen(app::Page page);
    void appearanceChosen(views::Appearance appearance);

private:
    void addViewMenu();

    QList<QAction*> m_needConnection;
    QList<QAction*> m_appearances;
};

} // namespace app
