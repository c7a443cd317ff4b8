#pragma once

#include "redis/key_facts.h"

#include <map>

namespace models {

struct ActionReport;
struct Plan;

/// When this program trimmed or deleted each sizeable key. What such a key cost the server before then is over.
class KeyCuts {
public:
    void noteAction(const Plan& plan, const ActionReport& report);
    void noteUndo(const ActionReport& report);

    bool wasCutSince(const std::string& key, redis::Instant time) const;

private:
    std::map<std::string, redis::Instant> m_times;
};

} // namespace models
