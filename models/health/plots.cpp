#include "models/health/plots.h"

#include "models/common/format.h"

namespace models {

namespace {

/// The scan that follows an action or a restart at once becomes part of its mark, and leaves room for its label.
std::vector<HealthEvent> causesAmong(const std::vector<HealthEvent>& events)
{
    constexpr redis::Instant atOnce = 1000;
    std::vector<HealthEvent> causes;
    for (const HealthEvent& event : events) {
        if (event.isScan && !causes.empty() && !causes.back().isScan &&
            std::abs(event.from - causes.back().to) < atOnce)
            causes.back().to = event.to;
        else
            causes.push_back(event);
    }
    return causes;
}

} // namespace

std::vector<HealthPlot> healthPlots(const HealthHistory& history, const std::vector<HealthEvent>& events,
                                    std::optional<std::chrono::milliseconds> span)
{
    using enum Measure;
    using Look = HealthLine::Look;
    const std::span<const HealthSample> samples = span ? history.last(*span) : history.samples();
    const auto line = [&](const QString& name, Measure measure, Look look = Look::Main) {
        HealthLine drawn{.name = name, .look = look, .mayOverflow = measure == Commands};
        for (const HealthSample& sample : samples)
            drawn.points.push_back({sample.at, measure == Hits ? sample.hitShare() : sample[measure]});
        return drawn;
    };
    const auto figure = [&](Measure measure, ChartUnit unit) {
        return history.latest(measure) ? chartFigure(*history.latest(measure), unit) : QString();
    };
    const auto nearLimit = [&](Measure level, Measure limit) {
        return history.latest(level).value_or(0) * 10 >= history.latest(limit) ? history.latest(limit) : std::nullopt;
    };
    const auto outOf = [&](Measure level, Measure limit, ChartUnit unit) {
        return history.latest(level) && history.latest(limit)
                   ? Tr::tr("%1 of %2").arg(figure(level, unit), figure(limit, unit))
                   : figure(level, unit);
    };
    const HitRate rate = history.hitRate();
    constexpr ChartUnit perSecond = ChartUnit::PerSecond;
    std::vector<HealthPlot> plots{
        {"memoryChart",
         Tr::tr("Memory"),
         outOf(UsedBytes, LimitBytes, ChartUnit::Bytes),
         ChartUnit::Bytes,
         {line(Tr::tr("Used"), UsedBytes), line(Tr::tr("With fragmentation"), ResidentBytes, Look::Aside)},
         nearLimit(UsedBytes, LimitBytes)},
        {"commandsChart",
         Tr::tr("Commands"),
         figure(history.latest(OthersCommands) ? OthersCommands : Commands, perSecond),
         perSecond,
         {line(Tr::tr("Other clients"), OthersCommands), line(Tr::tr("With Agent Lens"), Commands, Look::Aside)}},
        {"hitRateChart",
         Tr::tr("Hit rate"),
         rate.share() ? Tr::tr("%1 over %2").arg(format::percent(*rate.share()), format::roughDuration(rate.watched))
                      : QString(),
         ChartUnit::Share,
         {line(Tr::tr("Hit rate"), Hits)}},
        {"evictionsChart",
         Tr::tr("Keys evicted and expired"),
         history.latest(Evictions) ? Tr::tr("%1 evicted").arg(figure(Evictions, perSecond)) : QString(),
         perSecond,
         {line(Tr::tr("Expired"), Expiries), line(Tr::tr("Evicted"), Evictions, Look::Alarming)}},
        {"clientsChart",
         Tr::tr("Connections"),
         outOf(Clients, ClientLimit, ChartUnit::Count),
         ChartUnit::Count,
         {line(Tr::tr("Connections"), Clients)},
         nearLimit(Clients, ClientLimit)},
        {"roundTripChart",
         Tr::tr("Round trip from here"),
         figure(RoundTrip, ChartUnit::Milliseconds),
         ChartUnit::Milliseconds,
         {line(Tr::tr("Round trip"), RoundTrip)}},
    };

    const bool lacksInfo = history.latest(RoundTrip) && !history.latest(UsedBytes);
    for (HealthPlot& plot : plots) {
        // The first minute fills from the left.
        plot.from = samples.empty() ? redis::now() : samples.front().at;
        plot.to = std::max(samples.empty() ? 0 : samples.back().at, plot.from + 60'000);
        for (const HealthEvent& event : causesAmong(events))
            plot.marks.push_back(
                {event.from, std::min(event.to, samples.empty() ? 0 : samples.back().at), event.label});
        if (lacksInfo)
            plot.whyEmpty = Tr::tr("Unavailable: this server does not give INFO to this user.");
        else if (plot.unit != ChartUnit::Share)
            plot.whyEmpty = Tr::tr("Measuring…");
        else if (rate.watched > 0ms)
            plot.whyEmpty = Tr::tr("No other client has looked up a key yet.");
        else
            plot.whyEmpty = Tr::tr("Measured whenever Agent Lens is not reading keys itself.");
    }
    return plots;
}

QStringList describeImbalance(const std::map<QString, HealthHistory>& nodes)
{
    constexpr double uneven = 1.5;
    QStringList sentences;
    const auto compare = [&](ChartUnit unit, double slight, const QString& sentence, const auto& valueOf) {
        std::multimap<double, QString> ranked;
        double sum = 0;
        for (const auto& [address, history] : nodes) {
            if (const std::optional<double> value = valueOf(history)) {
                ranked.emplace(*value, address);
                sum += *value;
            }
        }
        if (ranked.size() < 2)
            return;
        const double most = ranked.rbegin()->first;
        const double others = (sum - most) / double(ranked.size() - 1);
        if (most > uneven * others && most - others > slight)
            sentences += sentence.arg(ranked.rbegin()->second, chartFigure(most, unit), chartFigure(others, unit));
    };
    compare(ChartUnit::Bytes, 8 << 20,
            Tr::tr("%1 uses %2, and the others %3 on average: look for a big key or a crowded hash tag."),
            [](const HealthHistory& history) { return history.latest(Measure::UsedBytes); });
    compare(ChartUnit::PerSecond, 100, Tr::tr("%1 serves %2, and the others %3 on average: look for a hot key."),
            [](const HealthHistory& history) { return history.latest(Measure::OthersCommands); });
    return sentences;
}

} // namespace models
