#pragma once

#include <QWidget>

#include <span>

namespace views {

/// Rectangles that fill `bounds`, in the order of `weights`, with areas in proportion and shapes close to squares.
std::vector<QRectF> squarify(std::span<const double> weights, QRectF bounds);

class Treemap : public QWidget {
    Q_OBJECT

public:
    struct Tile {
        QString title;
        QString detail;
        QString tip;
        double weight = 0;
        QColor color;
    };

    Treemap();

    void setTiles(std::vector<Tile> tiles);
    void setSelected(int tile);
    const std::vector<Tile>& tiles() const { return m_tiles; }
    QRectF rectOf(int tile) const { return m_rects[tile]; }

signals:
    /// By a click, or by Enter.
    void chosen(int tile);
    void wantsUp();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    int tileAt(QPointF point) const;
    void hover(int tile);

    std::vector<Tile> m_tiles;
    std::vector<QRectF> m_rects;
    int m_selected = -1;
    int m_hovered = -1;
};

} // namespace views
