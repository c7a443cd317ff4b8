#pragma once

#include "models/growth/growth.h"
#include "views/charts/time_chart.h"

namespace views {

/// One family through all scans or, for none, the whole and the families that changed most. The view must have a
/// comparison, whose stretch of time is marked.
TimePlot growthPlot(const models::Growth::View& view, const models::Shift* family);

} // namespace views
