#include "app/main_window.h"

#include "app/demo/demo.h"
#include "app/menu_bar.h"
#include "app/workspace_view.h"
#include "views/shell/conventions.h"
#include "views/shell/tab_round.h"
#include "views/shell/top_bar.h"
#include "views/welcome/welcome_page.h"

#include <QCloseEvent>
#include <QScreen>
#include <QStackedWidget>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace app {

MainWindow::MainWindow(WindowRequest request)
    : m_request(std::move(request)), m_menus(new MenuBar), m_remark(new views::Notice("remark")),
      m_pages(new QStackedWidget), m_welcome(new views::WelcomePage(m_connector))
{
#ifdef __GLIBC__
    // Left to itself, glibc gives each worker thread a heap of its own, which keeps what the thread has freed.
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
    setWindowTitle(u"Agent Lens"_s);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    // Stated, so that no long name or message can push the window off the screen.
    setMinimumSize(1024, 640);
    setMenuBar(m_menus);
    setCentralWidget(new views::TabRound);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_remark);
    column->addWidget(m_pages, 1);
    m_pages->addWidget(m_welcome);
    m_welcome->setFocus();

    connect(m_welcome, &views::WelcomePage::wantsDemo, this, &MainWindow::startDemo);
    connect(m_welcome, &views::WelcomePage::cancelled, this, [this] { m_demo.reset(); });
    connect(&m_connector, &models::Connector::opened, this, &MainWindow::enter);
    connect(&m_connector, &models::Connector::remarked, this,
            [this](const QString& text) { m_view ? remark(text, views::Tone::Accent) : m_welcome->showRemark(text); });
    connect(&m_connector, &models::Connector::failed, this, [this](const redis::Failure& failure) {
        if (m_view)
            remark(failure.text(), views::Tone::Danger);
    });
    connectMenus();
    const auto* conventions = new views::Conventions(this);
    connect(conventions, &views::Conventions::backChosen, m_menus->back(), &QAction::trigger);
    connect(conventions, &views::Conventions::forwardChosen, m_menus->forward(), &QAction::trigger);
    if (m_request.isDemo)
        startDemo();
    else if (!m_request.target.isEmpty())
        m_connector.open(m_request.target, m_request.wayIn);
}

MainWindow::~MainWindow()
{
    // Here, since a worker would drop the job as it ends. The window has closed, so nobody waits for the disk.
    if (m_habits) {
        m_settings.cancel();
        m_habits->geometry = saveGeometry();
        m_habits->arrangement = views::arrangement();
        redis::attempt([this] { m_habits->write(); });
    }
    views::arrangement().clear();
}

void MainWindow::follow(const Habits& habits)
{
    m_habits = habits;
    views::arrangement() = habits.arrangement;
    restoreGeometry(habits.geometry);
    m_menus->setAppearance(habits.appearance);
    if (m_request.target.isEmpty() && !m_request.isDemo)
        m_welcome->suggest(habits.connection);
}

void MainWindow::noteHabits()
{
    m_settings.run([habits = *m_habits](const models::Worker::Context&) { habits.write(); }, [](const auto&) {});
}

void MainWindow::remark(const QString& text, views::Tone tone)
{
    m_remark->say(text, tone, Tr::tr("OK"), [this] { m_remark->clear(); });
}

void MainWindow::connectMenus()
{
    connect(m_menus, &MenuBar::importChosen, m_welcome, &views::WelcomePage::askToImport);
    connect(m_menus, &MenuBar::exportChosen, m_welcome, &views::WelcomePage::askToExport);
    connect(m_menus, &MenuBar::disconnectChosen, this, [this] {
        leaveThen([this] {
            m_demo.reset();
            m_tunnels.run([](const models::Worker::Context&) { redis::closeUnusedTunnels(); }, [](const auto&) {});
        });
    });
    connect(m_menus, &MenuBar::appearanceChosen, this, [this](views::Appearance appearance) {
        views::applyTheme(appearance);
        if (m_habits) {
            m_habits->appearance = appearance;
            noteHabits();
        }
    });
}

void MainWindow::startDemo()
{
    m_connector.cancel();
    m_welcome->showWaiting(Tr::tr("Starting the demo…"));
    m_demo = std::make_unique<Demo>();
    connect(m_demo.get(), &Demo::ready, this, [this](const models::Profile& profile) { m_connector.open(profile); });
    connect(m_demo.get(), &Demo::failed, m_welcome, &views::WelcomePage::showFailure);
}

void MainWindow::enter(const models::Profile& profile, const redis::ServerInfo& server)
{
    auto workspace = std::make_unique<models::Workspace>(profile, server);
    workspace->scan();
    m_view = std::make_unique<WorkspaceView>(std::move(workspace));
    const WindowRequest request = std::exchange(m_request, {});
    if (!request.session.isEmpty())
        m_view->openSession(request.session, request.filter);
    if (request.page)
        m_view->showPage(*request.page);
    m_pages->setCurrentIndex(m_pages->addWidget(m_view.get()));
    m_menus->setView(m_view.get());
    if (m_habits && std::ranges::count(m_connector.saved(), profile.name, &models::Profile::name) > 0) {
        m_habits->connection = profile.name;
        noteHabits();
    }
    setWindowTitle(u"%1 – Agent Lens"_s.arg(profile.displayName()));

    // Queued, because these end the view whose menu sends them.
    const views::TopBar* bar = &m_view->topBar();
    connect(bar, &views::TopBar::disconnectChosen, m_menus, &MenuBar::disconnectChosen, Qt::QueuedConnection);
    connect(
        bar, &views::TopBar::databaseChosen, this,
        [this](int number) {
            models::Profile other = m_view->workspace().profile();
            other.endpoint.database = number;
            leaveThen([this, other, page = m_view->page()] {
                m_request.page = page;
                m_connector.open(other);
            });
        },
        Qt::QueuedConnection);
    connect(&m_view->workspace(), &models::Workspace::profileChanged, this, [this] {
        const models::Profile& changed = m_view->workspace().profile();
        const auto saved = std::ranges::find(m_connector.saved(), changed.name, &models::Profile::name);
        if (saved != m_connector.saved().end()) {
            models::Profile updated = *saved;
            updated.separator = changed.separator;
            m_connector.save(updated, updated.name);
        }
    });
}

bool MainWindow::isApplying() const
{
    return m_view && m_view->desk().step() == models::ActionDesk::Step::Apply;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (isApplying()) {
        event->ignore();
        leaveThen([this] { close(); });
    }
}

void MainWindow::leaveThen(const std::function<void()>& next)
{
    const auto leave = [this, next] {
        m_menus->setView(nullptr);
        m_view.reset();
        m_remark->clear();
        setWindowTitle(u"Agent Lens"_s);
        m_welcome->setFocus();
        next();
    };
    if (!isApplying())
        return leave();
    views::confirm(this,
                   Tr::tr("An action is still running. If you leave now it stops, and what it has done can be undone "
                          "from the history."),
                   Tr::tr("Stop and leave"), leave);
}

} // namespace app
