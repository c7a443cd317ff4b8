#pragma once

#include "models/sessions/session_reader.h"
#include "views/common/widgets.h"

namespace views {

class ItemList;
class ValueTree;

/// Beside the dialogue: the open session's state, its ranked memories and its keys.
class FactsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FactsPanel(models::SessionReader& reader);

signals:
    void userChosen(const QString& user);
    void keyChosen(const std::string& key);

private:
    void showSession();
    void showState(const models::Session& session);
    void showMemories(const models::Ranking& ranking);
    void showLongTerm(const models::Session& session);
    void showKeys();

    models::SessionReader& m_reader;
    QPushButton* m_user;
    ValueTree* m_state;
    QLabel* m_stateNote;
    QLabel* m_tokens;
    QLabel* m_memoryCount;
    ItemList* m_memories;
    QLabel* m_noMemories;
    QPushButton* m_moreMemories;
    Card* m_rankingCard = nullptr;
    Card* m_longTermCard;
    QLabel* m_summary;
    ItemList* m_longTerm;
    QLabel* m_keysSize;
    ItemList* m_keys;
    QTimer m_tick;
};

} // namespace views
