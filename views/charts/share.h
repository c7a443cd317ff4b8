#pragma once

#include "views/common/theme.h"

#include <QString>

namespace views {

/// One part of a whole, as a chart shows it.
struct Share {
    QString label;
    double share = 0; ///< from 0 to 1
    QString detail;   ///< the figures behind it
    Tone tone = Tone::Accent;

    bool operator==(const Share&) const = default;
};

} // namespace views
