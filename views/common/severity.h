#pragma once

#include "models/findings/finding.h"
#include "views/common/theme.h"

namespace views {

inline Tone toneOf(models::Severity severity)
{
    return std::array{Tone::Muted, Tone::Warning, Tone::Danger}[size_t(severity)];
}

} // namespace views
