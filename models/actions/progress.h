#pragma once

#include <cstdint>
#include <functional>

namespace models {

struct ActionProgress {
    enum class Stage : uint8_t { Planning, Changing, Verifying };

    Stage stage = Stage::Planning;
    int64_t done = 0;
    int64_t total = 0;
    bool easingOff = false; ///< the server has become slow to answer, so the work has slowed down
};

/// Called on the job's thread, after each batch. May be empty.
using OnActionProgress = std::function<void(const ActionProgress&)>;

} // namespace models
