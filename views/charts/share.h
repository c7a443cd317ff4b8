#pragma once

#include "models/common/format.h"
#include "views/common/theme.h"

#include <QStringList>

#include <span>

namespace views {

/// One part of a whole, as a chart shows it.
struct Share {
    QString label;
    double share = 0; ///< from 0 to 1
    QString detail;   ///< the figures behind it
    Tone tone = Tone::Accent;

    bool operator==(const Share&) const = default;
};

/// A line for each, for a screen reader or the clipboard.
inline QString sharesText(std::span<const Share> shares)
{
    QStringList lines;
    for (const Share& part : shares)
        lines += QStringList{part.label, models::format::percent(part.share), part.detail}.join(u'\t');
    return lines.join(u'\n');
}

} // namespace views
