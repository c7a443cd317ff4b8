#pragma once

#include "redis/text.h"

#include <QStringList>

namespace app {

/// In the order of the sidebar.
enum class Page { Sessions, Memory };

/// As `--page` takes them, in the same order.
inline QStringList pageNames()
{
    return {u"sessions"_s, u"memory"_s};
}

} // namespace app
