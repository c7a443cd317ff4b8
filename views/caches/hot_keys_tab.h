#pragma once

#include "models/caches/on_screen.h"
#include "views/caches/cache_tab.h"

namespace views {

/// Keys that are kept in several copies, and whether those agree.
class HotKeysTab : public CacheTab {
public:
    HotKeysTab(const PageContext& context, models::CacheWatch& watch);

private:
    void present() override;
    void refresh() override { m_agreements.expire(); }

    const models::HotKey* chosenHotKey() const;
    const models::Copy* chosenCopy() const;
    TableCell hotKeyCell(int row, int column) const;
    TableCell copyCell(int row, int column) const;
    void want(size_t first, size_t end);
    void showCopies();
    void enableButtons();

    std::string m_chosen;
    models::Agreement m_shown;
    models::OnScreen<models::HotKey, models::Agreement> m_agreements;
    ElidedLabel* m_total;
    Notice* m_failure;
    CellTable* m_hotKeys;
    ElidedLabel* m_name;
    CellTable* m_copies;
    QLabel* m_advice;
    QPushButton* m_open;
    QPushButton* m_rewrite;
};

} // namespace views
