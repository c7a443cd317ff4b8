#include "views/common/deck.h"

namespace views {

Deck::Deck()
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

int Deck::addWidget(QWidget* page)
{
    page->setParent(this);
    page->hide();
    m_pages += page;
    if (!m_current)
        setCurrentIndex(0);
    return int(m_pages.size()) - 1;
}

void Deck::setCurrentIndex(int index)
{
    QWidget* next = m_pages.value(index, m_current);
    if (next == m_current)
        return;
    QWidget* last = std::exchange(m_current, next);
    next->setGeometry(rect());
    next->show();
    // Second, so that a focus in it passes to the page that takes its place.
    if (last && next->focusWidget() && last->isAncestorOf(window()->focusWidget()))
        next->focusWidget()->setFocus();
    if (last)
        last->hide();
}

void Deck::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_current)
        m_current->setGeometry(rect());
}

} // namespace views
