#include "app/workspace_view.h"

#include "models/keys/key_reader.h"
#include "views/actions/actions_page.h"
#include "views/caches/caches_page.h"
#include "views/common/deck.h"
#include "views/common/privacy.h"
#include "views/health/health_page.h"
#include "views/health/restart_notice.h"
#include "views/keys/keys_page.h"
#include "views/memory/memory_page.h"
#include "views/overview/overview_page.h"
#include "views/search/search_page.h"
#include "views/sessions/sessions_page.h"
#include "views/shell/sidebar.h"
#include "views/shell/status_line.h"
#include "views/shell/top_bar.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTabBar>

namespace app {

using namespace views;

WorkspaceView::WorkspaceView(std::unique_ptr<models::Workspace> workspace)
    : m_workspace(std::move(workspace)), m_auditor(*m_workspace), m_desk(*m_workspace),
      m_topBar(new TopBar(*m_workspace, m_desk)), m_sidebar(new Sidebar), m_overview(new OverviewPage(m_context)),
      m_sessions(new SessionsPage(*m_workspace, m_auditor)), m_search(new SearchPage(*m_workspace)),
      m_memory(new MemoryPage(m_context)), m_keys(new KeysPage(m_context)), m_caches(new CachesPage(m_context)),
      m_health(new HealthPage(m_context)),
      m_actions(new ActionsPage(m_desk, m_auditor)), m_pages{m_overview, m_sessions, m_search, m_memory,
                                                             m_keys,     m_caches,   m_health, m_actions}
{
    auto* pages = new Deck;
    for (QWidget* widget : m_pages) {
        if (const QTabBar* tabs = tabsOf(Page(pages->addWidget(widget))))
            connect(tabs, &QTabBar::currentChanged, this, [this] { go(page()); });
    }
    m_sidebar->addItems(pageTitles());
    m_sidebar->setCurrentRow(int(Page::Overview));
    connect(m_sidebar, &QListWidget::currentRowChanged, this, [this, pages](int row) {
        const bool hadFocus = pages->isAncestorOf(window()->focusWidget());
        pages->setCurrentIndex(row);
        // From the sidebar, one Tab leads into the page.
        if (hadFocus && !pages->isAncestorOf(window()->focusWidget()))
            m_sidebar->setFocus();
        go(page());
    });

    auto* linkNotice = new Notice("linkNotice");
    auto* content = new QVBoxLayout;
    content->setContentsMargins(12, 12, 12, 12);
    content->setSpacing(12);
    auto* layoutNotice = new Notice("layoutNotice");
    content->addWidget(linkNotice);
    content->addWidget(makeRestartNotice(m_context));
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
}

void WorkspaceView::connectPages()
{
    connect(m_topBar, &TopBar::typed, this, [this](const QString& text) {
        showPage(Page::Search);
        m_search->type(m_searched = text);
    });
    connect(m_topBar, &TopBar::searched, this,
            [this](const QString& text) { go(Page::Search, [&] { m_search->submit(m_searched = text); }); });
    connect(m_sessions, &SessionsPage::userChosen, m_topBar, &TopBar::search);
    connect(m_search, &SearchPage::hitChosen, this,
            [this](const models::SearchHit& hit, const QString& words, const models::Relatives& relatives) {
                showPage(Page::Sessions);
                m_sessions->open(hit, words, relatives);
            });
    connect(m_sessions, &SessionsPage::keyChosen, &m_navigator, [this](const std::string& key) {
        emit m_navigator.memoryChosen({models::Scope::Kind::Key, key});
    });
    connect(m_sessions, &SessionsPage::actionChosen, &m_navigator, &Navigator::actionChosen);
    connect(m_search, &SearchPage::keyChosen, &m_navigator, &Navigator::keyChosen);
    connect(m_search, &SearchPage::actionChosen, &m_navigator, &Navigator::actionChosen);

    connect(m_actions, &ActionsPage::keyChosen, &m_navigator, &Navigator::keyChosen);
    connect(m_actions, &ActionsPage::sessionChosen, &m_navigator, &Navigator::sessionChosen);
    connect(m_actions, &ActionsPage::pageChosen, this, &WorkspaceView::showPage);
    connect(&m_navigator, &Navigator::pageChosen, this, &WorkspaceView::showPage);
    connect(&m_navigator, &Navigator::searchChosen, m_topBar, &TopBar::search);
    connect(&m_navigator, &Navigator::sessionChosen, this,
            [this](const models::SessionRef& session) { go(Page::Sessions, [&] { m_sessions->open(session); }); });
    connect(&m_navigator, &Navigator::keyChosen, this,
            [this](const std::string& key) { go(Page::Keys, [&] { m_keys->open(key); }); });
    connect(&m_navigator, &Navigator::keysChosen, this,
            [this](const models::Scope& scope) { go(Page::Keys, [&] { m_keys->list(scope); }); });
    connect(&m_navigator, &Navigator::memoryChosen, this,
            [this](const models::Scope& scope) { go(Page::Memory, [&] { m_memory->reveal(scope); }); });
    connect(&m_navigator, &Navigator::growthChosen, this,
            [this] { go(Page::Memory, [&] { m_memory->showGrowth(); }); });
    connect(&m_navigator, &Navigator::actionChosen, this, [this](const models::ActionRequest& request) {
        m_actions->start(request, page());
        showPage(Page::Actions);
    });
    connect(&m_navigator, &Navigator::findingChosen, this, [this](const models::Finding& finding) {
        if (m_health->reveal(finding))
            return showPage(Page::Health);
        m_actions->start(finding, page());
        showPage(Page::Actions);
    });
    connect(&m_navigator, &Navigator::timeoutGuideChosen, this,
            [this] { go(Page::Health, [&] { m_health->explainTimeouts(); }); });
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
    go(page);
}

void WorkspaceView::openSession(const QString& id, const models::SessionFilter& filter)
{
    go(Page::Sessions, [&] { m_sessions->openId(id, filter); });
}

void WorkspaceView::exportReport()
{
    // The Overview says how the export went.
    showPage(Page::Overview);
    m_overview->askWhereToExport();
}

void WorkspaceView::focusFinder()
{
    QWidget* shown = m_pages[int(page())];
    QWidget* focus = window()->focusWidget();
    for (const QWidget* around = shown->isAncestorOf(focus) ? focus : shown; shown->isAncestorOf(around);
         around = around->parentWidget()) {
        for (QLineEdit* field : around->findChildren<QLineEdit*>()) {
            if (field->isVisible() && field->isClearButtonEnabled()) {
                field->setFocus(Qt::ShortcutFocusReason);
                return field->selectAll();
            }
        }
    }
    m_topBar->focusSearch();
}

QTabBar* WorkspaceView::tabsOf(Page page) const
{
    return m_pages[int(page)]->findChild<QTabBar*>(QString(), Qt::FindDirectChildrenOnly);
}

void WorkspaceView::turnTab(int count)
{
    QTabBar* tabs = tabsOf(page());
    if (!tabs)
        return;
    int tab = tabs->currentIndex();
    do
        tab = (tab + count + tabs->count()) % tabs->count();
    while (!tabs->isTabVisible(tab));
    tabs->setCurrentIndex(tab);
}

Place WorkspaceView::placeAt(Page page, int tab) const
{
    Place place{.page = page, .tab = tab};
    if (page == Page::Search) {
        place.subject = m_searched.toStdString();
    } else if (page == Page::Keys) {
        if (const auto* reader = m_keys->findChild<models::KeyReader*>();
            reader->state() != models::KeyReader::State::Closed)
            place.subject = reader->name();
    } else if (page == Page::Sessions) {
        if (const auto* reader = m_sessions->findChild<models::SessionReader*>();
            reader->state() == models::SessionReader::State::Open) {
            const models::SessionRef& session = reader->session().ref;
            place = {page, tab, session.id, session.environment, session.layout->name};
        }
    }
    return place;
}

void WorkspaceView::go(Page page, const std::function<void()>& prepare)
{
    const Place from = placeAt(m_pageAndTab.first, m_pageAndTab.second);
    const bool isPartOfStep = m_isMoving;
    const QScopedValueRollback moving(m_isMoving, true);
    if (prepare)
        prepare();
    m_sidebar->setCurrentRow(int(page));
    if (isPartOfStep)
        return;
    m_pageAndTab = {page, tabsOf(page) ? tabsOf(page)->currentIndex() : 0};
    if (placeAt(page, m_pageAndTab.second) != from)
        m_history.leave(from);
    emit moved();
}

void WorkspaceView::step(History::Way way)
{
    if (!m_history.leads(way))
        return;
    const Place place = m_history.step(way, placeAt(m_pageAndTab.first, m_pageAndTab.second));
    m_pageAndTab = {place.page, place.tab};
    const QScopedValueRollback moving(m_isMoving, true);
    returnTo(place);
    emit moved();
}

void WorkspaceView::returnTo(const Place& place)
{
    if (QTabBar* tabs = tabsOf(place.page))
        tabs->setCurrentIndex(place.tab);
    // A page that still has the same open is left alone, with its filters and where it was scrolled to.
    if (place.subject && place != placeAt(place.page, place.tab)) {
        if (place.page == Page::Keys) {
            m_keys->open(*place.subject);
        } else if (place.page == Page::Sessions) {
            m_sessions->openId(escaped(*place.subject), {place.environment, place.layout});
        } else {
            m_topBar->showSearched(m_searched = toText(*place.subject));
            m_search->type(m_searched);
        }
    }
    showPage(place.page);
}

} // namespace app
