#pragma once

#include "redis/endpoint.h"
#include "redis/reply.h"

#include <memory>

class QIODevice;
struct redisReader;

namespace redis {

/// One open socket: bytes out, parsed replies in. It blocks in slices of 50 ms, so that a stop is prompt, and must
/// stay on the thread that made it. After it has thrown, it is of no more use.
class Link {
public:
    Link(const Endpoint& endpoint, std::chrono::milliseconds timeout, const std::stop_token& stop);
    ~Link();

    void write(std::string_view bytes);

    /// Throws when the server has been silent for `timeout`.
    Reply read(std::chrono::milliseconds timeout, const std::stop_token& stop);

private:
    Failure dropped() const;

    QString m_address;
    std::unique_ptr<QIODevice> m_socket;
    std::unique_ptr<redisReader, void (*)(redisReader*)> m_reader;
};

} // namespace redis
