#pragma once

#include "models/sessions/source.h"

#include <QStringList>

namespace models {

/// Something that an agent keeps about a user beyond one session.
struct LongTermMemory {
    QString id;
    QString text;
    QStringList topics;
    std::optional<redis::Instant> time;
    SessionKey key; ///< where it is stored
};

struct LongTermMemories {
    std::vector<LongTermMemory> all; ///< oldest first
    bool isWhole = true;             ///< off where there were too many to look through
};

/// One that is stored as `record`, or as a part of the value of `key`.
LongTermMemory readMemory(const SessionKey& key, const Value& record);

/// Which memories are wanted. They name their user only in their values, so finding one user's takes reading them all.
struct MemoryQuery {
    std::string user;
    const SessionRef* session = nullptr; ///< only those of its layout and environment; needed where there is no census
    size_t mostKeys = SIZE_MAX;
};

LongTermMemories findMemories(redis::Connection& connection, const Source& source, const MemoryQuery& query);

} // namespace models
