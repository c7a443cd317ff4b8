#pragma once

#include "models/health/monitor.h"
#include "models/health/time_axes.h"

namespace models {

struct HealthLine {
    enum class Look : uint8_t { Main, Alarming, Aside };

    QString name;
    std::vector<TimePoint> points;
    Look look = Look::Main;
    bool mayOverflow = false; ///< the axis goes by the other lines, which a scan's burst would flatten
};

/// One chart of a server's health, as plain data: the window and the report draw the same.
struct HealthPlot {
    const char* name = "";
    QString title;
    QString figure; ///< the latest, in a few words
    ChartUnit unit = ChartUnit::Count;
    std::vector<HealthLine> lines;
    std::optional<double> limit; ///< left out while it is so far off that it would flatten the lines
    std::vector<TimeMark> marks;
    redis::Instant from = 0;
    redis::Instant to = 0;
    QString whyEmpty;
};

/// Always the same six, over the last `span` or else all of the history.
std::vector<HealthPlot> healthPlots(const HealthHistory& history, const std::vector<HealthEvent>& events,
                                    std::optional<std::chrono::milliseconds> span = {});

/// A sentence for each way in which one node carries much more than the others.
QStringList describeImbalance(const std::map<QString, HealthHistory>& nodes);

} // namespace models
