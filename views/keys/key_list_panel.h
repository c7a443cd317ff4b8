#pragma once

#include "models/keys/key_list_model.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

class QLineEdit;

namespace views {

class KeyListView;

/// The list of keys with its filters, and what can be done with those that are selected.
class KeyListPanel : public Card {
    Q_OBJECT

public:
    explicit KeyListPanel(const PageContext& context);

    /// Takes the filters off, and selects the key if the census has met it.
    void reveal(const std::string& key);
    void list(const models::Scope& scope);

signals:
    void keyChosen(const std::string& key);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* buildFindField();
    void addActions();
    void fillViewMenu(QMenu& menu);
    void filterByText();
    void openTyped();
    void askWhereToExport(models::KeyExportFormat format, bool onlySelected);
    void showQuery();
    void showRows();

    models::Workspace& m_workspace;
    Navigator& m_navigator;
    models::KeyListModel* m_model;
    QLineEdit* m_find;
    QPushButton* m_view;
    KeyListView* m_table;
    Placeholder* m_placeholder;
    Notice* m_notice;
    QLabel* m_status;
    QPushButton* m_actions;
    QPushButton* m_export;
    QTimer m_typingPause;
};

} // namespace views
