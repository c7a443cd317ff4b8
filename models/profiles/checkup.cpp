#include "models/profiles/checkup.h"

#include "models/common/cells.h"
#include "redis/phrases.h"

namespace models {

namespace {

using CheckOutcome = CheckStep::Outcome;

constexpr auto checkupKey = "agentlens:probe";

std::vector<CheckStep> stepsOfWayIn(const redis::Endpoint& endpoint)
{
    std::vector<CheckStep> steps;
    const auto add = [&](const char* id, const QString& title, const QString& ifPassed) {
        steps.push_back({id, title, CheckOutcome::Passed, ifPassed});
    };
    if (endpoint.ssh)
        add("tunnel", Tr::tr("SSH tunnel"), Tr::tr("Open through %1.").arg(endpoint.ssh->destination));
    add("address", Tr::tr("Address"), Tr::tr("%1 answers.").arg(endpoint.place()));
    if (endpoint.tls)
        add("tls", u"TLS"_s, Tr::tr("The certificate's issuer and name are verified."));
    if (endpoint.sentinel)
        add("sentinel", u"Sentinel"_s, Tr::tr("The primary of %1 is found.").arg(endpoint.sentinel->primaryName));
    add("login", Tr::tr("Login"),
        endpoint.user.isEmpty() && endpoint.password.isEmpty()
            ? Tr::tr("None is needed.")
            : Tr::tr("Logged in as %1.").arg(endpoint.user.isEmpty() ? u"default"_s : endpoint.user));
    add("rights", Tr::tr("Rights"), {});
    return steps;
}

std::string stepThatFailed(const redis::Failure& failure)
{
    using Stage = redis::Failure::Step;
    const std::map<Stage, std::string> ids{
        {Stage::Tunnel, "tunnel"}, {Stage::Tls, "tls"}, {Stage::Sentinel, "sentinel"}, {Stage::Login, "login"}};
    return ids.contains(failure.step) ? ids.at(failure.step) : "address";
}

void failAt(Checkup& checkup, const std::string& id, const redis::Failure& failure)
{
    checkup.failure = failure;
    auto step = std::ranges::find(checkup.steps, id, &CheckStep::id);
    if (step == checkup.steps.end())
        step = std::ranges::find(checkup.steps, "address", &CheckStep::id);
    step->outcome = CheckOutcome::Failed;
    step->detail = failure.text();
    // Certificate files are read before anything is reached.
    const bool isFirst = failure.step == redis::Failure::Step::Tls && failure.cause == redis::Cause::BadInput;
    for (auto other = isFirst ? checkup.steps.begin() : step; other != checkup.steps.end(); ++other) {
        if (other != step)
            *other = {other->id, other->title};
    }
}

bool refusesTheKey(const redis::Reply& reply)
{
    return reply.isError("NOPERM") && reply.string.find("to access") != std::string::npos;
}

/// Why the command itself is refused; nothing if it is only the made-up key or arguments that are.
QString whyRefused(const redis::Reply& reply, const QString& command)
{
    if (reply.isError("NOPERM") && !refusesTheKey(reply))
        return Tr::tr("This user may not run %1.").arg(command);
    const QString error = reply.isError() ? toText(reply.string).toLower() : QString();
    const bool isUnknown = std::ranges::any_of(std::array{u"unknown", u"not supported", u"not allowed", u"unsupported"},
                                               [&](QStringView words) { return error.contains(words); });
    return isUnknown ? Tr::tr("This server has no %1.").arg(command) : QString();
}

void tryReads(redis::Connection& connection, const redis::ServerInfo& server, std::vector<Unavailable>& unavailable)
{
    struct Read {
        redis::Command words;
        size_t nameLength;
        QString gives;
    };
    const std::vector<Read> reads{
        {{"SCAN", "0", "COUNT", "1"}, 1, Tr::tr("Lists of keys and sessions (they still open by their full name)")},
        {{"TYPE", checkupKey}, 1, Tr::tr("Types and values")},
        {{"PTTL", checkupKey}, 1, Tr::tr("Expiry times")},
        {{"GETRANGE", checkupKey, "0", "0"}, 1, Tr::tr("The content of strings")},
        {{"LRANGE", checkupKey, "0", "0"}, 1, Tr::tr("The content of lists")},
        {{"HSCAN", checkupKey, "0"}, 1, Tr::tr("The content of hashes")},
        {{"MEMORY", "USAGE", checkupKey}, 2, Tr::tr("Sizes in bytes")},
        {{"OBJECT", "ENCODING", checkupKey}, 2, Tr::tr("Encodings")},
        {{"OBJECT", "IDLETIME", checkupKey}, 2, Tr::tr("Idle times")},
        {{"INFO", "server"}, 1, Tr::tr("The version, memory in use and health figures")},
        {{"CONFIG", "GET", "maxmemory"}, 2, Tr::tr("The server's encoding limits (the defaults are assumed)")},
        {{"SLOWLOG", "GET", "1"}, 2, Tr::tr("Slow commands")},
        {{"CLIENT", "LIST", "ID", "1"}, 2, Tr::tr("Connected clients")}};
    bool isKeyRefused = false;
    for (const Read& read : reads) {
        const redis::Reply reply = connection.call(read.words);
        const QString name = toText(read.nameLength == 1 ? read.words[0] : read.words[0] + ' ' + read.words[1]);
        if (const QString why = whyRefused(reply, name); !why.isEmpty())
            unavailable.push_back({read.gives, why});
        isKeyRefused |= refusesTheKey(reply);
    }
    if (isKeyRefused)
        unavailable.push_back({Tr::tr("Some of the keys"), Tr::tr("This user is limited to certain key patterns.")});
    if (!server.keepsIdleClocks)
        unavailable.push_back({Tr::tr("Reading a value without resetting its idle time"),
                               Tr::tr("That needs Redis 7.2 or later, and the right to run CLIENT NO-TOUCH.")});
}

/// Why nothing can be changed, if so. The server checks rights as it queues a command, and the queue is then dropped.
/// Even if one of these did run, it would change nothing on a key that is not there.
std::optional<Unavailable> tryWrites(const redis::Endpoint& node, const std::stop_token& stop)
{
    const std::vector<redis::Command> writes{
        {"EVAL", "return 0", "0"},         {"UNLINK", checkupKey},
        {"RESTORE", checkupKey, "0", "x"}, {"PEXPIREAT", checkupKey, "99999999999999"},
        {"PERSIST", checkupKey},           {"LTRIM", checkupKey, "0", "-1"}};
    redis::Connection connection(node, redis::Access::Write);
    connection.setStop(stop);
    const QString changes = Tr::tr("Changes and their undo");
    QStringList refused;
    for (const redis::Command& write : writes) {
        // Alone, since after a refused MULTI the command would run.
        if (const redis::Reply begun = connection.call("MULTI"); begun.isError())
            return Unavailable{changes, whyRefused(begun, u"MULTI"_s) + u' ' +
                                            Tr::tr("Without it, the other rights to change cannot be tried.")};
        const redis::Replies replies = connection.run(redis::Pipeline().add(write).add("DISCARD"));
        if (replies.back().isError())
            connection.close();
        if (replies.front().isError("READONLY"))
            return Unavailable{changes, Tr::tr("This server is a replica, which only mirrors another.")};
        if (!whyRefused(replies.front(), {}).isEmpty())
            refused += toText(write.front());
    }
    if (refused.isEmpty())
        return std::nullopt;
    return Unavailable{refused.size() == qsizetype(writes.size()) ? changes : Tr::tr("Some changes, or their undo"),
                       Tr::tr("The server refuses this user %1.").arg(commaList(refused))};
}

/// Returns what the server is.
QString tryRights(redis::Connection& connection, bool mayAct, std::vector<Unavailable>& unavailable)
{
    const redis::ServerInfo server = redis::readServerInfo(connection);
    const redis::Topology topology = connection.topology();
    if (!topology.whyIncomplete.isEmpty())
        unavailable.push_back({Tr::tr("A complete scan"), topology.whyIncomplete});
    // In a cluster, one node that answers is tried: the made-up key may belong to another that does not.
    redis::Endpoint tried = connection.endpoint();
    for (const redis::Node& node : topology.nodes) {
        redis::Connection toNode(node.endpoint);
        toNode.setStop(connection.stop());
        if (const auto opened = redis::attempt([&] { toNode.open(); }); !opened)
            unavailable.push_back({Tr::tr("The keys on %1").arg(node.address), opened.failure().text()});
        else if (topology.isCluster)
            tried = node.endpoint;
    }
    redis::Connection reader(tried);
    reader.setStop(connection.stop());
    tryReads(reader, server, unavailable);
    if (std::ranges::any_of(topology.nodes, &redis::Node::isReplica))
        unavailable.push_back({Tr::tr("True idle times"), replicaCaveat()});
    else if (connection.endpoint().readsFromReplicas)
        unavailable.push_back({Tr::tr("Reading from replicas"),
                               Tr::tr("No cluster or sentinel names one that can be read, so the server itself is.")});
    if (!mayAct)
        unavailable.push_back({Tr::tr("Changes and their undo"), Tr::tr("This connection is marked as support only.")});
    else if (const std::optional<Unavailable> changes = tryWrites(tried, connection.stop()))
        unavailable.push_back(*changes);
    return topology.isCluster
               ? Tr::tr("A cluster of %1 with %2 primaries").arg(server.product()).arg(topology.nodes.size())
               : server.product();
}

} // namespace

QString CheckStep::outcomeText() const
{
    return std::array{Tr::tr("OK", "a check passed"), Tr::tr("Limited"), Tr::tr("Failed"), Tr::tr("Not tried")}.at(
        size_t(outcome));
}

QString Checkup::verdict() const
{
    return failure               ? Tr::tr("The connection does not work.")
           : unavailable.empty() ? Tr::tr("The connection works, and everything is available.")
                                 : Tr::tr("The connection works, with some limits.");
}

QString Checkup::text() const
{
    constexpr int columnWidth = 11;
    QStringList lines;
    for (const CheckStep& step : steps)
        lines += u"%1 %2 %3"_s
                     .arg(paddedToCells(step.title, columnWidth), paddedToCells(step.outcomeText(), columnWidth),
                          step.detail)
                     .trimmed();
    if (!unavailable.empty())
        lines << QString() << Tr::tr("Unavailable:");
    for (const Unavailable& item : unavailable)
        lines += u"  "_s + captioned(item.what, item.why);
    return (lines << QString() << verdict()).join(u'\n');
}

Checkup checkConnection(const Login& login, bool mayAct, const std::stop_token& stop)
{
    Checkup checkup{stepsOfWayIn(login.endpoint)};
    redis::Connection connection(login.endpoint);
    connection.setStop(stop);
    if (const auto opened = redis::attempt([&] { connection.open(); }); !opened) {
        failAt(checkup, stepThatFailed(opened.failure()), login.explained(opened.failure()));
    } else if (const auto product =
                   redis::attempt([&] { return tryRights(connection, mayAct, checkup.unavailable); })) {
        const bool isWhole = checkup.unavailable.empty();
        checkup.steps.back().outcome = isWhole ? CheckOutcome::Passed : CheckOutcome::Limited;
        checkup.steps.back().detail =
            (isWhole ? Tr::tr("%1, with all that Agent Lens uses.") : Tr::tr("%1, with the limits below."))
                .arg(*product);
    } else {
        failAt(checkup, "rights", product.failure());
    }
    redis::throwIfStopped(stop);
    return checkup;
}

} // namespace models
