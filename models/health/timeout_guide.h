#pragma once

#include "models/health/observations.h"

namespace models {

/// The checks, in their order. `Client` is what is left when all are fine.
enum class TimeoutCause : uint8_t { BigKeys, SlowCommands, Connections, Memory, RoundTrip, HotKey, Client };

/// From the least to the most telling.
enum class CheckVerdict : uint8_t { Fine, Unchecked, Possible, Problem };

QString verdictText(CheckVerdict verdict);

struct TimeoutCheck {
    TimeoutCause cause = TimeoutCause::Client;
    QString title;
    CheckVerdict verdict = CheckVerdict::Fine;
    QString figure;
    QString gap; ///< what could not be checked, and why

    // If this is the cause:
    QString headline;
    QString advice;
    QString setting;
    std::optional<KeyPlace> culprit;
    bool isOver = false;    ///< it was last seen over a minute ago, so it gives way to what is going on
    bool needsScan = false; ///< the census does not know the culprit as it is now
};

/// The answer to "Why are my commands timing out?"
struct TimeoutGuide {
    redis::Instant at = 0;
    std::vector<TimeoutCheck> checks;
    TimeoutCheck conclusion; ///< the first problem, else the first that is possible, else the client
    Observations seen;       ///< with what was read for it
};

/// Watches the server for `watch.time`. `earlier` is what has been observed so far. A server that cannot be reached
/// is judged by that, and by why it cannot.
TimeoutGuide explainTimeouts(redis::Connection& connection, const Source& source, const Marks& marks,
                             Observations earlier, const HotKeyOptions& watch);

struct TimeoutEvidence;

/// The second half of `explainTimeouts`, which sends nothing.
TimeoutGuide judgeTimeouts(const TimeoutEvidence& evidence, const Source& source, const Marks& marks,
                           const redis::Endpoint& endpoint);

/// A sentence that names the problems of `before` that `after` no longer finds, or nothing.
QString describeRelief(const TimeoutGuide& before, const TimeoutGuide& after);

/// The finding whose action frees most memory, or null.
const Finding* largestSaving(const Findings& findings);

/// The finding whose action mends this cause, or null.
const Finding* remedyFor(const TimeoutCheck& cause, const Findings& findings);

} // namespace models
