#pragma once

#include "redis/scan.h"

namespace redis {

struct NamePage {
    std::string cursor;
    std::vector<std::string> names;
};

/// Throws unless this is an answer to `SCAN`.
NamePage toNamePage(Reply reply);

/// Scans one server from `cursor` to the end, and probes each page of keys without ever letting the server wait.
/// `sift` says how much to ask about each name. `take` gets each page with the cursor that follows it.
void readPages(Connection& connection, const ServerInfo& server, const std::string& pattern, const std::string& cursor,
               IdleClocks* lengthsWith, const std::function<std::vector<Interest>(std::span<const std::string>)>& sift,
               const std::function<void(std::span<ScannedKey>, const std::string&)>& take);

} // namespace redis
