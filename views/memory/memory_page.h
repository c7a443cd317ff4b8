#pragma once

#include "views/common/navigator.h"

#include <QWidget>

class QTabBar;

namespace views {

class BreakdownView;

/// Where the memory goes, how it is encoded, and how it has grown.
class MemoryPage : public QWidget {
    Q_OBJECT

public:
    explicit MemoryPage(const PageContext& context);

    /// Selects these keys in the breakdown.
    void reveal(const models::Scope& scope);

    /// Compares the latest scan with an earlier one.
    void showGrowth();

private:
    QTabBar* m_tabs;
    BreakdownView* m_breakdown;
};

} // namespace views
