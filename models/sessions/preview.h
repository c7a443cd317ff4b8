#pragma once

#include "models/sessions/source.h"

namespace models {

/// What a row of the session list shows beyond the census's facts.
struct Preview {
    std::string user;
    std::string lastMessage; ///< its start, as UTF-8
    int64_t messages = 0;
    std::optional<redis::Instant> lastActive;
    std::vector<std::string> otherUsers; ///< where keys name their user, several users can have one session id

    bool hasUser(const std::string& id) const
    {
        return !id.empty() && (user == id || std::ranges::count(otherUsers, id) > 0);
    }
};

/// The parts of a preview, each of which costs the server commands of its own.
enum class Facet : uint8_t {
    LastActive, ///< the only one that resets no idle clock on any server
    User,
    Length,
    LastMessage, ///< brings the length with it
};

/// Fills one facet of `previews`, which go with `sessions` of the source's keyspace.
void readPreviews(redis::Connection& connection, const Source& source, Facet facet,
                  std::span<const SessionIndex> sessions, std::span<Preview> previews);

} // namespace models
