#pragma once

#include "redis/connection.h"

/// Other clients' commands hold conversations and passwords. These functions take out all that may be kept.
namespace models {

/// In upper case, with its subcommand: `CONFIG GET`.
std::string commandName(const redis::Command& words);

/// The words that name keys. None for a command that is not known, since any of its words could be a secret.
std::vector<std::string> commandKeys(const redis::Command& words);

/// What the time that a command takes depends on, apart from its own arguments.
enum class CommandEffort : uint8_t { Fixed, ByItsKey, Unknown };

CommandEffort effortOf(const std::string& name);

struct MonitoredCommand {
    int database = 0;
    redis::Command words;
};

/// Reads a line of `MONITOR`. Words are cut at `longest` bytes.
std::optional<MonitoredCommand> parseMonitorLine(std::string_view line, size_t longest = 4096);

} // namespace models
