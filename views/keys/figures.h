#pragma once

#include "models/keys/sign_ins.h"

#include <QWidget>

#include <functional>

/// Values that are best shown as a picture.
namespace views {

/// A painted widget that tells, as a tooltip, what is under the mouse.
class Figure : public QWidget {
protected:
    virtual QString tipAt(QPointF point) const = 0;
    bool event(QEvent* event) override;
};

/// Many thin bars up and down from zero, with a caption at each end: a vector, or how scores are spread.
class BarStrip : public Figure {
    Q_OBJECT

public:
    BarStrip(const char* name, int height);

    void setBars(std::vector<double> bars, QStringList captions, std::function<QString(size_t)> tipOf);

signals:
    void chosen(size_t bar);

protected:
    QString tipAt(QPointF point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    size_t barAt(QPointF point) const;

    std::vector<double> m_bars;
    QStringList m_captions; // left, middle and right
    std::function<QString(size_t)> m_tipOf;
};

/// A cell for each bit, filled where it is set.
class BitGrid : public Figure {
public:
    BitGrid();

    void setBits(std::string bytes, uint64_t firstBit, std::optional<uint64_t> marked);

protected:
    QString tipAt(QPointF point) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    int columns() const { return m_bytes.size() > 64 ? 64 : 32; }
    int gutter() const;
    QRectF cellOf(int bit) const;

    std::string m_bytes;
    uint64_t m_firstBit = 0;
    std::optional<uint64_t> m_marked;
};

/// A row of days for each month, with its total. The longest streak is outlined.
class SignInCalendar : public Figure {
public:
    SignInCalendar();

    void setSignIns(const models::SignIns& signIns);

protected:
    QString tipAt(QPointF point) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF cellOf(int month, int day) const;

    models::SignIns m_signIns{.year = 2000};
};

} // namespace views
