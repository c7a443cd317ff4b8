#include "models/overview/svg_charts.h"

#include "models/common/format.h"

#include <QRectF>

namespace models {

namespace {

constexpr QSizeF svgCanvas(480, 170);

QString svgNumber(double number)
{
    return QString::number(number, 'f', 1);
}

Markup svgOf(const QString& title, const Markup& content)
{
    return Markup::element(uR"(svg role="img" viewBox="0 0 %1 %2")"_s.arg(svgCanvas.width()).arg(svgCanvas.height()),
                           {tag("title", {title}), content});
}

Markup svgText(double x, double y, const char* anchor, const QString& text)
{
    return Markup::element(uR"(text x="%1" y="%2" text-anchor="%3")"_s.arg(svgNumber(x), svgNumber(y), toText(anchor)),
                           {text});
}

Markup svgLevel(const QRectF& plot, double y, const char* look = "grid")
{
    return Markup::element(uR"(path class="%1" d="M%2 %3H%4")"_s.arg(toText(look), svgNumber(plot.left()), svgNumber(y),
                                                                     svgNumber(plot.right())));
}

} // namespace

QString seriesClass(std::optional<size_t> series)
{
    constexpr size_t colours = 10;
    return series ? u"s%1"_s.arg(*series % colours) : u"rest"_s;
}

Markup svgSplitBar(std::span<const BarPart> parts)
{
    Markup bars;
    double left = 0;
    for (const BarPart& part : parts) {
        bars += Markup::element(uR"(rect class="%1" x="%2%" width="%3%" height="100%" rx="4")"_s.arg(
                                    seriesClass(part.series), QString::number(left * 100, 'f', 2),
                                    QString::number(std::max(part.share * 100 - 0.2, 0.1), 'f', 2)),
                                {tag("title", {part.tip})});
        left += part.share;
    }
    return tag(R"(svg class="split" role="img" width="100%" height="24")", {bars});
}

Markup svgHistogram(const QString& title, std::span<const Bucket> buckets)
{
    const QRectF plot(0, 20, svgCanvas.width(), svgCanvas.height() - 44);
    int64_t all = 0;
    int64_t most = 1;
    for (const Bucket& bucket : buckets) {
        all += bucket.keys;
        most = std::max(most, bucket.keys);
    }
    Markup content = svgLevel(plot, plot.bottom());
    const double step = plot.width() / double(buckets.size());
    double middle = step / 2;
    for (const Bucket& bucket : buckets) {
        const double height = bucket.keys == 0 ? 0 : std::max(plot.height() * double(bucket.keys) / double(most), 2.0);
        content += Markup::element(uR"(rect class="s0" x="%1" y="%2" width="%3" height="%4" rx="3")"_s.arg(
                                       svgNumber(middle - step * 0.36), svgNumber(plot.bottom() - height),
                                       svgNumber(step * 0.72), svgNumber(height)),
                                   {tag("title", {format::keys(bucket.keys)})});
        content += svgText(middle, plot.bottom() - height - 6, "middle",
                           format::percent(all > 0 ? double(bucket.keys) / double(all) : 0));
        content += svgText(middle, plot.bottom() + 17, "middle", bucket.label);
        middle += step;
    }
    return svgOf(title, content);
}

std::optional<Markup> svgTimeChart(const HealthPlot& plot)
{
    constexpr int mostTimeTicks = 5;
    std::optional<double> highest = plot.limit;
    double highestOfAll = 0;
    bool hasLine = false;
    for (const HealthLine& line : plot.lines) {
        for (const TimePoint& point : line.points) {
            highest = line.mayOverflow ? highest : std::max(highest, point.value);
            highestOfAll = std::max(highestOfAll, point.value.value_or(0));
        }
        hasLine |= std::ranges::count_if(line.points, [](const TimePoint& at) { return at.value.has_value(); }) > 1;
    }
    if (!hasLine)
        return std::nullopt;
    const std::vector<AxisTick> ticks = valueTicks(highest.value_or(highestOfAll), plot.unit);
    const QRectF area(64, 18, svgCanvas.width() - 90, svgCanvas.height() - 42);
    const auto xOf = [&](double time) {
        return area.left() +
               area.width() * std::clamp((time - double(plot.from)) / double(plot.to - plot.from), 0.0, 1.0);
    };
    const auto yOf = [&](double value) {
        return area.bottom() - area.height() * std::min(value / ticks.back().value, 1.0);
    };

    Markup content;
    double labelled = 0;
    for (const TimeMark& mark : plot.marks) {
        const double left = xOf(double(mark.from));
        content += Markup::element(uR"(rect class="mark" x="%1" y="%2" width="%3" height="%4")"_s.arg(
                                       svgNumber(left), svgNumber(area.top()),
                                       svgNumber(std::max(xOf(double(mark.to)) - left, 1.5)), svgNumber(area.height())),
                                   {tag("title", {mark.label})});
        if (const double right = left + 7.0 * double(mark.label.size()); left > labelled && right < svgCanvas.width()) {
            content += svgText(left, area.top() - 5, "start", mark.label);
            labelled = right;
        }
    }
    for (const AxisTick& tick : ticks) {
        content += svgLevel(area, yOf(tick.value));
        content += svgText(area.left() - 8, yOf(tick.value) + 4, "end", tick.label);
    }
    for (const AxisTick& tick : timeTicks(plot.from, plot.to, mostTimeTicks))
        content += svgText(xOf(tick.value), area.bottom() + 17, "middle", tick.label);
    Markup legend;
    for (const HealthLine& line : plot.lines) {
        const QString look = toText(std::array{"main", "alarming", "aside"}[size_t(line.look)]);
        QString path;
        bool isJoined = false;
        for (const TimePoint& point : line.points) {
            // The stroke of no length shows a point that has a gap on either side.
            if (point.value)
                path += (isJoined ? u"L%1 %2"_s : u"M%1 %2h0"_s)
                            .arg(svgNumber(xOf(double(point.at))), svgNumber(yOf(*point.value)));
            isJoined = point.value.has_value();
        }
        content += Markup::element(uR"(path class="line %1" d="%2")"_s.arg(look, path));
        legend += Markup::element(uR"(span class="%1")"_s.arg(look), {line.name});
    }
    if (plot.limit) {
        content += svgLevel(area, yOf(*plot.limit), "line limit");
        legend += tag(R"(span class="limit")", {Tr::tr("Limit")});
    }
    return tag("div", {svgOf(plot.title, content), tag(R"(small class="legend")", {legend})});
}

} // namespace models
