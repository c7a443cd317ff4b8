#pragma once

#include "redis/endpoint.h"
#include "support/daemon.h"

#include <QTemporaryDir>

namespace tests {

/// A real `sshd` on loopback that only forwards, with keys, a client configuration and known hosts of its own.
class TestSshd {
public:
    /// `options` are further lines of its configuration.
    explicit TestSshd(const QString& options = {});
    ~TestSshd();

    /// The configuration names it "bastion", and also "inner", which is reached with "bastion" as its jump host.
    redis::Ssh ssh(const QString& destination = u"bastion"_s) const { return {destination, {}, path(u"config"_s)}; }

    redis::Endpoint tunnelled(redis::Endpoint endpoint) const;

    /// Of "config", "known_hosts", or the key pairs "host", "user" and "stranger", whom it does not let in.
    QString path(const QString& file) const { return m_folder.filePath(file); }

    /// Has the client believe that these names have the key of that pair, and know no others.
    void setKnownHosts(const QString& names, const QString& keyPair) const;

    int logins() const;

private:
    QString read(const QString& file) const;

    QTemporaryDir m_folder;
    std::optional<Daemon> m_daemon;
};

} // namespace tests
