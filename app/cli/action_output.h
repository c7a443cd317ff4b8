#pragma once

#include "app/cli/command.h"
#include "models/actions/journal.h"
#include "models/actions/plan.h"
#include "models/actions/undo.h"

namespace app {

// Each prints for people, or as JSON where the call has --json.

/// A plan that is not applied. `badRows` are those of its file that could not be used.
void printPlan(Call& call, const models::Plan& plan, int64_t badRows);

/// Rows that the plan left unticked count as skipped, besides those that were planned.
void printApplied(Call& call, const models::Plan& plan, models::ActionReport report);

void printUndo(Call& call, const models::UndoReport& report, bool isApplied);
void printHistory(Call& call, std::span<const models::ActionRecord> records);

} // namespace app
