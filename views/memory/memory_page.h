#pragma once

#include "models/findings/auditor.h"
#include "models/keyspace/breakdown_model.h"
#include "models/keyspace/memory_focus.h"
#include "views/common/widgets.h"

class QComboBox;
class QStackedLayout;
class QTabBar;

namespace views {

class BreakdownTree;
class SelectionPanel;
class Treemap;

/// Where the memory goes: a treemap and a tree of the same breakdown, and charts of what is selected in either.
class MemoryPage : public QWidget {
    Q_OBJECT

public:
    MemoryPage(models::Workspace& workspace, models::Auditor& auditor);

    /// Selects a key, inside its family.
    void reveal(const std::string& key);

signals:
    void actionChosen(const models::ActionRequest& request);
    void findingChosen(const models::Finding& finding);
    void sessionChosen(const models::SessionRef& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* buildMap();
    QWidget* buildTree();
    void startFromTab();
    void chooseTile(int tile);
    void pickRow(const std::vector<models::Slice>& path);
    void goUpTo(size_t depth);
    void refocus();
    void showCrumbs();
    void showFocus();
    std::vector<const models::Finding*> selectionFindings() const;
    void startAction(models::ActionRequest::Kind kind);

    models::Workspace& m_workspace;
    models::Auditor& m_auditor;
    models::BreakdownModel* m_model;
    models::MemoryFocus* m_focus;
    std::vector<models::Slice> m_path; // from the top down to what the treemap shows
    models::Slice m_selection;
    QStackedLayout* m_stack;
    Placeholder* m_placeholder;
    QHBoxLayout* m_crumbs;
    ElidedLabel* m_total;
    Treemap* m_treemap;
    QTabBar* m_tabs;
    QComboBox* m_separator;
    BreakdownTree* m_tree;
    SelectionPanel* m_panel;
};

} // namespace views
