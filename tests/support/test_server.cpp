#include "support/test_server.h"

#include "redis/server_info.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QTcpServer>

namespace tests {

TestServer::TestServer(const QStringList& options)
    : m_server(options), m_admin({.socketPath = endpoint().socketPath, .isOneNode = true}, redis::Access::Write)
{
}

void TestServer::run(const redis::Pipeline& pipeline)
{
    for (const redis::Reply& reply : m_admin.run(pipeline))
        reply.checked();
}

void TestServer::makeIdle(const std::string& key, std::chrono::seconds idle)
{
    const int64_t left = std::max<int64_t>((*this)("PTTL", key).integer, 0);
    (*this)("RESTORE", key, left, (*this)("DUMP", key).string, "REPLACE", "IDLETIME", idle.count());
}

redis::Endpoint TestServer::addUser(const std::string& name, const QString& rules)
{
    redis::Command command{"ACL", "SETUSER", name, "on", ">secret"};
    for (const QString& rule : rules.split(u' '))
        command.push_back(rule.toStdString());
    (*this)(command);
    redis::Endpoint asUser = endpoint();
    asUser.user = toText(name);
    asUser.password = u"secret"_s;
    return asUser;
}

int64_t TestServer::calls(const std::string& command)
{
    const QString stats = toText(redis::Info((*this)("INFO", "commandstats")).text("cmdstat_" + command));
    return stats.section(u',', 0, 0).section(u'=', 1).toLongLong();
}

quint16 portForServer()
{
    constexpr quint16 clusterBusOffset = 10'000;
    while (true) {
        const auto port = quint16(QRandomGenerator::system()->bounded(11'000, 21'000));
        if (QTcpServer().listen(QHostAddress::LocalHost, port) &&
            QTcpServer().listen(QHostAddress::LocalHost, port + clusterBusOffset))
            return port;
    }
}

void runTool(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("%s failed: %s %s", qPrintable(program), qPrintable(process.errorString()),
               process.readAllStandardError().constData());
}

void waitUntil(const char* what, const std::function<bool()>& holds)
{
    for (const QDeadlineTimer deadline(60s); !holds(); redis::pause(20ms, {})) {
        if (deadline.hasExpired())
            throw redis::Failure(redis::Cause::TimedOut, u"Waited in vain until "_s + QString::fromUtf8(what));
    }
}

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

} // namespace tests
