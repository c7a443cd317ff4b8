#pragma once

#include "models/profiles/profile.h"
#include "redis/server_info.h"

/// Tells whether a server that has answered is one that a marked connection leads to, by whatever way. Each function
/// blocks, and may throw a `Failure`.
namespace models {

/// Those of the marked connections in `saved` that lead to this server, its cluster, its primary or a replica of it.
std::vector<Profile> markedWaysTo(redis::Connection& connection, const redis::ServerInfo& server,
                                  std::span<const Profile> saved);

/// Notes the ids by which the server of a marked connection can be told at an address that gives no hint of it.
void noteMarkedServer(redis::Connection& connection, const redis::ServerInfo& server);

} // namespace models
