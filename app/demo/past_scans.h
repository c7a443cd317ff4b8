#pragma once

#include "models/profiles/profile.h"

namespace app {

/// Gives the demo a month of made-up scans that lead up to what its server holds now, with a jump last night. They are
/// marked as made up, and lie in the profile's temporary folder.
void inventPastScans(const models::Profile& demo, const std::stop_token& stop = {});

} // namespace app
