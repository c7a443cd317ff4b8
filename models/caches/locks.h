#pragma once

#include "models/sessions/source.h"

namespace models {

/// A lock as it is now.
struct LockState {
    std::optional<redis::KeyFacts> facts; ///< nothing once it has been released
    QString owner;                        ///< in plain words
    std::optional<std::string> token;     ///< as `readLockOwner` gives it; nothing for what is no lock

    bool isStuck() const { return facts && facts->lacksExpiry(); }
};

/// One for each key.
std::vector<LockState> readLocks(redis::Connection& connection, const Source& source, std::span<const SessionKey> keys);

} // namespace models
