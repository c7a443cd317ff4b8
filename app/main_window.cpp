#include "app/main_window.h"

#include "app/demo/demo.h"
#include "app/workspace_view.h"
#include "models/profiles/settings.h"
#include "views/shell/top_bar.h"
#include "views/welcome/welcome_page.h"

#include <QCloseEvent>
#include <QScreen>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace app {

namespace {

constexpr std::array<std::string_view, 3> appearanceNames{"system", "light", "dark"};

} // namespace

void applySavedAppearance()
{
    const auto saved = redis::attempt([] { return models::readSetting({"appearance"}); });
    const size_t index = std::ranges::find(appearanceNames, saved ? saved->scalar() : "") - appearanceNames.begin();
    views::applyTheme(index < appearanceNames.size() ? views::Appearance(index) : views::Appearance::System);
}

MainWindow::MainWindow(WindowRequest request)
    : m_request(std::move(request)), m_welcome(new views::WelcomePage(m_connector))
{
#ifdef __GLIBC__
    // Left to itself, glibc raises this threshold, and each worker thread then keeps the large blocks that it has
    // freed.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
    setWindowTitle(u"Agent Lens"_s);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    // Stated, so that no long name or message can push the window off the screen.
    setMinimumSize(1024, 640);
    addWidget(m_welcome);
    m_welcome->setFocus();

    connect(m_welcome, &views::WelcomePage::wantsDemo, this, &MainWindow::startDemo);
    connect(m_welcome, &views::WelcomePage::cancelled, this, [this] { m_demo.reset(); });
    connect(&m_connector, &models::Connector::opened, this, &MainWindow::enter);
    if (m_request.isDemo)
        startDemo();
    else if (!m_request.target.isEmpty())
        m_connector.open(m_request.target);
}

MainWindow::~MainWindow() = default;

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
    setCurrentIndex(addWidget(m_view.get()));
    setWindowTitle(u"%1 – Agent Lens"_s.arg(profile.displayName()));

    // Queued, because these end the view whose menu sends them.
    const views::TopBar* bar = &m_view->topBar();
    connect(
        bar, &views::TopBar::disconnectChosen, this, [this] { leaveThen([this] { m_demo.reset(); }); },
        Qt::QueuedConnection);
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
    connect(bar, &views::TopBar::appearanceChosen, this, [this](views::Appearance appearance) {
        views::applyTheme(appearance);
        const models::Value name = models::Value::text(std::string(appearanceNames[size_t(appearance)]));
        m_settings.run([name](const models::Worker::Context&) { models::writeSetting({"appearance"}, name); },
                       [](const auto&) {});
    });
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
        m_view.reset();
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
