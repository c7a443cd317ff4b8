#pragma once

#include "redis/pipeline.h"

namespace redis {

/// The Lua behind `guarded_writes.h`, which says what each does.
enum class Script : uint8_t {
    Deadline,
    Unlink,
    Overwrite,
    Compact,
    ChangeDeadline,
    Rename,
    GroupsDigest,
    UnlinkWatched,
    Restore,
    Install,
    SwapStream,
    ReadSurplus,
    ReadNamed,
    RemoveElements,
    AddElements,
    PopItems,
    PushItems,
    TrimStream,
};

/// Runs every script with no key, which does nothing but make the server remember it.
Pipeline scriptLoader();

/// The `EVALSHA` of a script.
Command invocation(Script script, const std::vector<std::string>& keys, std::initializer_list<std::string> arguments);

} // namespace redis
