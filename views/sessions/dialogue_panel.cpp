#include "views/sessions/dialogue_panel.h"
#include "redis/phrases.h"

#include "models/common/format.h"
#include "views/common/deck.h"
#include "views/common/painting.h"
#include "views/common/privacy.h"
#include "views/sessions/chat_view.h"
#include "views/sessions/session_items.h"
#include "views/sessions/session_menu.h"
#include "views/sessions/ticket_bar.h"

#include <QApplication>
#include <QClipboard>

namespace views {

using ReaderState = models::SessionReader::State;
namespace format = models::format;

DialoguePanel::DialoguePanel(models::Workspace& workspace, models::SessionReader& reader)
    : m_workspace(workspace), m_reader(reader), m_stack(new Deck), m_placeholder(new Placeholder("noSession")),
      m_title(new ElidedLabel(Tone::Plain, Qt::ElideMiddle)), m_layout(new ElidedLabel(Tone::Muted)),
      m_live(makeButton(Tr::tr("Live"), "live")), m_window(makeLabel({}, Tone::Muted)), m_fullness(new Meter(70)),
      m_expiry(makeLabel()), m_news(new Notice("sessionNews")), m_others(new Notice("sessionOthers")),
      m_explanations(new Notice("explanations")), m_chat(new ChatView), m_noDialogue(new Placeholder("noDialogue")),
      m_ticket(new TicketBar(workspace, reader))
{
    QFont titleFont = monoFont();
    titleFont.setPointSizeF(font().pointSizeF() * 1.05);
    m_title->setFont(titleFont);
    m_title->setObjectName(u"sessionTitle"_s);
    m_window->setObjectName(u"window"_s);
    m_expiry->setObjectName(u"expiry"_s);
    for (QLabel* label : std::initializer_list<QLabel*>{m_layout, m_window, m_expiry})
        label->setFont(smallFont());
    m_live->setCheckable(true);
    m_live->setIcon(dotIcon(theme().muted));
    m_live->setToolTip(Tr::tr("Follow new messages"));

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(buildHeading());
    column->addLayout(makeRow({m_window, m_fullness, nullptr, m_expiry}));
    for (QWidget* widget : std::initializer_list<QWidget*>{makeRule(), m_news, m_others, m_explanations})
        column->addWidget(widget);
    column->addWidget(m_chat, 1);
    column->addWidget(m_noDialogue, 1);
    column->addWidget(m_ticket);
    body()->addWidget(m_stack);
    m_stack->setMinimumWidth(m_ticket->minimumSizeHint().width());
    m_stack->addWidget(m_placeholder);
    m_stack->addWidget(content);

    // A session that opens at once replaces the last one without a flash of "Opening…".
    m_slowLoad.setSingleShot(true);
    connect(&m_slowLoad, &QTimer::timeout, this, [this] {
        m_placeholder->say(Tr::tr("Opening %1…").arg(masked(m_reader.wanted())));
        m_stack->setCurrentIndex(0);
    });
    connect(&reader, &models::SessionReader::opened, this, &DialoguePanel::showOpened);
    connect(&reader, &models::SessionReader::updated, this, &DialoguePanel::showUpdated);
    connect(m_chat, &ChatView::wantsOlder, &reader, &models::SessionReader::readOlder);
    m_chat->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_chat, &QWidget::customContextMenuRequested, this, &DialoguePanel::showChatMenu);
    connect(m_live, &QPushButton::toggled, this, [this](bool isLive) {
        m_live->setIcon(dotIcon(isLive ? theme().good : theme().muted));
        m_reader.setLive(isLive);
    });
    connect(&m_tick, &QTimer::timeout, this, &DialoguePanel::showExpiry);
    m_tick.start(1s);
    showOpened();
}

QHBoxLayout* DialoguePanel::buildHeading()
{
    QPushButton* more = makeButton(Tr::tr("More"), "sessionActions");
    auto* menu = new SessionMenu(m_workspace, m_reader, more);
    addMenu(more, menu);
    connect(menu, &SessionMenu::actionChosen, this, &DialoguePanel::actionChosen);
    connect(menu, &SessionMenu::commandChosen, m_ticket, &TicketBar::copyCommand);

    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_title);
    names->addWidget(m_layout);
    QHBoxLayout* row = makeRow({m_live, more}, 6);
    row->insertLayout(0, names, 1);
    return row;
}

QList<QAction*> DialoguePanel::ticketActions() const
{
    return m_ticket->actions();
}

void DialoguePanel::openAt(int64_t fromNewest, const QString& words)
{
    m_openAt = {fromNewest, words};
}

void DialoguePanel::showChatMenu(QPoint place)
{
    auto* menu = new QMenu(m_chat);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Copy"), QKeySequence::Copy, m_chat, &ChatView::copy)
        ->setEnabled(m_chat->textCursor().hasSelection());
    const QString message = m_chat->messageAt(place);
    menu->addAction(Tr::tr("Copy this message"), this, [message] { QApplication::clipboard()->setText(message); })
        ->setEnabled(!message.isEmpty());
    menu->addSeparator();
    menu->addActions(ticketActions());
    menu->popup(m_chat->viewport()->mapToGlobal(place));
}

void DialoguePanel::showExplanations()
{
    using Kind = models::Explanation::Kind;
    const std::vector<models::Explanation> notes = m_reader.explanations();
    const auto has = [&](Kind kind) { return std::ranges::count(notes, kind, &models::Explanation::kind); };
    const bool isAmiss = std::ssize(notes) > has(Kind::OrderGuessed) + has(Kind::NothingAmiss);
    QStringList lines = models::textsOf(notes);
    if (isAmiss)
        lines.prepend(Tr::tr("What may have gone wrong:"));
    const QString text = masked(lines.join(u"\n• "_s));
    const Tone tone = isAmiss ? Tone::Warning : Tone::Accent;

    const models::Relatives& relatives = m_reader.relatives();
    if (has(Kind::OrderGuessed) > 0) {
        m_explanations->say(text, tone, Tr::tr("Flip"), [this] { m_reader.flip(); });
    } else if (has(Kind::OtherSessions) == 0) {
        m_explanations->say(text, tone);
    } else if (relatives.members.size() == 2) {
        const auto other = relatives.members[relatives.members.front().session == m_reader.session().ref ? 1 : 0];
        m_explanations->say(text, tone, Tr::tr("Open the other"),
                            [this, other] { m_reader.open(other.session, other.dialogueKey); });
    } else {
        m_explanations->say(text, tone, Tr::tr("List them"), [this, name = relatives.name] { emit userChosen(name); });
    }
}

void DialoguePanel::showOpened()
{
    m_slowLoad.stop();
    switch (m_reader.state()) {
    case ReaderState::Loading:
        m_openAt.reset();
        return m_slowLoad.start(150ms);
    case ReaderState::Closed:
        m_placeholder->say(Tr::tr("Choose a session"), Tr::tr("Pick one from the list, or type its id or its user's."));
        break;
    case ReaderState::Missing:
        sayNotFound(*m_placeholder, m_workspace.source(),
                    Tr::tr("There is no session %1").arg(masked(m_reader.wanted())), m_reader.wanted());
        break;
    case ReaderState::Failed:
        m_placeholder->say(Tr::tr("%1 could not be read").arg(masked(m_reader.wanted())), m_reader.failure()->text(),
                           Tr::tr("Try again"), [this] { m_reader.refresh(); });
        break;
    case ReaderState::Open:
        m_stack->setCurrentIndex(1);
        showFigures();
        m_chat->open(m_reader.shown().transcript);
        if (std::exchange(m_wantsFocus, false))
            m_chat->setFocus();
        if (const auto at = std::exchange(m_openAt, {}))
            m_chat->point(at->first, at->second);
        return;
    }
    m_wantsFocus = false;
    m_stack->setCurrentIndex(0);
}

void DialoguePanel::showUpdated()
{
    if (m_reader.state() != ReaderState::Open)
        return;
    showFigures();
    m_chat->extend(m_reader.shown().transcript);
}

void DialoguePanel::showFigures()
{
    const models::Session& session = m_reader.session();
    const models::Transcript& transcript = session.transcript;
    const models::SessionKey* key = session.dialogueKey();
    m_title->setText(m_reader.shown().ref.displayName());
    QStringList subtitle{session.ref.layout->title};
    if (key)
        subtitle += Tr::tr("about %1 tokens").arg(format::count(transcript.tokenEstimate()));
    m_layout->setText(subtitle.join(u" · "_s));

    const std::optional<int64_t> window = key ? key->rule->window : std::nullopt;
    if (window) {
        const QString figures =
            key->rule->roundFields.empty() ? Tr::tr("Window %1 of %2 messages") : Tr::tr("Window %1 of %2 rounds");
        m_window->setText(figures.arg(format::count(transcript.length), format::count(*window)));
        m_fullness->setShare(double(transcript.length) / double(*window),
                             transcript.length > *window ? Tone::Warning : Tone::Accent);
    } else {
        m_window->setText(format::messages(transcript.messageCount()));
    }
    m_fullness->setVisible(window.has_value());

    m_chat->setVisible(!transcript.entries.empty());
    m_noDialogue->setVisible(transcript.entries.empty());
    if (m_reader.session().mayHide(models::KeyRole::Dialogue))
        m_noDialogue->say(Tr::tr("Not allowed"),
                          Tr::tr("This login may not read the session's dialogue, if it has one."));
    else
        m_noDialogue->say(Tr::tr("No dialogue"),
                          Tr::tr("Its messages have expired or were never stored. What remains is on the right."));
    showExpiry();
    showNotices();
    showExplanations();
}

void DialoguePanel::showExpiry()
{
    if (m_reader.state() != ReaderState::Open)
        return;
    const redis::Instant deadline = m_reader.session().deadline();
    const std::chrono::milliseconds left(deadline - redis::now());
    const models::SessionKey* key = m_reader.session().dialogueKey();
    if (!m_reader.farewell().isEmpty())
        m_expiry->setText(Tr::tr("gone"));
    else if (deadline == redis::never)
        m_expiry->setText(format::expiry(deadline));
    else
        m_expiry->setText(Tr::tr("expires in %1").arg(format::duration(left)));
    m_expiry->setToolTip(format::expiry(deadline));
    setTone(m_expiry,
            (deadline == redis::never && key && key->rule->usualTtl) || (deadline != redis::never && left < 1min)
                ? Tone::Warning
                : Tone::Muted);
}

void DialoguePanel::showNotices()
{
    const models::Session& session = m_reader.session();
    if (!m_reader.farewell().isEmpty())
        m_news->say(m_reader.farewell(), Tone::Warning);
    else if (m_reader.failure() && !m_reader.failure()->isTransient())
        m_news->say(m_reader.failure()->text(), Tone::Danger);
    else
        m_news->clear();

    if (const std::vector<models::SessionRef>& others = m_reader.namesakes(); !others.empty()) {
        const auto describe = [](const models::SessionRef& other) {
            return other.environment.empty() ? other.layout->title : format::name(other.environment);
        };
        QStringList places;
        std::ranges::transform(others, std::back_inserter(places), describe);
        // Going on to the one after this leads round all of them.
        const auto after = std::ranges::find_if(others, [&](const models::SessionRef& other) {
            return std::tie(other.environment, other.layout->name) >
                   std::tie(session.ref.environment, session.ref.layout->name);
        });
        const models::SessionRef next = after == others.end() ? others.front() : *after;
        m_others->say(Tr::tr("This id also names a session in: %1.").arg(commaList(places)), Tone::Accent,
                      Tr::tr("Open %1").arg(format::oneLine(describe(next), 24)),
                      [this, next] { m_reader.open(next); });
    } else if (session.dialogues.size() > 1) {
        const std::string next = session.dialogues[(session.shownDialogue + 1) % session.dialogues.size()].front().name;
        m_others->say(Tr::tr("This session has another dialogue, in %1.").arg(masked(format::name(next))), Tone::Accent,
                      Tr::tr("Show it"), [this, next, ref = session.ref] { m_reader.open(ref, next); });
    } else {
        m_others->clear();
    }
}

} // namespace views
