#pragma once

#include "models/keyspace/census.h"
#include "models/sessions/session.h"
#include "support/capture.h"
#include "support/proxy.h"

namespace tests {

/// A server with the JSON module's type, and a reader of it. The module is real if `AGENTLENS_JSON_MODULE` names one.
/// Otherwise a document is a hash of one field, and a proxy has `TYPE` and `JSON.GET` answer as the module would.
class AgentServer {
public:
    AgentServer();

    /// Takes `JSON.SET key $ document` too.
    void write(const std::vector<redis::Command>& commands);

    /// With `from` replaced by `to` in every word.
    void load(const QString& capture, const QByteArray& from = {}, const QByteArray& to = {});

    /// Leaves it in `source`.
    const models::Keyspace& census();

    std::vector<models::SessionRef> find(const std::string& id);

    /// All of the first session with this id.
    models::Session read(const std::string& id);

private:
    bool translate(QByteArray& sent);

    QString m_module = qEnvironmentVariable("AGENTLENS_JSON_MODULE");
    QByteArray m_unparsed;

public:
    TestServer server;
    Proxy proxy;
    redis::Connection connection;
    models::Source source;
};

/// A line for each message: its role, its text and the tools that it calls.
QStringList linesOf(const models::Transcript& transcript);

} // namespace tests
