#pragma once

#include "models/profiles/way_in.h"
#include "models/sessions/session_reader.h"
#include "views/common/navigator.h"

#include <QStringList>

namespace app {

using views::Page;

/// As `--page` takes them, in the order of the sidebar.
inline QStringList pageNames()
{
    return {u"overview"_s, u"sessions"_s, u"search"_s, u"memory"_s, u"keys"_s, u"caches"_s, u"health"_s, u"actions"_s};
}

inline QStringList pageTitles()
{
    return {Tr::tr("Overview"), Tr::tr("Sessions"), Tr::tr("Search"), Tr::tr("Memory"),
            Tr::tr("Keys"),     Tr::tr("Caches"),   Tr::tr("Health"), Tr::tr("Actions")};
}

/// What the window should show first.
struct WindowRequest {
    QString target;
    bool isDemo = false;
    QString session;
    std::optional<Page> page;
    models::SessionFilter filter;
    models::WayValues wayIn;
};

} // namespace app
