#pragma once

#include "models/caches/locks.h"
#include "models/caches/on_screen.h"
#include "views/caches/cache_tab.h"

namespace views {

/// The locks that the census found, each as it is now.
class LocksTab : public CacheTab {
public:
    LocksTab(const PageContext& context, models::CacheWatch& watch);

private:
    void present() override;
    void refresh() override { m_locks.expire(); }
    void hideEvent(QHideEvent* /*event*/) override { m_tick.stop(); }

    TableCell cell(int row, int column) const;
    void want(size_t first, size_t end);
    void showState();

    std::string m_chosen;
    models::OnScreen<models::SessionKey, models::LockState> m_locks;
    QTimer m_tick;
    ElidedLabel* m_total;
    Notice* m_failure;
    CellTable* m_table;
    QPushButton* m_open;
    QPushButton* m_release;
};

} // namespace views
