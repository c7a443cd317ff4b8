#pragma once

#include "redis/endpoint.h"

#include <QProcess>
#include <QTemporaryDir>

namespace redis {

/// A `redis-server` of our own, on a Unix socket in an owner-only folder. It saves nothing, and ends with this
/// object or with the process, also when that is killed.
class PrivateServer {
public:
    /// Returns once the server listens. `options` are further arguments, such as `--maxmemory 10mb`.
    /// The program is `$AGENTLENS_REDIS_SERVER`, or else `redis-server` on the path.
    explicit PrivateServer(const QStringList& options = {}, const std::stop_token& stop = {});
    ~PrivateServer();

    const Endpoint& endpoint() const { return m_endpoint; }

    /// Removed with the server, and whatever was put in it.
    QString folder() const { return m_folder.path(); }

private:
    void end();

    QTemporaryDir m_folder;
    QProcess m_process;
    Endpoint m_endpoint;
};

} // namespace redis
