#include "redis/tunnel.h"

#include "redis/connection.h"
#include "redis/sockets.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace redis {

namespace {

// However this process ends, the lifeline closes. The shell then tidies up and ends its own process group, which
// holds ssh and its jump hosts' helpers.
constexpr auto tunnelKeeper = uR"(
folder=$1; shift
exec 3<&0
finish() { rm -rf "$folder"; kill -TERM -$$; }
{ read -r _ <&3; finish; } >/dev/null 2>&1 &
{ "$@" 3<&-; finish; } &
)";

struct OpenTunnels {
    struct Entry {
        Ssh ssh;
        std::weak_ptr<Tunnel> tunnel;
        std::shared_ptr<Tunnel> kept; ///< between connections, once it has logged in
    };
    std::mutex mutex;
    std::vector<Entry> all;
};

OpenTunnels& openTunnels()
{
    static OpenTunnels tunnels;
    return tunnels;
}

Failure tunnelFailure(Cause cause, const QString& message, const QString& advice = {})
{
    return Failure(cause, message, advice).at(Failure::Step::Tunnel);
}

/// A socket's path must be short, and ssh gives spaces, colons and percent signs a meaning.
QString tunnelFolderPattern()
{
    static const QRegularExpression plain(uR"(^[\w/.-]{1,55}$)"_s);
    return (QDir::tempPath().contains(plain) ? QDir::tempPath() : u"/tmp"_s) + u"/agentlens-ssh-XXXXXX"_s;
}

QString sshProgram()
{
    QString program = QStandardPaths::findExecutable(u"ssh"_s);
    if (program.isEmpty())
        throw tunnelFailure(Cause::NotFound, Tr::tr("The program %1 was not found.").arg(u"ssh"),
                            Tr::tr("Install it; on Debian, with: apt install openssh-client"));
    return program;
}

void checkSsh(const Ssh& ssh)
{
    // ssh puts the user and host into the shell commands of its configuration, so they hold no shell syntax.
    static const QRegularExpression destination(
        uR"(\A(ssh://)?(\w[\w.+@-]*@)?(\w[\w.+-]*|[\da-fA-F:]+|\[[\da-fA-F:]+\])(?(1)(:\d+)?)\z)"_s);
    if (!ssh.destination.contains(destination))
        throw tunnelFailure(Cause::BadInput, Tr::tr("That is not an SSH destination."),
                            Tr::tr("Give user@host, ssh://user@host:port, or a name from your SSH configuration."));
    for (const QString& path : {ssh.identityFile, ssh.configFile}) {
        if (QFile file(fullPath(path)); !path.isEmpty() && !file.open(QIODevice::ReadOnly))
            throw tunnelFailure(Cause::BadInput, Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()),
                                Tr::tr("Check its path and permissions."));
    }
}

/// Runs a shell in a session of its own, where ssh finds no terminal to ask on, and returns the other end of its
/// input and output. `QProcess` is of no use here: it is bound to one thread.
int startKeeper(const QStringList& arguments)
{
    std::vector<QByteArray> words;
    std::vector<char*> pointers;
    words.reserve(size_t(arguments.size()));
    for (const QString& argument : arguments)
        pointers.push_back(words.emplace_back(argument.toLocal8Bit()).data());
    pointers.push_back(nullptr);

    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw tunnelFailure(Cause::Unreachable, Tr::tr("ssh could not be started: %1.").arg(qt_error_string()));
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_adddup2(&streams, ends[1], stream);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    // It must be able to end, whatever this process does with signals.
    sigset_t handling;
    sigemptyset(&handling);
    posix_spawnattr_setsigmask(&attributes, &handling);
    sigaddset(&handling, SIGTERM);
    posix_spawnattr_setsigdefault(&attributes, &handling);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    pid_t shell = 0;
    const int error = posix_spawn(&shell, "/bin/sh", &streams, &attributes, pointers.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        throw tunnelFailure(Cause::Unreachable, Tr::tr("ssh could not be started: %1.").arg(qt_error_string(error)));
    }
    waitpid(shell, nullptr, 0);
    return ends[0];
}

/// The SSH host can write here too, so it is kept short and printable.
QString lastWordsOf(const QString& said)
{
    QStringList lines = said.split(u'\n', Qt::SkipEmptyParts);
    lines = lines.mid(std::max<qsizetype>(lines.size() - 2, 0));
    return escaped(lines.join(u' ').simplified().right(300).toStdString());
}

Failure sshLoginFailure(const Ssh& ssh, const QString& said)
{
    const QString byHand =
        ssh.configFile.isEmpty() ? u"ssh "_s + ssh.destination : u"ssh -F %1 %2"_s.arg(ssh.configFile, ssh.destination);
    // It may be a jump host's key that is wrong.
    static const QRegularExpression keyOwner(uR"([Hh]ost key (?:is known )?for (\S+))"_s);
    const QRegularExpressionMatch owner = keyOwner.match(said);
    const QString host = owner.hasMatch() ? lastWordsOf(owner.captured(1)) : ssh.destination;
    if (said.contains(u"IDENTIFICATION HAS CHANGED") || said.contains(u"REVOKED HOST KEY"))
        return tunnelFailure(
            Cause::Untrusted, Tr::tr("The SSH host key of %1 has changed, so somebody may be listening in.").arg(host),
            Tr::tr("Ask whoever runs that host. If they did replace its key, run \"%1\" in a terminal, "
                   "which says how to remove the old one.")
                .arg(byHand));
    if (said.contains(u"Host key verification failed"))
        return tunnelFailure(
            Cause::Untrusted, Tr::tr("The SSH host key of %1 is not known yet.").arg(host),
            Tr::tr("Run \"%1\" once in a terminal, and accept the key if its fingerprint is right.").arg(byHand));
    if (said.contains(u"Permission denied (") || said.contains(u"Too many authentication failures"))
        return tunnelFailure(Cause::Denied, Tr::tr("The SSH login to %1 was refused.").arg(ssh.destination),
                             Tr::tr("Check the user and the key. SSH passwords are not asked for, and a key with a "
                                    "passphrase must be in your agent (ssh-add)."));
    return tunnelFailure(Cause::Unreachable,
                         Tr::tr("The SSH tunnel through %1 failed: %2").arg(ssh.destination, lastWordsOf(said)),
                         Tr::tr("Check that \"%1\" works in a terminal.").arg(byHand));
}

} // namespace

std::shared_ptr<Tunnel> Tunnel::open(const Ssh& ssh, std::chrono::milliseconds timeout, const std::stop_token& stop)
{
    OpenTunnels& tunnels = openTunnels();
    std::unique_lock lock(tunnels.mutex);
    std::erase_if(tunnels.all, [](const OpenTunnels::Entry& entry) {
        const std::shared_ptr<Tunnel> known = entry.tunnel.lock();
        // The keeper removes the folder a moment before it ends.
        return !known || !known->isRunning() || !QFileInfo::exists(known->m_folder.path());
    });
    const auto found = std::ranges::find(tunnels.all, ssh, &OpenTunnels::Entry::ssh);
    std::shared_ptr<Tunnel> tunnel = found == tunnels.all.end() ? nullptr : found->tunnel.lock();
    if (!tunnel) {
        tunnel = std::make_shared<Tunnel>(ssh);
        tunnels.all.push_back({ssh, tunnel});
    }
    lock.unlock();

    // The last to give up on a login ends it.
    tunnel->awaitLogin(timeout, stop);
    lock.lock();
    for (OpenTunnels::Entry& entry : tunnels.all) {
        if (entry.tunnel.lock() == tunnel)
            entry.kept = tunnel;
    }
    return tunnel;
}

void closeUnusedTunnels()
{
    const std::scoped_lock lock(openTunnels().mutex);
    for (OpenTunnels::Entry& entry : openTunnels().all)
        entry.kept.reset();
}

Tunnel::Tunnel(Ssh ssh) : m_ssh(std::move(ssh)), m_folder(tunnelFolderPattern())
{
    checkSsh(m_ssh);
    QStringList words{u"sh"_s,
                      u"-c"_s,
                      QString::fromUtf16(tunnelKeeper),
                      u"agentlens-tunnel"_s,
                      m_folder.path(),
                      sshProgram(),
                      u"-N"_s,
                      u"-F"_s,
                      writeConfiguration(),
                      u"-S"_s,
                      controlPath()};
    for (const char* option :
         {"ControlMaster=yes", "ControlPersist=no", "ForkAfterAuthentication=no", "ClearAllForwardings=yes",
          "StreamLocalBindMask=0177", "PermitLocalCommand=no", "LogLevel=INFO"})
        words << u"-o"_s << QString::fromLatin1(option);
    if (!m_ssh.identityFile.isEmpty())
        words << u"-i"_s << fullPath(m_ssh.identityFile);
    m_lifeline = startKeeper(words << u"--"_s << m_ssh.destination);
    m_folder.setAutoRemove(false);
}

Tunnel::~Tunnel()
{
    close(m_lifeline);
}

/// Unlike options on the command line, a file reaches the jump hosts too. The first value of each option counts.
QString Tunnel::writeConfiguration() const
{
    QByteArray text = "StrictHostKeyChecking yes\nNoHostAuthenticationForLocalhost no\nBatchMode yes\n";
    bool isWritten = m_folder.isValid();
    if (m_ssh.configFile.isEmpty()) {
        text += "Include ~/.ssh/config\nInclude /etc/ssh/ssh_config\n";
    } else {
        // Include takes a pattern, which a link spares us from quoting.
        const QString link = m_folder.filePath(u"included"_s);
        isWritten = isWritten && QFile::link(fullPath(m_ssh.configFile), link);
        text += "Include " + link.toLocal8Bit() + '\n';
    }
    text += "ServerAliveInterval 5\n";
    QFile file(m_folder.filePath(u"config"_s));
    if (!isWritten || !file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.flush())
        throw tunnelFailure(Cause::Storage, Tr::tr("No temporary folder could be made for the SSH tunnel."));
    return file.fileName();
}

void Tunnel::awaitLogin(std::chrono::milliseconds timeout, const std::stop_token& stop)
{
    for (const QDeadlineTimer deadline(timeout); !QFileInfo::exists(controlPath()); pause(10ms, stop)) {
        if (!isRunning())
            throw sshLoginFailure(m_ssh, said());
        if (deadline.hasExpired())
            throw tunnelFailure(Cause::TimedOut, Tr::tr("The SSH login to %1 timed out.").arg(m_ssh.destination),
                                Tr::tr("Check the address, and that no firewall or missing VPN is in the way."));
    }
}

bool Tunnel::isRunning()
{
    constexpr qsizetype keptBytes = 16 << 10;
    const std::scoped_lock lock(m_mutex);
    std::array<char, 4096> buffer;
    ssize_t length = 0;
    while ((length = recv(m_lifeline, buffer.data(), buffer.size(), MSG_DONTWAIT)) > 0)
        m_said = m_said.append(buffer.data(), length).right(keptBytes);
    return length < 0 && (errno == EAGAIN || errno == EINTR);
}

QString Tunnel::said()
{
    const std::scoped_lock lock(m_mutex);
    return QString::fromLocal8Bit(std::as_const(m_said));
}

QString Tunnel::entranceTo(const Endpoint& endpoint, std::chrono::milliseconds timeout, const std::stop_token& stop)
{
    // A cluster or sentinel chooses this text, and ssh would expand variables in it.
    static const QRegularExpression plain(uR"(\A(/[^:$\\\[\]]+|[\w.-]+:\d+|\[[\w:.%]+\]:\d+)\z)"_s);
    const QString target = endpoint.place();
    if (!target.contains(plain))
        throw Failure(Cause::BadInput, Tr::tr("SSH cannot forward to %1.").arg(escaped(target.toStdString())))
            .at(Failure::Step::Address);

    std::unique_lock lock(m_entrancesMutex, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + waitSlice))
        throwIfStopped(stop);
    if (const auto known = m_entrances.find(target); known != m_entrances.end())
        return known->second;

    const QString path = m_folder.filePath(QString::number(++m_entranceCount));
    QProcess request;
    request.setProcessChannelMode(QProcess::MergedChannels);
    request.start(sshProgram(), {u"-F"_s, u"none"_s, u"-S"_s, controlPath(), u"-O"_s, u"forward"_s, u"-L"_s,
                                 path + u':' + target, u"tunnel"_s});
    const auto ender = qScopeGuard([&] {
        request.kill();
        request.waitForFinished();
    });
    for (const QDeadlineTimer deadline(timeout); request.state() != QProcess::NotRunning && !deadline.hasExpired();) {
        throwIfStopped(stop);
        request.waitForFinished(int(waitSlice.count()));
    }
    if (!QFileInfo::exists(path))
        throw sshLoginFailure(m_ssh, said() + QString::fromLocal8Bit(request.readAll()));
    return m_entrances[target] = path;
}

std::optional<Failure> Tunnel::whyDropped(const Endpoint& endpoint)
{
    if (!isRunning())
        return sshLoginFailure(m_ssh, said());
    static const QRegularExpression refusal(uR"(open failed: ([^\r\n]*))"_s);
    QRegularExpressionMatch match;
    {
        // Each such line explains one link.
        const std::scoped_lock lock(m_mutex);
        const QString text = QString::fromLocal8Bit(std::as_const(m_said));
        match = refusal.match(text);
        m_said = text.mid(match.hasMatch() ? match.capturedEnd() : 0).toLocal8Bit();
    }
    if (!match.hasMatch())
        return std::nullopt;
    if (match.captured(1).contains(u"administratively prohibited"))
        return tunnelFailure(
            Cause::Denied,
            Tr::tr("The SSH host %1 does not allow forwarding to %2.").arg(m_ssh.destination, endpoint.place()),
            Tr::tr("Ask whoever runs it to allow that (AllowTcpForwarding, PermitOpen)."));
    return Failure(Cause::Unreachable,
                   Tr::tr("The SSH host %1 could not reach %2: %3.")
                       .arg(m_ssh.destination, endpoint.place(), lastWordsOf(match.captured(1))),
                   Tr::tr("Give the address as that host sees it, and check that Redis is running there."))
        .at(Failure::Step::Address);
}

} // namespace redis
