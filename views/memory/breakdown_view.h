#pragma once

#include "models/findings/auditor.h"
#include "models/keyspace/breakdown_model.h"
#include "models/keyspace/memory_focus.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

class QComboBox;
class QStackedLayout;
class QTabBar;

namespace views {

class BreakdownTree;
class SelectionPanel;
class Treemap;

/// Where the memory goes: a treemap and a tree of the same breakdown, and charts of what is selected in either.
class BreakdownView : public QWidget {
    Q_OBJECT

public:
    explicit BreakdownView(const PageContext& context);

    /// Selects a key inside its family, or a family, a group, a session or a prefix.
    void reveal(const models::Scope& scope);

signals:
    void encodingsChosen(const models::Scope& family);
    void growthChosen(const models::Scope& family);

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
    void offerLengths();
    std::vector<const models::Finding*> selectionFindings() const;
    void startAction(models::ActionRequest::Kind kind);

    models::Workspace& m_workspace;
    models::Auditor& m_auditor;
    Navigator& m_navigator;
    models::BreakdownModel* m_model;
    models::MemoryFocus* m_focus;
    std::vector<models::Slice> m_path; // from the top down to what the treemap shows
    models::Slice m_selection;
    QStackedLayout* m_stack;
    Placeholder* m_placeholder;
    QHBoxLayout* m_crumbs;
    ElidedLabel* m_total;
    Notice* m_lengths;
    Treemap* m_treemap;
    QTabBar* m_tabs;
    QComboBox* m_separator;
    BreakdownTree* m_tree;
    SelectionPanel* m_panel;
};

} // namespace views
