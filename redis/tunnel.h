#pragma once

#include "redis/endpoint.h"

#include <QTemporaryDir>

#include <memory>
#include <mutex>

namespace redis {

/// One login through the system's `ssh`, shared by all connections and threads. Its entrances are Unix sockets in an
/// owner-only folder. It ends with this object or with the process, also when that is killed.
class Tunnel {
public:
    /// The tunnel that is already open, or else a new one, once it has logged in.
    static std::shared_ptr<Tunnel> open(const Ssh& ssh, std::chrono::milliseconds timeout, const std::stop_token& stop);

    explicit Tunnel(Ssh ssh);
    ~Tunnel();

    /// The path of a socket that leads to the endpoint's address, as the SSH host sees it.
    QString entranceTo(const Endpoint& endpoint, std::chrono::milliseconds timeout, const std::stop_token& stop);

    /// What `ssh` has to say about a link that ended before its first answer, if anything.
    std::optional<Failure> whyDropped(const Endpoint& endpoint);

private:
    QString controlPath() const { return m_folder.filePath(u"control"_s); }
    QString writeConfiguration() const;
    void awaitLogin(std::chrono::milliseconds timeout, const std::stop_token& stop);

    /// Also collects what `ssh` has said.
    bool isRunning();
    QString said();

    const Ssh m_ssh;
    QTemporaryDir m_folder;
    int m_lifeline = -1; ///< `ssh` is ended when this closes, and its messages arrive here
    std::mutex m_mutex;
    QByteArray m_said;
    std::timed_mutex m_entrancesMutex;
    std::map<QString, QString> m_entrances;
    int m_entranceCount = 0;
};

} // namespace redis
