#pragma once

#include "models/health/timeout_evidence.h"
#include "models/health/timeout_guide.h"

namespace models {

/// Makes each check of the timeout guide from the evidence.
class TimeoutJudge {
public:
    TimeoutJudge(const TimeoutEvidence& evidence, const Source& source, const Marks& marks);

    TimeoutCheck bigKeys() const;
    TimeoutCheck slowCommands() const;
    TimeoutCheck connections() const;
    TimeoutCheck memory() const;
    TimeoutCheck roundTrip(const redis::Endpoint& endpoint) const;
    TimeoutCheck hotKey() const;

    /// Where the server could not be watched, the reason for that is all that is known of the present.
    void discountIfUnwatched(TimeoutCheck& check) const;

private:
    struct BigKeyUse {
        QString sign;
        KeyPlace place;
        redis::Instant at = redis::now();
    };

    bool isSlow(const CommandCost& cost) const
    {
        return cost.calls > 0 && cost.time / cost.calls > m_marks.slowCommand;
    }
    bool failedFor(const QString& word) const
    {
        return m_evidence.failure && m_evidence.failure->cause == redis::Cause::Busy &&
               m_evidence.failure->advice.contains(word);
    }

    /// Why a big key seems to be in use, and which; nothing if none does.
    std::optional<BigKeyUse> bigKeyInUse(const std::optional<KeyPlace>& biggest) const;

    const TimeoutEvidence& m_evidence;
    const Observations& m_seen;
    const Source& m_source;
    const Marks& m_marks;
    std::vector<SlowGroup> m_slow;
};

} // namespace models
