#pragma once

#include "app/pages.h"
#include "models/actions/action_desk.h"
#include "models/findings/auditor.h"
#include "models/health/monitor.h"

#include <QWidget>

namespace views {
class ActionsPage;
class CachesPage;
class HealthPage;
class KeysPage;
class MemoryPage;
class OverviewPage;
class SearchPage;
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
    models::Auditor& auditor() { return m_auditor; }
    models::ActionDesk& desk() { return m_desk; }
    models::Monitor& monitor() { return m_monitor; }
    views::Navigator& navigator() { return m_navigator; }
    views::TopBar& topBar() const { return *m_topBar; }

    Page page() const;
    void showPage(Page page);
    void openSession(const QString& id, const models::SessionFilter& filter = {});

private:
    void connectPages();

    std::unique_ptr<models::Workspace> m_workspace;
    models::Auditor m_auditor;
    models::ActionDesk m_desk;
    views::Navigator m_navigator;
    models::Monitor m_monitor{*m_workspace, m_auditor, m_desk};
    views::PageContext m_context{*m_workspace, m_auditor, m_desk, m_navigator, m_monitor};
    views::TopBar* m_topBar;
    views::Sidebar* m_sidebar;
    views::OverviewPage* m_overview;
    views::SessionsPage* m_sessions;
    views::SearchPage* m_search;
    views::MemoryPage* m_memory;
    views::KeysPage* m_keys;
    views::CachesPage* m_caches;
    views::HealthPage* m_health;
    views::ActionsPage* m_actions;
};

} // namespace app
