#pragma once

#include "models/actions/request.h"
#include "models/sessions/session_reader.h"
#include "views/common/widgets.h"

namespace views {

class ChatView;
class Deck;
class TicketBar;

/// The open session's dialogue window, with how full it is and how long it has left.
class DialoguePanel : public Card {
    Q_OBJECT

public:
    DialoguePanel(models::Workspace& workspace, models::SessionReader& reader);

    /// The session that is being opened will show this entry, with these words marked.
    void openAt(int64_t fromNewest, const QString& words);

    /// The keyboard goes to the session that is being opened.
    void focusWhenOpen() { m_wantsFocus = true; }

    QList<QAction*> ticketActions() const;

signals:
    void userChosen(const QString& user);
    void actionChosen(const models::ActionRequest& request);

private:
    QHBoxLayout* buildHeading();
    void showChatMenu(QPoint place);
    void showExplanations();
    void showOpened();
    void showUpdated();
    void showFigures();
    void showExpiry();
    void showNotices();

    models::Workspace& m_workspace;
    models::SessionReader& m_reader;
    std::optional<std::pair<int64_t, QString>> m_openAt;
    Deck* m_stack;
    Placeholder* m_placeholder;
    ElidedLabel* m_title;
    ElidedLabel* m_layout;
    QPushButton* m_live;
    QLabel* m_window;
    Meter* m_fullness;
    QLabel* m_expiry;
    Notice* m_news;
    Notice* m_others;
    Notice* m_explanations;
    ChatView* m_chat;
    Placeholder* m_noDialogue;
    TicketBar* m_ticket;
    bool m_wantsFocus = false;
    QTimer m_tick;
    QTimer m_slowLoad;
};

} // namespace views
