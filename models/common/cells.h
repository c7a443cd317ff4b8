#pragma once

#include <QString>

#include <algorithm>

namespace models {

/// Its width in a terminal, where East Asian characters and emoji take two cells.
inline qsizetype cellsOf(const QString& text)
{
    return text.size() +
           std::ranges::count_if(text, [](QChar unit) { return unit.unicode() >= 0x2e80 && !unit.isSurrogate(); });
}

inline QString paddedToCells(const QString& text, qsizetype cells)
{
    return text.leftJustified(cells - cellsOf(text) + text.size());
}

} // namespace models
