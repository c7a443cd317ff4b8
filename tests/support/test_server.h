#pragma once

#include "redis/connection.h"
#include "redis/private_server.h"

namespace tests {

/// A real server for one test, with a writing connection to set it up.
class TestServer {
public:
    explicit TestServer(const QStringList& options = {});

    const redis::Endpoint& endpoint() const { return m_server.endpoint(); }
    QString url() const { return endpoint().url(); }
    redis::Connection& admin() { return m_admin; }

    /// Runs a command that must not fail.
    template <class... Words>
    redis::Reply operator()(const Words&... words)
    {
        return m_admin.call(words...).checked();
    }

    /// Runs commands that must not fail.
    void run(const redis::Pipeline& pipeline);

    /// Makes an existing key look untouched for that long.
    void makeIdle(const std::string& key, std::chrono::seconds idle);

    /// Adds a user with the password "secret" and these ACL rules, and returns the way in as that user.
    redis::Endpoint addUser(const std::string& name, const QString& rules);

    /// How often a command, such as "lrange" or "memory|usage", has run.
    int64_t calls(const std::string& command);

private:
    redis::PrivateServer m_server;
    redis::Connection m_admin;
};

/// A loopback port that was free a moment ago.
quint16 freePort();

/// Likewise, but below those that outgoing connections take, so that it stays free; and so is its cluster bus port.
quint16 portForServer();

/// Runs a program that must succeed.
void runTool(const QString& program, const QStringList& arguments, const QString& folder);

/// For setting a scene. Throws if that takes a minute.
void waitUntil(const char* what, const std::function<bool()>& holds);

} // namespace tests
