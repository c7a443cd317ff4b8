#pragma once

#include "models/actions/undo.h"
#include "models/actions/workbench.h"

namespace models {

/// How to take one step back, as decided from a look at its key. The write checks again, exactly.
struct Inverse {
    enum class Way : uint8_t {
        Needless,
        MadeAgain,    ///< held back, unless restored beside
        PastDeadline, ///< held back, unless given a fresh TTL
        Overtaken,    ///< held back: the application has set its own expiry, or changed the type
        Restore,      ///< the whole key
        Deadline,
        Elements,
        Swap,
        Rename,
    };

    Way way = Way::Needless;
    std::string name; ///< the step's key, or the one beside it
    redis::Instant deadline = redis::never;
};

/// `present` is the key now, if it exists.
Inverse chooseInverse(const Workbench& bench, const Step& step, bool isSure,
                      const std::optional<redis::KeyFacts>& present, const UndoOptions& options);

/// The one command that carries out an inverse, or nothing if it takes `runLongInverse`.
std::optional<redis::Command> inverseCommand(const Workbench& bench, const Step& step, bool isSure,
                                             const Inverse& inverse);

/// Rebuilds a big key or a trimmed stream, or moves a key back to its slot. A stream may end up beside its key, which
/// `inverse` then says.
redis::guarded::Answer runLongInverse(const Workbench& bench, const Step& step, Inverse& inverse);

} // namespace models
