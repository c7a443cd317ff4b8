#pragma once

#include "app/cli/command.h"

namespace app {

// Those that change data only show what they would do, unless they are given --apply.
Command expireCommand();
Command unlinkCommand();
Command trimCommand();
Command warmCommand();
Command undoCommand();
Command historyCommand();

} // namespace app
