#pragma once

#include "models/findings/finding.h"

namespace models {

/// One of the things most worth doing.
struct Priority {
    size_t finding = 0;      ///< its place in `Findings::all`
    uint64_t bytesFreed = 0; ///< beyond what the priorities before it free
};

/// At most `limit` findings, most pressing first, each with another kind of fix. No key's bytes count twice.
std::vector<Priority> prioritiesOf(const Findings& findings, size_t limit = 3);

/// What to do, without the keys to do it to: "Trim", or the fault's name where only the application can mend it.
QString remedyTitle(const Finding& finding);

/// Whether its memory comes back only as deadlines pass.
bool freesLater(const Finding& finding);

} // namespace models
