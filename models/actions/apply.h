#pragma once

#include "models/actions/journal.h"
#include "models/actions/permit.h"
#include "models/actions/progress.h"
#include "models/actions/readiness.h"

namespace models {

struct ApplyOptions {
    int64_t keysPerSecond = 0; ///< 0: as fast as the server allows
    bool withoutUndo = false;  ///< go on although this user could not undo; the backup is still written
};

/// The checks that `apply` starts with, for a review that wants to show their result early.
Readiness preflight(const Permit& permit, const Plan& plan, const Journal& journal, const std::stop_token& stop = {});

/// Carries out the plan's chosen rows on a connection of its own, then reads the keys again to verify them. It throws
/// only before the first change; after that, whatever ends it early is in the report. The report has one key for each
/// chosen row, in order, and then a failed one for each row whose key is hidden from this user.
ActionReport apply(const Permit& permit, const Plan& plan, Journal& journal, const ApplyOptions& options = {},
                   const std::stop_token& stop = {}, const OnActionProgress& progress = {});

} // namespace models
