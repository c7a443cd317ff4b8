#pragma once

#include "models/workspace.h"
#include "views/common/widgets.h"

namespace views {

/// Says why a page has nothing from the census: it is not far enough, was stopped or failed, or looked at only some
/// keys. Where it has seen everything, the page's own words stand.
void explainNothingFound(Placeholder& placeholder, models::Workspace& workspace, const QString& title,
                         const QString& text);

} // namespace views
