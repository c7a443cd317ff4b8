#pragma once

#include "models/actions/journal.h"
#include "models/actions/permit.h"
#include "models/actions/progress.h"

namespace models {

struct UndoOptions {
    bool force = false;  ///< although the server has restarted or been replaced since
    bool beside = false; ///< where the application has made a key again, restore the old one under another name
    std::optional<std::chrono::seconds> freshTtl; ///< for keys whose own expiry has passed meanwhile
    int64_t keysPerSecond = 0;
};

/// One key for each row that is still to be undone; a changed key is one that was put back.
struct UndoReport : ActionReport {
    bool serverRestarted = false; ///< undo needs `force`
    int64_t madeAgain = 0;        ///< keys that `beside` would restore
    int64_t pastDeadline = 0;     ///< keys that `freshTtl` would restore
};

/// What `undo` would do as things stand, found over a read-only connection.
UndoReport previewUndo(const redis::Endpoint& endpoint, Journal& journal, ActionId id, const UndoOptions& options = {},
                       const std::stop_token& stop = {});

/// Takes an action back, last step first. It throws only before the first change. What it skips or fails to restore
/// stays in the journal, for another try.
UndoReport undo(const Permit& permit, Journal& journal, ActionId id, const UndoOptions& options = {},
                const std::stop_token& stop = {}, const OnActionProgress& progress = {});

} // namespace models
