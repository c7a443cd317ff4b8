#include "support/daemon.h"

#include "support/test_server.h"

#include <QFile>
#include <QTcpSocket>

namespace tests {

Daemon::Daemon(const QString& program, const QStringList& arguments, quint16 port)
{
    const QString keeper = uR"(
exec 3<&0
"$@" & daemon=$!
{ read -r _ <&3; kill -KILL "$daemon"; } >/dev/null 2>&1 & watcher=$!
wait "$daemon" 2>/dev/null
kill -KILL "$watcher" 2>/dev/null
)"_s;
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.start(u"sh"_s, QStringList{u"-c"_s, keeper, u"test-daemon"_s, program} + arguments);
    waitUntil("a daemon listens", [&] {
        if (m_process.waitForFinished(1))
            qFatal("%s did not start: %s", qPrintable(program), m_process.readAll().constData());
        QTcpSocket socket;
        socket.connectToHost(u"127.0.0.1"_s, port);
        return socket.waitForConnected();
    });
}

Daemon::~Daemon()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

void writePrivateFile(const QString& path, const QString& text)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner) || file.write(text.toUtf8()) < 0)
        qFatal("%s cannot be written", qPrintable(path));
}

} // namespace tests
