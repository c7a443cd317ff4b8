#pragma once

#include "views/common/navigator.h"

#include <QWidget>

class QTabBar;

namespace models {
class Examiner;
} // namespace models

namespace views {

/// The server as a whole: live charts, the timeout guide, the slow log, clients, hot keys and eviction.
class HealthPage : public QWidget {
public:
    enum class Tab : uint8_t { Live, Timeouts, SlowLog, Clients, HotKeys, Eviction, Nodes };

    explicit HealthPage(const PageContext& context);
    ~HealthPage() override;

    void showTab(Tab tab);
    void explainTimeouts();

    /// Shows the tab with a finding's figures, and says whether there is one.
    bool reveal(const models::Finding& finding);

private:
    std::unique_ptr<models::Examiner> m_examiner;
    QTabBar* m_tabs;
};

} // namespace views
