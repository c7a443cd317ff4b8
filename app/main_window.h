#pragma once

#include "app/habits.h"
#include "app/pages.h"
#include "models/profiles/connector.h"

#include <QMainWindow>

class QStackedWidget;

namespace views {
class Notice;
class WelcomePage;
} // namespace views

namespace app {

class Demo;
class MenuBar;
class WorkspaceView;

/// The welcome page, or the open database.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(WindowRequest request = {});
    ~MainWindow() override;

    /// Starts as the window was last left, and from now on notes how it is left.
    void follow(const Habits& habits);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void connectMenus();
    void startDemo();
    void noteHabits();
    void remark(const QString& text, views::Tone tone);
    void enter(const models::Profile& profile, const redis::ServerInfo& server);
    bool isApplying() const;

    /// Closes the database, having asked first if an action is running.
    void leaveThen(const std::function<void()>& next);

    WindowRequest m_request; // what is still to be shown, once connected
    std::unique_ptr<Demo> m_demo;
    models::Connector m_connector;
    models::Worker m_settings;
    models::Worker m_tunnels;
    std::optional<Habits> m_habits;
    MenuBar* m_menus;
    views::Notice* m_remark;
    QStackedWidget* m_pages;
    views::WelcomePage* m_welcome;
    std::unique_ptr<WorkspaceView> m_view;
};

} // namespace app
