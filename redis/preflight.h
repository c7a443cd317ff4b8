#pragma once

#include "redis/server_info.h"

#include <set>

namespace redis {

using CommandNames = std::set<std::string_view>;

/// Whether the server would refuse new data for lack of memory.
bool isOutOfMemory(const ServerInfo& server);

/// Finds out, changing nothing, which of `commands` the server does not know or this user may not run on keys named
/// like `key`. Throws if the server takes no writes at all, as a replica or one that cannot save to its disk.
QStringList refusedCommands(Connection& connection, const ServerInfo& server, const std::string& key,
                            const CommandNames& commands);

/// Whether a transaction would run now. Up to 7.2, a server that is out of memory refuses them all.
bool takesTransactions(Connection& connection, const std::string& key);

} // namespace redis
