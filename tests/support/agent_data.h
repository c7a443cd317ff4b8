#pragma once

#include "support/test_server.h"

namespace tests {

/// A message as the core layout stores it. `content` goes into the JSON as it is.
inline std::string said(const std::string& role, const std::string& content)
{
    return R"({"role":")" + role + R"(","content":")" + content + R"("})";
}

/// A session of the core layout whose messages are "message 1" to "message N", from the user and the bot in turn.
inline void addSession(TestServer& server, const std::string& id, const std::string& user, int messages,
                       const std::string& prefix = {})
{
    redis::Pipeline pipeline;
    pipeline.add("HSET", prefix + "agent:session:" + id, "user_id", user);
    for (int i = 1; i <= messages; ++i)
        pipeline.add("LPUSH", prefix + "agent:dialogue:" + id,
                     said(i % 2 == 1 ? "user" : "assistant", "message " + std::to_string(i)));
    server.run(pipeline.add("EXPIRE", prefix + "agent:session:" + id, 1800)
                   .add("EXPIRE", prefix + "agent:dialogue:" + id, 3600));
}

} // namespace tests
