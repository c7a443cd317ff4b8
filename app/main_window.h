#pragma once

#include "app/pages.h"
#include "models/profiles/connector.h"

#include <QStackedWidget>

namespace views {
class WelcomePage;
}

namespace app {

class Demo;
class WorkspaceView;

/// The welcome page, or the open database.
class MainWindow : public QStackedWidget {
    Q_OBJECT

public:
    explicit MainWindow(WindowRequest request = {});
    ~MainWindow() override;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void startDemo();
    void enter(const models::Profile& profile, const redis::ServerInfo& server);
    bool isApplying() const;

    /// Closes the database, having asked first if an action is running.
    void leaveThen(const std::function<void()>& next);

    WindowRequest m_request; // what is still to be shown, once connected
    std::unique_ptr<Demo> m_demo;
    models::Connector m_connector;
    models::Worker m_settings;
    views::WelcomePage* m_welcome;
    std::unique_ptr<WorkspaceView> m_view;
};

/// Applies the appearance that was last chosen. It comes before the first window, which is built in its colours.
void applySavedAppearance();

} // namespace app
