#pragma once

#include "models/findings/auditor.h"

#include <QDialog>

namespace views {

/// Where the rules draw their lines for this connection, and the findings that were dismissed.
class MarksDialog : public QDialog {
public:
    MarksDialog(models::Auditor& auditor, QWidget* parent);
};

} // namespace views
