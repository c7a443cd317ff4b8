#pragma once

#include "redis/text.h"

#include <QCoreApplication>
#include <QFile>

namespace bench {

/// Not from getrusage, whose figure starts at the size of the parent process.
inline long peakMegabytes(qint64 process = QCoreApplication::applicationPid())
{
    QFile status(u"/proc/%1/status"_s.arg(process));
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromUtf8(status.readAll()) : QString();
    return text.section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toLong() / 1024;
}

} // namespace bench
