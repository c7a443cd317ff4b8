#pragma once

#include "models/health/key_places.h"

namespace models {

class KeyCuts;

/// Of its arguments, only the first key is kept.
struct SlowEntry {
    redis::Instant at = 0;
    std::chrono::microseconds took{};
    std::string command;
    std::optional<KeyPlace> place;
    bool isKeyCut = false; ///< the log keeps 128 bytes of a name
    std::string client;    ///< its name, or its address
    QString node;
    bool hasSmallArguments = false;
    bool isMended = false; ///< this program has trimmed or deleted its key since

    /// Whether it had too little to do to be slow: the log goes by the wall clock, so it also catches the command
    /// that was running when a busy machine took the processor away. A long pause counts as slow all the same.
    bool isPause(std::chrono::microseconds slow) const;
};

/// The entries of one command on one family.
struct SlowGroup {
    std::string command;
    std::optional<Scope> family;
    std::vector<SlowEntry> entries; ///< newest first
    std::chrono::microseconds longest{};
    std::chrono::microseconds total{};

    /// "LRANGE on agent:dialogue:{session}"
    QString title() const;

    /// "3 calls took up to 45 ms, the last at 2027-01-04 14:42:13"
    QString summary() const;

    /// A busy machine can hold up any command a little, once or twice.
    bool isHiccup(std::chrono::microseconds slow) const
    {
        return command != "KEYS" && entries.size() < 3 && longest < 10 * slow;
    }
};

struct SlowLog {
    std::vector<SlowEntry> entries; ///< newest first, without this program's own
    int64_t ownEntries = 0;
    bool wasRead = false;
    QString whyMissing; ///< all of it, or a node's part

    /// `slowlog-log-slower-than`, where that can be read. Negative if the log is off.
    std::optional<std::chrono::microseconds> threshold;

    void noteCuts(const KeyCuts& cuts);

    /// Most time first.
    std::vector<SlowGroup> groups() const;

    /// Of the application's commands in the last `time`, those over `slow` that were no pause and are not
    /// mended, and any `KEYS`.
    std::vector<SlowGroup> harmful(std::chrono::microseconds slow, std::chrono::seconds time) const;

    int64_t pauses(std::chrono::microseconds slow, std::chrono::seconds time) const;

    /// A sentence, if commands as slow as `slow` would not be in it.
    QString blindSpot(std::chrono::microseconds slow) const;
};

SlowLog readSlowLog(redis::Connection& connection, const Source& source);

/// Logging in, and looking at the server. A connection sends these before it has a name, so they may be our own.
bool isInspecting(const std::string& command);

/// "0.31 ms", "45 ms", "1.2 s"
QString latencyText(std::chrono::microseconds time);

} // namespace models
