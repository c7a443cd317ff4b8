#pragma once

#include "models/health/time_axes.h"
#include "views/common/theme.h"

#include <QWidget>

namespace views {

using models::ChartUnit;
using models::TimeMark;
using models::TimePoint;

struct TimeSeries {
    QString name;
    std::vector<TimePoint> points; ///< oldest first
    Tone tone = Tone::Accent;
    std::optional<QColor> color; ///< in place of the tone's
    bool isDashed = false;
    bool mayOverflow = false; ///< the axis goes by the other series, once they have values

    bool operator==(const TimeSeries&) const = default;
};

struct TimePlot {
    ChartUnit unit = ChartUnit::Count;
    std::vector<TimeSeries> series;
    std::optional<double> limit; ///< a dashed line
    QString limitName;
    std::vector<TimeMark> marks;
    redis::Instant from = 0; ///< with `to`, the time axis; left at 0, it fits the points
    redis::Instant to = 0;
    bool showsPoints = false;
    QString whyEmpty; ///< shown while there is no value

    bool operator==(const TimePlot&) const = default;
};

/// Lines over time, from zero up, with a legend where there are several. The mouse or the arrow keys show the values
/// of a moment, and Ctrl+C copies them all. `grab()` works without showing it.
class TimeChart : public QWidget {
public:
    TimeChart(const char* name, const QString& accessibleName);

    void setPlot(TimePlot plot);
    const TimePlot& plot() const;

    /// The time and values that are being pointed at, a line each.
    QStringList pointedAt() const;

private:
    class View;
    View* m_view;
};

} // namespace views
