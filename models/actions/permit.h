#pragma once

#include "models/profiles/profile.h"

namespace models {

/// Leave to write to one database. Apply and undo need one, so that no caller can go round a connection's marks.
class Permit {
public:
    /// Refused for a support-only connection, and for a production one unless `confirmedName` is its name.
    static redis::Result<Permit> ask(const Profile& profile, const QString& confirmedName = {});

    const redis::Endpoint& endpoint() const { return m_endpoint; }

private:
    explicit Permit(redis::Endpoint endpoint) : m_endpoint(std::move(endpoint)) {}

    redis::Endpoint m_endpoint;
};

} // namespace models
