#pragma once

#include "models/caches/entries.h"
#include "models/caches/on_screen.h"
#include "views/caches/cell_table.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

namespace views {

class EntryText;

/// Some entries of a cache, and beside them the chosen one in full.
class EntryList : public QWidget {
public:
    explicit EntryList(const PageContext& context);

    /// For what stands above the list.
    QHBoxLayout* titleRow() const { return m_titleRow; }

    /// `keys` are sorted by deadline, and must stay valid until the next call. One that the user chose stays chosen,
    /// if it is near the top.
    void list(models::KeyspacePtr keyspace, std::span<const models::KeyIndex> keys, const QString& emptyText);
    void refresh() { m_entries.expire(); }

private:
    /// The last to expire come first: in a busy cache, the others are gone before they can be read.
    models::KeyIndex keyAt(size_t row) const { return m_keys[m_keys.size() - 1 - row]; }

    Card* buildEntry();
    TableCell cell(int row, int column) const;
    void want(size_t first, size_t end);
    void showEntry();

    PageContext m_context;
    models::KeyspacePtr m_keyspace;
    std::span<const models::KeyIndex> m_keys;
    std::optional<std::string> m_chosen;
    std::optional<std::string> m_picked; // by the user, and not for being the first
    models::OnScreen<models::SessionKey, models::CacheEntry> m_entries;
    QHBoxLayout* m_titleRow;
    Notice* m_failure;
    CellTable* m_table;
    ElidedLabel* m_name;
    QLabel* m_facts;
    EntryText* m_text;
    QPushButton* m_open;
    QPushButton* m_remove;
};

} // namespace views
