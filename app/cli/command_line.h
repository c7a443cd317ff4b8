#pragma once

#include "app/cli/command.h"
#include "app/pages.h"

namespace app {

/// The window that these arguments ask for, or nothing if they are for `runCommandLine`.
std::optional<WindowRequest> windowRequest(const QStringList& arguments);

/// Runs a command, prints help, or says what is wrong with the call. It needs no display.
ExitStatus runCommandLine(const QStringList& arguments);

} // namespace app
