#pragma once

#include "models/caches/inventory.h"

#include <QWidget>

namespace views {

/// A bar for each stretch of the time to come, as tall as the entries that expire in it. Each can be chosen.
class ExpiryChart : public QWidget {
    Q_OBJECT

public:
    ExpiryChart();

    /// Nothing is chosen afterwards.
    void setTimeline(const models::ExpiryTimeline& timeline, const QString& emptyText);

    /// The steps, then those that expire later and those that never do, where there are any.
    const std::vector<models::ExpirySlot>& bars() const { return m_bars; }
    QRectF rectOf(size_t bar) const;

    std::optional<size_t> chosenBar() const { return m_chosen; }
    void choose(std::optional<size_t> bar);

    /// "1,100 entries expire from 18:04 to 18:09"
    QString describe(size_t bar) const;

signals:
    void chosen();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    std::optional<size_t> barAt(const QPointF& point) const;
    QString timeText(redis::Instant time, bool isExact) const;
    void paintLabels(QPainter& painter) const;

    std::vector<models::ExpirySlot> m_bars;
    QString m_emptyText;
    size_t m_steps = 0;
    int64_t m_top = 1; // of the scale
    std::optional<size_t> m_chosen;
};

} // namespace views
