#pragma once

#include "models/actions/request.h"
#include "models/sessions/session.h"

namespace models {

/// What can be done to one session, each under its title in a menu.
std::vector<std::pair<QString, ActionRequest>> requestsFor(const Session& session);

ActionRequest userErasure(const std::string& user);

} // namespace models
