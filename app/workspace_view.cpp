#include "app/workspace_view.h"

#include "views/actions/actions_page.h"
#include "views/caches/caches_page.h"
#include "views/common/deck.h"
#include "views/common/privacy.h"
#include "views/health/health_page.h"
#include "views/keys/keys_page.h"
#include "views/memory/memory_page.h"
#include "views/overview/overview_page.h"
#include "views/search/search_page.h"
#include "views/sessions/sessions_page.h"
#include "views/shell/sidebar.h"
#include "views/shell/status_line.h"
#include "views/shell/top_bar.h"

#include <QShortcut>

namespace app {

using namespace views;

WorkspaceView::WorkspaceView(std::unique_ptr<models::Workspace> workspace)
    : m_workspace(std::move(workspace)), m_auditor(*m_workspace), m_desk(*m_workspace),
      m_topBar(new TopBar(*m_workspace, m_desk)), m_sidebar(new Sidebar), m_overview(new OverviewPage(m_context)),
      m_sessions(new SessionsPage(*m_workspace, m_auditor)), m_search(new SearchPage(*m_workspace)),
      m_memory(new MemoryPage(m_context)), m_keys(new KeysPage(m_context)), m_caches(new CachesPage(m_context)),
      m_health(new HealthPage(m_context)), m_actions(new ActionsPage(m_desk, m_auditor))
{
    auto* pages = new Deck;
    for (const auto& [title, widget] : {std::pair<QString, QWidget*>(Tr::tr("Overview"), m_overview),
                                        {Tr::tr("Sessions"), m_sessions},
                                        {Tr::tr("Search"), m_search},
                                        {Tr::tr("Memory"), m_memory},
                                        {Tr::tr("Keys"), m_keys},
                                        {Tr::tr("Caches"), m_caches},
                                        {Tr::tr("Health"), m_health},
                                        {Tr::tr("Actions"), m_actions}}) {
        const int row = pages->addWidget(widget);
        m_sidebar->addItem(title);
        new QShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + row), this, this, [this, row] { showPage(Page(row)); });
    }
    connect(m_sidebar, &QListWidget::currentRowChanged, pages, &Deck::setCurrentIndex);

    auto* linkNotice = new Notice("linkNotice");
    auto* content = new QVBoxLayout;
    content->setContentsMargins(12, 12, 12, 12);
    content->setSpacing(12);
    auto* layoutNotice = new Notice("layoutNotice");
    content->addWidget(linkNotice);
    content->addWidget(layoutNotice);
    content->addWidget(pages, 1);
    QHBoxLayout* middle = makeRow({m_sidebar}, 0);
    middle->addLayout(content, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_topBar);
    column->addLayout(middle, 1);
    column->addWidget(new StatusLine(*m_workspace));

    connect(m_workspace.get(), &models::Workspace::serverChanged, linkNotice, [this, linkNotice] {
        const std::optional<redis::Failure>& failure = m_workspace->linkFailure();
        linkNotice->say(failure
                            ? failure->message + u' ' + Tr::tr("Agent Lens keeps trying, and shows what it last read.")
                            : QString(),
                        Tone::Danger);
    });
    connect(m_workspace.get(), &models::Workspace::serverChanged, layoutNotice, [this, layoutNotice] {
        const std::vector<redis::Failure>& problems = m_workspace->source().layouts->problems();
        layoutNotice->say(problems.empty() ? QString() : problems.front().text(), Tone::Warning,
                          Tr::tr("Read it again"), [this] { m_workspace->rescan(); });
    });
    const auto mask = [this] {
        setMasking(m_workspace->masking());
        update();
    };
    connect(m_workspace.get(), &models::Workspace::maskingChanged, this, mask);
    mask();
    connectPages();
    showPage(Page::Overview);
}

void WorkspaceView::connectPages()
{
    connect(m_topBar, &TopBar::typed, this, [this](const QString& text) {
        showPage(Page::Search);
        m_search->type(text);
    });
    connect(m_topBar, &TopBar::searched, this, [this](const QString& text) {
        m_search->submit(text);
        showPage(Page::Search);
    });
    connect(m_sessions, &SessionsPage::userChosen, m_topBar, &TopBar::search);
    connect(m_search, &SearchPage::hitChosen, this, [this](const models::SearchHit& hit, const QString& words) {
        showPage(Page::Sessions);
        m_sessions->open(hit, words);
    });
    connect(m_sessions, &SessionsPage::keyChosen, &m_navigator, [this](const std::string& key) {
        emit m_navigator.memoryChosen({models::Scope::Kind::Key, key});
    });
    connect(m_sessions, &SessionsPage::actionChosen, &m_navigator, &Navigator::actionChosen);
    connect(m_search, &SearchPage::actionChosen, &m_navigator, &Navigator::actionChosen);

    connect(m_actions, &ActionsPage::pageChosen, this, &WorkspaceView::showPage);
    connect(&m_navigator, &Navigator::pageChosen, this, &WorkspaceView::showPage);
    connect(&m_navigator, &Navigator::searchChosen, m_topBar, &TopBar::search);
    connect(&m_navigator, &Navigator::sessionChosen, this, [this](const models::SessionRef& session) {
        m_sessions->open(session);
        showPage(Page::Sessions);
    });
    connect(&m_navigator, &Navigator::keyChosen, this, [this](const std::string& key) {
        m_keys->open(key);
        showPage(Page::Keys);
    });
    connect(&m_navigator, &Navigator::keysChosen, this, [this](const models::Scope& scope) {
        m_keys->list(scope);
        showPage(Page::Keys);
    });
    connect(&m_navigator, &Navigator::memoryChosen, this, [this](const models::Scope& scope) {
        m_memory->reveal(scope);
        showPage(Page::Memory);
    });
    connect(&m_navigator, &Navigator::actionChosen, this, [this](const models::ActionRequest& request) {
        m_actions->start(request, page());
        showPage(Page::Actions);
    });
    connect(&m_navigator, &Navigator::findingChosen, this, [this](const models::Finding& finding) {
        if (m_health->reveal(finding))
            return showPage(Page::Health);
        m_actions->start(finding);
        showPage(Page::Actions);
    });
    connect(&m_navigator, &Navigator::timeoutGuideChosen, this, [this] {
        m_health->explainTimeouts();
        showPage(Page::Health);
    });
    connect(&m_auditor, &models::Auditor::changed, this, [this] {
        const std::vector<models::Finding>& all = m_auditor.findings()->all;
        m_sidebar->setCount(int(Page::Actions), int(all.size()));
        m_sidebar->setCount(int(Page::Health), int(std::ranges::count_if(all, [](const models::Finding& finding) {
                                return finding.rule->isAboutServer && finding.severity != models::Severity::Note;
                            })));
    });
}

WorkspaceView::~WorkspaceView()
{
    // The pages point at the workspace, so they go first.
    hide();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

Page WorkspaceView::page() const
{
    return Page(m_sidebar->currentRow());
}

void WorkspaceView::showPage(Page page)
{
    m_sidebar->setCurrentRow(int(page));
}

void WorkspaceView::openSession(const QString& id, const models::SessionFilter& filter)
{
    m_sessions->openId(id, filter);
    showPage(Page::Sessions);
}

} // namespace app
