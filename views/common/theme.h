#pragma once

#include <QColor>
#include <QFont>

namespace views {

/// What a colour means.
enum class Tone : uint8_t { Plain, Muted, Accent, Good, Warning, Danger };

struct Theme {
    QColor window, card, subtle, border, control;
    QColor outline; ///< the edge of a field or a button, with a contrast of 3:1
    QColor text, muted, accent, primary, good, warning, danger;
    QColor accentTint, warningTint, dangerTint, highlight;

    QColor colorOf(Tone tone) const;
};

enum class Appearance : uint8_t { System, Light, Dark };

/// Styles the whole application. Widgets that paint themselves read `theme` as they paint.
void applyTheme(Appearance appearance);
const Theme& theme();

/// A colour that white text reads on, different for neighbouring numbers.
QColor seriesColor(size_t number);

QFont monoFont();
QFont smallFont();
QFont boldFont(double scale = 1);

} // namespace views
