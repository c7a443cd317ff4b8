#pragma once

#include "views/charts/share.h"

#include <QWidget>

namespace views {

/// One bar split into its shares, with a line of legend for each.
class ShareBar : public QWidget {
public:
    ShareBar();

    void setShares(std::vector<Share> shares);
    const std::vector<Share>& shares() const { return m_shares; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Share> m_shares;
};

} // namespace views
