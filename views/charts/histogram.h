#pragma once

#include "views/charts/share.h"

#include <QWidget>

class QChart;

namespace views {

/// Upright bars over named ranges, against an axis in per cent. Qt Charts draws it, and is used in this folder alone.
class Histogram : public QWidget {
public:
    Histogram();

    void setShares(std::vector<Share> shares);
    const std::vector<Share>& shares() const { return m_shares; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    std::vector<Share> m_shares;
    QChart* m_chart;
};

} // namespace views
