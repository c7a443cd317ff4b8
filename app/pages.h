#pragma once

#include "models/sessions/session_reader.h"

#include <QStringList>

namespace app {

/// In the order of the sidebar.
enum class Page { Sessions, Search, Memory, Actions };

/// As `--page` takes them, in the same order.
inline QStringList pageNames()
{
    return {u"sessions"_s, u"search"_s, u"memory"_s, u"actions"_s};
}

/// What the window should show first.
struct WindowRequest {
    QString target;
    bool isDemo = false;
    QString session;
    std::optional<Page> page;
    models::SessionFilter filter;
};

} // namespace app
