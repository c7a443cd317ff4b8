#pragma once

#include "views/caches/cache_tab.h"

namespace views {

class EntryList;
class ExpiryChart;

/// The model and tool caches, with the chosen one's coming expiries and entries.
class EntriesTab : public CacheTab {
public:
    EntriesTab(const PageContext& context, models::CacheWatch& watch);

    /// Of the chosen cache, if the tab shows one that a warm-up can fill.
    std::string chosenPrefix() const;

private:
    void present() override;
    void refresh() override;

    QWidget* buildTop();
    QWidget* buildBottom();
    void buildListTitle();
    std::vector<const models::Finding*> findingsOf(const models::Cache& cache) const;
    const models::Cache* chosenCache() const;
    TableCell cell(int row, int column) const;
    TableCell markersCell(size_t cache) const;
    void showCache();
    void showMarkers();
    void showFindings();
    void listEntries();
    void act(const std::function<models::ActionRequest(const QString&, models::ActionRequest::KeyLister)>& request);

    models::Scope m_chosen;
    std::vector<models::KeyIndex> m_markers;    // of the chosen cache
    std::span<const models::KeyIndex> m_listed; // in the inventory, or in those markers
    ElidedLabel* m_total;
    CellTable* m_caches;
    Notice* m_markersNotice;
    ElidedLabel* m_expired;
    ExpiryChart* m_chart;
    std::array<Notice*, 3> m_findings{};
    ElidedLabel* m_listTitle;
    QPushButton* m_showAll;
    QPushButton* m_onlyMarkers;
    EntryList* m_list;
};

} // namespace views
