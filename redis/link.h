#pragma once

#include "redis/connection.h"
#include "redis/reply_reader.h"

#include <QDeadlineTimer>

class QTcpSocket;

namespace redis {

class Tunnel;

/// One open socket, through SSH and with TLS where the endpoint says so: bytes out, parsed replies in. It blocks in
/// slices of 50 ms, so that a stop is prompt, and must stay on the thread that made it. After it has thrown, it is
/// of no more use.
class Link {
public:
    /// `endpoint` must outlive it.
    Link(const Endpoint& endpoint, const Timeouts& timeouts, const std::stop_token& stop);
    ~Link();

    void write(std::string_view bytes);

    /// Nothing when the server has been silent for `patience`.
    std::optional<Reply> read(std::chrono::milliseconds patience, const std::stop_token& stop);

private:
    void connect(const Timeouts& timeouts, const std::stop_token& stop);
    void secure(const Timeouts& timeouts, const std::stop_token& stop);
    bool awaitBytes(std::chrono::milliseconds patience, const std::stop_token& stop);
    void heed(const std::stop_token& stop);
    qint64 unsent() const;
    Failure dropped() const;

    const Endpoint& m_endpoint;
    std::shared_ptr<Tunnel> m_tunnel;
    std::unique_ptr<QTcpSocket> m_socket;
    ReplyReader m_reader;
    std::optional<QDeadlineTimer> m_grace;
    bool m_hasAnswered = false;
};

} // namespace redis
