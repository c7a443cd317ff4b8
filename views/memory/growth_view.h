#pragma once

#include "models/growth/growth.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

class QComboBox;
class QStackedLayout;
class QTreeWidget;
class QTreeWidgetItem;

namespace views {

class TimeChart;

/// Families over time, and what grew, shrank, appeared and went between two scans.
class GrowthView : public QWidget {
    Q_OBJECT

public:
    explicit GrowthView(const PageContext& context);

    /// Charts this family alone.
    void choose(const models::Scope& family) { m_chosen = family; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* buildChart();
    QWidget* buildComparison();
    void present();
    void explainTooFewScans();
    void showNotice();
    void showShifts();
    void showSelection();
    const models::Finding* findingBehind() const;
    void offerFinding();
    const models::Shift* shiftOf(const QTreeWidgetItem* row) const;

    models::Workspace& m_workspace;
    models::Auditor& m_auditor;
    Navigator& m_navigator;
    models::Growth m_growth;
    std::optional<models::Scope> m_chosen;
    Notice* m_notice;
    QStackedLayout* m_stack;
    Placeholder* m_placeholder;
    ElidedLabel* m_chartTitle;
    QLabel* m_madeUp;
    QPushButton* m_showAll;
    TimeChart* m_chart;
    QComboBox* m_before;
    QComboBox* m_after;
    QPushButton* m_showKeys;
    Notice* m_cause;
    QAction* m_keysVerb = nullptr;
    QAction* m_mapVerb = nullptr;
    QLabel* m_headline;
    QTreeWidget* m_shifts;
};

} // namespace views
