#pragma once

#include "app/demo/script.h"
#include "redis/connection.h"

namespace app {

/// Writes what a shop's support bot would, in the core layout: the demo's data, and at a larger size the benchmarks'.
class SupportBot {
public:
    struct Size {
        int sessions = 3000;
        int cacheEntries = 6000;
        int lifetimes = 1; ///< stretches every TTL, so that nothing expires during a long measurement
    };

    SupportBot(redis::Connection& connection, Size size);

    void fill();

    /// A moment's traffic: some conversations go on, a new one may start, and the caches are used.
    void trickle();

private:
    struct Visit {
        std::string prefix; ///< the environment
        std::string id;
        std::string user;
        std::vector<std::string> unsaid; ///< newest first
    };

    Visit newVisit();
    void writeAgentSession(const Visit& visit, const Conversation& talk, int age, bool expires);
    void writeChatSession(const Visit& visit, const Conversation& talk, int age, bool isTidy);
    void writeMemories(const Visit& visit, const std::vector<std::string>& memories);
    void writeCaches();
    void writeNeighbours();
    void plantFaults();

    /// Gives `key` what is left of `ttl` (none for 0), and the idle time, of a key last written `age` seconds ago.
    void settle(const std::string& key, int ttl, int age);
    void flush(size_t atLeast = 0);

    redis::Connection& m_connection;
    Size m_size;
    Script m_script{2027};
    redis::Pipeline m_pending;
    std::string m_settleScript;
    std::vector<Visit> m_talking;
};

} // namespace app
