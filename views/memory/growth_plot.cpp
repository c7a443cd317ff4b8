#include "views/memory/growth_plot.h"

#include "models/common/format.h"
#include "views/common/privacy.h"

namespace views {

TimePlot growthPlot(const models::Growth::View& view, const models::Shift* family)
{
    constexpr size_t mostFamilies = 4;
    const std::vector<models::ScanSummary>& scans = view.timeline->scans();
    const bool isInBytes = view.comparison->isInBytes;
    TimePlot plot{.unit = isInBytes ? ChartUnit::Bytes : ChartUnit::Count,
                  .marks = {{scans[view.before].taken, scans[view.after].taken}},
                  .showsPoints = scans.size() <= 20};
    const auto addFamily = [&](const models::Shift& shift) {
        TimeSeries series{.name =
                              shift.title.isEmpty() ? models::format::oneLine(masked(shift.label), 32) : shift.title,
                          .color = seriesColor(plot.series.size())};
        const std::vector<std::optional<int64_t>> values = view.timeline->series(shift.line, isInBytes);
        for (size_t scan = 0; scan < scans.size(); ++scan)
            series.points.push_back({scans[scan].taken, values[scan]});
        plot.series.push_back(std::move(series));
    };
    if (family) {
        addFamily(*family);
        return plot;
    }
    const std::span families(view.comparison->families);
    std::ranges::for_each(families.first(std::min(families.size(), mostFamilies)), addFamily);
    TimeSeries whole{.name = Tr::tr("All keys"), .tone = Tone::Plain, .isDashed = true};
    for (const models::ScanSummary& scan : scans) {
        const double value = isInBytes ? double(scan.bytes) : double(scan.keys);
        whole.points.push_back({scan.taken, isInBytes && !scan.hasSizes ? std::nullopt : std::optional(value)});
    }
    plot.series.insert(plot.series.begin(), std::move(whole));
    return plot;
}

} // namespace views
