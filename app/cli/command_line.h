#pragma once

#include "app/cli/command.h"
#include "app/pages.h"

namespace app {

std::vector<Command> allCommands();

/// A command's own options, then those of the way in if it has a target, then those that every command takes.
QList<QCommandLineOption> optionsOf(const Command& command);
QList<QCommandLineOption> windowOptions();

/// What TARGET may be, where passwords come from, and the exit status.
QString targetHelp();

/// The window that these arguments ask for, or nothing if they are for `runCommandLine`.
std::optional<WindowRequest> windowRequest(const QStringList& arguments);

/// Runs a command, prints help, or says what is wrong with the call. It needs no display.
ExitStatus runCommandLine(const QStringList& arguments);

} // namespace app
