#include "models/caches/cache_watch.h"

#include "models/caches/entries.h"
#include "models/keyspace/recognition.h"

namespace models {

namespace {

/// Takes out of `keys` those whose idle clocks tell something, and which a read would hide from the next clean-up.
std::vector<KeyIndex> takeLongIdle(redis::Connection& connection, const Source& source, std::vector<KeyIndex>& keys)
{
    std::vector<std::string> names;
    names.reserve(keys.size());
    for (const KeyIndex key : keys)
        names.emplace_back(source.keyspace->name(key));
    const auto uses = source.clocks->lastUse(connection, names);
    const redis::Instant yesterday = redis::now() - std::chrono::milliseconds(24h).count();
    std::vector<KeyIndex> idle;
    const std::vector<KeyIndex> all = std::exchange(keys, {});
    for (size_t i = 0; i < all.size(); ++i)
        (uses[i].value_or(yesterday) < yesterday ? idle : keys).push_back(all[i]);
    return idle;
}

} // namespace

std::vector<NullMarkers> findNullMarkers(redis::Connection& connection, const Source& source,
                                         const Inventory& inventory, size_t mostKeys)
{
    const Keyspace& keyspace = *source.keyspace;
    std::vector<KeyIndex> keys;
    std::vector<size_t> cacheOfFamily(keyspace.families().size());
    for (size_t i = 0; i < inventory.caches.size(); ++i) {
        const std::vector<KeyIndex>& entries = inventory.caches[i].entries;
        keys.insert(keys.end(), entries.begin(), entries.end());
        cacheOfFamily[keyspace.familyIndex(entries.front())] = i;
    }
    keys = possibleNullMarkers(keyspace, keys);

    std::vector<NullMarkers> markers(inventory.caches.size());
    const auto markersBeside = [&](KeyIndex key) -> NullMarkers& {
        return markers[cacheOfFamily[keyspace.familyIndex(key)]];
    };
    for (; keys.size() > mostKeys; keys.pop_back())
        ++markersBeside(keys.back()).unread;
    if (mostKeys != SIZE_MAX && !connection.keepsIdleClocks()) {
        for (const KeyIndex key : takeLongIdle(connection, source, keys))
            ++markersBeside(key).unread;
    }
    readShortValues(connection, source, keys, [&](size_t i, const redis::Reply& start) {
        if (start.isError())
            ++markersBeside(keys[i]).unread;
        else if (isNullMarker(start.string))
            markersBeside(keys[i]).found.push_back(keys[i]);
    });
    for (NullMarkers& ofCache : markers)
        sortByDeadline(keyspace, ofCache.found);
    return markers;
}

CacheWatch::CacheWatch(Workspace& workspace) : m_workspace(workspace), m_reader(workspace.endpoint())
{
    connect(&workspace, &Workspace::keyspaceChanged, this, &CacheWatch::follow);
}

void CacheWatch::setActive(bool isActive)
{
    m_isActive = isActive;
    if (!isActive)
        m_reader.cancel();
    follow();
}

void CacheWatch::follow()
{
    const KeyspacePtr keyspace = m_workspace.keyspace();
    if ((m_inventory && m_inventory->keyspace == keyspace) || m_sorter.isBusy())
        return;
    // A hidden page must not keep an old census in memory.
    if (!m_isActive)
        return m_inventory ? show(nullptr) : void();
    m_sorter.run(
        [keyspace](const Worker::Context&) { return std::make_shared<const Inventory>(takeInventory(keyspace)); },
        [this](const redis::Result<InventoryPtr>& inventory) {
            show(inventory ? *inventory : nullptr);
            follow();
        });
}

void CacheWatch::show(InventoryPtr inventory)
{
    m_reader.cancel();
    m_markers.reset();
    m_failure.reset();
    // Those who listen may still point into it.
    const InventoryPtr before = std::exchange(m_inventory, std::move(inventory));
    emit changed();
}

void CacheWatch::wantMarkers()
{
    // Each read counts as a hit in the server's statistics, so even harmless ones have a limit.
    constexpr size_t mostReadUnasked = 50'000;
    if (m_inventory && m_inventory->keyspace->coverage().state != Coverage::State::Running && !m_markers &&
        !m_failure && !m_reader.isBusy())
        readMarkers(m_workspace.server().keepsIdleClocks ? mostReadUnasked : mostKeysTouched);
}

void CacheWatch::readAllMarkers()
{
    if (!m_inventory)
        return;
    m_markers.reset();
    m_failure.reset();
    readMarkers(SIZE_MAX);
    emit markersChanged();
}

void CacheWatch::readMarkers(size_t mostKeys)
{
    Source source = m_workspace.source();
    source.keyspace = m_inventory->keyspace;
    m_reader.run(
        [source, inventory = m_inventory, mostKeys](const Worker::Context& context) {
            return findNullMarkers(context.connection(), source, *inventory, mostKeys);
        },
        [this](redis::Result<std::vector<NullMarkers>> markers) {
            if (markers)
                m_markers = std::move(*markers);
            else
                m_failure = markers.failure();
            emit markersChanged();
        });
}

} // namespace models
