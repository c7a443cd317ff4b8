#pragma once

#include "app/history.h"
#include "app/pages.h"
#include "models/actions/action_desk.h"
#include "models/findings/auditor.h"
#include "models/health/monitor.h"

#include <QWidget>

class QTabBar;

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

    const QWidget& pageWidget() const { return *m_pages[int(page())]; }

    const History& history() const { return m_history; }
    void step(History::Way way);

    /// Goes this many tabs to the right on the page.
    void turnTab(int count);

    /// Goes to the page's find box that is nearest the focus, or else to the search box.
    void focusFinder();
    void exportReport();

signals:
    void moved();

private:
    void connectPages();
    QTabBar* tabsOf(Page page) const;
    Place placeAt(Page page, int tab) const;
    void returnTo(const Place& place);

    /// Shows the page once `prepare` has opened something on it, as one step of the history.
    void go(Page page, const std::function<void()>& prepare = {});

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
    QWidgetList m_pages;
    QString m_searched;
    History m_history;
    std::pair<Page, int> m_pageAndTab{Page::Overview, 0}; // as of the last step, since a click has changed them already
    bool m_isMoving = false;
};

} // namespace app
