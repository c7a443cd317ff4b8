#pragma once

#include "models/sessions/documents.h"
#include "models/sessions/long_term.h"
#include "models/sessions/session_keys.h"

namespace models {

/// What was costly to find, handed from one reading of a session to the next.
struct Groundwork {
    ScannedKeys scanned;
    std::optional<LongTermMemories> memories;

    /// It is no part of what a transcript says.
    bool operator==(const Groundwork& /*other*/) const { return true; }
};

/// The newest end of a dialogue, as far back as it has been read.
struct Transcript {
    Entries entries;    ///< oldest first
    int64_t length = 0; ///< entries on the server

    /// The serial number of the first entry. An entry keeps its number as the transcript grows at either end.
    int64_t firstSerial = 0;

    Groundwork groundwork;

    /// Entries on the server that have not been read.
    int64_t older() const { return std::max<int64_t>(length - std::ssize(entries), 0); }

    /// Entries at the start that the server has trimmed away since they were read.
    int64_t dropped() const { return std::max<int64_t>(std::ssize(entries) - length, 0); }

    /// Where not all has been read, these go by the part that has.
    int64_t messageCount() const;
    int64_t tokenEstimate() const;

    bool operator==(const Transcript&) const = default;
};

/// How many entries make a page: a hundred, or fewer where they are large.
constexpr int64_t entriesPerPage = 100;

/// Of a paged dialogue: `previous` with what has arrived since, and extended backwards by up to `pagesBack` pages.
Transcript readTranscript(redis::Connection& connection, redis::IdleClocks& clocks, const Dialogue& dialogue,
                          Transcript previous = {}, int64_t pagesBack = 0);

/// `previous` with what has changed, given all the entries that there are now.
Transcript continued(Transcript previous, const Entries& all);

/// How many entries to read at a time from a key that has `length` of them, so that about a megabyte comes.
int64_t pageLength(const SessionKey& key, int64_t length, int64_t most = entriesPerPage);

} // namespace models
