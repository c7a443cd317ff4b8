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

/// What the window should show first.
struct WindowRequest {
    QString target;
    bool isDemo = false;
    QString session;
    std::optional<Page> page;
};

} // namespace app
