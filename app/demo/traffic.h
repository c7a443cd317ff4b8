#pragma once

#include "app/demo/script.h"
#include "redis/connection.h"

namespace app {

/// A light load, so that the Health page has something to measure. It touches no session.
class Traffic {
public:
    /// Also gives the server a memory limit, and its slow log a few entries.
    Traffic(const redis::Endpoint& endpoint, const std::stop_token& stop);

    /// A quarter of a second's worth.
    void send();

private:
    void strainServer();

    redis::Connection m_connection;
    Script m_script{5};
    int64_t m_quarters = 0;
    std::vector<std::pair<std::string, std::string>> m_popular; // cache entries, the first of them a hot key
};

} // namespace app
