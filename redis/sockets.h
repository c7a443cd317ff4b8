#pragma once

#include "redis/endpoint.h"

#include <QDeadlineTimer>

#include <functional>

class QTcpSocket;

namespace redis {

constexpr std::chrono::milliseconds waitSlice = 50ms;

/// Of a file that an endpoint names, where `~/` is the home folder.
QString fullPath(const QString& path);

/// Connects to the endpoint's host and port, or to its Unix socket. A name is looked up afresh each time.
void connectSocket(QTcpSocket& socket, const Endpoint& endpoint, std::chrono::milliseconds timeout,
                   const std::stop_token& stop);

/// Handles the socket's events until `isDone`, and returns false if the deadline comes first. Qt's own `waitFor…`
/// functions give up the attempt when their time runs out, so they cannot wait in slices.
bool awaitSocket(QTcpSocket& socket, const std::function<bool()>& isDone, QDeadlineTimer deadline,
                 const std::stop_token& stop);

} // namespace redis
