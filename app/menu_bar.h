#pragma once

#include "app/pages.h"
#include "views/common/theme.h"

#include <QMenuBar>

namespace app {

class WorkspaceView;

class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar();

    /// What needs an open database is offered only while there is one.
    void setView(WorkspaceView* view);
    void setAppearance(views::Appearance appearance);

    QAction* back() const { return m_back; }
    QAction* forward() const { return m_forward; }

signals:
    void disconnectChosen();
    void importChosen();
    void exportChosen();
    void appearanceChosen(views::Appearance appearance);

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addGoMenu();
    void addHelpMenu();
    QAction* addForView(QMenu* menu, const QString& text, const QKeySequence& keys, const std::function<void()>& act);
    void showHistory();

    WorkspaceView* m_view = nullptr;
    QList<QAction*> m_needView;
    QList<QAction*> m_appearances;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
};

} // namespace app
