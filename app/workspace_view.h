#pragma once

#include "app/pages.h"
#include "models/workspace.h"

#include <QWidget>

namespace views {
class MemoryPage;
class SessionsPage;
class Sidebar;
class TopBar;
} // namespace views

namespace app {

/// The pages of one open database, and the ways from each to the others.
class WorkspaceView : public QWidget {
    Q_OBJECT

public:
    explicit WorkspaceView(std::unique_ptr<models::Workspace> workspace);
    ~WorkspaceView() override;

    models::Workspace& workspace() const { return *m_workspace; }
    views::TopBar& topBar() const { return *m_topBar; }

    Page page() const;
    void showPage(Page page);
    void openSession(const QString& id);

private:
    std::unique_ptr<models::Workspace> m_workspace;
    views::TopBar* m_topBar;
    views::Sidebar* m_sidebar;
    views::SessionsPage* m_sessions;
    views::MemoryPage* m_memory;
};

} // namespace app
