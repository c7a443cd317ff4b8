#pragma once

#include <QWidget>

namespace views {

/// One bar split into parts that can be clicked. A list beside it is its legend, and the way for the keyboard.
class SplitBar : public QWidget {
    Q_OBJECT

public:
    struct Part {
        double share = 0;
        QColor color;
        QString tip;

        bool operator==(const Part&) const = default;
    };

    SplitBar();
    void setParts(std::vector<Part> parts);

signals:
    void chosen(int part);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Negative beyond the last.
    int partAt(double x) const;

    std::vector<Part> m_parts;
};

} // namespace views
