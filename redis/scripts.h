#pragma once

#include "redis/key_facts.h"

namespace redis {

/// The Lua behind `guarded_writes.h`, which says what each does.
enum class Script : uint8_t {
    Deadline,
    Unlink,
    UnlinkEach,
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
    SwapElement,
    SwapItem,
};

/// A deadline as scripts take it.
std::string deadlineWord(Instant deadline);

/// Runs every script with no key, which does nothing but make the server remember it.
Pipeline scriptLoader();

const std::string& scriptText(std::string_view digest);

/// The `EVALSHA` of a script.
Command invocation(Script script, const std::vector<std::string>& keys, std::initializer_list<std::string> arguments);

} // namespace redis
