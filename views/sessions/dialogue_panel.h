#pragma once

#include "models/sessions/session_reader.h"
#include "views/common/widgets.h"

class QStackedLayout;

namespace views {

class ChatView;

/// The open session's dialogue window, with how full it is and how long it has left.
class DialoguePanel : public Card {
    Q_OBJECT

public:
    explicit DialoguePanel(models::SessionReader& reader);

private:
    void showOpened();
    void showUpdated();
    void showFigures();
    void showExpiry();
    void showNotices();

    models::SessionReader& m_reader;
    QStackedLayout* m_stack;
    Placeholder* m_placeholder;
    ElidedLabel* m_title;
    ElidedLabel* m_layout;
    QPushButton* m_live;
    QLabel* m_window;
    Meter* m_fullness;
    ElidedLabel* m_tokens;
    QLabel* m_expiry;
    Notice* m_news;
    Notice* m_others;
    ChatView* m_chat;
    Placeholder* m_noDialogue;
    QTimer m_tick;
    QTimer m_slowLoad;
};

} // namespace views
