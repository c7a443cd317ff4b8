#pragma once

#include "models/sessions/dialogue_key.h"

namespace models {

/// The newest end of a dialogue, as far back as it has been read.
struct Transcript {
    Entries entries;    ///< oldest first
    int64_t length = 0; ///< entries on the server

    /// The serial number of the first entry. An entry keeps its number as the transcript grows at either end.
    int64_t firstSerial = 0;

    /// Entries on the server that have not been read.
    int64_t older() const { return std::max<int64_t>(length - std::ssize(entries), 0); }

    /// Entries at the start that the server has trimmed away since they were read.
    int64_t dropped() const { return std::max<int64_t>(std::ssize(entries) - length, 0); }

    /// Where not all has been read, these go by the part that has.
    int64_t messageCount() const;
    int64_t tokenEstimate() const;

    bool operator==(const Transcript&) const = default;
};

/// The keys of a session that hold one dialogue: a list, or a stream and a hash that keep the same rounds.
using Dialogue = std::vector<SessionKey>;

std::vector<Dialogue> dialoguesAmong(std::span<const SessionKey> keys);

/// How many entries make a page: a hundred, or fewer where they are large.
constexpr int64_t entriesPerPage = 100;

/// `previous` with what has arrived since, and extended backwards by up to `pagesBack` pages.
Transcript readTranscript(redis::Connection& connection, const Dialogue& dialogue, Transcript previous = {},
                          int64_t pagesBack = 0);

} // namespace models
