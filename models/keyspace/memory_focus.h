#pragma once

#include "models/keyspace/breakdown.h"
#include "models/workspace.h"

namespace models {

/// The tiles of one scope and the charts of another, kept up with the census on a worker.
class MemoryFocus : public QObject {
    Q_OBJECT

public:
    explicit MemoryFocus(Workspace& workspace, QObject* parent = nullptr);

    void setScopes(const Scope& tiled, const Scope& charted);

    /// While nobody looks, it does no work.
    void setActive(bool active);

    /// See `pathTo`.
    void locate(const Scope& scope, const std::function<void(const std::vector<Slice>&)>& found);

    const std::vector<Slice>& tiles() const { return m_view.tiles; }
    const Distribution& distribution() const { return m_view.distribution; }

    /// The snapshot that both are of.
    const Keyspace& keyspace() const { return *m_view.keyspace; }

signals:
    void changed();

private:
    struct View {
        KeyspacePtr keyspace;
        Scope tiled;
        std::vector<Slice> tiles;
        Distribution distribution;
    };

    void compute();

    Workspace& m_workspace;
    Scope m_tiled;
    Scope m_charted;
    View m_view;
    bool m_isActive = false;
    Worker m_worker;
    Worker m_locator;
};

} // namespace models
