#pragma once

#include "models/caches/counters.h"
#include "views/caches/cache_tab.h"

class QLineEdit;

namespace views {

class FigureRow;

/// Token counters, the most used first, against the limit that the user enters.
class CountersTab : public CacheTab {
public:
    CountersTab(const PageContext& context, models::CacheWatch& watch);

private:
    void present() override;
    void refresh() override;

    const models::Counter& counterAt(size_t row) const { return m_ranking->all[m_ranking->shown[row]]; }
    TableCell cell(int row, int column) const;
    TableCell shareCell(const models::Counter& counter) const;
    void showRanking();
    void showFigures();
    void showNotice();
    void enableButtons();
    void takeLimit();
    void reset();

    models::CounterBoard m_board;
    std::shared_ptr<const models::CounterRanking> m_ranking;
    QString m_limitProblem;
    QTimer m_typed;
    FigureRow* m_figures;
    QLineEdit* m_limit;
    QLineEdit* m_filter;
    Notice* m_notice;
    CellTable* m_table;
    QPushButton* m_open;
    QPushButton* m_reset;
};

} // namespace views
