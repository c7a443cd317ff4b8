#pragma once

#include "models/actions/plan.h"
#include "models/actions/report.h"
#include "models/actions/workbench.h"

namespace models {

/// Looks at the changed keys again, adding remarks and the memory that was freed to the report. `rows` and their
/// `sizes` before the change go with the report's keys. `progress` gets the number of rows done.
void verifyChanges(const Workbench& bench, std::span<const PlanRow* const> rows, std::span<const uint64_t> sizes,
                   ActionReport& report, const std::function<void(size_t)>& progress);

} // namespace models
