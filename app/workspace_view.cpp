#include "app/workspace_view.h"

#include "views/memory/memory_page.h"
#include "views/sessions/sessions_page.h"
#include "views/shell/sidebar.h"
#include "views/shell/status_line.h"
#include "views/shell/top_bar.h"

#include <QShortcut>
#include <QStackedWidget>

namespace app {

using namespace views;

WorkspaceView::WorkspaceView(std::unique_ptr<models::Workspace> workspace)
    : m_workspace(std::move(workspace)), m_topBar(new TopBar(*m_workspace)), m_sidebar(new Sidebar),
      m_sessions(new SessionsPage(*m_workspace)), m_memory(new MemoryPage(*m_workspace))
{
    auto* pages = new QStackedWidget;
    for (const auto& [title, widget] :
         {std::pair<QString, QWidget*>(Tr::tr("Sessions"), m_sessions), {Tr::tr("Memory"), m_memory}}) {
        const int row = pages->addWidget(widget);
        m_sidebar->addItem(title);
        new QShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + row), this, this, [this, row] { showPage(Page(row)); });
    }
    connect(m_sidebar, &QListWidget::currentRowChanged, pages, &QStackedWidget::setCurrentIndex);

    auto* linkNotice = new Notice("linkNotice");
    auto* content = new QVBoxLayout;
    content->setContentsMargins(12, 12, 12, 12);
    content->setSpacing(12);
    content->addWidget(linkNotice);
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
    connect(m_topBar, &TopBar::searched, this, [this](const QString& text) {
        showPage(Page::Sessions);
        m_sessions->find(text);
    });
    connect(m_memory, &MemoryPage::sessionChosen, this, [this](const models::SessionRef& session) {
        m_sessions->open(session);
        showPage(Page::Sessions);
    });
    connect(m_sessions, &SessionsPage::keyChosen, this, [this](const std::string& key) {
        m_memory->reveal(key);
        showPage(Page::Memory);
    });
    showPage(Page::Sessions);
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

void WorkspaceView::openSession(const QString& id)
{
    m_sessions->openId(id);
}

} // namespace app
