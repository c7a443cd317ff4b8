#include "bench.h"

#include "redis/key_facts.h"

#include <QRegularExpression>

namespace bench {

namespace {

QString targetOf(const QString& step)
{
    static const std::array<std::pair<QStringView, QStringView>, 8> targets{{
        {u"^Launch to first", u"1 s"},
        {u"^Open a session by id", u"100 ms"},
        {u"^Asked again", u"50 ms"},
        {u"^(Sort|Filter|Drill|Change to|Biggest|Prefix)", u"200 ms"},
        {u"^Longest stall", u"50 ms"},
        {u"^Peak memory", u"250 MB"},
        {u"PING", u"2 ms"},
        {u"^CPU when idle", u"1%"},
    }};
    for (const auto& [pattern, target] : targets) {
        if (step.contains(QRegularExpression(pattern.toString())))
            return u"target %1"_s.arg(target);
    }
    return {};
}

/// A line for each step: its name, its figure and a remark, between tabs.
QStringList takeTour(const QString& tour, const redis::Endpoint& server)
{
    QProcess window;
    window.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    std::optional<PingProbe> probe;
    if (tour == u"pages")
        probe.emplace(server);
    window.start(QStringLiteral(AGENTLENS_WINDOW_PROBE), {tour, server.url(), QString::number(redis::now())});
    if (!window.waitForFinished(-1) || window.exitStatus() != QProcess::NormalExit || window.exitCode() != 0)
        throw redis::Failure(redis::Cause::Server, u"The window did not get through its tour."_s);
    QStringList lines = QString::fromUtf8(window.readAll()).split(u'\n', Qt::SkipEmptyParts);
    if (probe)
        lines += u"Another client's p99 PING, over the whole tour\t"_s + timeText(probe->finish().p99);
    return lines;
}

void benchWindow()
{
    printTour(u"pages"_s, millionKeyServer());
    printTour(u"idle"_s, millionKeyServer(), 1);
}

const bool windowAdded = add("window", benchWindow) && add("keys", [] { printTour(u"keys"_s, millionKeyServer()); });

} // namespace

void printTour(const QString& tour, const redis::Endpoint& server, int laps)
{
    std::vector<QStringList> steps;
    for (int lap = 0; lap < laps; ++lap) {
        const QStringList lines = takeTour(tour, server);
        steps.resize(size_t(lines.size()));
        for (size_t step = 0; step < steps.size(); ++step)
            steps[step] += lines[qsizetype(step)];
    }
    const auto figureOf = [](const QString& line) { return line.section(u'\t', 1, 1); };
    for (QStringList& lines : steps) {
        std::ranges::sort(lines, {},
                          [&](const QString& line) { return figureOf(line).section(u' ', 0, 0).toDouble(); });
        const QString& median = lines[lines.size() / 2];
        QStringList remarks{targetOf(median), median.section(u'\t', 2)};
        remarks.removeAll(QString());
        row(median.section(u'\t', 0, 0), figureOf(median), remarks.join(u"; "_s));
    }
}

} // namespace bench
