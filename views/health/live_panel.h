#pragma once

#include "views/health/health_panel.h"

class QComboBox;

namespace views {

class TimeChart;

/// The charts since connecting, beside the memory's outlook and the findings about the server.
class LivePanel : public HealthPanel {
public:
    LivePanel(const PageContext& context, models::Examiner& examiner);

    /// The choices of node and time, for the page's top row.
    QWidget* choices() const { return m_choices; }

private:
    struct ChartCard {
        QLabel* figure;
        TimeChart* chart;
    };

    void poll() override;
    void refresh() override;
    QWidget* buildSide();
    void showNodeChoice();
    void showCharts(const models::HealthHistory& history);
    void showMemory(const models::HealthHistory& history);
    void showFindings();

    QWidget* m_choices;
    QComboBox* m_node;
    QComboBox* m_span;
    std::vector<ChartCard> m_charts;
    QLabel* m_memory;
    Meter* m_meter;
    QLabel* m_outlook;
    QLabel* m_fragmentation;
    QLabel* m_imbalance;
    QLabel* m_verdict;
    QVBoxLayout* m_findingRows;
    std::weak_ptr<const models::Findings> m_shown;
    bool m_wasMasked = false;
};

} // namespace views
