#pragma once

#include "models/actions/edit.h"
#include "models/keys/key_reader.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

namespace views {

class ElementPanel;
class KeyEncodingPanel;
class ValuePanel;

/// The open key: its facts, where it belongs, its value, and the edits that it can take.
class KeyPanel : public Card {
public:
    explicit KeyPanel(const PageContext& context);

    void open(const std::string& key) { m_reader->open(key); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* buildFacts();
    void fillMenu(QMenu& menu);
    void edit(models::Edit edit);
    void showState();
    void showFacts();
    void showContent();

    models::Workspace& m_workspace;
    Navigator& m_navigator;
    models::KeyReader* m_reader;
    Placeholder* m_placeholder;
    QWidget* m_content;
    QLabel* m_name;
    QLabel* m_summary;
    QLabel* m_times;
    QPushButton* m_family;
    QPushButton* m_session;
    QPushButton* m_reveal;
    QPushButton* m_change;
    KeyEncodingPanel* m_encoding;
    ValuePanel* m_value;
    ElementPanel* m_elements;
    QWidget* m_valueRule;
    QTimer m_slow;
};

} // namespace views
