#pragma once

#include <QString>

namespace redis {

/// Counts as one of this program's connections to a server for as long as it lives.
class OwnLink {
public:
    explicit OwnLink(QString address);
    OwnLink(const OwnLink&) = delete;
    OwnLink& operator=(const OwnLink&) = delete;
    ~OwnLink();

    /// How many are open now. The server's `connected_clients` includes them.
    static int countTo(const QString& address);

private:
    QString m_address;
};

} // namespace redis
