#include "bench.h"

#include "redis/key_facts.h"

namespace {

/// The window runs in a process of its own, so that its memory and its launch are its own too.
void benchWindow()
{
    const redis::Endpoint& server = bench::millionKeyServer();
    QProcess window;
    window.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    bench::PingProbe probe(server);
    window.start(QStringLiteral(AGENTLENS_WINDOW_PROBE), {server.url(), QString::number(redis::now())});
    window.waitForFinished(-1);
    const double ping = probe.finish().p99;
    for (const QString& line : QString::fromUtf8(window.readAll()).split(u'\n', Qt::SkipEmptyParts))
        bench::row(line.section(u'\t', 0, 0), line.section(u'\t', 1, 1), line.section(u'\t', 2));
    bench::row(u"Another client's p99 PING, over the whole tour"_s, bench::timeText(ping));
    if (window.exitStatus() != QProcess::NormalExit || window.exitCode() != 0)
        throw redis::Failure(redis::Cause::Server, u"The window did not get through its tour."_s);
}

const bool windowAdded = bench::add("window", benchWindow);

} // namespace
