#pragma once

#include "models/health/plots.h"
#include "models/keyspace/breakdown.h"
#include "models/overview/markup.h"

/// Charts as inline SVG, drawn without a display. The page's style sheet gives them their colours.
namespace models {

/// A part of a bar. `series` picks one of ten colours; the rest of a whole has none.
struct BarPart {
    QString tip;
    double share = 0;
    std::optional<size_t> series;
};

/// The class that colours a series.
QString seriesClass(std::optional<size_t> series);

Markup svgSplitBar(std::span<const BarPart> parts);

/// Upright bars, each with its share of the keys.
Markup svgHistogram(const QString& title, std::span<const Bucket> buckets);

/// With its legend under it. Nothing if none of its lines has two values.
std::optional<Markup> svgTimeChart(const HealthPlot& plot);

} // namespace models
