#include "race.h"

#include "bench.h"
#include "peak_memory.h"
#include "redis/server_info.h"

namespace bench {

namespace {

double serverCpuSeconds(redis::Connection& server)
{
    const redis::Info cpu(server.call("INFO", "cpu"));
    return toText(cpu.text("used_cpu_sys")).toDouble() + toText(cpu.text("used_cpu_user")).toDouble();
}

Lap runLap(redis::Connection& server, const Runner& runner)
{
    Lap lap{.serverSeconds = -serverCpuSeconds(server)};
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    lap.seconds = seconds([&] {
        process.start(runner.program, runner.arguments);
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(50))
            lap.peakMegabytes = std::max(lap.peakMegabytes, peakMegabytes(process.processId()));
    });
    if (process.error() == QProcess::FailedToStart || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        throw redis::Failure(redis::Cause::Server, runner.program + u" failed: "_s + process.errorString(),
                             QString::fromUtf8(process.readAllStandardError()));
    lap.serverSeconds += serverCpuSeconds(server);
    return lap;
}

} // namespace

Runner agentLens(const QString& command, const redis::Endpoint& server, const QStringList& arguments)
{
    return {QStringLiteral(AGENTLENS_PROGRAM), QStringList{command, server.url()} + arguments};
}

Runner keyStats(const redis::Endpoint& server, const QStringList& arguments)
{
    const QString newer = qEnvironmentVariable("AGENTLENS_BENCH_CLI");
    const QStringList port{u"-p"_s, QString::number(server.port)};
    return newer.isEmpty() ? Runner{u"redis-cli"_s, QStringList{u"--memkeys"_s} + port}
                           : Runner{newer, QStringList{u"--keystats"_s} + port + arguments};
}

Runner pythonPeer(const QString& script, const redis::Endpoint& server, const QString& argument)
{
    // Debian's own, which has its python3-redis.
    return {u"/usr/bin/python3"_s,
            {QStringLiteral(AGENTLENS_TEST_DATA "/../bench/peers/") + script, QString::number(server.port), argument}};
}

QString Lap::serverShare() const
{
    return u"the server busy for %1% of it"_s.arg(100 * serverSeconds / seconds, 0, 'f', 0);
}

std::vector<Lap> race(const redis::Endpoint& server, const std::vector<Runner>& runners, int laps)
{
    redis::Connection connection(server);
    std::vector<std::vector<Lap>> all(runners.size());
    for (int lap = 0; lap < laps; ++lap) {
        for (size_t i = 0; i < runners.size(); ++i)
            all[i].push_back(runLap(connection, runners[i]));
    }
    std::vector<Lap> medians;
    for (std::vector<Lap>& own : all) {
        std::ranges::sort(own, {}, &Lap::seconds);
        medians.push_back(own[own.size() / 2]);
    }
    return medians;
}

QString timesText(double ratio)
{
    return u"%1×"_s.arg(ratio, 0, 'f', 1);
}

} // namespace bench
