#pragma once

#include "redis/connection.h"

#include <functional>
#include <thread>

namespace tests {

/// A connection that stands for an application's, so that its traffic is not the inspector's own.
class Application : public redis::Connection {
public:
    explicit Application(const redis::Endpoint& endpoint, const std::string& name = "shop")
        : redis::Connection(endpoint, redis::Access::Write)
    {
        poseAs(name);
        open();
    }
};

/// An application that sends these commands again and again, for as long as it lives.
class Traffic {
public:
    Traffic(const redis::Endpoint& endpoint, const redis::Pipeline& round, std::chrono::milliseconds rest = 10ms)
        : m_thread([endpoint, round, rest](const std::stop_token& stop) {
              redis::attempt([&] {
                  for (Application application(endpoint);; redis::pause(rest, stop))
                      application.run(round);
              });
          })
    {
    }

private:
    std::jthread m_thread;
};

/// Reads of forty keys, and `hotReads` of `hotKey`.
inline redis::Pipeline readsWith(const std::string& hotKey = {}, int hotReads = 0)
{
    redis::Pipeline reads;
    for (int i = 0; i < 40; ++i)
        reads.add("GET", "product:" + std::to_string(100 + i));
    for (int i = 0; i < hotReads; ++i)
        reads.add("GET", hotKey);
    return reads;
}

/// The keys of `readsWith`.
inline redis::Pipeline products()
{
    redis::Pipeline writes;
    for (int i = 0; i < 40; ++i)
        writes.add("SET", "product:" + std::to_string(100 + i), "text");
    return writes;
}

} // namespace tests
