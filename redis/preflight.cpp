#include "redis/preflight.h"

#include "redis/guarded_writes.h"

namespace redis {

namespace {

/// A call that gets as far as the server's check of rights. On an absent key it changes nothing, unless it `creates`.
struct Trial {
    Command words;
    bool creates = false;
};

Trial trialOf(std::string_view command, const std::string& absent)
{
    const std::string name(command);
    if (name == "EVAL" || name == "EVALSHA")
        return {{name, "return 0", "1", absent}};
    if (name == "RENAMENX")
        return {{name, absent, absent}};
    if (name == "XGROUP")
        return {{name, "CREATE", absent, "g", "0"}};
    if (name == "RPUSH" || name == "LPUSH" || name == "SADD")
        return {{name, absent, "x"}, true};

    static const std::map<std::string_view, Command> arguments{{"PEXPIREAT", {"1"}},
                                                               {"PEXPIRE", {"1"}},
                                                               {"RESTORE", {"0", "x"}},
                                                               {"SET", {"x", "XX"}},
                                                               {"LTRIM", {"0", "-1"}},
                                                               {"LREM", {"0", "x"}},
                                                               {"LSET", {"0", "x"}},
                                                               {"HDEL", {"x"}},
                                                               {"LINSERT", {"AFTER", "x", "x"}},
                                                               {"SREM", {"x"}},
                                                               {"ZREM", {"x"}},
                                                               {"XTRIM", {"MINID", "0"}},
                                                               {"HSET", {"x", "x", "x"}},
                                                               {"ZADD", {"x", "x"}},
                                                               {"XADD", {"0-0", "x", "x"}},
                                                               {"XSETID", {"0"}},
                                                               {"XCLAIM", {"g", "c", "0", "0"}}};
    Trial trial{{name, absent}};
    if (const auto found = arguments.find(command); found != arguments.end())
        trial.words.insert(trial.words.end(), found->second.begin(), found->second.end());
    return trial;
}

/// What the server says to queueing `command` in a transaction that is then dropped; nothing if it allows none.
std::optional<Reply> queuedOnly(Connection& connection, const Command& command)
{
    // Alone, since after a refused MULTI the command would run.
    if (connection.call("MULTI").isError())
        return std::nullopt;
    Replies replies = connection.run(Pipeline().add(command).add("DISCARD"));
    if (replies.back().isError())
        connection.close();
    return std::move(replies.front());
}

Failure replicaFailure(const Connection& connection, const ServerInfo& server)
{
    const std::string primary = server.info.text("master_host");
    return {
        Cause::Denied,
        Tr::tr("%1 is a replica, which only mirrors another server.").arg(connection.endpoint().address()),
        primary.empty()
            ? Tr::tr("Connect to its primary.")
            : Tr::tr("Connect to its primary, %1:%2.").arg(escaped(primary), escaped(server.info.text("master_port")))};
}

} // namespace

bool isOutOfMemory(const ServerInfo& server)
{
    const int64_t limit = server.info.number("maxmemory").value_or(0);
    return limit > 0 && server.info.number("used_memory").value_or(0) >= limit;
}

QStringList refusedCommands(Connection& connection, const ServerInfo& server, const std::string& key,
                            const CommandNames& commands)
{
    // Also one that takes writes: its next full sync would wipe them out.
    if (server.info.text("role") == "slave")
        throw replicaFailure(connection, server);

    const std::string absent = siblingKey(Slots::Matter, key, "agentlens-trial-" + std::to_string(now()));
    QStringList refused;
    for (const std::string_view command : commands) {
        Trial trial = trialOf(command, absent);
        Reply reply =
            trial.creates ? queuedOnly(connection, trial.words).value_or(Reply()) : connection.call(trial.words);
        if (reply.isError("NOPERM")) {
            // The user's key patterns may cover the key itself but no longer name.
            std::ranges::replace(trial.words, absent, key);
            reply = queuedOnly(connection, trial.words).value_or(reply);
        }
        if (reply.isError("READONLY"))
            throw replicaFailure(connection, server);
        if (const auto writable = attempt([&] { guarded::throwIfUnwritable(reply); }); !writable)
            throw Failure(Cause::Denied, writable.failure().message, writable.failure().advice);
        if (reply.isError("NOPERM") || reply.isError("ERR unknown command"))
            refused += toText(command);
    }
    return refused;
}

bool takesTransactions(Connection& connection, const std::string& key)
{
    const std::optional<Reply> reply = queuedOnly(connection, {"TYPE", key});
    return reply && !reply->isError();
}

} // namespace redis
