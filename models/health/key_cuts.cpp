#include "models/health/key_cuts.h"

#include "models/actions/plan.h"
#include "models/actions/report.h"

namespace models {

void KeyCuts::noteAction(const Plan& plan, const ActionReport& report)
{
    constexpr uint64_t sizeable = 64 << 10;
    constexpr size_t mostKeys = 2000;
    std::map<std::string, redis::Instant> times;
    for (const PlanRow& row : plan.rows) {
        const bool cuts =
            std::holds_alternative<change::Trim>(row.change) || std::holds_alternative<change::Unlink>(row.change);
        const bool isUnsized = row.seen.facts.sizing == redis::Sizing::Unavailable;
        if (cuts && row.isChosen() && (isUnsized || row.seen.facts.bytes > sizeable) && times.size() < mostKeys)
            times[row.key] = redis::now();
    }
    for (const KeyOutcome& outcome : report.keys) {
        if (const auto time = times.find(outcome.key); time != times.end() && outcome.verdict == Verdict::Changed)
            m_times[outcome.key] = time->second;
    }
}

void KeyCuts::noteUndo(const ActionReport& report)
{
    for (const KeyOutcome& outcome : report.keys) {
        if (outcome.verdict == Verdict::Changed)
            m_times.erase(outcome.key);
    }
}

bool KeyCuts::wasCutSince(const std::string& key, redis::Instant time) const
{
    const auto cut = m_times.find(key);
    return cut != m_times.end() && cut->second >= time;
}

} // namespace models
