#pragma once

#include "models/actions/plan.h"

namespace models {

/// What the checks before the first change found, short of a refusal.
struct Readiness {
    QStringList undoLacks; ///< commands that only undo needs, and that this user or server does not have
};

/// Throws if the plan cannot be carried out: on a replica, without the rights, or with a full disk on either side.
/// Changes nothing, but needs a writing connection to find that out.
Readiness checkReadiness(redis::Connection& connection, const redis::ServerInfo& server,
                         const redis::Topology& topology, const Plan& plan, const QString& journalPath);

} // namespace models
