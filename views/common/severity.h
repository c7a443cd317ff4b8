#pragma once

#include "models/findings/finding.h"
#include "views/common/theme.h"

namespace views {

inline Tone toneOf(models::Severity severity)
{
    return std::array{Tone::Muted, Tone::Warning, Tone::Danger}[size_t(severity)];
}

inline QString severityTitle(models::Severity severity)
{
    return std::array{Tr::tr("Note"), Tr::tr("Warning"), Tr::tr("Critical")}[size_t(severity)];
}

} // namespace views
