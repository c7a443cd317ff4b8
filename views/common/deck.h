#pragma once

#include <QWidget>

namespace views {

/// Shows one of its pages at a time, in all the room that it is given. `QStackedWidget` asks every hidden page for its
/// size whenever one changes, which with wrapped text takes a tenth of a second.
class Deck : public QWidget {
    Q_OBJECT

public:
    Deck();

    /// The first page is shown. Returns the page's index.
    int addWidget(QWidget* page);
    void setCurrentIndex(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidgetList m_pages;
    QWidget* m_current = nullptr;
};

} // namespace views
