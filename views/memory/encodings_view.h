#pragma once

#include "models/encodings/encoding_focus.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

class QStackedLayout;
class QTreeWidget;

namespace views {

class ItemList;
class RemedyList;

/// For each family: the share and cost of its encodings, why keys are in the large one, and what would save memory.
class EncodingsView : public QWidget {
    Q_OBJECT

public:
    explicit EncodingsView(const PageContext& context);

    void choose(const models::Scope& family) { m_focus.choose(family); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* buildDetails();
    void showFamilies();
    void showUses(const models::FamilyEncodings& family);
    void showStudy();
    void showCauses(const models::FamilyStudy& study);

    models::Workspace& m_workspace;
    Navigator& m_navigator;
    models::EncodingFocus m_focus;
    QStackedLayout* m_stack;
    Placeholder* m_placeholder;
    ItemList* m_families;
    std::vector<models::Scope> m_listed;
    ElidedLabel* m_title;
    ElidedLabel* m_pattern;
    QTreeWidget* m_uses;
    QLabel* m_limits;
    Notice* m_notice;
    QLabel* m_causesTitle;
    QTreeWidget* m_causes;
    RemedyList* m_remedies;
};

} // namespace views
