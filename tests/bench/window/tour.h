#pragma once

#include "../peak_memory.h"
#include "redis/key_facts.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

namespace bench {

/// Prints how long each step took, and how long the GUI thread ever stood still in it.
class Tour {
public:
    Tour()
    {
        m_pulse.setTimerType(Qt::PreciseTimer);
        m_pulse.callOnTimeout([this] { m_stall = std::max(m_stall, m_sincePulse.restart()); });
    }

    void watchForStalls()
    {
        m_sincePulse.start();
        m_pulse.start(2ms);
    }

    void step(const char* name, const std::function<void()>& act, const std::function<bool()>& isDone,
              redis::Instant start = redis::now())
    {
        act();
        QEventLoop loop;
        QTimer look;
        look.callOnTimeout([&] {
            if (redis::now() - start > 60'000)
                qFatal("Stuck at: %s", name);
            if (isDone())
                loop.quit();
        });
        look.start(4ms);
        loop.exec();
        const redis::Instant took = redis::now() - start;
        // What the step set off, such as painting, counts towards its stall.
        look.stop();
        QTimer::singleShot(30ms, &loop, &QEventLoop::quit);
        loop.exec();
        std::printf("%s\t%lld ms\t%s\n", name, qlonglong(took),
                    qPrintable(u"peak %1 MB"_s.arg(peakMegabytes()) +
                               (m_pulse.isActive() ? u", stall %1 ms"_s.arg(m_stall) : QString())));
        m_longest = std::max(m_longest, std::exchange(m_stall, 0));
    }

    qint64 longestStall() const { return m_longest; }

private:
    QTimer m_pulse;
    QElapsedTimer m_sincePulse;
    qint64 m_stall = 0;
    qint64 m_longest = 0;
};

// Each opens the real window on a server, and prints a line for each step.
void tourPages(const QString& target, redis::Instant launch);
void tourIdling(const QString& target);
void tourKeyList(const QString& target);

/// On the keys that viewers_bench.cpp makes.
void tourViewers(const QString& target);

} // namespace bench
