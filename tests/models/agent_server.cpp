#include "agent_server.h"

namespace tests {

namespace {

/// Takes one whole command off the front of `bytes`, if there is one.
std::optional<redis::Command> takeCommand(QByteArrayView& bytes)
{
    qsizetype at = 0;
    const auto number = [&]() -> qsizetype {
        const qsizetype end = at < bytes.size() ? bytes.indexOf("\r\n", at) : -1;
        if (end < 0)
            return -1;
        const qsizetype value = bytes.sliced(at + 1, end - at - 1).toLongLong();
        at = end + 2;
        return value;
    };
    redis::Command command;
    for (const qsizetype count = number(); std::ssize(command) != count;) {
        const qsizetype length = count < 0 ? -1 : number();
        if (length < 0 || at + length + 2 > bytes.size())
            return std::nullopt;
        command.emplace_back(bytes.data() + at, length);
        at += length + 2;
    }
    bytes = bytes.sliced(at);
    return command;
}

} // namespace

AgentServer::AgentServer()
    : server(m_module.isEmpty() ? QStringList() : QStringList{u"--loadmodule"_s, m_module}),
      proxy(server.endpoint(), [this](QByteArray& sent) { return translate(sent); }),
      connection(m_module.isEmpty() ? proxy.endpoint() : server.endpoint()),
      source{models::Layouts::builtIn(), std::make_shared<const redis::ServerInfo>(redis::readServerInfo(connection))}
{
}

bool AgentServer::translate(QByteArray& sent)
{
    constexpr std::string_view typeScript = "local t = redis.call('TYPE', KEYS[1]) "
                                            "if t.ok == 'hash' and redis.call('HEXISTS', KEYS[1], '@json') == 1 "
                                            "then t.ok = 'ReJSON-RL' end return t";
    QByteArrayView rest = m_unparsed.append(sent);
    redis::Pipeline translated;
    while (const std::optional<redis::Command> command = takeCommand(rest)) {
        if (command->front() == "TYPE")
            translated.add("EVAL", typeScript, 1, command->back());
        else if (command->front() == "JSON.GET")
            translated.add("HGET", command->back(), "@json");
        else
            translated.add(*command);
    }
    m_unparsed = rest.toByteArray();
    sent = QByteArray::fromStdString(translated.bytes());
    return true;
}

void AgentServer::write(const std::vector<redis::Command>& commands)
{
    redis::Pipeline pipeline;
    for (const redis::Command& command : commands) {
        if (command.front() == "JSON.SET" && m_module.isEmpty())
            pipeline.add("HSET", command[1], "@json", command[3]);
        else
            pipeline.add(command);
    }
    server.run(pipeline);
}

void AgentServer::load(const QString& capture, const QByteArray& from, const QByteArray& to)
{
    std::vector<redis::Command> commands = readCapture(capture);
    for (redis::Command& command : commands) {
        for (std::string& word : command)
            word = from.isEmpty() ? word : QByteArray::fromStdString(word).replace(from, to).toStdString();
    }
    write(commands);
}

const models::Keyspace& AgentServer::census()
{
    source.keyspace = models::takeCensus(connection, source.layouts, {.clocks = source.clocks});
    return *source.keyspace;
}

std::vector<models::SessionRef> AgentServer::find(const std::string& id)
{
    return models::findSessions(connection, source, id, models::Lookup::Thorough);
}

models::Session AgentServer::read(const std::string& id)
{
    const std::vector<models::SessionRef> found = find(id);
    return found.empty() ? models::Session()
                         : readSession(connection, source, models::SessionRequest::whole(found.front()));
}

QStringList linesOf(const models::Transcript& transcript)
{
    QStringList lines;
    for (const auto& entry : transcript.entries) {
        for (const models::Message& message : entry->messages) {
            lines += toText(models::roleName(message.role)) + u": "_s + message.text;
            for (const models::ToolCall& call : message.calls)
                lines.last() += u" →"_s + call.name;
        }
    }
    return lines;
}

} // namespace tests
