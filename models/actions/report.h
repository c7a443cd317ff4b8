#pragma once

#include "redis/failure.h"

#include <optional>
#include <vector>

namespace models {

using ActionId = int64_t;

enum class Verdict : uint8_t { Changed, Skipped, Failed };

struct KeyOutcome {
    std::string key;
    Verdict verdict = Verdict::Skipped;
    QString reason; ///< why it was skipped or failed; for a changed key, a remark or nothing
};

struct ActionCounts {
    int64_t planned = 0;
    int64_t changed = 0;
    int64_t skipped = 0;
    int64_t failed = 0;

    bool operator==(const ActionCounts&) const = default;
};

/// What an action or its undo did.
struct ActionReport {
    std::optional<ActionId> action; ///< nothing where the plan had no chosen row
    std::vector<KeyOutcome> keys;
    int64_t bytesFreed = 0; ///< measured; negative where trimmed keys have grown again
    uint64_t bytesDue = 0;  ///< of keys that now expire
    bool verified = false;  ///< the changed keys were all read again; otherwise the two figures fall short
    std::optional<redis::Failure> endedBy; ///< why it ended early; `Cause::Stopped` if the user asked

    ActionCounts counts() const
    {
        const auto count = [this](Verdict verdict) { return std::ranges::count(keys, verdict, &KeyOutcome::verdict); };
        return {std::ssize(keys), count(Verdict::Changed), count(Verdict::Skipped), count(Verdict::Failed)};
    }
};

} // namespace models
