#pragma once

#include "models/findings/finding.h"

#include <QObject>

#include <string>

namespace models {
class ActionDesk;
class Auditor;
class Monitor;
class Workspace;
} // namespace models

namespace views {

/// In the order of the sidebar.
enum class Page : uint8_t { Overview, Sessions, Search, Memory, Keys, Caches, Health, Actions };

/// The ways from any page to the others. A page emits these; the window follows them.
class Navigator : public QObject {
    Q_OBJECT

signals:
    void pageChosen(views::Page page);
    void sessionChosen(const models::SessionRef& session);

    /// Opens the key on the Keys page.
    void keyChosen(const std::string& key);

    /// Lists these keys on the Keys page.
    void keysChosen(const models::Scope& scope);

    /// Selects these keys on the Memory page.
    void memoryChosen(const models::Scope& scope);

    /// Compares the latest scan with an earlier one, on the Memory page.
    void growthChosen();

    /// Searches as the top bar's box does.
    void searchChosen(const QString& text);

    /// Answers "Why are my commands timing out?" on the Health page.
    void timeoutGuideChosen();

    void actionChosen(const models::ActionRequest& request);
    void findingChosen(const models::Finding& finding);
};

/// What every page works with. All of it outlives the pages.
struct PageContext {
    models::Workspace& workspace;
    models::Auditor& auditor;
    models::ActionDesk& desk;
    Navigator& navigator;
    models::Monitor& monitor;
};

} // namespace views
