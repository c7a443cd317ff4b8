#include "models/health/time_axes.h"

#include "models/common/format.h"

#include <QDateTime>
#include <QLocale>

#include <cmath>

namespace models {

QString chartFigure(double value, ChartUnit unit)
{
    const QString number =
        value >= 100 ? format::count(std::llround(value)) : QLocale().toString(value, 'g', value >= 10 ? 3 : 2);
    switch (unit) {
    case ChartUnit::Bytes:
        return format::bytes(uint64_t(std::max(value, 0.0)));
    case ChartUnit::Share:
        return format::percent(value);
    case ChartUnit::Milliseconds:
        return Tr::tr("%1 ms").arg(number);
    case ChartUnit::PerSecond:
        return Tr::tr("%1/s").arg(number);
    case ChartUnit::Count:
        break;
    }
    return format::count(std::llround(value));
}

std::vector<AxisTick> valueTicks(double highest, ChartUnit unit)
{
    constexpr double mostSteps = 3;
    double step = 0.5;
    if (unit == ChartUnit::Share) {
        highest = 1;
    } else {
        highest = std::max(highest * 1.02, unit == ChartUnit::Milliseconds ? 0.2 : 2.0);
        // Sizes are round in their own unit.
        const double base = unit == ChartUnit::Bytes ? std::pow(1024, std::floor(std::log2(highest) / 10)) : 1;
        const double least = highest / base / mostSteps;
        const double power = std::pow(10, std::floor(std::log10(least)));
        step = base * power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }
    std::vector<AxisTick> ticks;
    for (int i = 0; i <= int(std::ceil(highest / step)); ++i)
        ticks.push_back({i * step, chartFigure(i * step, unit)});
    return ticks;
}

std::vector<AxisTick> timeTicks(redis::Instant from, redis::Instant to, int most)
{
    constexpr int64_t day = 86'400;
    constexpr int64_t month = 30 * day;
    const int64_t least = (to - from) / 1000 / std::max(most, 1);
    int64_t step = (least / (12 * month) + 1) * 12 * month;
    for (const int64_t round : std::initializer_list<int64_t>{
             6 * month, 3 * month, 2 * month, month, 14 * day, 7 * day, 2 * day, day, 43'200, 21'600, 10'800, 7200,
             3600,      1800,      900,       600,   300,      120,     60,      30,  15,     10,     5}) {
        if (round >= least)
            step = round;
    }
    const QDate first = QDateTime::fromMSecsSinceEpoch(from).date();
    std::vector<AxisTick> ticks;
    for (int64_t i = 0;; ++i) {
        const QDateTime time = step >= month ? QDate(first.year(), 1, 1).addMonths(int(i * step / month)).startOfDay()
                               : step >= day ? first.addDays(i * step / day).startOfDay()
                                             : first.startOfDay().addSecs(i * step);
        if (!time.isValid() || time.toMSecsSinceEpoch() > to)
            return ticks;
        if (time.toMSecsSinceEpoch() < from) {
            i += step < day ? std::max<int64_t>((from - time.toMSecsSinceEpoch()) / 1000 / step - 1, 0) : 0;
            continue;
        }
        const bool isDate = step >= day || (step >= 3600 && time.time() == QTime(0, 0));
        const QString form = step >= month ? Tr::tr("MMM yyyy", "date format")
                             : isDate      ? Tr::tr("d MMM", "date format")
                             : step >= 60  ? u"HH:mm"_s
                                           : u"HH:mm:ss"_s;
        ticks.push_back({double(time.toMSecsSinceEpoch()), QLocale().toString(time, form)});
    }
}

} // namespace models
