#pragma once

#include "models/health/key_places.h"

namespace models {

struct BusyKey {
    KeyPlace place;
    double share = 0; ///< of the traffic, as the means measures it
};

struct HotFamily {
    Scope family;
    double share = 0;
    int64_t keys = 0;
};

struct HotKeys {
    enum class Means : uint8_t {
        None,
        Tracking,  ///< `HOTKEYS`: shares of the time spent on commands
        Frequency, ///< `OBJECT FREQ`: shares of uses, estimated from logarithmic counters
        Monitor,   ///< shares of the uses of keys
    };

    Means means = Means::None;
    redis::Instant at = 0;
    std::chrono::milliseconds watched{};
    int64_t uses = 0;                ///< of all keys; under `Tracking`, commands
    std::vector<BusyKey> keys;       ///< the busiest, first
    std::vector<HotFamily> families; ///< likewise
    bool isMixed = false;            ///< with enough of this program's own reads to mislead
    QString whyNone;                 ///< sentences on the means that the server lacks

    /// The keys with at least this share, if they stand out and there was traffic enough to tell.
    std::vector<BusyKey> hot(double share) const;

    /// "41% of all uses of keys"
    QString shareText(double share) const;

    /// A sentence or two on how it was measured.
    QString description() const;
};

struct HotKeyOptions {
    std::chrono::milliseconds time = 5s;

    /// `MONITOR` slows a busy server, so it takes the user's word. It is then the only means that is tried.
    bool usesMonitor = false;
};

/// By `HOTKEYS` if nobody else is using that, else by the counters of an LFU policy.
HotKeys findHotKeys(redis::Connection& connection, const Source& source, const HotKeyOptions& options = {});

} // namespace models
