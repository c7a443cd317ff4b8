#pragma once

#include "models/profiles/checkup.h"

class QWidget;

namespace views {

/// Shows what "Test connection" found, without blocking.
void showCheckup(QWidget* parent, const models::Checkup& checkup);

} // namespace views
