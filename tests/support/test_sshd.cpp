#include "support/test_sshd.h"

#include "support/contents.h"
#include "support/test_server.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>

#include <unistd.h>

namespace tests {

TestSshd::TestSshd(const QString& options)
{
    for (const QString& pair : {u"host"_s, u"user"_s, u"stranger"_s})
        runTool(u"ssh-keygen"_s, {u"-q"_s, u"-t"_s, u"ed25519"_s, u"-N"_s, QString(), u"-f"_s, pair}, m_folder.path());
    const quint16 port = portForServer();
    writePrivateFile(path(u"sshd_config"_s), options + uR"(
ListenAddress 127.0.0.1:%2
HostKey %1/host
AuthorizedKeysFile %1/user.pub
AuthenticationMethods publickey
KexAlgorithms curve25519-sha256
MaxSessions 0
PidFile none
StrictModes no
)"_s.arg(m_folder.path())
                                                           .arg(port));
    // This asks to accept any host key, which the program must overrule.
    writePrivateFile(path(u"config"_s), uR"(
Host inner
    ProxyJump bastion
    HostKeyAlias inner
Host * !keyless
    IdentityFile %1/user
Host *
    HostName 127.0.0.1
    Port %2
    HostKeyAlias bastion
    IdentityFile %1/stranger
    IdentitiesOnly yes
    IdentityAgent none
    UserKnownHostsFile %1/known_hosts
    GlobalKnownHostsFile none
    StrictHostKeyChecking no
)"_s.arg(m_folder.path())
                                            .arg(port));
    setKnownHosts(u"bastion,inner"_s, u"host"_s);

    // As root, sshd insists on the empty folder that its service would make.
    if (geteuid() == 0)
        QDir().mkpath(u"/run/sshd"_s);
    m_daemon.emplace(QStandardPaths::findExecutable(u"sshd"_s, {u"/usr/sbin"_s, u"/usr/bin"_s}),
                     QStringList{u"-D"_s, u"-f"_s, path(u"sshd_config"_s), u"-E"_s, path(u"log"_s)}, port);
}

TestSshd::~TestSshd()
{
    redis::closeUnusedTunnels();
    // A client is never told why it was refused: because the account that runs the tests is locked, for instance.
    if (QTest::currentTestFailed() || std::uncaught_exceptions() > 0)
        qInfo("The log of sshd:\n%s", qPrintable(read(u"log"_s)));
}

redis::Endpoint TestSshd::tunnelled(redis::Endpoint endpoint) const
{
    endpoint.ssh = ssh();
    return endpoint;
}

void TestSshd::setKnownHosts(const QString& names, const QString& keyPair) const
{
    writePrivateFile(path(u"known_hosts"_s), names + u' ' + read(keyPair + u".pub"_s));
}

int TestSshd::logins() const
{
    return int(read(u"log"_s).count(u"Accepted publickey"_s));
}

QString TestSshd::read(const QString& file) const
{
    return QString::fromUtf8(contentsOf(path(file)));
}

} // namespace tests
