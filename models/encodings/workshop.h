#pragma once

#include "models/encodings/collection.h"
#include "models/keyspace/keyspace.h"
#include "redis/private_server.h"

namespace models {

/// What some keys would save in their compact form.
struct Saving {
    uint64_t bytes = 0;
    QString measuredBy; ///< the private server's product and version; empty where the figure is only computed
};

/// Rebuilds keys in a private local server, to see what they take when compact. The server starts with the first
/// measurement, writes nothing to disk, and ends with this object.
class Workshop {
public:
    explicit Workshop(std::stop_token stop) : m_stop(std::move(stop)) {}

    /// For keys that take `wholeBytes` now, of which `sample` are some or all. Only the compact size is measured here:
    /// it hardly differs between versions, while the large one does, and is known from the user's own server.
    Saving savingOf(std::span<const Collection* const> sample, uint64_t wholeBytes);

    /// Why a saving was only computed, if one was.
    const QString& whyNotMeasured() const { return m_whyNotMeasured; }

private:
    void start();
    void rebuild(std::span<const Collection* const> keys);

    std::stop_token m_stop;
    std::optional<redis::PrivateServer> m_server;
    std::optional<redis::Connection> m_connection;
    QString m_product;
    QString m_whyNotMeasured;
    bool m_isBroken = false;
    std::map<std::string, std::optional<uint64_t>> m_compactBytes; ///< nothing for a key that did not come out compact
};

/// Finding a field in a compact key means walking it, so no higher limit is suggested.
constexpr int64_t highestSuggestedLimit = 2048;

/// The next power of two, which is how limits are usually set.
int64_t roundLimit(int64_t needed);

/// How many keys are rebuilt for one figure.
constexpr size_t mostKeysRebuilt = 200;

/// Evenly spaced keys of a census, few and light enough to hold in memory, ready for `readCollections`.
std::vector<Collection> sampleToRebuild(const Keyspace& keyspace, std::span<const KeyIndex> keys);

} // namespace models
