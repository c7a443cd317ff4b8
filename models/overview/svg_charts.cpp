#include "models/overview/svg_charts.h"

#include "models/common/format.h"

#include <QRectF>

#include <cmath>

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

Markup svgGridLine(const QRectF& plot, double y)
{
    return Markup::element(
        uR"(path class="grid" d="M%1 %2H%3")"_s.arg(svgNumber(plot.left()), svgNumber(y), svgNumber(plot.right())));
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
    Markup content = svgGridLine(plot, plot.bottom());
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

std::optional<Markup> svgTimeline(const ReportTimeline& timeline)
{
    double highest = 0;
    int values = 0;
    for (const auto& [time, value] : timeline.points) {
        highest = std::max(highest, value.value_or(0));
        values += value ? 1 : 0;
    }
    if (values < 2)
        return std::nullopt;
    // An even top gives the line in the middle a whole number too.
    const double top = std::max(timeline.ceiling.value_or(std::max(std::ceil(highest * 0.55), 1.0) * 2), highest);
    const redis::Instant first = timeline.points.front().first;
    const redis::Instant last = timeline.points.back().first;
    const QRectF plot(64, 10, svgCanvas.width() - 68, svgCanvas.height() - 34);

    Markup content;
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = plot.bottom() - plot.height() * share;
        content += svgGridLine(plot, y);
        content += svgText(plot.left() - 8, y + 4, "end", timeline.figure(top * share));
    }
    content += svgText(plot.left(), plot.bottom() + 17, "start", format::dateTime(first));
    content += svgText(plot.right(), plot.bottom() + 17, "end", format::dateTime(last));
    QString path;
    bool isJoined = false;
    for (const auto& [time, value] : timeline.points) {
        if (value) {
            const double along = double(time - first) / double(std::max<redis::Instant>(last - first, 1));
            // The stroke of no length shows a point that has a gap on either side.
            path += (isJoined ? u"L%1 %2"_s : u"M%1 %2h0"_s)
                        .arg(svgNumber(plot.left() + plot.width() * along),
                             svgNumber(plot.bottom() - plot.height() * *value / top));
        }
        isJoined = value.has_value();
    }
    content += Markup::element(uR"(path class="line" d="%1")"_s.arg(path));
    return svgOf(timeline.title, content);
}

} // namespace models
