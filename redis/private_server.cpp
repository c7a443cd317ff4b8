#include "redis/private_server.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QScopeGuard>
#include <QStandardPaths>

namespace redis {

namespace {

// However this process ends, its pipe to the shell closes, and the shell then ends the server and tidies up.
constexpr auto keeperScript = uR"(
folder=$1; shift
trap '' HUP INT TERM
exec 3<&0
"$@" & server=$!
{ read -r _ <&3; kill -KILL "$server"; } >/dev/null 2>&1 & watcher=$!
wait "$server" 2>/dev/null
kill -KILL "$watcher" 2>/dev/null
rm -rf "$folder"
)";

bool isListening(const QString& socketPath)
{
    QLocalSocket socket;
    socket.connectToServer(socketPath);
    return socket.waitForConnected(100);
}

} // namespace

PrivateServer::PrivateServer(const QStringList& options, const std::stop_token& stop)
    : m_folder(QDir::temp().filePath(u"agentlens-XXXXXX"_s))
{
    const QString name = qEnvironmentVariable("AGENTLENS_REDIS_SERVER", u"redis-server"_s);
    const QString program = QStandardPaths::findExecutable(name);
    if (program.isEmpty())
        throw Failure(Cause::NotFound, Tr::tr("The program %1 was not found.").arg(name),
                      Tr::tr("Install it; on Debian, with: apt install redis-server"));
    if (!m_folder.isValid())
        throw Failure(Cause::Storage, Tr::tr("No temporary folder could be made: %1.").arg(m_folder.errorString()));

    m_endpoint.socketPath = m_folder.filePath(u"redis.sock"_s);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.start(u"sh"_s,
                    QStringList{u"-c"_s, QString::fromUtf16(keeperScript), u"agentlens-server"_s, m_folder.path(),
                                program, u"--port"_s, u"0"_s, u"--unixsocket"_s, m_endpoint.socketPath, u"--dir"_s,
                                m_folder.path(), u"--save"_s, QString(), u"--loglevel"_s, u"warning"_s} +
                        options);
    auto ender = qScopeGuard([this] { end(); });
    for (const QDeadlineTimer deadline(20s); !isListening(m_endpoint.socketPath);) {
        throwIfStopped(stop);
        m_process.waitForFinished(5);
        if (m_process.state() == QProcess::NotRunning || deadline.hasExpired())
            throw Failure(Cause::Server,
                          Tr::tr("%1 did not start: %2").arg(name, QString::fromUtf8(m_process.readAll()).trimmed()));
    }
    ender.dismiss();
}

PrivateServer::~PrivateServer()
{
    end();
}

void PrivateServer::end()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

} // namespace redis
