#pragma once

#include "models/overview/figures.h"

#include <QAbstractButton>

namespace views {

/// A card with one large figure, which leads to that figure's page.
class FigureTile : public QAbstractButton {
public:
    FigureTile(const char* name, QString explanation);

    void setFigure(const models::Headline& figure);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    models::Headline m_figure;
    QString m_explanation;
};

} // namespace views
