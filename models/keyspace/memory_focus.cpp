#include "models/keyspace/memory_focus.h"

namespace models {

MemoryFocus::MemoryFocus(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_view{workspace.keyspace()}
{
    connect(&workspace, &Workspace::keyspaceChanged, this, [this] {
        if (!m_worker.isBusy())
            compute();
    });
}

void MemoryFocus::setScopes(const Scope& tiled, const Scope& charted)
{
    m_tiled = tiled;
    m_charted = charted;
    compute();
}

void MemoryFocus::setActive(bool active)
{
    m_isActive = active;
    compute();
}

void MemoryFocus::locate(const Scope& scope, const std::function<void(const std::vector<Slice>&)>& found)
{
    m_locator.run(
        [keyspace = m_workspace.keyspace(), scope](const Worker::Context&) { return pathTo(*keyspace, scope); },
        [found](const redis::Result<std::vector<Slice>>& path) { found(*path); });
}

void MemoryFocus::compute()
{
    if (!m_isActive) {
        // Tiles that nobody sees must not keep an old census in memory.
        if (m_view.keyspace != m_workspace.keyspace()) {
            m_view = {m_workspace.keyspace()};
            emit changed();
        }
        return;
    }
    View next{m_workspace.keyspace(), m_tiled};
    if (next.keyspace == m_view.keyspace && next.tiled == m_view.tiled)
        next.tiles = m_view.tiles;
    m_worker.run(
        [next, charted = m_charted](const Worker::Context&) mutable {
            if (next.tiles.empty())
                next.tiles = tilesOf(*next.keyspace, next.tiled);
            next.distribution = distributionOf(*next.keyspace, charted);
            return std::move(next);
        },
        [this](redis::Result<View> view) {
            m_view = std::move(*view);
            if (m_view.keyspace != m_workspace.keyspace())
                compute();
            emit changed();
        });
}

} // namespace models
