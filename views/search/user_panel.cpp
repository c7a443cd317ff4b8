#include "views/search/user_panel.h"

#include "models/actions/session_requests.h"
#include "models/sessions/explain.h"
#include "views/common/item_list.h"
#include "views/common/privacy.h"
#include "views/sessions/session_items.h"

namespace views {

namespace format = models::format;

UserPanel::UserPanel(models::Workspace& workspace, models::Searcher& searcher)
    : m_workspace(workspace), m_searcher(searcher), m_title(new ElidedLabel), m_tokens(makeParagraph()),
      m_sessionsTitle(makeHeading()), m_sessions(new ItemList("userSessions", Tr::tr("Sessions"))),
      m_noSessions(makeParagraph()), m_memoriesTitle(makeHeading()),
      m_memories(new ItemList("userMemories", Tr::tr("Memories")))
{
    setObjectName(u"userView"_s);
    m_title->setFont(boldFont(1.15));
    QPushButton* erase = makeButton(Tr::tr("Erase this user…"), "eraseUser");
    erase->setHidden(workspace.profile().supportOnly);
    body()->addLayout(makeRow({m_title, nullptr, erase}));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_tokens, makeRule(), m_sessionsTitle, m_sessions,
                                                           m_noSessions, makeRule(), m_memoriesTitle, m_memories})
        body()->addWidget(widget);
    body()->addStretch(1);
    for (ItemList* list : {m_sessions, m_memories})
        list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);

    connect(&searcher, &models::Searcher::userChanged, this, &UserPanel::refresh);
    connect(erase, &QPushButton::clicked, this,
            [this] { emit actionChosen(models::userErasure(m_searcher.user().id)); });
    connect(m_sessions, &ItemList::chosen, this, [this](int row) {
        const models::UserSession& session = m_searcher.user().sessions[row];
        emit sessionChosen(session.ref, session.dialogueKey);
    });
    m_sessions->addAction(Tr::tr("Open the session"), this, [this] {
        if (m_sessions->currentRow() >= 0)
            emit m_sessions->chosen(m_sessions->currentRow());
    });
    hide();
}

void UserPanel::focusFirst()
{
    m_sessions->setCurrentRow(0);
    m_sessions->setFocus();
}

void UserPanel::refresh()
{
    constexpr size_t mostListed = 500;
    const models::User& user = m_searcher.user();
    setVisible(!user.isEmpty());
    m_title->setText(Tr::tr("User %1").arg(masked(format::name(user.id))));
    QStringList tokens;
    for (const models::TokenCount& count : user.tokens)
        tokens += tokenCountText(count.used, count.key.facts) +
                  (count.environment.empty() ? QString() : u" (%1)"_s.arg(format::name(count.environment)));
    m_tokens->setText(tokens.join(u'\n'));
    m_tokens->setVisible(!tokens.isEmpty());

    std::vector<ListItem> sessions;
    for (const models::UserSession& session :
         std::span(user.sessions).first(std::min(user.sessions.size(), mostListed))) {
        sessions.push_back({.title = masked(session.ref.displayName()),
                            .trailing = activityText(session.preview.lastActive),
                            .detail = masked(toText(session.preview.lastMessage)),
                            .detailTrailing = format::messages(session.preview.messages),
                            .titleTone = Tone::Accent,
                            .isCode = true,
                            .tip = session.ref.layout->title});
    }
    const QString count = format::sessions(std::ssize(user.sessions));
    m_sessionsTitle->setText(user.sessions.empty() ? Tr::tr("No session is stored under this user's id")
                             : user.sessions.size() > mostListed
                                 ? Tr::tr("%1, the latest %2 shown").arg(count, format::count(mostListed))
                                 : count);
    m_noSessions->setText(models::explainNoSession(m_workspace.source()));
    m_noSessions->setVisible(user.sessions.empty());
    m_sessions->setVisible(!user.sessions.empty());
    m_sessions->setItems(std::move(sessions));
    m_sessions->setMinimumHeight(std::min(m_sessions->count(), 5) * std::max(m_sessions->sizeHintForRow(0), 0));
    m_memoriesTitle->setText(user.memories.all.empty() ? Tr::tr("No memories") : Tr::tr("Memories"));
    m_memories->setVisible(!user.memories.all.empty());
    m_memories->setItems(memoryItems(user.memories));
}

} // namespace views
