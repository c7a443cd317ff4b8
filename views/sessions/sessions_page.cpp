#include "views/sessions/sessions_page.h"

#include "views/sessions/dialogue_panel.h"
#include "views/sessions/facts_panel.h"
#include "views/sessions/session_list.h"

#include <QAction>

namespace views {

SessionsPage::SessionsPage(models::Workspace& workspace, models::Auditor& auditor)
    : m_reader(new models::SessionReader(workspace, this)), m_list(new SessionList(workspace, auditor)),
      m_dialogue(new DialoguePanel(workspace, *m_reader))
{
    auto* facts = new FactsPanel(*m_reader);
    setObjectName(u"sessionPanes"_s);
    setHandleWidth(12);
    setChildrenCollapsible(false);
    m_list->setMinimumWidth(240);
    facts->setMinimumWidth(240);
    addWidget(m_list);
    addWidget(m_dialogue);
    addWidget(facts);
    setStretchFactor(1, 1);
    setSizes({316, 400, 312});

    auto* showUser = new QAction(Tr::tr("Show this user's sessions"), this);
    connect(showUser, &QAction::triggered, this, [this] { emit userChosen(m_reader->session().user); });
    m_list->addRowActions(QList{showUser} + m_dialogue->ticketActions());
    showUser->setEnabled(false);

    using State = models::SessionReader::State;
    connect(m_list, &SessionList::chosen, this, qOverload<const models::SessionRef&>(&SessionsPage::open));
    connect(m_list, &SessionList::typed, this, [this](const QString& text, bool insists) {
        if (!text.isEmpty())
            m_reader->find(unescaped(text), insists ? models::Lookup::Thorough : models::Lookup::Direct);
    });
    connect(m_list, &SessionList::filled, this, [this](const models::SessionRef& first) {
        if (m_reader->state() == State::Closed && isVisible())
            open(first);
    });
    connect(m_reader, &models::SessionReader::opened, this, [this, showUser] {
        showUser->setEnabled(m_reader->state() == State::Open && !m_reader->session().user.isEmpty());
        if (m_reader->state() != State::Loading)
            m_list->setCurrent(m_reader->state() == State::Open ? std::optional(m_reader->session().ref)
                                                                : std::nullopt);
    });
    connect(m_dialogue, &DialoguePanel::actionChosen, this, &SessionsPage::actionChosen);
    connect(m_dialogue, &DialoguePanel::userChosen, this, &SessionsPage::userChosen);
    connect(facts, &FactsPanel::userChosen, this, &SessionsPage::userChosen);
    connect(facts, &FactsPanel::keyChosen, this, &SessionsPage::keyChosen);
}

void SessionsPage::open(const models::SessionRef& session)
{
    m_list->setCurrent(session);
    m_reader->open(session);
}

void SessionsPage::openId(const QString& id, const models::SessionFilter& filter)
{
    m_reader->find(unescaped(id), models::Lookup::Thorough, filter);
}

void SessionsPage::open(const models::SearchHit& hit, const QString& words, const models::Relatives& relatives)
{
    m_reader->setRelatives(relatives);
    m_dialogue->focusWhenOpen();
    m_list->setCurrent(hit.session);
    m_reader->open(hit.session, hit.dialogueKey, hit.fromNewest);
    if (hit.match == models::SearchHit::Match::Words)
        m_dialogue->openAt(hit.fromNewest, words);
}

} // namespace views
