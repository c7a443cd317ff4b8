#pragma once

#include "models/caches/inventory.h"
#include "models/workspace.h"

namespace models {

/// The `__NULL__` markers of one cache.
struct NullMarkers {
    std::vector<KeyIndex> found; ///< the first to expire first
    int64_t unread = 0;          ///< entries that are small enough to be more
};

/// One for each cache. Reads at most `mostKeys` entries, the likeliest first. Under a limit, and where
/// reading resets idle clocks, it also leaves out those that have been idle for a day.
std::vector<NullMarkers> findNullMarkers(redis::Connection& connection, const Source& source,
                                         const Inventory& inventory, size_t mostKeys);

/// Follows a workspace's census with an inventory, for as long as somebody looks.
class CacheWatch : public QObject {
    Q_OBJECT

public:
    explicit CacheWatch(Workspace& workspace);

    void setActive(bool isActive);

    /// Null until the first is made.
    const InventoryPtr& inventory() const { return m_inventory; }

    /// Looks for markers once the census has ended, unless that has been done.
    void wantMarkers();
    void readAllMarkers();

    /// Null while they are not known.
    const NullMarkers* markersOf(size_t cache) const { return m_markers ? &(*m_markers)[cache] : nullptr; }
    const std::optional<redis::Failure>& markersFailure() const { return m_failure; }

signals:
    void changed();
    void markersChanged();

private:
    void follow();
    void show(InventoryPtr inventory);
    void readMarkers(size_t mostKeys);

    Workspace& m_workspace;
    bool m_isActive = false;
    InventoryPtr m_inventory;
    std::optional<std::vector<NullMarkers>> m_markers;
    std::optional<redis::Failure> m_failure;
    Worker m_sorter;
    Worker m_reader;
};

} // namespace models
