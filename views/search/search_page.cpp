#include "views/search/search_page.h"

#include "models/sessions/pasted.h"
#include "views/common/row_table.h"
#include "views/search/hit_delegate.h"
#include "views/search/user_panel.h"
#include "views/sessions/session_items.h"

#include <QSplitter>

namespace views {

SearchPage::SearchPage(models::Workspace& workspace)
    : m_workspace(workspace), m_searcher(new models::Searcher(workspace, this)), m_status(new ElidedLabel(Tone::Muted)),
      m_stop(makeButton(Tr::tr("Stop"), "stopSearch", ButtonLook::Link)), m_notice(new Notice("searchNotice")),
      m_user(new UserPanel(workspace, *m_searcher)), m_resultsCard(new Card),
      m_results(new RowTable("results", Tr::tr("Results"), 2)), m_placeholder(new Placeholder("noResults"))
{
    m_status->setObjectName(u"searchStatus"_s);
    m_results->setModel(m_searcher);
    m_results->setItemDelegate(new HitDelegate(workspace, *m_searcher, m_results));
    m_resultsCard->body()->addWidget(m_results, 1);
    m_resultsCard->body()->addWidget(m_placeholder, 1);
    QSplitter* found = makePanes("searchPanes", Qt::Horizontal, {m_user, m_resultsCard});
    found->setSizes({5000, 5000});
    QLabel* heading = makeHeading(Tr::tr("Search"), 1.15);
    heading->setMinimumHeight(m_stop->sizeHint().height());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(makeRow({heading, nullptr, m_status, m_stop}));
    column->addWidget(m_notice);
    column->addWidget(found, 1);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(300ms);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { m_searcher->search(m_typed); });
    connect(m_searcher, &models::Searcher::statusChanged, this, &SearchPage::showStatus);
    connect(m_searcher, &models::Searcher::userChanged, this, &SearchPage::showStatus);
    connect(&workspace, &models::Workspace::keyspaceChanged, this, [this] {
        if (isVisible())
            m_searcher->catchUp();
    });
    connect(m_stop, &QPushButton::clicked, m_searcher, &models::Searcher::stop);
    for (const auto chosen : {&QTableView::clicked, &QTableView::activated})
        connect(m_results, chosen, this,
                [this](const QModelIndex& index) { choose(m_searcher->hit(index.row()), m_searcher->text()); });
    m_results->addAction(Tr::tr("Open the session"), this, [this] {
        if (m_results->currentIndex().isValid())
            emit m_results->activated(m_results->currentIndex());
    });
    connect(m_user, &UserPanel::actionChosen, this, &SearchPage::actionChosen);
    connect(m_user, &UserPanel::sessionChosen, this,
            [this](const models::SessionRef& session, const std::string& dialogueKey) {
                choose({.session = session, .dialogueKey = dialogueKey}, {});
            });
    showStatus();
}

void SearchPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_searcher->catchUp();
    showNotice();
}

void SearchPage::type(const QString& text)
{
    m_typed = models::unwrapped(text);
    m_submitter = nullptr;
    m_typingPause.start();
    showStatus();
}

void SearchPage::submit(const QString& text)
{
    m_typed = models::unwrapped(text);
    m_typingPause.stop();
    if (m_notice->isVisible() && !m_workspace.mayReadContent() && !m_typed.isEmpty())
        m_workspace.allowReadingContent();
    m_searcher->search(m_typed);
    m_submitter = window()->focusWidget();
}

void SearchPage::choose(const models::SearchHit& hit, const QString& words)
{
    emit hitChosen(hit, words, models::relativesOf(*m_searcher, hit.session));
}

/// So that a second Enter opens the first session, unless the keyboard has gone on to something else meanwhile.
void SearchPage::focusFirst()
{
    const QPointer<QWidget> submitter = std::exchange(m_submitter, {});
    if (!submitter || !isVisible() || (submitter != window()->focusWidget() && submitter->isVisible()))
        return;
    if (!m_searcher->user().sessions.empty())
        return m_user->focusFirst();
    m_results->setCurrentIndex(m_searcher->index(0));
    m_results->setFocus();
}

void SearchPage::showNotice()
{
    constexpr auto staleAfter = 2min;
    const std::chrono::milliseconds age(redis::now() - m_workspace.keyspace()->coverage().taken);
    if (m_searcher->failure())
        m_notice->say(m_searcher->failure()->text(), Tone::Danger);
    else if (!m_workspace.mayReadContent())
        m_notice->say(Tr::tr("Only session ids were searched. To find a user or what was said, every session has to "
                             "be read. That changes no data, but on %1 they then all count as just used, which "
                             "affects what a full server drops first.")
                          .arg(m_workspace.server().product()),
                      Tone::Warning, Tr::tr("Search everything"), [this] { m_workspace.allowReadingContent(); });
    else if (age > staleAfter && !m_workspace.isScanning() && !m_searcher->text().isEmpty())
        m_notice->say(Tr::tr("The sessions were listed %1 ago. Those that have begun since are missing here.")
                          .arg(models::format::roughDuration(age)),
                      Tone::Warning, Tr::tr("Rescan"), [this] {
                          m_workspace.rescan();
                          showNotice();
                      });
    else
        m_notice->clear();
}

void SearchPage::showStatus()
{
    const bool isBlank = m_searcher->text().isEmpty();
    const models::User& user = m_searcher->user();
    const int hits = m_searcher->rowCount();
    m_status->setText(isBlank ? QString() : m_searcher->status());
    m_stop->setVisible(m_searcher->isWorking());
    showNotice();

    // A user's sessions are among the hits, and are not listed twice over where they are all of them.
    m_resultsCard->setVisible(user.isEmpty() || hits > std::ssize(user.sessions));
    m_results->setVisible(hits > 0);
    m_placeholder->setVisible(hits == 0);
    if (isBlank)
        m_placeholder->say(Tr::tr("Type in the box above"),
                           Tr::tr("A session id or part of one, a user id, a key, or words that were said."));
    else if (m_searcher->namesKey())
        m_placeholder->say(Tr::tr("This is the name of a key"), {}, Tr::tr("Open the key"),
                           [this] { emit keyChosen(unescaped(m_searcher->text())); });
    else if (m_searcher->isWorking())
        m_placeholder->say(Tr::tr("Searching…"));
    else if (m_searcher->awaitsConsent())
        m_placeholder->say(Tr::tr("No session id matches"),
                           Tr::tr("If this is a user's id, or words that were said, choose Search everything."));
    else
        sayNotFound(*m_placeholder, m_workspace.source(), Tr::tr("No session matches"), m_searcher->text());
    if (!user.sessions.empty() || (hits > 0 && !m_searcher->isWorking() && !m_searcher->awaitsConsent()))
        focusFirst();
}

} // namespace views
